"""A worker's life: it takes a lease, serves until it is closed, and then lets go in good order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from semel.api.catalog import Catalog
from semel.core.rows import RunRow
from semel.errors import DatabaseError, DatabaseUnavailableError
from semel.store import queries, restores
from semel.store.cache import RowCache
from semel.store.events import EffectDoubted, RunDue, RunEnded
from semel.store.ops import ownership
from semel.store.store import Store
from semel.times import SECOND, Millis
from semel.worker import deadlocks
from semel.worker.attempt import interrupt
from semel.worker.chaser import keep_chasing
from semel.worker.context import WorkerContext
from semel.worker.executors import Executors
from semel.worker.host import Host
from semel.worker.lease import Lease
from semel.worker.poller import Poller
from semel.worker.run_table import RunTable
from semel.worker.sweeper import Sweeper
from semel.worker.telemetry import label_log_records, log_doubt, log_failure
from semel.worker.thread_limit import ThreadLimit
from semel.worker.ticker import keep_ticking
from semel.worker.watchdog import Watchdog
from semel.world.interface import BusyError

_LAST_WRITES = 5.0
_IDLE_LOOK = 0.05
_log = logging.getLogger("semel")


@dataclass(frozen=True)
class Settings:
    lease: Millis
    grace: Millis
    max_runs: int
    threads: int
    memory: int = 256 * 2**20


class Worker:
    def __init__(self, store: Store, host: Host, catalog: Catalog, settings: Settings) -> None:
        self._store, self._host, self._catalog, self._settings = store, host, catalog, settings
        workflows, loop = sorted(catalog.programs), asyncio.get_running_loop()

        def lease_changed() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._lease_changed)

        self._lease = Lease(store, host, workflows, settings.lease, lease_changed)
        threads = ThreadLimit(settings.threads)
        chased = {effect.chaser: effect for effect in catalog.effects.values() if effect.chaser}
        self._shared = WorkerContext(store, host, self._lease, threads, Executors.of(loop), chased)
        self.run_table = RunTable(
            self._shared, catalog.programs, settings.max_runs, settings.memory, self._on_room
        )
        self.watchdog = Watchdog(self._shared, self._lease.seconds, self._recovered)
        self._poller = Poller(store, self.run_table, workflows)
        self._sweeper = Sweeper(store, self._lease)
        self._seeking: list[asyncio.Task[None]] = []
        self._heartbeat: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        store = self._store
        label_log_records()
        await restores.check(store)
        await self._lease.register(store)
        self.run_table.serve_as(self._lease.worker_id)
        store.committer.capacity = self.run_table.capacity
        store.subscribe(RunDue, self._poller.run_due)
        store.subscribe(RunEnded, log_failure)
        store.subscribe(EffectDoubted, log_doubt)
        store.on_notifications.append(self._poller.heard)
        store.listen()
        self._heartbeat = [
            _supervise("heartbeat", partial(self._host.run_on_own_thread, self._stay_alive))
        ]
        self.keep_running("poller", self._poller.run)
        self.keep_running("sweeper", self._sweeper.run)
        self.keep_running("chase of doubts", partial(keep_chasing, self._shared))
        self.keep_running("clock", self._sweeper.follow_the_clock)
        self.keep_running("search for deadlocks", partial(deadlocks.keep_looking, store))
        self.keep_running("search for locks", partial(deadlocks.report_open_transactions, store))
        self.keep_running("tidying", self._sweeper.forget_writers)
        for name, schedule in self._catalog.schedules.items():
            self.keep_running(f"schedule {name}", partial(keep_ticking, store, schedule))

    async def _stay_alive(self) -> None:
        watching = _supervise("watchdog", self.watchdog.watch)
        try:
            await self._lease.keep(self.watchdog)
        finally:
            watching.cancel()

    @property
    def is_ready(self) -> bool:
        return not self._shared.closing and self._lease.holds(self._lease.worker_id)

    async def until_idle(self) -> None:
        """Twice in a row, since work may be between two of the places that are looked at."""
        while not (await self._is_idle() and await self._is_idle()):
            await self.run_table.empty.wait()

    async def _is_idle(self) -> bool:
        await asyncio.sleep(_IDLE_LOOK)
        store, catalog, now = self._store, self._catalog, self._store.now()
        heads = await store.retrying(store.world.queue_heads)
        workers, orphans, schedules = await store.read(
            queries.workers(), queries.orphans(RunRow, 1), queries.schedules()
        )
        last_ticks = {schedule.name: schedule.last_tick for schedule in schedules}
        return not (
            not self._poller.polls
            or self.run_table.held
            or orphans
            or any(worker.expires_at < now for worker in workers)  # Its runs are yet to be taken.
            or any(head.due_at <= now and head.route in catalog.programs for head in heads)
            or any(s.next_after(last_ticks.get(n, 0)) <= now for n, s in catalog.schedules.items())
        )

    def keep_running(self, name: str, loop: Callable[[], Awaitable[None]]) -> None:
        """Run a loop, and run it again if it fails, until the worker begins to close."""
        self._seeking.append(_supervise(name, loop))

    async def close(self) -> None:
        """Start nothing more, let attempts finish for `grace`, then release every run."""
        shared, run_table = self._shared, self.run_table
        shared.closing = True
        try:
            for driver in run_table.held.values():
                driver.schedule()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._poller.finish_claiming(), 1)
            await _cancel(self._seeking)
            await self._drain(self._settings.grace / SECOND)
            for driver in run_table.held.values():
                driver.interrupt()
            await _cancel([task for task in shared.unfinished if isinstance(task, asyncio.Task)])
            with suppress(TimeoutError, DatabaseError):
                async with asyncio.timeout(_LAST_WRITES):
                    await run_table.empty.wait()
                    await _cancel(self._heartbeat)
                    await self._store.submit(ownership.retire, self._lease.worker_id)
                    await self._sweeper.reclaim()
        finally:
            run_table.serve_as("")
            self._host.close()
            await _cancel([*self._seeking, *self._heartbeat, *shared.unfinished])

    async def _drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.run_table.held or self._shared.unfinished:
                    await self.run_table.empty.wait()
                    if self._shared.unfinished:
                        await asyncio.wait(self._shared.unfinished)

    def _on_room(self) -> None:
        self._poller.look_now()

    def _recovered(self) -> None:
        self.run_table.drop_all()
        self._poller.poll_now()

    def _lease_changed(self) -> None:
        if self.run_table.worker != self._lease.worker_id:
            self._store.committer.cache = RowCache()
            for attempt in self._shared.calls:  # Others may soon find it absent, and send it.
                if attempt.sender and attempt.context.worker != self._lease.worker_id:
                    attempt.sender.cancel("Its worker lost its lease.")
        self.run_table.serve_as(self._lease.worker_id)
        self._sweeper.wake.set()
        self._poller.poll_now()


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
