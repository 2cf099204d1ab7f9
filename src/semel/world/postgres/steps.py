"""The transaction of a transactional step, in which its own SQL and its result commit together."""

import asyncio
import functools
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg.rows import tuple_row

from semel.core.rows import StepCommitRow
from semel.errors import DatabaseUnavailableError
from semel.times import Millis
from semel.values.value import Value
from semel.world.interface import row_id
from semel.world.postgres.address import Address
from semel.world.postgres.external import call

# The step's own statements may take any time, so it is left to TCP to notice a dead line.
_KEEP_ALIVE = {
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}
# The row goes in first, so that a second execution of the step waits here for the first.
_RESERVE = "INSERT INTO semel.step_commits VALUES (%s, %s, %s, %s, NULL) ON CONFLICT DO NOTHING"
_ITS_ROW = "WHERE (run_id, step_id, name, digest) = (%s, %s, %s, %s)"
_RECORDED = f"SELECT result FROM semel.step_commits {_ITS_ROW}"
_RECORD = f"UPDATE semel.step_commits SET result = %s {_ITS_ROW}"
_SETTINGS = """SELECT set_config('idle_in_transaction_session_timeout', %s, true),
    set_config('synchronous_commit',
        replace(current_setting('synchronous_commit'), 'off', 'on'), true)"""


class StepTransaction:
    def __init__(self, connection: Any, step: StepCommitRow) -> None:
        self.connection, self._key = connection, row_id(step)[1:]
        self.recorded: Value | None = None
        self.committed = False
        self._block = connection.transaction()  # Inside it, psycopg refuses `connection.commit()`.
        self._is_async = isinstance(connection, psycopg.AsyncConnection)

    async def begin(self, idle_limit: Millis) -> None:
        execute = self.connection.execute
        await call(self._block.__aenter__ if self._is_async else self._block.__enter__)
        await call(execute, _SETTINGS, [str(min(idle_limit, 2**31 - 1))])
        if not (await call(execute, _RESERVE, self._key)).rowcount:
            cursor = self.connection.cursor(row_factory=tuple_row)
            await call(cursor.execute, _RECORDED, self._key)
            self.recorded = Value.from_text(*await call(cursor.fetchone))

    async def commit(self, result: Value) -> None:
        try:
            # This fails if the step swallowed an SQL error, where COMMIT would silently roll back.
            await call(self.connection.execute, _RECORD, [result.to_text(), *self._key])
            await call(
                self._block.__aexit__ if self._is_async else self._block.__exit__, None, None, None
            )
        except psycopg.OperationalError as error:
            if self.connection.closed:
                raise DatabaseUnavailableError("The answer to a step's commit was lost.") from error
            raise
        self.committed = True


class StepTransactions:
    def __init__(self, address: Address, timeout: float, size: int) -> None:
        self._address, self._timeout, self._size = address, timeout, size
        self._in_use = 0
        self._idle: dict[bool, list[Any]] = {True: [], False: []}
        self._room = asyncio.Semaphore(size)

    @asynccontextmanager
    async def begin(
        self, step: StepCommitRow, is_async: bool, idle_limit: Millis
    ) -> AsyncIterator[StepTransaction]:
        async with self._room:
            connection = transaction = None
            self._in_use += 1
            try:
                try:
                    connection = await self._connection(is_async)
                    transaction = StepTransaction(connection, step)
                    await transaction.begin(idle_limit)
                except psycopg.OperationalError as error:
                    self.close()  # What has ended this connection has most likely ended the rest.
                    problem = f"Cannot begin in {self._address}: {' '.join(str(error).split())}"
                    raise DatabaseUnavailableError(problem) from error
                yield transaction
            finally:
                self._in_use -= 1
                if transaction and transaction.committed:
                    transaction.connection.row_factory = tuple_row  # The step may have set another.
                    self._idle[is_async].append(connection)
                elif connection:
                    _abandon(connection)

    async def _connection(self, is_async: bool) -> Any:
        if self._idle[is_async]:
            return self._idle[is_async].pop()
        if self._in_use + len(self._idle[not is_async]) > self._size:
            self._idle[not is_async].pop().pgconn.finish()
        kind: Any = psycopg.AsyncConnection if is_async else psycopg.Connection
        options = self._address.parameters("semel step", self._timeout, **_KEEP_ALIVE)
        options["client_encoding"] = "utf8"
        return await call(
            functools.partial(kind.connect, **options, autocommit=True, prepare_threshold=None)
        )

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().pgconn.finish()


def _abandon(connection: Any) -> None:
    """Roll back by hanging up, which is safe even while a thread that timed out is using it."""
    if not connection.closed:
        with suppress(OSError), socket.socket(fileno=os.dup(connection.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)
        if isinstance(connection, psycopg.AsyncConnection):
            connection.pgconn.finish()
        elif connection.lock.acquire(blocking=False):
            connection.pgconn.finish()
            connection.lock.release()
