"""Opens connections as they are needed, and keeps those that come back healthy."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from semel.errors import DatabaseUnavailableError
from semel.world.postgres.address import Address
from semel.world.postgres.connection import Columns, Connection

T = TypeVar("T")


class Pool:
    def __init__(
        self, address: Address, timeout: float, siblings: "list[Pool]", size: int, *, prepare: bool
    ) -> None:
        """`siblings` are the pools that reach the server the same way. This one joins them."""
        self._address, self._timeout, self._prepared = address, timeout, prepare
        self._siblings = siblings
        self._idle: list[Connection] = []
        self._room = asyncio.Semaphore(size)
        self.closed = False
        siblings.append(self)

    async def use(self, work: Callable[..., Awaitable[T]], *args: Any) -> T:
        """Lend a connection to `work(connection, *args)`."""
        async with self._room:
            while self._idle and self._idle[-1].closed:
                self._idle.pop()
            is_new = not self._idle
            connection = (
                await Connection.open(self._address, self._timeout) if is_new else self._idle.pop()
            )
            try:
                if is_new and self._prepared:
                    await connection.keep_plans()
                return await work(connection, *args)
            except DatabaseUnavailableError:
                connection.close()
                for pool in self._siblings:  # What broke this one has most likely broken them.
                    pool._drop_idle()
                raise
            finally:
                if connection.at_rest and not self.closed:
                    self._idle.append(connection)
                else:
                    connection.close()

    def fetch(self, sql: str, params: Sequence[Any] = ()) -> Awaitable[Columns]:
        return self.use(Connection.fetch, sql, params)

    def close(self) -> None:
        self.closed = True
        self._drop_idle()

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()
