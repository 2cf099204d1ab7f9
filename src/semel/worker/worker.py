"""A worker's life: it takes a lease, serves until it is closed, and then lets go in good order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from semel.authoring.catalog import Catalog
from semel.model.errors import DatabaseError, DatabaseUnavailableError
from semel.model.time import SECOND, Millis
from semel.store import leases
from semel.store.store import Store
from semel.worker.attempt import interrupt
from semel.worker.claimer import Claimer
from semel.worker.context import Shared
from semel.worker.host import Host
from semel.worker.lease import Lease
from semel.worker.roster import Roster
from semel.worker.sweeper import Sweeper
from semel.worker.telemetry import label_log_records, log_trouble
from semel.worker.ticker import keep_ticking
from semel.world.interface import BusyError

_LAST_WRITES = 5.0
_log = logging.getLogger("semel")


@dataclass(frozen=True)
class Settings:
    lease: Millis
    grace: Millis
    max_runs: int
    threads: int


class Worker:
    def __init__(self, store: Store, host: Host, catalog: Catalog, settings: Settings) -> None:
        self._store, self._host, self._catalog, self._settings = store, host, catalog, settings
        workflows, loop = sorted(catalog.programs), asyncio.get_running_loop()

        def lease_changed() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._lease_changed)

        self._lease = Lease(store.world, host, workflows, settings.lease, lease_changed)
        self._shared = Shared(store, host, self._lease, asyncio.Semaphore(settings.threads))
        self.roster = Roster(self._shared, catalog.programs, settings.max_runs, self._on_room)
        self._claimer = Claimer(store, self.roster, workflows)
        self._sweeper = Sweeper(store, self._lease)
        self._seeking: list[asyncio.Task[None]] = []
        self._heartbeat: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        store = self._store
        label_log_records()
        await self._lease.register(store)
        self.roster.serve_as(self._lease.worker_id)
        store.committer.taker = self.roster.taker
        store.on_landed += [self.roster.landed, self._claimer.landed, log_trouble]
        store.on_hints.append(self._claimer.heard)
        store.listen()
        self._heartbeat = [_supervise("heartbeat", partial(self._host.apart, self._lease.keep))]
        self.keep_running("claimer", self._claimer.run)
        self.keep_running("sweeper", self._sweeper.run)
        self.keep_running("tidying", self._sweeper.forget_writers)
        for name, schedule in self._catalog.schedules.items():
            self.keep_running(f"schedule {name}", partial(keep_ticking, store, schedule))

    def keep_running(self, name: str, loop: Callable[[], Awaitable[None]]) -> None:
        """Run a loop, and run it again if it fails, until the worker begins to close."""
        self._seeking.append(_supervise(name, loop))

    async def close(self) -> None:
        """Start nothing more, let attempts finish for `grace`, then release every run."""
        shared, roster = self._shared, self.roster
        shared.closing = True
        try:
            for driver in roster.held.values():
                driver.poke()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._claimer.finish_claiming(), 1)
            await _cancel(self._seeking)
            await self._drain(self._settings.grace / SECOND)
            for driver in roster.held.values():
                driver.interrupt()
            await _cancel([task for task in shared.unfinished if isinstance(task, asyncio.Task)])
            with suppress(TimeoutError, DatabaseError):
                async with asyncio.timeout(_LAST_WRITES):
                    await roster.empty.wait()
                    await _cancel(self._heartbeat)
                    await self._store.submit(leases.retire, self._lease.worker_id)
                    await self._sweeper.reclaim()
        finally:
            roster.serve_as("")
            self._host.close()
            await _cancel([*self._seeking, *self._heartbeat, *shared.unfinished])

    async def _drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.roster.held or self._shared.unfinished:
                    await self.roster.empty.wait()
                    if self._shared.unfinished:
                        await asyncio.wait(self._shared.unfinished)

    def _on_room(self) -> None:
        self._claimer.look_now()

    def _lease_changed(self) -> None:
        self.roster.serve_as(self._lease.worker_id)
        self._sweeper.wake.set()
        self._claimer.poll_now()


def _supervise(name: str, loop: Callable[[], Awaitable[None]]) -> "asyncio.Task[None]":
    async def restarting() -> None:
        while True:
            try:
                return await loop()
            except (DatabaseUnavailableError, BusyError) as error:
                _log.warning("The worker's %s is waiting for the database. %s", name, error)
            except Exception:
                _log.exception("The worker's %s failed, and starts again.", name)
            await asyncio.sleep(0.25)

    return asyncio.create_task(restarting(), name=f"semel {name}")


async def _cancel(tasks: "Collection[asyncio.Future[Any]]") -> None:
    for task in tasks:
        interrupt(task)
    if tasks:
        await asyncio.wait(tasks, timeout=1)
