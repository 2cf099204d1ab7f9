"""The runs that a worker holds, and a bounded cache of those that it has parked."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from semel.core.execution import Program
from semel.core.rows import RunRow, TurnRow
from semel.store.events import MessagePosted, RunAssigned, RunPurged, RunSeen
from semel.store.ops import ownership
from semel.store.transaction import LocalCapacity
from semel.worker.context import WorkerContext
from semel.worker.driver import Driver, State

CACHED_RUNS = 1000


class RunTable:
    """Follows this process's commits, and gives each run that they assign to it a `Driver`."""

    def __init__(
        self,
        shared: WorkerContext,
        programs: Mapping[str, Program],
        max_runs: int,
        on_room: Callable[[], None],
    ) -> None:
        self._shared, self._programs, self._max_runs = shared, programs, max_runs
        self._on_room = on_room
        self.worker = ""
        self.held: dict[str, Driver] = {}
        self.backlog = False
        """Whether due runs wait for room here. New runs must then queue behind them."""
        self.empty = asyncio.Event()
        self.empty.set()
        self._parked: OrderedDict[str, Driver] = OrderedDict()
        self._suspect: tuple[str, float] = ("", 0.0)
        store = shared.store
        store.subscribe(RunSeen, self._seen)
        store.subscribe(RunAssigned, lambda event: self.adopt(event.run, event.opening))
        store.subscribe(RunPurged, self._purged)
        store.subscribe(MessagePosted, self._posted)

    @property
    def room(self) -> int:
        shared = self._shared
        if shared.closing or not shared.lease.holds(self.worker):
            return 0
        return max(0, self._max_runs - len(self.held))

    def drives(self, run_id: str) -> bool:
        """Whether the run is live and in this worker's hands, as far as the worker knows."""
        driver = self.held.get(run_id)
        return driver is not None and driver.row.worker == self.worker

    def capacity(self) -> LocalCapacity:
        return LocalCapacity(self.worker, self._programs, 0 if self.backlog else self.room)

    def serve_as(self, worker: str) -> None:
        """Whatever was held under an earlier id has been taken over."""
        if worker != self.worker:
            self.worker = worker
            for driver in [*self.held.values(), *self._parked.values()]:
                driver.close()
            self.held.clear()
            self._parked.clear()
            self.empty.set()

    def _seen(self, event: RunSeen) -> None:
        if driver := self.held.get(event.run.id):
            driver.update(event.run)

    def _purged(self, event: RunPurged) -> None:
        """The run was ended and deleted before this worker heard of either."""
        if driver := self.held.get(event.run_id):
            driver.update(replace(driver.row, worker=None, version=driver.row.version + 1))

    def _posted(self, event: MessagePosted) -> None:
        if driver := self.held.get(event.message.run_id):
            driver.cursor.offer(event.message)

    def adopt(self, row: RunRow, opening: TurnRow | None = None) -> None:
        if row.worker != self.worker:
            return
        if driver := self.held.get(row.id):
            driver.update(row)
            return
        if (driver := self._parked.pop(row.id, None)) and driver.route == row.route:
            driver.resume(row)
        else:
            if driver:  # Another worker has moved the run to another version.
                driver.close()
            driver = Driver(self._shared, self._programs[row.route], row, opening, self._on_leave)
        self.held[row.id] = driver
        self.empty.clear()
        if row.crashes >= ownership.SUSPECT_AFTER_CRASHES and not self._admit_suspect(row.id):
            driver.put_back(ownership.scatter(row))
        driver.schedule()

    def _admit_suspect(self, run_id: str) -> bool:
        """Runs that saw many deaths are tried one at a time, to tell which is to blame."""
        suspect, since = self._suspect
        now, driver = self._shared.host.monotonic(), self.held.get(suspect)
        on_trial = suspect != run_id and driver is not None and driver.row.crashes > 0
        if on_trial and now < since + self._shared.lease.seconds:
            return False
        self._suspect = run_id, now
        return True

    def _on_leave(self, driver: Driver) -> None:
        row = driver.row
        del self.held[row.id]
        if driver.state is State.PARKED:
            self._parked[row.id] = driver
            if len(self._parked) > CACHED_RUNS:
                self._parked.popitem(last=False)[1].close()
        if not self.held:
            self.empty.set()
        if self.backlog:
            self._on_room()
