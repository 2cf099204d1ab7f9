"""The World's operations on PostgreSQL. They all work through a pooler in transaction mode."""

import asyncio
import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, closing, suppress
from typing import Any, TypeVar

from semel.core.rows import RunRow, StepCommitRow
from semel.errors import DatabaseError
from semel.times import Millis
from semel.values.wire import dumps
from semel.world import schema
from semel.world.interface import (
    LONG_TRANSACTION,
    Changes,
    Maintenance,
    Notification,
    OpenTransaction,
    Plan,
    QueueHead,
    Room,
    RowId,
    Select,
    StepTransaction,
    selects_by_key,
)
from semel.world.postgres import dialect
from semel.world.postgres.address import Address
from semel.world.postgres.connection import Connection
from semel.world.postgres.dialect import CLOCK, SQL
from semel.world.postgres.external import ExternalTransaction
from semel.world.postgres.maintenance import SCHEMA_LOCK, maintain
from semel.world.postgres.pool import Pool
from semel.world.postgres.session import Clock, Session
from semel.world.postgres.steps import StepTransactions
from semel.world.sql import unpack

T = TypeVar("T")
_OLDEST_VERSION = 12
_NOTIFY_GAP = 0.002
_LISTENER_PING = 3
# A process that freezes with these locks loses them with its connection.
_BEGIN_LOCKED = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; "
    f"SET LOCAL lock_timeout = '{dialect.LOCK_TIMEOUT}'; "
    "SET LOCAL idle_in_transaction_session_timeout = '5s'"
)
_IDENTITY = """
    SELECT concat(oid, ' ', 'semel.runs'::regclass::oid),
        has_function_privilege('pg_control_system()', 'EXECUTE')
    FROM pg_database WHERE datname = current_database()"""
_OPEN_TRANSACTIONS = """
    SELECT json_agg(json_build_array(
        pid, application_name, floor(extract(epoch FROM xact_start) * 1000)::bigint))::text
    FROM pg_stat_activity a
    WHERE datname = current_database() AND backend_xid IS NOT NULL
        AND xact_start < now() - %s * interval '1 ms'
        AND EXISTS (SELECT FROM pg_locks l WHERE l.pid = a.pid
            AND relation = 'semel.runs'::regclass AND mode = 'RowExclusiveLock')"""


class PostgresWorld:
    overlaps = True

    def __init__(
        self,
        address: Address,
        *,
        create: bool = True,
        timeout: float = 15,
        connections: int = 16,
        listen_at: Address | None = None,
    ) -> None:
        self._listen_at = listen_at
        self._address, self._create, self._timeout = address, create, timeout
        # Slow reads must hold up neither commits nor the engine's routine. Besides these, one
        # connection listens and one keeps the lease, and the rest are for transactional steps.
        self._pools: list[Pool] = []
        reads = min((connections - 3) // 2, 5)
        self._commits = self._prepared = Pool(address, timeout, self._pools, 1, prepare=True)
        if reads > 1:
            self._prepared = Pool(address, timeout, self._pools, reads // 2, prepare=True)
        self._occasional = self._commits
        if reads > 0:
            self._occasional = Pool(address, timeout, self._pools, -(-reads // 2), prepare=False)
        self._clock = Clock()
        self._steps = StepTransactions(address, timeout, max(connections - 3 - reads, 0))
        self._name = ""
        self._notifications: set[Notification] = set()
        self._notifying: asyncio.Task[None] | None = None

    def __str__(self) -> str:
        return str(self._address)

    async def open(self) -> None:
        self._name = secrets.token_hex(4)
        await self._commits.use(self._check_server)
        await self._commits.use(self._create_schema)

    async def _check_server(self, connection: Connection) -> None:
        version, encoding = await connection.fetch(
            "SELECT current_setting('server_version_num'), current_setting('server_encoding')"
        )
        if (major := int(version) // 10_000) < _OLDEST_VERSION:
            raise DatabaseError(
                f"semel needs version {_OLDEST_VERSION} or later; {self} is {major}."
            )
        if encoding != "UTF8":
            raise DatabaseError(
                f"{self} has the encoding {encoding}, which cannot hold all text. Give semel a "
                "database that was created with ENCODING 'UTF8'."
            )

    async def _create_schema(self, connection: Connection) -> None:
        if await self._missing(connection):
            await connection.fetch("BEGIN ISOLATION LEVEL READ COMMITTED")
            await connection.fetch("SELECT pg_advisory_xact_lock(%s)", [SCHEMA_LOCK], 100)
            for statement in await self._missing(connection):
                await connection.fetch(statement, patience=100)
            await connection.fetch("COMMIT")
        await self._clock.fetch(connection.fetch, f"SELECT {CLOCK}", [])

    async def _missing(self, connection: Connection) -> list[str]:
        found = await connection.fetch(
            "SELECT (SELECT string_agg(relname, ' ') FROM pg_class "
            "WHERE relnamespace = n.oid AND relkind = 'r'), "
            "EXISTS (SELECT FROM pg_proc WHERE pronamespace = n.oid AND proname = %s) "
            "FROM pg_namespace n WHERE nspname = 'semel'",
            [dialect.COMMIT_FUNCTION],
        )
        tables, has_function = (set(found[0].split()), found[1] == "t") if found else (set(), False)
        statements = [] if has_function else [dialect.CREATE_COMMIT_FUNCTION]
        if "migrations" in tables:
            (version,) = await connection.fetch(schema.read_version(SQL))
            schema.check_version(str(self), int(version), tables)
            return statements
        if not self._create:
            raise DatabaseError(
                f"{self} holds none of semel's tables. Check the URL, or start a worker."
            )
        may_create = "SELECT has_database_privilege(current_database(), 'CREATE')"
        if not found and await connection.fetch(may_create) != ["t"]:
            raise DatabaseError(
                f"This role may not create the schema semel in {self}. Grant it CREATE on the "
                "database, or run `CREATE SCHEMA semel AUTHORIZATION the_role` as one who may."
            )
        return [*([] if found else ["CREATE SCHEMA semel"]), *schema.create(SQL), *statements]

    async def maintain(self, work: Callable[[Maintenance], T]) -> T:
        return await asyncio.to_thread(maintain, self._address, self._timeout, work)

    async def close(self) -> None:
        if self._notifying is not None:
            await asyncio.wait([self._notifying], timeout=1)
            self._notifying.cancel()
        for pool in self._pools:
            pool.close()
        self._steps.close()

    def clone(self, timeout: float) -> "PostgresWorld":
        return PostgresWorld(self._address, timeout=timeout, connections=1)

    def now(self) -> Millis:
        return self._clock.now()

    async def read(self, selects: Sequence[Select[Any]]) -> list[list[Any]]:
        pool = self._prepared if all(select.prepare for select in selects) else self._occasional
        return await Session(pool.fetch, self._clock).read(selects)

    async def commit(self, changes: Changes) -> bool:
        return await Session(self._commits.fetch, self._clock).commit(changes)

    def join_transaction(self, transaction: object) -> Session:
        if isinstance(transaction, Session):
            return transaction
        return Session(ExternalTransaction(transaction).fetch, self._clock)

    def step_transaction(
        self, step: StepCommitRow, is_async: bool, idle_limit: Millis
    ) -> AbstractAsyncContextManager[StepTransaction]:
        return self._steps.begin(step, is_async, idle_limit)

    async def commit_locked(self, rows: Collection[RowId], plan: Plan) -> bool:
        selects = selects_by_key(rows)
        locks = [f"({SQL.count_guarded(s.table, '%s', any_version=True)})" for s in selects]
        keys = [dumps(sorted(map(tuple, select.keys or ()))) for select in selects]

        async def commit(connection: Connection) -> bool:
            await connection.fetch(_BEGIN_LOCKED)
            await connection.fetch(f"SELECT {', '.join(locks)}", keys)
            session = Session(connection.fetch, self._clock)
            landed = await session.commit(await plan(session.read))
            await connection.fetch("COMMIT")
            return landed

        return await self._commits.use(commit)

    async def queue_heads(self, known: Sequence[QueueHead] | None = None) -> list[QueueHead]:
        return unpack(QueueHead, (await self._prepared.fetch(*SQL.queue_heads(known)))[0])

    async def claim(self, worker: str, head: QueueHead, room: Room) -> list[RunRow]:
        update, params = SQL.claim(worker, head, room, self.now())
        sql = f"WITH t AS ({update} RETURNING *) SELECT {SQL.pack_rows(RunRow)} FROM t"
        return unpack(RunRow, (await self._prepared.fetch(sql, params))[0])

    async def identity(self) -> list[str]:
        """A dump has other oids or another cluster. A standby or a base backup has neither."""
        ours, may_ask = await self._occasional.fetch(_IDENTITY)
        asking = "SELECT system_identifier FROM pg_control_system()"
        return [ours, *(await self._occasional.fetch(asking) if may_ask == "t" else ())]

    async def open_transactions(self) -> list[OpenTransaction]:
        (found,) = await self._occasional.fetch(_OPEN_TRANSACTIONS, [LONG_TRANSACTION])
        return unpack(OpenTransaction, found)

    def notify(self, notifications: Collection[Notification]) -> None:
        if self._prepared.closed:
            return
        self._notifications.update(notifications)
        if self._notifying is None or self._notifying.done():
            self._notifying = asyncio.create_task(self._send_notifications())

    async def _send_notifications(self) -> None:
        # Outside the commit, as NOTIFY makes the commits of a whole server queue for one lock.
        while self._notifications:
            payload, self._notifications = " ".join([self._name, *self._notifications]), set()
            with suppress(DatabaseError):
                await self._prepared.fetch(
                    "SELECT pg_notify('semel', %s), set_config('synchronous_commit', 'off', true)",
                    [payload],
                )
            await asyncio.sleep(_NOTIFY_GAP)

    async def listen(self, heard: Callable[[Collection[Notification]], None]) -> None:
        def on_notice(payload: str) -> None:
            sender, *words = payload.split(" ")
            if sender != self._name:
                heard([notify for notify in Notification if notify in words])

        address = self._listen_at or self._address
        while True:
            with (
                suppress(DatabaseError),
                closing(await Connection.open(address, _LISTENER_PING)) as connection,
            ):
                # A pooler would leave the LISTEN on a connection that it then lends to others.
                if self._listen_at is None and not await connection.is_direct():
                    return
                connection.on_notice = on_notice
                await connection.fetch("LISTEN semel")
                heard(tuple(Notification))  # Whatever was said while nobody listened.
                while not connection.closed:
                    await asyncio.sleep(_LISTENER_PING)
                    await connection.fetch("SELECT")  # A cut line is silent, like a quiet one.
            await asyncio.sleep(1)
