"""One connection to PostgreSQL. It never hangs, and its errors never show a password."""

import asyncio
import functools
import itertools
import re
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

import psycopg
from psycopg.pq import DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from semel.errors import DatabaseError, DatabaseUnavailableError
from semel.world.interface import BusyError, LostCommitsError, TooSlowError
from semel.world.postgres.address import Address
from semel.world.postgres.dialect import LOST_COMMITS

_CANCELED = "57014"
_BUSY = ("55P03", "40001", "40P01")
# Connection trouble, lack of resources, shutdown, I/O errors, a standby, an idle transaction.
_PASSING = ("08", "53", "57", "58", "25006", "25P03")
_SLOWEST_BYTES_PER_SECOND = 1_000_000
_MOST_PREPARED = 200
# A plan that is made while a table is tiny must still suit it once it has grown.
_LASTING_PLANS = (
    "SELECT set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false)"
)
_MARK = re.compile("%s")

Columns = list[str]


class Connection:
    """Talks through psycopg's libpq layer: its cursors would double the cost of a small commit."""

    def __init__(self, raw: psycopg.AsyncConnection[Any], address: Address, timeout: float) -> None:
        self._raw, self._pq, self._address, self._timeout = raw, raw.pgconn, address, timeout
        self._loop, self._socket = asyncio.get_running_loop(), raw.pgconn.socket
        self._answer: asyncio.Future[PGresult | None] | None = None
        self._result: PGresult | None = None
        self._heard_at = 0.0
        self._watchdog: asyncio.TimerHandle | None = None
        self._patience = timeout
        self.closed = False
        self._keeps_plans = False
        self._seen: deque[str] = deque(maxlen=32)
        self._names = itertools.count()
        self._prepared: dict[str, bytes] = {}
        self.on_notice: Callable[[str], None] | None = None
        self._loop.add_reader(self._socket, self._receive)

    @classmethod
    async def open(cls, address: Address, timeout: float) -> "Connection":
        parameters = address.parameters("semel", timeout)
        parameters["client_encoding"] = "utf8"
        try:
            raw = await psycopg.AsyncConnection.connect(**parameters, autocommit=True)
        except psycopg.Error as error:
            problem = " ".join(str(error).split())
            raise DatabaseUnavailableError(f"Cannot connect to {address}: {problem}") from None
        return cls(raw, address, timeout)

    async def is_direct(self) -> bool:
        """A pooler makes up a process id of its own for its clients."""
        return await self.fetch("SELECT pg_backend_pid()") == [str(self._pq.backend_pid)]

    async def keep_plans(self) -> None:
        """Prepare each statement that is run a second time, unless a pooler is in between."""
        self._keeps_plans = await self.is_direct() and bool(await self.fetch(_LASTING_PLANS))

    async def _prepare_if_repeated(self, sql: str) -> None:
        if sql not in self._seen:
            self._seen.append(sql)
            return
        self._seen.remove(sql)
        if len(self._prepared) == _MOST_PREPARED:  # Those that still matter will soon be back.
            self._prepared.clear()
            await self.fetch("DEALLOCATE ALL")
        name = f"semel_{next(self._names)}"
        await self.fetch(f"PREPARE {name} AS {numbered(sql).decode()}")
        self._prepared[sql] = name.encode()

    @property
    def at_rest(self) -> bool:
        return not self.closed and self._pq.transaction_status == TransactionStatus.IDLE

    async def fetch(self, sql: str, params: Sequence[Any] = (), patience: float = 1) -> Columns:
        """Run a statement, and give its first row as text, with NULL as the empty string."""
        if self._keeps_plans and params and sql not in self._prepared:
            await self._prepare_if_repeated(sql)
        values = [str(param).encode() for param in params]
        self._patience = (
            self._timeout * patience + sum(map(len, values)) / _SLOWEST_BYTES_PER_SECOND
        )
        self._answer, self._result = self._loop.create_future(), None
        self._heard_at = self._loop.time()
        self._watchdog = self._watchdog or self._loop.call_later(self._timeout, self._check_silence)
        try:
            if sql in self._prepared:
                self._pq.send_query_prepared(self._prepared[sql], values)
            elif values:
                self._pq.send_query_params(numbered(sql), values)
            else:
                self._pq.send_query(sql.encode())
            self._flush()
        except psycopg.Error as error:
            self.close(str(error))
        try:
            result = await self._answer
        finally:
            self._answer = self._result = None
        assert result is not None
        if result.status == ExecStatus.FATAL_ERROR:
            raise self._error(result)
        columns = range(result.nfields if result.ntuples else 0)
        return [(result.get_value(0, column) or b"").decode() for column in columns]

    def close(self, why: str = "the connection was closed") -> None:
        if not self.closed:
            self.closed = True
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
            if self._watchdog is not None:
                self._watchdog.cancel()
            self._pq.finish()
        if self._answer is not None and not self._answer.done():
            problem = f"Lost {self._address}: {' '.join(why.split())}"
            self._answer.set_exception(DatabaseUnavailableError(problem))

    def _flush(self) -> None:
        if self._pq.flush():
            self._loop.add_writer(self._socket, self._send_more)

    def _send_more(self) -> None:
        self._loop.remove_writer(self._socket)
        try:
            self._flush()
        except psycopg.Error as error:
            self.close(str(error))

    def _receive(self) -> None:
        self._heard_at = self._loop.time()
        self._read()

    def _read(self) -> None:
        pq, answer = self._pq, self._answer
        try:
            pq.consume_input()
            while answer is not None and not answer.done() and not pq.is_busy():
                if (result := pq.get_result()) is None:
                    answer.set_result(self._result)
                else:
                    self._result = result
            if pq.status == psycopg.pq.ConnStatus.BAD:
                self.close("the server closed the connection")
        except psycopg.Error as error:
            self.close(str(error))
        while not self.closed and (notice := pq.notifies()):  # A pooler may pass on strays.
            if self.on_notice is not None:
                self.on_notice(notice.extra.decode(errors="replace"))

    def _check_silence(self) -> None:
        self._watchdog = None
        if self._answer is not None:  # It may be this process that has not been listening.
            self._read()
        if self._answer is None or self._answer.done():
            return
        if (left := self._heard_at + self._patience - self._loop.time()) > 0:
            self._watchdog = self._loop.call_later(min(left, self._timeout), self._check_silence)
        else:
            self.close(f"it was silent for {self._patience:.0f} s")

    def _error(self, result: PGresult) -> DatabaseError:
        code = (result.error_field(DiagnosticField.SQLSTATE) or b"08000").decode()
        text = result.error_field(DiagnosticField.MESSAGE_PRIMARY) or result.error_message
        message = f"{self._address} answered: {' '.join(text.decode(errors='replace').split())}"
        if code == _CANCELED:
            return TooSlowError(f"{message}. Raise statement_timeout, or use smaller values.")
        if code == LOST_COMMITS:
            return LostCommitsError(message)
        if code in _BUSY:
            return BusyError(message)
        return (DatabaseUnavailableError if code.startswith(_PASSING) else DatabaseError)(message)


@functools.lru_cache(maxsize=256)
def numbered(sql: str) -> bytes:
    numbers = itertools.count(1)
    return _MARK.sub(lambda _: f"${next(numbers)}", sql).encode()
