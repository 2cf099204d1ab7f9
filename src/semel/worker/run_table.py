"""The runs that a worker holds, and a cache of those that it has parked.

Both share `memory`. A run is weighed by its largest value. A light one counts only against
`max_runs`, so that heavy ones which take long cannot shut it out.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from semel.core.rows import RunRow, TurnRow
from semel.core.sealed import Program
from semel.store.events import MessagePosted, RunAssigned, RunPurged, RunSeen
from semel.store.transaction import LocalCapacity
from semel.worker.context import WorkerContext
from semel.worker.driver import Driver, State
from semel.world.interface import Room

CACHED_RUNS = 1000
"""Of those that are cheap to replay. The others are bounded only in bytes."""

_CHEAP_TURNS = 6
_TURNS_PER_WAKE = 3  # A run that has had mail, and waits again, is likely to get more.
_COPIES = 4  # A value is held as text and decoded, by the workflow and by its step.
_BYTES_PER_RUN = 12 * 1024
_log = logging.getLogger("semel")


class RunTable:
    """Follows this process's commits, and gives each run that they assign to it a `Driver`."""

    def __init__(
        self,
        shared: WorkerContext,
        programs: Mapping[str, Program],
        max_runs: int,
        memory: int,
        on_room: Callable[[], None],
    ) -> None:
        self._shared, self._programs, self._max_runs = shared, programs, max_runs
        self._memory, self._on_room = memory, on_room
        self._light = memory // max_runs // (2 * _COPIES)
        self.worker = ""
        self.held: dict[str, Driver] = {}
        self.backlog = False
        """Whether due runs wait for room here. New runs must then queue behind them."""
        self.empty = asyncio.Event()
        self.empty.set()
        self.short_of_memory = False
        """Whether heavy runs may be waiting for that."""
        self._heavy: dict[str, int] = {}
        self._heavy_bytes = self._parked_bytes = 0
        self._cheap: OrderedDict[str, Driver] = OrderedDict()
        self._costly: OrderedDict[str, Driver] = OrderedDict()
        store = shared.store
        store.subscribe(RunSeen, self._seen)
        store.subscribe(RunAssigned, lambda event: self.adopt(event.run, event.opening))
        store.subscribe(RunPurged, self._purged)
        store.subscribe(MessagePosted, self._posted)

    @property
    def room(self) -> Room:
        shared = self._shared
        if shared.closing or shared.threads.is_exhausted or not shared.lease.holds(self.worker):
            return Room(0)
        spare = self._memory // _COPIES - self._heavy_bytes
        executing = max(0, len(self.held) - shared.store.committer.held_up)
        return Room(max(0, self._max_runs - executing), self._light, spare)

    def drives(self, run_id: str) -> bool:
        """Whether the run is live and in this worker's hands, as far as the worker knows."""
        driver = self.held.get(run_id)
        return driver is not None and driver.row.worker == self.worker

    def capacity(self) -> LocalCapacity:
        room = Room(0) if self.backlog else self.room
        if self.short_of_memory:
            room = room._replace(bytes=0)
        return LocalCapacity(self.worker, self._programs, room)

    def serve_as(self, worker: str) -> None:
        """Whatever was held under an earlier id has been taken over."""
        if worker != self.worker:
            self.worker = worker
            self.drop_all()

    def drop_all(self) -> None:
        for driver in self.held.values():
            driver.close()
        self.held.clear()
        self._heavy, self._heavy_bytes = {}, 0
        self._shed(down_to=0)
        self.empty.set()

    def _seen(self, event: RunSeen) -> None:
        if driver := self.held.get(event.run.id):
            driver.update(event.run)
            if event.run.largest > self._light:
                self._weigh(event.run)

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
        if (driver := self._unpark(row.id)) and driver.route == row.route:
            driver.resume(row)
        else:
            if driver:  # Another worker has moved the run to another version.
                driver.close()
            driver = Driver(self._shared, self._programs[row.route], row, opening, self._on_leave)
        self.held[row.id] = driver
        self.empty.clear()
        if row.largest > self._light:
            self._weigh(row)
        driver.schedule()

    def _weigh(self, row: RunRow) -> None:
        self._heavy_bytes += row.largest - self._heavy.get(row.id, 0)
        self._heavy[row.id] = row.largest
        self._shed(down_to=self._memory - _COPIES * self._heavy_bytes)

    def _on_leave(self, driver: Driver) -> None:
        row = driver.row
        del self.held[row.id]
        self._heavy_bytes -= (freed := self._heavy.pop(row.id, 0))
        if driver.state is State.PARKED:
            is_cheap = row.turns - row.opening + row.inbox_read * _TURNS_PER_WAKE < _CHEAP_TURNS
            (self._cheap if is_cheap else self._costly)[row.id] = driver
            self._parked_bytes += _weight(row)
            self._shed(down_to=self._memory - _COPIES * self._heavy_bytes)
        elif driver.context.out_of_memory:
            _log.warning("This worker ran out of memory on run %s, which will go on later.", row.id)
            self._shed(down_to=0)
        if not self.held:
            self.empty.set()
        if self.backlog or (freed and self.short_of_memory):
            self._on_room()

    def _unpark(self, run_id: str) -> Driver | None:
        if driver := self._cheap.pop(run_id, None) or self._costly.pop(run_id, None):
            self._parked_bytes -= _weight(driver.row)
        return driver

    def _shed(self, down_to: int) -> None:
        """Drop parked runs, the oldest of the cheap ones first."""
        while len(self._cheap) > CACHED_RUNS or self._parked_bytes > max(down_to, 0):
            if driver := self._unpark(next(iter(self._cheap or self._costly))):
                driver.close()


def _weight(row: RunRow) -> int:
    return _BYTES_PER_RUN + _COPIES * row.largest
