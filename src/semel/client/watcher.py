"""Waits for runs to end: told at once by our own commits, else by notifications and polling."""

import asyncio
import logging
from collections.abc import Callable, Collection

from semel.core.protocol import Status
from semel.core.rows import RunRow, TurnRow
from semel.errors import ClientClosedError, DatabaseUnavailableError
from semel.store import queries
from semel.store.events import RunEnded
from semel.store.ops.endings import error_of
from semel.store.ops.inbox import run_not_found
from semel.store.store import Store, until_set
from semel.times import SECOND
from semel.values.value import Value
from semel.world.interface import Notification

_QUICKEST_POLL, _SLOWEST_POLL = 0.02, 0.5
_WORRY_AFTER = 2 * SECOND
_log = logging.getLogger("semel")


class Watcher:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.ends_here: Callable[[str], bool] = lambda _: False
        """Whether the end of a run is yet to come, and in a commit of this process."""
        self._waiters: dict[str, dict[asyncio.Future[Value], None]] = {}
        self._new: set[str] = set()
        self._heard_news = False
        self._wake = asyncio.Event()
        self._polling: asyncio.Task[None] | None = None
        self._reported: set[str] = set()
        store.subscribe(RunEnded, self._ended_here)
        store.on_notifications.append(self._heard)

    async def result(self, run_id: str) -> Value:
        """A run's result; or the error that stands for its ending."""
        self._store.check_usable()
        waiter: asyncio.Future[Value] = asyncio.get_running_loop().create_future()
        waiters = self._waiters.setdefault(run_id, {})
        waiters[waiter] = None
        if self._polling is None:
            self._store.listen()
            self._polling = asyncio.create_task(self._poll(), name="semel results")
        if not self.ends_here(run_id):
            self._new.add(run_id)
            self._wake.set()
        try:
            return await waiter
        finally:
            del waiters[waiter]
            if not waiters and self._waiters.get(run_id) is waiters:
                del self._waiters[run_id]

    def close(self) -> None:
        if self._polling is not None:
            self._polling.cancel()
        for run_id in list(self._waiters):
            self._settle(run_id, ClientClosedError(f"The client closed before run {run_id} ended."))

    def _ended_here(self, event: RunEnded) -> None:
        if event.run.id in self._waiters:  # Then any waiters in other processes are left to poll.
            self._ended(event.run, event.result)
        else:
            self._store.world.notify([Notification.NEWS])

    def _heard(self, hints: Collection[Notification]) -> None:
        if Notification.NEWS in hints and self._waiters:
            self._heard_news = True
            self._wake.set()

    async def _poll(self) -> None:
        loop, pause = asyncio.get_running_loop(), _SLOWEST_POLL
        everyone_at = loop.time() + pause
        while True:
            await until_set(self._wake, at_most=everyone_at - loop.time())
            self._wake.clear()
            began_at, ids, self._new = loop.time(), self._new, set()
            if ids:
                pause = _QUICKEST_POLL
                everyone_at = min(everyone_at, began_at + pause)
            if began_at >= everyone_at or self._heard_news:
                ids, self._heard_news = set(self._waiters), False
                pause = min(2 * pause, _SLOWEST_POLL)
                everyone_at = began_at + pause
            wanted = [i for i in ids if i in self._waiters and not self.ends_here(i)]
            try:
                await self._look(wanted)
            except DatabaseUnavailableError:
                continue
            except Exception as error:
                for run_id in wanted:
                    self._settle(run_id, error)
            if len(wanted) > 100:  # Looking at very many must not take all of the process's time.
                await asyncio.sleep(min(loop.time() - began_at, _SLOWEST_POLL))

    async def _look(self, ids: list[str]) -> None:
        if not ids:
            return
        store = self._store
        runs = await store.select(queries.runs_by_id(ids, prepare=True))
        for run_id in set(ids).difference(run.id for run in runs):
            self._settle(run_id, run_not_found(run_id))
        ended = [run for run in runs if run.ended_at is not None]
        await asyncio.gather(*map(self._read_ending, ended))
        await self._report_stuck(runs)

    async def _read_ending(self, run: RunRow) -> None:
        last = None
        if run.status == Status.COMPLETED:
            (last,) = await self._store.look_up([(TurnRow, run.id, run.turns - 1)], run.largest)
        self._ended(run, last and last.result)

    async def _report_stuck(self, runs: list[RunRow]) -> None:
        long_ago = self._store.now() - _WORRY_AFTER
        stuck = {
            run.route: run
            for run in runs
            if run.route not in self._reported
            and (run.status == Status.BLOCKED or (run.due_at is not None and run.due_at < long_ago))
        }
        served = await self._store.served_workflows() if stuck else ()
        for workflow, run in stuck.items():
            if workflow not in served:
                _log.warning("Run %s waits, as no worker serves %s.", run.id, workflow)
            elif run.error:
                _log.warning("Run %s waits, as it is blocked. %s", run.id, run.error["message"])
            else:
                continue
            self._reported.add(workflow)

    def _ended(self, run: RunRow, result: Value | None) -> None:
        if run.status != Status.COMPLETED:
            self._settle(run.id, error_of(run))
        elif result is None:
            self._settle(run.id, run_not_found(run.id))
        else:
            self._settle(run.id, result)

    def _settle(self, run_id: str, outcome: Value | Exception) -> None:
        for waiter in self._waiters.pop(run_id, ()):
            if waiter.done():
                continue
            if isinstance(outcome, Value):
                waiter.set_result(outcome)
            else:
                waiter.set_exception(outcome)
