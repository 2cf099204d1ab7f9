"""Finding work: due runs, blocked runs that this code may match, and mail for held runs.

Notifications only make this sooner. Polling alone finds everything.
"""

import asyncio
import math
from collections.abc import Collection

from semel.core.rows import RunRow
from semel.store import queries
from semel.store.events import RunDue
from semel.store.ops import ownership
from semel.store.store import Store, until_set
from semel.times import SECOND, Millis
from semel.worker.context import unawaited
from semel.worker.run_table import RunTable
from semel.world.interface import Notification, QueueHead, Room

_POLL: Millis = SECOND
_COMMIT_MARGIN: Millis = 250  # A run that lands later than this after it was due waits for a poll.
_MOST_PER_CLAIM = 100
_BLOCKED_PAGE = 2000
_SLOWEST_COMMIT: Millis = 30 * SECOND


class Poller:
    """Claims from the queue of each workflow and priority, as far as the run table has room."""

    def __init__(self, store: Store, run_table: RunTable, routes: list[str]) -> None:
        self._store, self._run_table, self._routes = store, run_table, routes
        self._wake, self._claiming = asyncio.Event(), asyncio.Lock()
        self._work_at: float = 0
        self._mail = self._survey = False
        self._floors = {(0, route): 0 for route in routes}
        self._poll_at: Millis = 0
        self._blocked_from: Millis = 0
        self.polls = 0

    def heard(self, notifications: Collection[Notification]) -> None:
        self._mail = self._mail or Notification.MAIL in notifications
        if Notification.WORK in notifications:
            self._work_at = 0
        if self._mail or not self._work_at:
            self._wake.set()

    def look_now(self) -> None:
        self.heard([Notification.WORK])

    def poll_now(self) -> None:
        self._poll_at = 0
        self._wake.set()

    def run_due(self, event: RunDue) -> None:
        if (head := event.head).route in self._routes:
            self._expect(head)
            if head.due_at < self._work_at:
                self._work_at = head.due_at
                self._wake.set()

    async def finish_claiming(self) -> None:
        """Wait for a claim that is under way, so that a closing worker releases its runs too."""
        async with self._claiming:
            pass

    async def run(self) -> None:
        now = self._store.now
        while True:
            self._wake.clear()
            if now() >= self._poll_at:
                self._poll_at, self._work_at, self._survey = now() + _POLL, 0, True
                await self._check_held()
                await self._try_blocked()
                self.polls += 1
            if self._mail and self._run_table.held:
                self._mail = False
                await self._check_mail()
            if now() >= self._work_at:
                self._work_at = math.inf
                async with self._claiming:
                    due_at = await self._claim()
                self._work_at = min(self._work_at, due_at)
            pause = min(self._work_at, self._poll_at) - now()
            self._poll_at = min(self._poll_at, now() + _POLL)  # The clock may have been set back.
            await until_set(self._wake, at_most=min(pause, _POLL) / SECOND)

    async def _claim(self) -> float:
        """Claim what is due and fits. Gives when more will be due."""
        store, run_table = self._store, self._run_table
        if run_table.backlog and not run_table.room.runs:
            return math.inf
        queue_heads = await self._queue_heads()
        due = [head for head in queue_heads if head.due_at <= store.now()]
        next_at: float = min(
            (head.due_at for head in queue_heads if head not in due), default=math.inf
        )
        due.sort(key=lambda head: (-head.priority, head.due_at))
        crowded = False
        for head in due:
            room = run_table.room
            limit = min(room.runs, _MOST_PER_CLAIM)
            if not limit or (crowded and head.priority < due[0].priority):
                crowded = True
                break
            # Not retried: if its answer is lost, `_check_held` finds the runs.
            runs = await store.world.claim(run_table.worker, head, room._replace(runs=limit))
            store.committer.cache.remember(runs)
            for run in runs:
                run_table.adopt(run)
            crowded = crowded or len(runs) == limit
            # What is left in the queue is unknown; a rival's lock may also be hiding due runs.
            if runs or room.bytes > 0:
                next_at = min(next_at, store.now() + (0 if runs else 10))
        run_table.short_of_memory = bool(due) and run_table.room.bytes <= 0
        run_table.backlog = crowded
        return next_at

    async def _queue_heads(self) -> list[QueueHead]:
        """Between polls, look only where work has been seen, and only at what is recent.

        While PostgreSQL cannot vacuum, each queue begins with every run that was ever in it.
        """
        store, floors = self._store, self._floors
        known = (
            None if self._survey else [QueueHead(*head, floor) for head, floor in floors.items()]
        )
        self._survey, recent = False, store.now() - _COMMIT_MARGIN
        floors.update(dict.fromkeys(floors, recent))
        found = await store.retrying(lambda: store.world.queue_heads(known))
        queue_heads = [head for head in found if head.route in self._routes]
        for head in queue_heads:
            self._expect(head)
        return queue_heads

    def _expect(self, head: QueueHead) -> None:
        recent = self._floors.get(head[:2], self._store.now() - _COMMIT_MARGIN)
        self._floors[head[:2]] = min(recent, head.due_at)

    async def _check_mail(self) -> None:
        self._update(await self._store.select(queries.runs_with_mail(self._run_table.worker)))

    async def _check_held(self) -> None:
        """Square the runs in memory with those that the database says this worker holds."""
        run_table, worker = self._run_table, self._run_table.worker
        before = list(run_table.held)
        rows = await self._store.select(queries.runs_of_worker(worker))
        self._update(rows)
        ids = {row.id for row in rows}
        # Either kind may only be a commit ahead of the read, so ask again in the order of commits.
        doubtful = [i for i in before if i not in ids and i in run_table.held]
        doubtful += [row.id for row in rows if row.id not in run_table.held]
        for run_id in doubtful:
            unawaited(self._store.submit(ownership.confirm, run_id, worker))

    def _update(self, rows: list[RunRow]) -> None:
        for row in rows:
            if (driver := self._run_table.held.get(row.id)) and row.version > driver.row.version:
                self._store.committer.cache.remember([row])
                driver.update(row)

    async def _try_blocked(self) -> None:
        """Try each blocked run once: a worker's code does not change while it lives."""
        store, run_table = self._store, self._run_table
        began_at = store.now()
        first = min(self._blocked_from, began_at)  # The clock may have been set back.
        while True:
            page = await store.select(queries.runs_blocked_since(first, _BLOCKED_PAGE))
            free = [run for run in page if run.worker is None and run.route in self._routes]
            untried = [run for run in free if ownership.may_try(run, run_table.worker)]
            room = _how_many_fit(untried, run_table.room)
            await asyncio.gather(
                *(
                    store.submit(ownership.take_blocked, r.id, run_table.worker)
                    for r in untried[:room]
                )
            )
            if len(untried) > room:
                self._blocked_from = min(untried[room].blocked_at or 0, began_at - _SLOWEST_COMMIT)
                return
            if len(page) < _BLOCKED_PAGE:
                self._blocked_from = began_at - _SLOWEST_COMMIT
                return
            first = max(page[-1].blocked_at or 0, first + 1)


def _how_many_fit(runs: list[RunRow], room: Room) -> int:
    spare = room.bytes
    for position, run in enumerate(runs[: room.runs]):
        if run.largest > room.light and spare <= 0:
            return position
        spare -= run.largest * (run.largest > room.light)
    return room.runs
