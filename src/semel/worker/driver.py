"""Drives one run: does what `run_machine` decides, one read or write at a time."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from semel.core.protocol import Begin, CancelRequested, Status
from semel.core.rows import RunRow, TurnRow
from semel.core.sealed import Program
from semel.core.sizes import size_of
from semel.core.waits import Wait, WaitKind
from semel.errors import ClientClosedError, DatabaseUnavailableError, ReplayError, SemelError
from semel.store.committer import Callback, Request
from semel.store.ops import flow, inbox, ownership, turns
from semel.store.ops.turns import Rest, Verdict
from semel.times import SECOND
from semel.values.failure import Failure, describe, summary
from semel.worker import loading, telemetry
from semel.worker.activities import Activities
from semel.worker.context import RunContext, WorkerContext, unawaited
from semel.worker.run_machine import Action, Hold, Progress, after_feeding, before_feeding
from semel.worker.turn_builder import InboxCursor, TurnBuilder

_FIRST_TURN_WRITTEN_WITHIN = 0.02
_SOON = 0.01
_WAITS_KEPT = 5
_log = logging.getLogger("semel")


class State(Enum):
    READY = auto()
    BUSY = auto()
    """One read or write is out, and nothing else is done until it ends."""
    PARKED = auto()
    """The run has been let go with its code exactly where its journal ends, and may come back."""
    CLOSED = auto()


class Driver:
    def __init__(
        self,
        shared: WorkerContext,
        program: Program,
        row: RunRow,
        opening: TurnRow | None,
        on_leave: "Callable[[Driver], None]",
    ) -> None:
        self.row = row
        self.context = RunContext(shared, row.id, row.worker or "", row.turns, row.priority)
        self.cursor = InboxCursor(row)
        self.state = State.READY
        self._shared, self._program, self._on_leave = shared, program, on_leave
        self._opening = row.opening
        self._calls = Activities(self.context, self._advance, bool(flow.held_limits(row)))
        self._builder: TurnBuilder | None = None
        self._problem: Failure | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._scheduled = self._cancel_first = False
        self.route = row.route
        if opening is not None and opening.header is not None:
            execution = loading.begin(program, row, opening, self._disturbed)
            self.context.trace = opening.header.trace
            self._builder = TurnBuilder(execution, self._calls, [Begin()], opening.header.eager)

    def update(self, row: RunRow) -> None:
        if row.version > self.row.version:
            self.row = row
            if self.state is State.READY:
                self.schedule()

    def resume(self, row: RunRow) -> None:
        """The worker holds this parked run again."""
        self.row, self.state = row, State.READY
        if self._builder is not None:
            self._builder.caught_up = False
        # Another worker has had it: that may have begun these calls, or read what was to wake them.
        if row.steps_unsettled or row.opening != self._opening or not self.cursor.agrees_with(row):
            self.cursor = InboxCursor(row)
            self._calls.reconsider(row.steps_unsettled)

    def interrupt(self) -> None:
        """Stop waiting for the calls that are running."""
        self._calls.give_up()
        self.schedule()

    def close(self) -> None:
        self.state = State.CLOSED
        self.context.stopping = self.context.lost = True
        self._set_alarm(None)
        self._calls.close()
        self._drop_execution()

    def schedule(self) -> None:
        if not self._scheduled:
            self._scheduled = True
            self._shared.loop.call_soon(self._advance)

    def _advance(self) -> None:
        self._scheduled = False
        if self.state is not State.READY or self._shared.handed_back:
            return
        if (action := before_feeding(hold := self._hold())) is Action.START_CALLS:
            self._calls.start()
            hold.startable = False
            action = before_feeding(hold)
        match action:
            case Action.FEED:
                try:
                    self._feed()
                except Exception as error:
                    self._fail(error)
                    self.schedule()
            case Action.WAIT:
                pass
            case Action.LEAVE:
                self._leave()
            case Action.COMMIT:
                self._commit(None)
            case Action.RELEASE:
                self._release()
            case Action.APPROACH:
                asking = (self.row.id, self.context.worker)
                self._await(self._shared.store.submit(flow.approach_claimed, *asking))
            case Action.LOAD:
                self._await(self._shared.spawn(self._load()))
            case Action.FETCH:
                self._await(self._shared.spawn(self._fetch()))

    def _hold(self) -> Hold:
        row, context, builder, calls = self.row, self.context, self._builder, self._calls
        closing = self._shared.closing
        return Hold(
            ours=row.worker == context.worker,
            closing=closing,
            stopping=closing or context.stopping or row.status == Status.PAUSED,
            queued=row.queued_until is not None,
            loaded=builder is not None and row.turns == context.turns,
            must_fetch=self.cursor.needs_fetch(
                row, builder.execution.wanted_after if builder else None
            ),
            may_save=closing and builder is not None and builder.unwritten and not calls.linger,
            startable=bool(calls.ready) and builder is not None and builder.may_call,
            only_awaits_calls=builder is not None and builder.only_awaits_calls(row, self.cursor),
        )

    def _feed(self) -> None:
        builder, calls, row = self._builder, self._calls, self.row
        assert builder is not None
        now = max(self._shared.store.now(), row.updated_at)
        exhausted = builder.feed(row, self.cursor, now)
        calls.catch_up(now)
        timer, due_at = builder.execution.next_timer(), calls.next_alarm()
        if timer is not None:
            due_at = min(timer[0], due_at or timer[0])
        progress = Progress(
            exhausted=exhausted,
            ended=builder.execution.ended,
            idle=calls.idle,
            unwritten=builder.unwritten,
            must_write=row.blocked_at is not None or (timer is not None and timer[0] <= now),
            may_write_later=builder.eager and builder.may_write_later(),
            steps_linger=calls.linger,
        )
        match after_feeding(progress):
            case Action.COMMIT:
                self._commit(None)
            case Action.PARK:
                self._commit(Rest(due_at, self._waits(builder), calls.unsettled))
            case Action.START_BEFORE_COMMIT:
                builder.eager = False
                calls.start()
                self._set_alarm(_FIRST_TURN_WRITTEN_WITHIN)
            case Action.STOP_STEPS:
                calls.stop_unwanted()
                if not calls.linger:
                    self.schedule()
            case Action.WAIT:
                calls.start()
                self._set_alarm(None if due_at is None else (due_at - now) / SECOND)

    def _waits(self, builder: TurnBuilder) -> list[Wait]:
        waits = self._calls.waits(_WAITS_KEPT + 1) + builder.execution.waits(_WAITS_KEPT + 1)
        if len(waits) > _WAITS_KEPT:
            return [*waits[:_WAITS_KEPT], Wait(WaitKind.MORE)]
        return waits or [Wait(WaitKind.ITSELF)]

    def _commit(self, rest: Rest | None) -> None:
        builder = self._builder
        assert builder is not None
        turn = builder.take_turn(self.context, self.cursor, rest)
        self.context.turns += turn.entries is not None
        if self._calls.has_effects and builder.caught_up:
            # The ledger refuses a claim until its turn is on disk, so both can share a commit.
            self._calls.start(only_effects=True)
        size = len(turn.entries or "") + sum(map(size_of, turn.commands))
        self.state, then = State.BUSY, partial(self._turn_ended, builder, rest)
        request = Request((turns.commit_turn, (turn,)), Callback(then), size, None)
        self._shared.store.committer.submit(request)

    def _turn_ended(
        self, builder: TurnBuilder, rest: Rest | None, verdict: Verdict, error: BaseException | None
    ) -> None:
        if self.state is State.BUSY:
            self.state = State.READY
            if error is None:
                self._committed(builder, rest, verdict)
            else:
                self._fail(error)
            self._advance()

    def _committed(self, builder: TurnBuilder, rest: Rest | None, verdict: Verdict) -> None:
        row = self.row
        if verdict is Verdict.NOT_OURS:
            self._stop()
            return
        if verdict is Verdict.CANCELLED_FIRST:
            self._calls.take_back(builder.being_written)
            self._forget_unwritten()
            self.cursor = InboxCursor(row)
            return
        builder.written()
        self._calls.stop_unwanted()
        if rest is not None and row.worker != self.context.worker:
            self._park()
        elif builder.execution.ended and row.ended_at is not None:
            telemetry.run_ended(row, self.context.trace)
            self._leave()
        elif builder.execution.ended:  # It has continued as new, or has at once been retried.
            self._calls.stop_steps()
            self._drop_execution()
            self.cursor = InboxCursor(row)
            if row.route != self.route:  # Whoever serves that version goes on.
                self.context.stopping = True

    async def _fetch(self) -> None:
        wanted_after = self._builder.execution.wanted_after if self._builder else None
        await self.cursor.fetch(self._shared.store, self.row, wanted_after)

    async def _load(self) -> None:
        row, store, calls, known = self.row, self._shared.store, self._calls, self.context.turns
        cached = self._builder if row.opening == self._opening and row.turns > known else None
        if cached and await loading.catch_up(store, cached.execution, row, known, calls.replayed):
            builder = TurnBuilder(cached.execution, calls, [])
        else:
            self._drop_execution()
            calls.forget()
            loaded = await loading.load(store, self._program, row, calls.replayed, self._disturbed)
            first = [*loaded.first_inputs, *([CancelRequested()] if self._cancel_first else [])]
            builder = TurnBuilder(loaded.execution, calls, first)
            if row.has_slots:
                unawaited(store.submit(flow.drop_slots_but, row.id, calls.limits()))
            self.context.trace = loaded.header.trace
        self._builder, self._opening, self.context.turns = builder, row.opening, row.turns
        calls.reconsider(row.steps_unsettled)
        if row.crashes:
            calls.suspect_open_calls()

    def _disturbed(self, problem: SemelError) -> None:
        """Called from any thread, and perhaps in the middle of another run's turn."""

        def block() -> None:
            if self.state is State.BUSY:
                self._shared.loop.call_later(_SOON, block)
            elif self.state is not State.CLOSED:
                self._fail(problem)
                self.schedule()
                if self.state is State.PARKED:
                    unawaited(self._shared.store.submit(inbox.wake, self.row.id, None))

        self._shared.loop.call_soon_threadsafe(block)

    def _fail(self, error: BaseException) -> None:
        """The run cannot go on here. It is blocked, unless the trouble is with this worker."""
        row = self.row
        is_cancelled = row.cancel_message > row.inbox_read
        if (
            isinstance(error, ReplayError)
            and error.__cause__
            and is_cancelled
            and not self._cancel_first
        ):
            self._cancel_first = True  # The cancel is behind the input that leads to the bug.
            self._calls.take_back([])
            self._forget_unwritten()
            self.cursor = InboxCursor(row)
            return
        self._stop()
        if isinstance(error, ClientClosedError):
            self._leave()
        elif isinstance(error.__cause__ or error, MemoryError):
            self.context.out_of_memory = True
        elif not isinstance(error, DatabaseUnavailableError):
            ours = isinstance(error, SemelError)  # Its message says more than its traceback.
            self._problem = problem = describe(error.with_traceback(None) if ours else error)
            problem["bug"] = isinstance(error, ReplayError) and problem.get("bug", False)
            if problem["bug"]:
                problem["traceback"] = problem["cause"]["traceback"]
            _log.warning("Run %s is blocked. %s", self.row.id, summary(self._problem))

    def _stop(self) -> None:
        self.context.stopping = True
        self._forget_unwritten()

    def _forget_unwritten(self) -> None:
        """The code may be ahead of its journal, so drop it, and keep the results it was fed."""
        if self._builder is not None:
            self._calls.results.extendleft(reversed(self._builder.results))
        self._drop_execution()

    def _release(self) -> None:
        self._stop()
        calls, context, store = self._calls, self.context, self._shared.store
        if calls.busy and not calls.results and self._problem is None:
            return
        results, problem, self._problem = list(calls.results), self._problem, None
        unsettled = calls.has_interrupted or calls.unsettled
        calls.results.clear()
        release_at = None if calls.busy else store.now()
        releasing = (context.run_id, context.worker, results, problem, release_at, unsettled)
        operation = ownership.release_exhausted if context.out_of_memory else ownership.release_run
        size = sum(size_of(result) for result, _ in results)
        write = store.submit(operation, *releasing, size=size)
        self._await(write, None if release_at is None else lambda _: self._leave(), self._give_up)

    def _give_up(self, error: BaseException) -> None:
        if not isinstance(error, ClientClosedError):
            _log.error("Could not release run %s.", self.row.id, exc_info=error)
        self._leave()

    def _park(self) -> None:
        self.state = State.PARKED
        self.cursor.forget_noted()
        if self.row.stuck_at is not None:
            _log.warning("Run %s is stuck: its tasks wait for each other.", self.row.id)
        self._set_alarm(None)
        self._on_leave(self)

    def _leave(self) -> None:
        self.close()
        self._on_leave(self)

    def _await(
        self,
        work: "asyncio.Future[Any]",
        on_result: Callable[[Any], None] | None = None,
        on_error: Callable[[BaseException], None] | None = None,
    ) -> None:
        def done(work: "asyncio.Future[Any]") -> None:
            error = None if work.cancelled() else work.exception()
            if self.state is State.CLOSED:
                self._drop_execution()  # It may just have been loaded.
                return
            self.state = State.READY
            if work.cancelled():
                self._stop()
            elif error is not None:
                (on_error or self._fail)(error)
            elif on_result is not None:
                on_result(work.result())
            self._advance()

        self.state = State.BUSY
        work.add_done_callback(done)

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        loop = self._shared.loop
        self._alarm = None if seconds is None else loop.call_later(seconds, self.schedule)

    def _drop_execution(self) -> None:
        if self._builder is not None:
            self._builder.execution.close()
            self._builder = None
