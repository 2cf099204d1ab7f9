"""Moves a database of format 1 into today's tables, in place and a page at a time.

The first transaction shuts old processes out: it renames the tables whose shape has changed, drops
the commit function and raises the version. Each later one moves a page of rows, deleting them
from the old table. So whatever is left there is what remains to be done, however this is stopped.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from itertools import accumulate, count, takewhile
from typing import Any

from msgspec.structs import astuple

from semel.core.rows import FORMAT, Row, RunRow, TurnRow
from semel.errors import DatabaseError, DatabaseUnavailableError
from semel.format1.rows import JSON_COLUMNS, TABLES, VALUE_COLUMNS
from semel.values.wire import dumps, loads
from semel.world import schema
from semel.world.interface import Maintenance, World
from semel.world.schema import BEING_MOVED

Key = tuple[Any, ...]
_PAGE_ROWS = 2000
_PAGE_BYTES = 8 * 2**20
_PAGES_AT_A_TIME = 20
_log = logging.getLogger("semel")


class OldWorkersError(DatabaseError):
    """A worker of the earlier release holds a lease."""


async def upgrade(world: World, progress: Callable[[int], None] = lambda _: None) -> None:
    for name in await world.maintain(_shut_out_old_processes):
        after: Key | None = ()
        while after is not None:
            after, moved = await world.maintain(partial(_move_pages, name=name, after=after))
            progress(moved)


async def upgrade_when_free(world: World) -> None:
    """For a worker, which may be started before those of the earlier release have stopped."""
    _log.warning("Upgrading %s, which an earlier release made.", world)
    for attempt in count():
        try:
            await upgrade(world)
            return
        except (OldWorkersError, DatabaseUnavailableError) as error:
            if attempt % 60 == 0:
                _log.warning("%s This worker waits, and tries again.", error)
            await asyncio.sleep(0.5)


def _shut_out_old_processes(db: Maintenance) -> list[str]:
    """Gives the tables that have rows to move."""
    with db.transaction():
        if _version(db) < FORMAT:
            _refuse_old_workers(db)  # Before taking a lock that would hold them up.
            db.rename_table("writers", BEING_MOVED + "writers")  # From here no lease is renewed.
            _refuse_old_workers(db)
            db.drop_functions()
            for name in TABLES.keys() - {"writers"}:
                db.rename_table(name, BEING_MOVED + name)
            missing = [name for name in schema.TABLES if name not in db.tables()]
            for statement in schema.create_tables(db.dialect, missing):
                db.execute(statement)
            db.execute(schema.write_version(db.dialect))
        return [name for name in TABLES if BEING_MOVED + name in db.tables()]


def _version(db: Maintenance) -> int:
    return int(db.execute(schema.read_version(db.dialect))[0][0])


def _refuse_old_workers(db: Maintenance) -> None:
    sql = db.dialect
    if live := db.execute(f"SELECT label FROM {sql.prefix}workers WHERE expires_at >= {sql.clock}"):
        raise OldWorkersError(
            "The database cannot be upgraded while a worker of the earlier release holds a lease: "
            f"{', '.join(label for (label,) in live):.200}. Stop those workers first."
        )


def _move_pages(db: Maintenance, name: str, after: Key) -> tuple[Key | None, int]:
    """Gives the last key that it moved, or None if the table is done, and how many rows."""
    old, moved = db.dialect.prefix + BEING_MOVED + name, 0
    for _ in range(_PAGES_AT_A_TIME):
        with db.transaction():
            if BEING_MOVED + name not in db.tables():  # Another process has finished it.
                return None, moved
            if (last := _end_of_page(db, name, old, after)) is None:
                db.execute(f"DROP TABLE {old}")
                return None, moved
            page, params = _between(db, name, after, last)
            rows = _read(db, name, old, page, params)
            _insert(db, rows)
            db.execute(f"DELETE FROM {old} WHERE {page}", params)
        after, moved = last, moved + len(rows)
    return after, moved


def _between(db: Maintenance, name: str, after: Key, last: Key = ()) -> tuple[str, Key]:
    key = TABLES[name].key
    columns, marks = f"({', '.join(key)})", f"({', '.join([db.dialect.mark] * len(key))})"
    bounds = [f"{columns} {sign} {marks}" for sign, bound in ((">", after), ("<=", last)) if bound]
    return " AND ".join(bounds) or "TRUE", after + last


def _end_of_page(db: Maintenance, name: str, table: str, after: Key) -> Key | None:
    key = ", ".join(TABLES[name].key)
    large = VALUE_COLUMNS.intersection(TABLES[name].columns.split())
    size = " + ".join(f"coalesce({db.dialect.size_of}({column}), 0)" for column in large) or "0"
    rest, params = _between(db, name, after)
    found = db.execute(
        f"SELECT {size}, {key} FROM {table} WHERE {rest} ORDER BY {key} LIMIT {_PAGE_ROWS}", params
    )
    fitting = len(list(takewhile(_PAGE_BYTES.__ge__, accumulate(row[0] for row in found))))
    return found[max(fitting, 1) - 1][1:] if found else None


def _read(db: Maintenance, name: str, table: str, where: str, params: Sequence[Any]) -> list[Row]:
    sql, columns = db.dialect, TABLES[name].columns.split()
    packed = sql.pack([sql.as_json(c) if c in JSON_COLUMNS else c for c in columns])
    ((text,),) = db.execute(f"SELECT {packed} FROM {table} WHERE {where}", params)
    old_rows = (dict(zip(columns, values, strict=True)) for values in loads(text or "[]"))
    return [row for old in old_rows for row in TABLES[name].convert(old)]


def _insert(db: Maintenance, rows: list[Row]) -> None:
    tables = defaultdict(list)
    for row in rows:
        tables[type(row)].append(astuple(row))
    for table, values in tables.items():
        db.execute(db.dialect.writes(table, db.dialect.mark)["inserts"], [dumps(values)])


async def is_untouched(world: World) -> bool:
    """Whether the database is of format 1, and no upgrade of it has begun."""
    return await world.maintain(_version) < FORMAT


async def live_runs(world: World) -> AsyncIterator[tuple[RunRow, list[TurnRow]]]:
    """Each live run of an untouched database, with its journal. It only reads."""
    after: Key | None = ()
    while after is not None:
        after, runs = await world.maintain(partial(_page_of_live_runs, after=after))
        for run in runs:
            yield run, await world.maintain(partial(_journal, run=run))


def _page_of_live_runs(db: Maintenance, after: Key) -> tuple[Key | None, list[Any]]:
    table = db.dialect.prefix + "runs"
    with db.transaction(writes=False):
        if (last := _end_of_page(db, "runs", table, after)) is None:
            return None, []
        page, params = _between(db, "runs", after, last)
        return last, _read(db, "runs", table, f"{page} AND ended_at IS NULL", params)


def _journal(db: Maintenance, run: RunRow) -> list[Any]:
    mark = db.dialect.mark
    turns = f"run_id = {mark} AND n >= {mark} AND n < {mark}"
    with db.transaction(writes=False):
        found: list[Any] = _read(
            db, "turns", db.dialect.prefix + "turns", turns, (run.id, run.opening, run.turns)
        )
    return sorted(found, key=lambda turn: turn.n)
