"""Feeds a run's code its inputs in the right order, and gathers the entries into the next turn."""

from collections import deque

from msgspec.structs import replace

from semel.core.filling import is_constant
from semel.core.protocol import Begin, CallStep, Entry, HeldPayloads, Input, Resume, Stamp, Wake
from semel.core.rows import MessageRow, RunRow
from semel.core.sealed import Sealed
from semel.core.sizes import PAGE_BYTES, size_of, unload
from semel.errors import DatabaseError
from semel.store import queries
from semel.store.lookups import page_size
from semel.store.ops import hooks
from semel.store.ops.turns import FOR_THE_STORE, NewTurn, Rest
from semel.store.store import Store
from semel.times import Millis
from semel.values.wire import dumps
from semel.worker.activities import Activities
from semel.worker.context import RunContext

_INPUTS_PER_TURN = 1000
_FIRST_PAGE = 16


class InboxCursor:
    """How far a worker has got through one run's inbox, which is read in order.

    `continue_as_new` carries unread payloads over. Those, and any that come after them, are fed
    only when the workflow listens. Otherwise each new journal would begin with a copy of them all.
    """

    _noted: "deque[MessageRow] | None" = None
    """A page of the payloads that the workflow knows only by their numbers, after `_noted_from`."""
    _noted_from = 0

    def __init__(self, run: RunRow) -> None:
        self.read = self._fetched = run.inbox_read
        self.carryover = run.carryover_cursor
        self.waiting: deque[MessageRow] = deque()
        self._page: list[MessageRow] = []
        self._page_size = _FIRST_PAGE

    def agrees_with(self, run: RunRow) -> bool:
        return (self.read, self.carryover) == (run.inbox_read, run.carryover_cursor)

    def offer(self, message: MessageRow) -> None:
        """Take a message that this process has just committed, which saves reading it back."""
        if message.n == self._fetched + 1:
            self.waiting.append(message)
            self._fetched += 1

    def next_carried(self) -> MessageRow | None:
        """None if more must be fetched first."""
        if not self._page:
            return None
        self.carryover = self._page[-1].n
        return self._page.pop()

    def payload_after(self, number: int) -> MessageRow | None:
        """None if it must be fetched first."""
        if number < self._noted_from:
            return None
        while self._noted and self._noted[0].n <= number:
            self._noted.popleft()
        self._noted_from = number
        return self._noted[0] if self._noted else None

    def needs_fetch(self, run: RunRow, wanted_after: int | None) -> bool:
        if wanted_after is not None:
            return self.payload_after(wanted_after) is None
        if self.carryover is not None and not self._page:
            return True
        if self.waiting:
            return type(self.waiting[0].input) is HeldPayloads
        return self._fetched < run.inbox_count

    def exhausted(self, run: RunRow) -> bool:
        """Whether all mail up to this row of the run has been read."""
        if self.waiting or self._fetched < run.inbox_count:
            return False
        self.read = self._fetched
        return True

    async def fetch(self, store: Store, run: RunRow, wanted_after: int | None) -> None:
        if wanted_after is not None:
            await self._fetch_noted(store, run, wanted_after)
        elif self.carryover is not None and not self._page:
            size = min(self._page_size, page_size(run))
            page = await store.select(queries.payloads(run.id, size, (self.carryover, self.read)))
            self._page, self._page_size = page[::-1], 2 * size
            if not page:
                self.carryover = None
        elif self.waiting and type((first := self.waiting[0]).input) is HeldPayloads:
            asking = (run.id, run.worker, first.input, first.at)
            if moved := await store.submit(hooks.move_held, *asking, size=PAGE_BYTES):
                self.waiting.extendleft(reversed(moved))
            elif moved is not None:
                self.waiting[0] = replace(first, input=Wake(-1))  # It is used up like any other.
        else:
            numbers = range(self._fetched + 1, run.inbox_count + 1)  # With gaps for what was used.
            page, rest = await store.page(run, (MessageRow, run.id), numbers)
            self.waiting.extend(message for message in page if message.n > self._fetched)
            self._fetched = max(self._fetched, rest.start - 1 if rest else run.inbox_count)

    async def _fetch_noted(self, store: Store, run: RunRow, after: int) -> None:
        numbers = range(after + 1, self.read + 1)
        self._noted, self._noted_from = deque(), after
        while not self._noted:
            if not numbers:
                raise DatabaseError(f"Run {run.id} lacks a payload. Restore it, or terminate it.")
            page, numbers = await store.page(run, (MessageRow, run.id), numbers)
            self._noted.extend(message for message in page if message.is_payload)

    def forget_noted(self) -> None:
        self._noted = None


class TurnBuilder:
    __slots__ = (
        *("_calls", "_entries", "_first", "_spent"),
        *("being_written", "caught_up", "eager", "execution", "results"),
    )

    def __init__(
        self, execution: Sealed, calls: Activities, first: list[Input], eager: bool = False
    ) -> None:
        """`first` is fed before anything else: the beginning, or what a retry has left."""
        self.execution, self._calls, self._first, self.eager = execution, calls, first, eager
        self._entries: list[Entry] = []
        self._spent: list[int] = []
        self.being_written: list[Entry] = []
        self.results: list[tuple[Input, Stamp]] = []
        """The results that have been fed, and are not yet known to be on disk."""
        self.caught_up = False
        """The inbox has been read to its end. Until then it may hold a result of any open call."""

    def feed(self, run: RunRow, cursor: InboxCursor, now: Millis) -> bool:
        """Give the code a turn's worth of inputs. Says whether that was all that there is."""
        execution, finished, size = self.execution, self._calls.results, 0
        if execution.paused:
            self._give(Resume(), now)
        for _ in range(_INPUTS_PER_TURN + len(self._first)):
            if execution.ended:
                return True
            if execution.paused or (size > PAGE_BYTES and not self._first):
                break
            if self._first:
                self._give(self._first.pop(0), now)
            elif (after := execution.wanted_after) is not None:
                if (noted := cursor.payload_after(after)) is None:
                    break
                size += self._give(noted.input, now)
            # A result counts from when it is on disk, and a cancel in the inbox already is.
            elif finished and run.cancel_message <= cursor.read:
                self.results.append(result := finished.popleft())
                size += self._give(result[0], now)
            elif cursor.carryover is not None and execution.listens:
                if (carried := cursor.next_carried()) is None:
                    break
                size += self._give(carried.input, now)
            elif timer := self._timer_that_is_next(run, cursor):
                self._give(timer, now)
            elif cursor.waiting:
                if type(cursor.waiting[0].input) is HeldPayloads:
                    break
                size += self._give_message(cursor, now)
            else:
                exhausted = cursor.exhausted(run)
                self.caught_up = self.caught_up or exhausted
                return exhausted
        return False

    def _timer_that_is_next(self, run: RunRow, cursor: InboxCursor) -> Input | None:
        """Timers and messages are merged by the database's clock.

        No message is stamped earlier than the run's row. So once a commit has taken the row past
        a deadline, no earlier message can appear, and not before.
        """
        if (timer := self.execution.next_timer()) is None:
            return None
        deadline, given = timer
        if cursor.waiting:
            return given if deadline < cursor.waiting[0].at else None
        return given if deadline <= run.updated_at and cursor.exhausted(run) else None

    def _give_message(self, cursor: InboxCursor, now: Millis) -> int:
        message = cursor.waiting.popleft()
        cursor.read = message.n
        if not message.is_payload:  # A payload stays in the inbox until the workflow takes it.
            self._spent.append(message.n)
        elif cursor.carryover is not None:  # Its turn comes after those that were carried over.
            return 0
        return self._give(message.input, now, message.stamp)

    def _give(self, given: Input, now: Millis, stamp: Stamp | None = None) -> int:
        if type(given) is Wake:
            self._calls.wake(given.ref, now)
        elif entry := self.execution.feed(given, now, stamp):
            self._entries.append(entry)
            self._calls.observe(entry)
        return size_of(given)

    @property
    def may_call(self) -> bool:
        return self.caught_up and not self.execution.ended

    @property
    def unwritten(self) -> bool:
        return bool(self._entries or self._spent)

    def only_awaits_calls(self, run: RunRow, cursor: InboxCursor) -> bool:
        """Whether nothing can happen until a call ends, as after most turns."""
        calls = self._calls
        if self.execution.wanted_after is not None:
            return False
        if calls.results or self._entries or self._spent or self._first:
            return False
        if not (calls.running or calls.ready) or not self.caught_up:
            return False
        if run.blocked_at or cursor.carryover is not None or self.execution.paused:
            return False
        return not (self.execution.next_timer() or calls.next_alarm()) and cursor.exhausted(run)

    def may_write_later(self) -> bool:
        """Whether the steps of what is unwritten may start first.

        The start is the first turn's only input, and is on disk. So if that turn depends on
        nothing else and only calls steps, it can be written with the next, which saves a commit.
        """
        entries = self._entries
        return (
            len(entries) == 1
            and type(entries[0].input) is Begin
            and not (self._spent or self.execution.read_the_clock)
            and all(type(each) is CallStep or is_constant(each) for each in entries[0].commands)
        )

    def take_turn(self, context: RunContext, cursor: InboxCursor, rest: Rest | None) -> NewTurn:
        self.being_written = entries = self._entries
        turn = NewTurn(
            run_id=context.run_id,
            worker=context.worker,
            n=context.turns,
            entries=dumps(entries) if entries else None,
            commands=[c for entry in entries for c in entry.commands if type(c) in FOR_THE_STORE],
            inbox_read=cursor.read,
            carryover_cursor=cursor.carryover,
            spent=self._spent,
            rest=rest,
            progressed=bool(entries)
            and type(entries[-1].input) is not Begin
            and not self._calls.suspects,
            label=context.shared.lease.label,
            has_results=bool(self.results),
        )
        self._entries, self._spent, self.eager = [], [], False
        return turn

    def written(self) -> None:
        for entry in self.being_written:
            unload(entry)
        self.results, self.being_written = [], []
