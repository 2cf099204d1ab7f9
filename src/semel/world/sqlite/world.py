"""The World's operations on SQLite."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from semel.core.rows import TABLES, RunRow
from semel.errors import DatabaseError, UsageError
from semel.times import Millis
from semel.values.wire import dumps
from semel.world import schema
from semel.world.interface import (
    Changes,
    LostCommitsError,
    Maintenance,
    Notification,
    OpenTransaction,
    Plan,
    QueueHead,
    Room,
    RowId,
    Select,
)
from semel.world.sql import Dialect, pack_changes, unpack, unpack_reads
from semel.world.sqlite.connection import Connection

T = TypeVar("T")
_OLDEST_VERSION = (3, 35)
_QUICKEST_LOOK, _SLOWEST_LOOK = 0.001, 0.1


class _Sqlite(Dialect):
    prefix = "semel_"
    mark, like = "?", "LIKE"
    key_type, json_type, keeps_plans = "TEXT", "TEXT", False
    clock, size_of = "(julianday('now') - 2440587.5) * 86400000", "length"

    def each(self, array: str) -> str:
        return f"json_each({array}) r"

    def each_value(self, mapping: str) -> str:
        return f"json_each({mapping})"

    def item(self, position: int, kind: str) -> str:
        return f"json_extract(r.value, '$[{position}]')"

    def lookup(self, table: str, match: str) -> str:
        return f"CROSS JOIN {table} t ON {match}"

    def pack(self, columns: Sequence[str]) -> str:
        return f"json_group_array(json_array({', '.join(columns)}))"

    def as_json(self, column: str) -> str:
        return f"json({column})"

    def delete(self, table: str, each: str, key: dict[str, str]) -> str:
        """Given a list of pairs, SQLite would search by the first column alone."""
        match = " AND ".join(f"t.{column} = {item}" for column, item in key.items())
        rows = f"SELECT t.rowid FROM {each} {self.lookup(table, match)}"
        return f"DELETE FROM {table} WHERE rowid IN ({rows})"


_SQL = _Sqlite()
_ADVANCE_WRITER = _SQL.advance_writer("?", "?", "?")
_ADVANCE_KNOWN_WRITER = _SQL.advance_known_writer("?1", "?2", "?3", "?4")
_STATEMENTS = {
    f"{kind} {table.TABLE}": sql
    for table in TABLES
    for kind, sql in {
        "guards": _SQL.count_guarded(table, "?"),
        "absent": _SQL.count_guarded(table, "?", any_version=True),
        **_SQL.writes(table, "?"),
    }.items()
}


class _Maintenance:
    dialect = _SQL

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        if writes:
            with self._connection.transaction() as db:
                yield
                db.execute("COMMIT")
            return
        self.execute("BEGIN")
        try:
            yield
        finally:
            self._connection.db.rollback()

    def execute(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        return self._connection.db.execute(sql, params).fetchall()

    def tables(self) -> set[str]:
        ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'semel_*'"
        return {name.removeprefix(_SQL.prefix) for (name,) in self.execute(ours)}

    def rename_table(self, old: str, new: str) -> None:
        made = "SELECT name FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql != ''"
        for (index,) in self.execute(made, [_SQL.prefix + old]):
            self.execute(f'DROP INDEX "{index}"')
        self.execute(f"ALTER TABLE {_SQL.prefix}{old} RENAME TO {_SQL.prefix}{new}")

    def drop_functions(self) -> None:
        """SQLite has none."""


class SqliteWorld:
    overlaps = False  # Its thread needs the interpreter between statements.

    def __init__(self, path: Path, *, create: bool = True, timeout: float = 10) -> None:
        self._path, self._create = path, create
        self._writer, self._reader = Connection(path, timeout), Connection(path, timeout)

    def __str__(self) -> str:
        return str(self._path)

    async def open(self) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise DatabaseError(f"semel needs SQLite 3.35 or later, not {sqlite3.sqlite_version}.")
        if not self._path.parent.is_dir():
            raise DatabaseError(f"The folder of the database {self._path} does not exist.")
        if not self._create and not self._path.exists():
            raise DatabaseError(f"There is no database at {self._path}. Check the path.")
        await self._writer.call(self._create_schema)

    async def maintain(self, work: Callable[[Maintenance], T]) -> T:
        return await self._writer.call(work, _Maintenance(self._writer))

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    def clone(self, timeout: float) -> "SqliteWorld":
        return SqliteWorld(self._path, timeout=timeout)

    def now(self) -> Millis:
        return time.time_ns() // 1_000_000

    async def read(self, selects: Sequence[Select[Any]]) -> list[list[Any]]:
        return await self._reader.call(self._read, self._reader, selects)

    async def commit(self, changes: Changes) -> bool:
        return await self._writer.call(self._commit, changes, _statements(changes))

    async def commit_locked(self, rows: Collection[RowId], plan: Plan) -> bool:
        return await self._writer.call(self._commit_locked, plan)

    async def queue_heads(self, known: Sequence[QueueHead] | None = None) -> list[QueueHead]:
        return await self._reader.call(self._queue_heads, known)

    async def claim(self, worker: str, head: QueueHead, room: Room) -> list[RunRow]:
        return await self._writer.call(self._claim, worker, head, room)

    async def identity(self) -> list[str]:
        return [str(self._path.stat().st_ino)]

    async def open_transactions(self) -> list[OpenTransaction]:
        return []

    def notify(self, notifications: Collection[Notification]) -> None:
        """Other processes notice each commit by themselves."""

    async def listen(self, heard: Callable[[Collection[Notification]], None]) -> None:
        seen, pause = None, _QUICKEST_LOOK
        while True:
            with suppress(DatabaseError):
                # Asked of the writer, whose own commits do not change it.
                version = await self._writer.call(self._data_version)
                if version != seen:
                    seen, pause = version, max(pause / 4, _QUICKEST_LOOK)
                    heard(tuple(Notification))
            await asyncio.sleep(pause)
            pause = min(pause * 1.25, _SLOWEST_LOOK)

    def join_transaction(self, transaction: object) -> NoReturn:
        raise UsageError("transaction= needs PostgreSQL, and this client is connected to SQLite.")

    def step_transaction(self, step: object, is_async: bool, idle_limit: Millis) -> NoReturn:
        raise UsageError("A transactional step needs PostgreSQL, and this worker is on SQLite.")

    # The rest runs on a connection's thread.

    def _create_schema(self) -> None:
        db = _Maintenance(self._writer)

        def exists() -> bool:
            if "migrations" in (tables := db.tables()):
                ((version,),) = db.execute(schema.read_version(_SQL))
                schema.check_version(str(self), version, tables)
            elif not self._create:
                raise DatabaseError(f"{self._path} holds none of semel's tables. Check the path.")
            return "migrations" in tables

        with db.transaction(writes=False):
            existed = exists()  # First, so that a file that is no database is left untouched.
        self._writer.use_write_ahead_log()
        if not existed:
            with db.transaction():
                for statement in () if exists() else schema.create(_SQL):
                    db.execute(statement)

    def _read(self, connection: Connection, selects: Sequence[Select[Any]]) -> list[list[Any]]:
        db = connection.db
        packed = [
            text for query in _SQL.reads(selects) for text in db.execute(*query).fetchall()[0]
        ]
        return unpack_reads(selects, packed)

    def _commit(self, changes: Changes, statements: list[tuple[str, str, int]]) -> bool:
        with self._writer.transaction() as db:
            return _apply(db, changes, statements)

    def _commit_locked(self, plan: Plan) -> bool:
        async def read(selects: Sequence[Select[Any]]) -> list[list[Any]]:
            return self._read(self._writer, selects)

        with self._writer.transaction() as db:
            try:
                plan(read).send(None)  # Its reads never wait, so it needs no event loop.
            except StopIteration as planned:
                return _apply(db, planned.value, _statements(planned.value))
        raise RuntimeError("A plan awaited something other than its reads.")

    def _queue_heads(self, known: Sequence[QueueHead] | None) -> list[QueueHead]:
        return unpack(QueueHead, self._reader.db.execute(*_SQL.queue_heads(known)).fetchall()[0][0])

    def _claim(self, worker: str, head: QueueHead, room: Room) -> list[RunRow]:
        with self._writer.transaction() as db:
            sql, params = _SQL.claim(worker, head, room, self.now())
            keys = db.execute(f"{sql} RETURNING id", params).fetchall()
            (runs,) = self._read(self._writer, [Select(RunRow, keys=keys)])
            db.execute("COMMIT")
        return runs

    def _data_version(self) -> object:
        return self._writer.db.execute("PRAGMA data_version").fetchall()


def _statements(changes: Changes) -> list[tuple[str, str, int]]:
    return [(name, dumps(rows), len(rows)) for name, rows in pack_changes(changes).items()]


def _apply(
    db: sqlite3.Connection, changes: Changes, statements: list[tuple[str, str, int]]
) -> bool:
    writer = changes.writer, changes.serial, changes.at
    if changes.acknowledged:
        advanced = db.execute(_ADVANCE_KNOWN_WRITER, (*writer, changes.acknowledged))
    else:
        advanced = db.execute(_ADVANCE_WRITER, writer)
    if not advanced.rowcount:
        if db.execute(_SQL.has_landed("?", "?"), writer[:2]).fetchall():
            return True
        raise LostCommitsError
    for name, rows, count in statements:
        try:
            found = db.execute(_STATEMENTS[name], (rows,)).fetchall()
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY:
                raise
            return False
        if found and found[0][0] != (count if name.startswith("guards") else 0):
            return False
    db.execute("COMMIT")
    return True
