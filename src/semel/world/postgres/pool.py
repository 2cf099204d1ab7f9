"""Connections to PostgreSQL that never hang, and errors that never show a password."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from semel.model.errors import DatabaseError, DatabaseUnavailableError
from semel.world.interface import BusyError

_BUSY = ("55P03", "40001", "40P01")
# Connection trouble, lack of resources, shutdown, I/O errors, a standby, an idle transaction.
_PASSING = ("08", "53", "57", "58", "25006", "25P03")
_SLOWEST_BYTES_PER_SECOND = 1_000_000


class Address:
    """A checked URL."""

    def __init__(self, url: str) -> None:
        url = re.sub(r"^postgres(ql)?(\+\w+)?://", "postgresql://", url, flags=re.IGNORECASE)
        try:
            self.parameters: dict[str, Any] = conninfo_to_dict(url)
        except psycopg.Error as error:
            # libpq quotes the part that it could not read, which may be the password.
            problem = re.split(r'[:"]', str(error))[0].strip()
            raise DatabaseError(
                f"The PostgreSQL URL cannot be read: {problem}. Write it as "
                "postgresql://user:password@host:port/database, with special characters "
                "percent-encoded."
            ) from None
        host, port, name = (
            str(self.parameters.get(part, "")) for part in ("host", "port", "dbname")
        )
        # Either means that a piece of the password has been read as something else.
        if ("@" in host.lstrip("@") + name) or not re.fullmatch(r"[\d,]*", port):
            raise DatabaseError(
                "The PostgreSQL URL has a port that is not a number, or a password with an "
                "unescaped @ or /. Write those as %40 and %2F."
            )
        self._shown = f"PostgreSQL at {host or 'localhost'}:{port or 5432}/{name}"

    def __str__(self) -> str:
        return self._shown


class Connection:
    def __init__(self, raw: psycopg.AsyncConnection[Any], address: Address, timeout: float) -> None:
        self.raw, self._address, self._timeout = raw, address, timeout
        self._cursor = raw.cursor()

    @classmethod
    async def open(cls, address: Address, timeout: float) -> "Connection":
        defaults: dict[str, Any] = {
            "application_name": "semel",
            "connect_timeout": max(2, round(timeout)),
            "target_session_attrs": "read-write",
        }
        parameters: dict[str, Any] = defaults | address.parameters | {"client_encoding": "utf8"}
        try:
            # Prepared statements do not survive a pooler in transaction mode.
            raw = await psycopg.AsyncConnection.connect(
                **parameters,
                autocommit=True,
                prepare_threshold=None,
            )
        except psycopg.Error as error:
            problem = " ".join(str(error).split())
            raise DatabaseUnavailableError(f"Cannot connect to {address}: {problem}") from None
        return cls(raw, address, timeout)

    async def fetch(
        self, sql: str, params: Sequence[Any] | None = None, patience: float = 1
    ) -> Any:
        """Run a statement, and give its first row if it has one."""
        size = sum(len(param) for param in params or () if type(param) is str)
        timeout = self._timeout * patience + size / _SLOWEST_BYTES_PER_SECOND
        watchdog = asyncio.get_running_loop().call_later(timeout, self._cut)
        try:
            await self._cursor.execute(sql, params)
            return await self._cursor.fetchone() if self._cursor.rownumber is not None else None
        except psycopg.Error as error:
            raise translate(error, str(self._address)) from error
        finally:
            watchdog.cancel()

    def _cut(self) -> None:
        """End a silent connection. Cancelling would send a request down the same silence."""
        with suppress(OSError, psycopg.Error):
            line = socket.socket(fileno=self.raw.fileno())
            try:
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()

    def close(self) -> None:
        self.raw.pgconn.finish()


def translate(error: psycopg.Error, database: str) -> DatabaseError:
    code = error.sqlstate
    message = f"{database} answered: {error.diag.message_primary or ' '.join(str(error).split())}"
    if code in _BUSY:
        return BusyError(message)
    lost = code is None and isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
    passing = lost or (code or "").startswith(_PASSING)
    return DatabaseUnavailableError(message) if passing else DatabaseError(message)


class Pool:
    """Opens connections as they are needed, and keeps those that come back healthy."""

    def __init__(self, address: Address, size: int, timeout: float) -> None:
        self._address, self._timeout = address, timeout
        self._idle: list[Connection] = []
        self._room = asyncio.Semaphore(size)
        self._closed = False

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._room:
            idle = self._idle
            connection = idle.pop() if idle else await Connection.open(self._address, self._timeout)
            healthy = True
            try:
                yield connection
            except DatabaseUnavailableError:
                healthy = False
                self._drop_idle()  # Whatever broke this one has most likely broken them.
                raise
            finally:
                at_rest = connection.raw.pgconn.transaction_status == TransactionStatus.IDLE
                if healthy and at_rest and not self._closed:
                    idle.append(connection)
                else:
                    connection.close()

    async def fetch(self, sql: str, params: Sequence[Any] | None = None) -> Any:
        async with self.connection() as connection:
            return await connection.fetch(sql, params)

    def close(self) -> None:
        self._closed = True
        self._drop_idle()

    def _drop_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()
