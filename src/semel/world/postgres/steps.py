"""The transaction of a transactional step, in which its own SQL and its result commit together."""

import asyncio
import functools
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

from semel.model.errors import DatabaseUnavailableError
from semel.model.time import Millis
from semel.world.postgres.address import Address
from semel.world.postgres.guest import call

_CONNECTIONS = 8
# The row goes in first, so that a second execution of the step waits here for the first.
_RESERVE = "INSERT INTO semel.step_results VALUES (%s, %s, NULL) ON CONFLICT DO NOTHING"
_RECORDED = "SELECT body FROM semel.step_results WHERE run_id = %s AND call = %s"
_RECORD = "UPDATE semel.step_results SET body = %s WHERE run_id = %s AND call = %s"
_SETTINGS = """SELECT set_config('idle_in_transaction_session_timeout', %s, true),
    set_config('synchronous_commit',
        replace(current_setting('synchronous_commit'), 'off', 'on'), true)"""


class StepTransaction:
    def __init__(self, connection: Any, key: tuple[str, str]) -> None:
        self.connection, self._key = connection, key
        self.recorded: str | None = None
        self._block = connection.transaction()  # Inside it, psycopg refuses `connection.commit()`.
        self._is_async = isinstance(connection, psycopg.AsyncConnection)

    async def begin(self, idle_limit: Millis) -> None:
        execute = self.connection.execute
        await call(self._block.__aenter__ if self._is_async else self._block.__enter__)
        await call(execute, _SETTINGS, [str(min(idle_limit, 2**31 - 1))])
        if not (await call(execute, _RESERVE, self._key)).rowcount:
            (self.recorded,) = await call((await call(execute, _RECORDED, self._key)).fetchone)

    async def commit(self, result: str) -> None:
        # This fails if the step has swallowed an SQL error, where COMMIT would silently roll back.
        await call(self.connection.execute, _RECORD, [result, *self._key])
        try:
            await call(
                self._block.__aexit__ if self._is_async else self._block.__exit__, None, None, None
            )
        except psycopg.OperationalError as error:
            if self.connection.closed:
                raise DatabaseUnavailableError("The answer to a step's commit was lost.") from error
            raise


class StepTransactions:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._idle: dict[bool, list[Any]] = {True: [], False: []}
        self._room = asyncio.Semaphore(_CONNECTIONS)

    @asynccontextmanager
    async def begin(
        self, key: tuple[str, str], is_async: bool, idle_limit: Millis
    ) -> AsyncIterator[StepTransaction]:
        async with self._room:
            connection = None
            try:
                try:
                    connection = await self._connection(is_async)
                    transaction = StepTransaction(connection, key)
                    await transaction.begin(idle_limit)
                except psycopg.OperationalError as error:
                    problem = f"A step's transaction could not begin in {self._address}."
                    raise DatabaseUnavailableError(problem) from error
                yield transaction
            finally:
                if connection and connection.pgconn.transaction_status == TransactionStatus.IDLE:
                    self._idle[is_async].append(connection)
                elif connection:
                    _abandon(connection)

    async def _connection(self, is_async: bool) -> Any:
        if self._idle[is_async]:
            return self._idle[is_async].pop()
        kind: Any = psycopg.AsyncConnection if is_async else psycopg.Connection
        parameters = {"application_name": "semel step", "target_session_attrs": "read-write"}
        options = parameters | self._address.parameters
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
        if isinstance(connection, psycopg.AsyncConnection) or connection.lock.acquire(
            blocking=False
        ):
            connection.pgconn.finish()
