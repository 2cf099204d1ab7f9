"""Lands the operations of everyone who is ready in one commit, with no timer to fill it."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from semel.core.ids import Ids
from semel.core.rows import DatabaseRow, WriterRow
from semel.core.sizes import PAGE_BYTES
from semel.errors import ClientClosedError, DatabaseError, DatabaseUnavailableError
from semel.store.cache import RowCache
from semel.store.events import Event, events_of
from semel.store.ops import restoring
from semel.store.transaction import LocalCapacity, NeedsRead, Snapshot, Transaction
from semel.times import DAY, Millis
from semel.world.interface import (
    BusyError,
    Changes,
    LostCommitsError,
    Read,
    RowId,
    Select,
    TooSlowError,
    World,
)
from semel.world.threads import settle

_MOST_OPERATIONS = 1000
_MOST_BYTES = 2 * PAGE_BYTES
_REQUEST_BYTES = 1000
_CROWD = 16  # Fewer are not worth two commits.
_FORGETTING = 0.0001  # Seconds a commit, so that a database which has slowed is noticed.
_OPTIMISTIC_ATTEMPTS = 2
_STUCK_AFTER = 5
_HURRY_FOR = 2
_SMALL = 2**16
_REMEMBERED_FOR = DAY  # The row of a writer that has long been silent is deleted.
_MOST_ATTEMPTS = 50
_log = logging.getLogger("semel")


class Outage:
    """Waiting for a database that is away."""

    def __init__(self) -> None:
        self._failures = 0

    async def pause(self, error: Exception) -> None:
        """Wait before the next try. The first failure is often just a stale connection."""
        self._failures += 1
        if self._failures % 120 == 2:
            _log.warning("Waiting for the database. %s", error)
        await asyncio.sleep(min(0.02 * (self._failures - 1) ** 2, 0.5))

    def end(self) -> None:
        if self._failures > 1:
            _log.info("The database is back.")
        self._failures = 0


Invocation = tuple[Callable[..., Any], tuple[Any, ...]]
"""An operation, and its arguments after the transaction."""


class Batch:
    """One attempt at committing some operations."""

    tx: Transaction
    latest: Millis = 0
    hurried = False
    acknowledged = restored_at = 0

    def __init__(
        self,
        operations: Sequence[Invocation],
        snapshot: Snapshot,
        now: Callable[[], Millis],
        capacity: LocalCapacity,
    ) -> None:
        self._operations, self._snapshot = operations, snapshot
        self._now, self._capacity = now, capacity
        self.outcomes: list[tuple[Any, Exception | None]] = []
        self.changes: Changes | None = None
        """Set once they may have been sent."""

    async def plan(self, writer: str, serial: int, first_version: int, read: Read) -> Changes:
        snapshot = self._snapshot
        while True:
            if snapshot.wanted_rows or snapshot.wanted_groups:
                snapshot.learn(await read(snapshot.selects()))
            if self._decide():
                tables = self.tx.changes(first_version)
                at = max(self.tx.now, self.latest)
                self.changes = Changes(writer, serial, at, tables, self.hurried, self.acknowledged)
                return self.changes

    def _decide(self) -> bool:
        self.tx = tx = Transaction(self._snapshot, self._now(), self._capacity)
        outcomes, tx.restored_at = self.outcomes, self.restored_at
        outcomes.clear()
        for operation, args in self._operations:
            try:
                outcomes.append((tx.run(operation, args), None))
            except NeedsRead:
                pass
            except Exception as error:
                outcomes.append((None, error))
        return len(outcomes) == len(self._operations)


class Callback:
    """Stands for a request's future, and is called at once where that would wait for its turn."""

    __slots__ = ("_then",)

    def __init__(self, then: Callable[[Any, BaseException | None], None]) -> None:
        self._then: Callable[[Any, BaseException | None], None] | None = then

    def done(self) -> bool:
        return self._then is None

    def set_result(self, result: Any, error: BaseException | None = None) -> None:
        then, self._then = self._then, None
        assert then is not None
        try:
            then(result, error)
        except Exception:
            _log.exception("Acting on a write failed.")

    def set_exception(self, error: BaseException) -> None:
        self.set_result(None, error)


class Request(Struct):
    operation: Invocation
    future: "asyncio.Future[Any] | Callback"
    size: int
    gives_up_at: float | None
    times_busy: int = 0


class Committer:
    """Has one commit out at a time. Whatever is submitted meanwhile goes into the next."""

    def __init__(self, world: World, ids: Ids, on_commit: Callable[[list[Event]], None]) -> None:
        self._world, self._ids, self._on_commit = world, ids, on_commit
        self.capacity: Callable[[], LocalCapacity] = LocalCapacity
        self.cache = RowCache()
        self._writer, self._serial = ids.random_hex(12), 0
        self._queue: deque[Request] = deque()
        self._current: list[Request] = []
        self._postponed: dict[int, Request] = {}
        self._work, self._idle = asyncio.Event(), asyncio.Event()
        self._outage = Outage()
        self.failures = 0
        """How often the database has failed to answer."""
        self._guessing = True
        self._latest: Millis = 0
        self._acknowledged = 0
        """The serial of the last commit that landed."""
        self.restore = DatabaseRow()
        self._hurry_until = 0.0
        """While another transaction sits on a row, no commit waits long for a lock."""
        self._bytes_until_tidying = 0
        self._task = asyncio.create_task(self._run(), name="semel committer")
        self._task.add_done_callback(self._refuse_waiting)
        self._watch(-1)

    def note_restore(self, row: DatabaseRow) -> None:
        """Any thread may call it, with a row of any age."""
        if (row.restored_at, row.done_at) > (self.restore.restored_at, self.restore.done_at):
            self.restore = row

    @property
    def held_up(self) -> int:
        """How many writes wait for another transaction's lock."""
        return len(self._postponed)

    def submit(self, request: Request) -> None:
        if self._task.done():
            request.future.set_exception(_closed())
            return
        if not self._queue:
            self._idle.clear()
            self._work.set()
        self._queue.append(request)
        self._bytes_until_tidying -= request.size + _REQUEST_BYTES
        if self._bytes_until_tidying < 0:
            self._drop_abandoned()

    async def close(self, patience: float) -> None:
        try:
            async with asyncio.timeout(patience):
                await self._idle.wait()
        except TimeoutError:
            if patience:
                _log.warning("Closing with writes that the database has not confirmed.")
        finally:
            self._task.cancel()
        await asyncio.wait([self._task], timeout=1)

    def _refuse_waiting(self, _: object) -> None:
        for request in self._waiting():
            settle(request.future, None, _closed())

    def _waiting(self) -> list[Request]:
        return [*self._current, *self._queue, *self._postponed.values()]

    async def _run(self) -> None:
        clock, quickest = asyncio.get_running_loop().time, math.inf
        while True:
            most, idle_since = _MOST_OPERATIONS, clock()
            if not self._queue:
                self._work.clear()
                if not self._postponed:
                    self._idle.set()
                await self._work.wait()
                await asyncio.sleep(0)  # Lets an effect's claim join the turn that called it.
                # Callers in lockstep leave the database idle while Python runs, and the reverse.
                # Two halves keep both busy, which pays if that idling outlasts a commit.
                crowd = len(self._queue) >= _CROWD and self._world.overlaps
                if crowd and clock() - idle_since > quickest:
                    most = min(most, len(self._queue) // 2)
            began_at, self._current = clock(), self._next_requests(most)
            await self._commit(self._current)
            quickest = min(clock() - began_at, quickest + _FORGETTING)
            self._current = []

    def _next_requests(self, most: int) -> list[Request]:
        queue, size = self._queue, 0
        requests: list[Request] = []
        while queue and len(requests) < most and size < _MOST_BYTES:
            if queue[0].times_busy:  # It goes alone, so as to hold up nobody if it is busy again.
                return requests or [queue.popleft()]
            requests.append(queue.popleft())
            size += requests[-1].size
        return requests

    async def _commit(self, requests: list[Request]) -> None:
        if not (requests := [request for request in requests if not request.future.done()]):
            return
        try:
            batch = await self._land([request.operation for request in requests])
        except LostCommitsError:
            await self._notice_loss()
            await self._commit(requests)
            return
        except Exception as error:
            if isinstance(error, BusyError):
                self._hurry_until = asyncio.get_running_loop().time() + _HURRY_FOR
            if len(requests) > 1:  # Halve it, until the one at fault fails alone.
                await self._commit(requests[: len(requests) // 2])
                await self._commit(requests[len(requests) // 2 :])
            elif isinstance(error, BusyError) or _may_pass(error, requests[0]):
                self._postpone(requests[0])
            else:
                settle(requests[0].future, None, error)
            return
        self.cache.learn(batch.tx)
        self._latest = max(self._latest, batch.tx.now)
        try:
            self._on_commit(events_of(batch.tx))
        except Exception:
            _log.exception("A commit landed, but acting on it failed; polling will catch up.")
        for request, (outcome, refusal) in zip(requests, batch.outcomes, strict=True):
            settle(request.future, outcome, refusal)

    async def _notice_loss(self) -> None:
        _log.error("The database lacks commits that it had acknowledged, and counts as restored.")
        self._acknowledged, self.cache = 0, RowCache()
        marking = (restoring.note_lost_commit, (self._latest,))
        while True:
            try:
                self.note_restore((await self._land([marking])).outcomes[0][0])
                return
            except DatabaseError as error:
                await self._wait_out(error)

    async def _land(self, operations: list[Invocation]) -> Batch:
        """Try on what is remembered, then on fresh reads, then under locks, which must end it."""
        contested: set[RowId] = set()
        attempt = 0
        while attempt < _MOST_ATTEMPTS:
            snapshot = Snapshot() if attempt else Snapshot(self.cache.recall, self._guessing)
            snapshot.wanted_rows |= contested
            batch = Batch(operations, snapshot, self._world.now, self.capacity())
            batch.latest, batch.restored_at = self._latest, self.restore.restoring_since
            if self._acknowledged and self._world.now() < self._latest + _REMEMBERED_FOR:
                batch.acknowledged = self._acknowledged
            batch.hurried = self._hurry_until > 0 and self._is_hurried()
            self._serial += 1
            plan = partial(batch.plan, self._writer, self._serial, self._ids.first_version())
            try:
                if attempt < _OPTIMISTIC_ATTEMPTS:
                    landed = await self._world.commit(await plan(self._world.read))
                else:
                    landed = await self._world.commit_locked(contested, plan)
            except DatabaseUnavailableError as error:
                await self._wait_out(error)
                if batch.changes is None:
                    continue
                landed = await self._send_again(batch.changes)
            self._outage.end()
            if landed:
                self._acknowledged = self._serial
                if likely := snapshot.likely_absent:
                    self._guessing = not attempt and not any(map(snapshot.rows.get, likely))
                return batch
            contested.update(batch.tx.seen)
            attempt += 1
        raise DatabaseError(
            "A write keeps conflicting, even under locks. Were semel's tables edited by hand?"
        )

    def _is_hurried(self) -> bool:
        if not self._postponed and self._hurry_until < asyncio.get_running_loop().time():
            self._hurry_until = 0
        return self._hurry_until > 0

    async def _send_again(self, changes: Changes) -> bool:
        """The answer was lost. Only the same changes can safely ask whether they landed."""
        while True:
            try:
                return await self._world.commit(changes)
            except (DatabaseUnavailableError, BusyError) as error:
                await self._wait_out(error)
            except TooSlowError:
                if (landed := await self._fence(changes)) is not None:
                    return landed

    async def _fence(self, changes: Changes) -> bool | None:
        """Use up their serial with an empty commit, and see whose it is. None if that fails."""
        empty = Changes(changes.writer, changes.serial, changes.at + 1, {})
        try:
            await self._world.commit(empty)
            ((writer,),) = await self._world.read([Select(WriterRow, keys=[[changes.writer]])])
        except DatabaseError as error:
            await self._wait_out(error)
            return None
        return bool(writer.at == changes.at)

    async def _wait_out(self, error: DatabaseError) -> None:
        self.failures += 1
        self._give_up_on_impatient(str(error))
        await self._outage.pause(error)

    def _watch(self, serial: int) -> None:
        """Notices a commit that neither lands nor fails."""
        if self._task.done():
            return
        problem = f"A write to {self._world} is stuck; another process may be holding a lock."
        if self._current and serial == self._serial:
            _log.warning("%s", problem)
        self._give_up_on_impatient(problem)
        asyncio.get_running_loop().call_later(_STUCK_AFTER, self._watch, self._serial)

    def _give_up_on_impatient(self, problem: str) -> None:
        now = asyncio.get_running_loop().time()
        for request in self._waiting():
            if request.gives_up_at is not None and request.gives_up_at < now:
                advice = "The request may yet land; repeating it with its token or key is safe."
                settle(request.future, None, DatabaseUnavailableError(f"{problem} {advice}"))
        self._drop_abandoned()

    def _drop_abandoned(self) -> None:
        """Callers who give up on a slow database must not leave their values queued."""
        self._queue = deque(request for request in self._queue if not request.future.done())
        queued = sum(request.size + _REQUEST_BYTES for request in self._queue)
        self._bytes_until_tidying = max(queued, _MOST_BYTES // 2)

    def _postpone(self, request: Request) -> None:
        def resume() -> None:
            if self._postponed.pop(id(request), None) and not request.future.done():
                self.submit(request)
            self._work.set()

        request.times_busy += 1
        self._postponed[id(request)] = request
        # Each try holds up everyone else, so the more that wait, the less often each one tries.
        pause = min(0.05 * request.times_busy**2, 2) * max(1, len(self._postponed) / 20)
        asyncio.get_running_loop().call_later(min(pause, 10), resume)


async def commit_within(
    world: World, ids: Ids, transaction: object, operation: Invocation, patience: float
) -> Any:
    """Commit one operation inside the caller's own transaction, instead of with the others."""
    loop, external = asyncio.get_running_loop(), world.join_transaction(transaction)
    gives_up_at, conflicts = loop.time() + patience, 0
    while conflicts < _MOST_ATTEMPTS and loop.time() < gives_up_at:
        batch = Batch([operation], Snapshot(), world.now, LocalCapacity(is_callers=True))
        changes = await batch.plan("", 0, ids.first_version(), external.read)
        try:
            # With nothing to write, a check would only lock rows until the caller commits.
            if batch.tx.written and not await external.commit(changes):
                conflicts += 1
                continue
        except BusyError:  # A rival's transaction is still open; its outcome decides this one's.
            continue
        ((outcome, refusal),) = batch.outcomes
        if refusal is not None:
            raise refusal
        return outcome
    raise DatabaseError(
        "Another transaction holds this token or run, or changed it after this transaction's "
        "snapshot was taken. Nothing was written; roll back and try again."
    )


def _may_pass(error: Exception, request: Request) -> bool:
    """A small write that is too slow has met a slow database. A large one may never fit."""
    if isinstance(error, TooSlowError) and request.times_busy % 30 == 0:
        _log.warning("%s", error)
    return isinstance(error, TooSlowError) and (request.size < _SMALL or request.times_busy < 2)


def _closed() -> ClientClosedError:
    return ClientClosedError("The client was closed before the database confirmed this request.")
