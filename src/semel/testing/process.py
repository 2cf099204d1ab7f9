"""A worker in the test's own process, which can crash as if it were in another."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from semel.api.calls import Definition
from semel.api.catalog import Catalog
from semel.errors import ClientClosedError
from semel.store.store import Store
from semel.testing.faults import Faults
from semel.testing.world import Database, KitWorld
from semel.times import LONGEST
from semel.worker.host import Host
from semel.worker.worker import Settings, Worker

SETTINGS = Settings(lease=LONGEST, grace=0, max_runs=1000, threads=64)
"""No jump of the clock outlasts the lease. The kit itself says when a worker has died."""


class _Crash(BaseException):
    """Unwinds a call whose worker has crashed."""


class Process(Host):
    """One worker, from its start to its crash or the end of the test."""

    def __init__(
        self,
        database: Database,
        catalog: Catalog,
        faults: Faults,
        subscribe: Callable[[Store], None],
    ) -> None:
        super().__init__()
        self.id = ""
        self.crashed = asyncio.Event()
        self.threads: set[object] = set()
        """The calls that are running in threads, which not even a crash can stop."""
        self._database, self._faults = database, faults
        self._loop = asyncio.get_running_loop()
        self._gone: Future[None] = Future()
        self._world = KitWorld(database)
        self._store = Store(self._world, self.random_hex)
        subscribe(self._store)
        self._worker = Worker(self._store, self, catalog, SETTINGS)

    async def start(self) -> None:
        await self._world.open()
        await self._worker.start()
        self.id = self._worker.run_table.worker
        self._world.after_commit = self._after_commit

    async def stop(self) -> None:
        self._world.after_commit = lambda: None
        try:
            with suppress(ClientClosedError):  # After a crash, it cannot release anything.
                await self._worker.close()
        finally:
            self._gone.set_result(None)
            await self._store.close()

    def crash(self) -> None:
        """From any thread: nothing that this worker does from now on is recorded."""
        self._world.cut = True
        self._soon(self.crashed.set)

    def notice_the_time(self) -> None:
        """Runs with a step under way have set their alarms by the real clock."""
        for driver in self._worker.run_table.held.values():
            driver.schedule()

    async def run_on_own_thread(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """The lease never runs out, so there is no heartbeat to run."""

    def in_thread(self, function: Callable[[], Any]) -> "asyncio.Future[Any]":
        def counted() -> Any:
            self.threads.add(counted)
            try:
                return function()
            finally:
                self.threads.discard(counted)
                self._soon(self._database.announce)

        return super().in_thread(counted)

    def function_of(self, definition: Definition) -> tuple[Callable[..., Any], bool]:
        function, is_async = self._faults.stand_in(definition) or super().function_of(definition)
        run = self._await if is_async else self._call
        return lambda *args, **kwargs: run(definition, partial(function, *args, **kwargs)), is_async

    async def _await(self, definition: Definition, body: Callable[[], Awaitable[Any]]) -> Any:
        try:
            with self._calling(definition):
                result = await body()
            return self._returned(definition, result)
        except _Crash:
            await asyncio.Future()

    def _call(self, definition: Definition, body: Callable[[], Any]) -> Any:
        try:
            with self._calling(definition):
                result = body()
            if inspect.isawaitable(result):  # An `async def` behind a plain wrapper has yet to run.
                return self._await(definition, lambda: result)
            return self._returned(definition, result)
        except _Crash:
            self._gone.result()

    @contextmanager
    def _calling(self, definition: Definition) -> Iterator[None]:
        self._crash_if(lambda: self._faults.strikes("crash_before", definition))
        try:
            yield
        except Exception:
            self._after_call(definition)
            raise

    def _returned(self, definition: Definition, result: Any) -> Any:
        self._after_call(definition)
        if self._faults.strikes("lose_response", definition):
            raise ConnectionResetError(f"The test lost the response of {definition.name}.")
        return result

    def _after_call(self, definition: Definition) -> None:
        faults, call = self._faults, f"{definition.kind} {definition.name}"
        self._crash_if(
            lambda: faults.crashes_after(call) or faults.strikes("crash_after", definition)
        )

    def _crash_if(self, arranged: Callable[[], bool]) -> None:
        if self._world.cut or arranged():
            self.crash()
            raise _Crash

    def _after_commit(self) -> None:
        if not self._world.cut and self._faults.crashes_after("commit"):
            self.crash()

    def _soon(self, callback: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # A thread has outlived the test's event loop.
            self._loop.call_soon_threadsafe(callback)
