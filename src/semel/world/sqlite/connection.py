"""One SQLite connection on a thread of its own."""

import asyncio
import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar
from weakref import WeakSet

from semel.errors import DatabaseError, DatabaseUnavailableError
from semel.world.threads import answer_from_thread

T = TypeVar("T")
_PRAGMAS = (
    *("synchronous=FULL", "fullfsync=ON", "journal_size_limit=67108864"),
    # Tokens are scattered over their indexes, so each busy commit rewrites many pages.
    *("wal_autocheckpoint=4000", "cache_size=-8000"),
)
_PASSING = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_NOMEM),
}


class Connection:
    def __init__(self, path: Path, timeout: float) -> None:
        self.path, self.timeout = path, timeout
        self._db: sqlite3.Connection | None = None
        self._requests: SimpleQueue[Any] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self.in_use = threading.Lock()
        _connections.add(self)

    @property
    def db(self) -> sqlite3.Connection:
        if self._db is None:
            db = sqlite3.connect(
                self.path,
                timeout=self.timeout,
                isolation_level=None,
                check_same_thread=False,
                cached_statements=512,
            )
            try:
                for pragma in _PRAGMAS:
                    db.execute(f"PRAGMA {pragma}")
            except sqlite3.Error:
                db.close()
                raise
            self._db = db
        return self._db

    def call(self, function: Callable[..., T], *args: Any) -> "asyncio.Future[T]":
        """Run a function on the connection's thread. Cancelling does not stop it."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="semel-sqlite", daemon=True)
            self._thread.start()
        future = asyncio.get_running_loop().create_future()
        self._requests.put((future, function, args))
        return future

    async def close(self) -> None:
        if self._thread is not None:
            closed = self.call(self.disconnect)
            self._requests.put(None)
            await asyncio.wait([closed], timeout=self.timeout)

    def disconnect(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _serve(self) -> None:
        for future, function, args in iter(self._requests.get, None):
            answer_from_thread(future, self.translating, function, *args)
            del future, function, args

    def translating(self, function: Callable[..., T], *args: Any) -> T:
        try:
            with self.in_use:
                return function(*args)
        except sqlite3.Error as error:
            passing = getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING
            kind = DatabaseUnavailableError if passing else DatabaseError
            raise kind(f"The SQLite database {self.path} cannot be used: {error}.") from error

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep semel's other connections, in any process, from committing or checkpointing.

        SQLite before 3.51.3 can lose commits when one connection checkpoints as another commits.
        The system's lock is also fair, where SQLite's own makes rivals sleep and try again.
        """
        try:
            lock = os.open(f"{self.path}-lock", os.O_RDONLY | os.O_CREAT, 0o666)
        except OSError as error:
            raise DatabaseUnavailableError(f"Cannot lock {self.path}: {error.strerror}.") from None
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        finally:
            fcntl.flock(lock, fcntl.LOCK_UN)  # Closing would not do, had the process just forked.
            os.close(lock)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """A write transaction, rolled back unless the block commits it."""
        db = self.db
        with self.exclusive():
            db.execute("BEGIN IMMEDIATE")
            try:
                yield db
            finally:
                if db.in_transaction:
                    db.execute("ROLLBACK")

    def use_write_ahead_log(self) -> None:
        """SQLite does not wait for the lock that this takes, so wait here."""
        deadline = time.monotonic() + self.timeout
        while True:
            try:
                with self.exclusive():
                    (mode,) = self.db.execute("PRAGMA journal_mode=WAL").fetchone()
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        if mode != "wal":
            raise DatabaseError(f"{self.path} cannot have a write-ahead log; use a local disk.")


_connections: WeakSet[Connection] = WeakSet()
_forking = threading.Lock()
_paused: list[Connection] = []


def _before_fork() -> None:
    """A child that inherited an open database would believe in locks that it does not have."""
    _forking.acquire()
    for connection in list(_connections):
        connection.in_use.acquire()
        _paused.append(connection)
        connection.disconnect()


def _after_fork() -> None:
    while _paused:
        _paused.pop().in_use.release()
    _forking.release()


os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork)
