"""Opens connections as they are needed, and keeps those that come back healthy."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from semel.model.errors import DatabaseUnavailableError
from semel.world.postgres.address import Address
from semel.world.postgres.connection import Columns, Connection


class Pool:
    def __init__(self, address: Address, size: int, timeout: float) -> None:
        self._address, self._timeout = address, timeout
        self._idle: list[Connection] = []
        self._room = asyncio.Semaphore(size)
        self.closed = False
        self.prepared: str | None = None
        """A statement to prepare on each new connection."""
        self.siblings = [self]
        """The pools that reach the server the same way."""

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._room:
            idle = self._idle = [connection for connection in self._idle if not connection.closed]
            is_new = not idle
            connection = idle.pop() if idle else await Connection.open(self._address, self._timeout)
            try:
                if is_new and self.prepared:
                    await connection.prepare(self.prepared)
                yield connection
            except DatabaseUnavailableError:
                connection.close()
                for pool in self.siblings:  # What broke this one has most likely broken them.
                    pool._drop_idle()
                raise
            finally:
                if connection.at_rest and not self.closed:
                    self._idle.append(connection)
                else:
                    connection.close()

    async def fetch(self, sql: str, params: Sequence[Any] = ()) -> Columns:
        async with self.connection() as connection:
            return await connection.fetch(sql, params)

    def close(self) -> None:
        self.closed = True
        self._drop_idle()

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()
