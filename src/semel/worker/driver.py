"""Drives one run: feeds its code, commits each turn, and only then starts what the turn called."""

import asyncio
import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from semel.core.execution import Execution, Program
from semel.core.journal import Input, Out
from semel.core.protocol import Wait, size_of
from semel.core.rows import RunRow, Status, TurnRow
from semel.errors import ClientClosedError, DatabaseUnavailableError, SemelError
from semel.store.ops import flow, turns
from semel.store.ops.ownership import step_back
from semel.times import SECOND, Millis
from semel.values.failure import Failure, describe, summary
from semel.worker import loading, telemetry
from semel.worker.calls import Calls
from semel.worker.context import RunContext, WorkerContext
from semel.worker.mailbox import InboxCursor
from semel.worker.turn_builder import TurnBuilder
from semel.worker.waits import describe_waits

_FIRST_TURN_WRITTEN_WITHIN = 0.02
_log = logging.getLogger("semel")


class State(Enum):
    READY = auto()
    BUSY = auto()
    """One read or write is out, and nothing else is done until it ends."""
    PARKED = auto()
    """The run has been let go with its code exactly where its journal ends, and may come back."""
    CLOSED = auto()


class Driver:
    """Whenever it is ready, `_advance` looks at the run's row and does the next thing."""

    def __init__(
        self,
        shared: WorkerContext,
        program: Program,
        row: RunRow,
        opening: TurnRow | None,
        on_leave: "Callable[[Driver], None]",
    ) -> None:
        self.row = row
        self.context = RunContext(shared, row.id, row.worker or "", row.turns)
        self.mailbox = InboxCursor(row)
        self.state = State.READY
        self._shared, self._program, self._on_leave = shared, program, on_leave
        self._opening = row.opening
        self._calls = Calls(self.context, self.poke)
        self._feeder: TurnBuilder | None = None
        self._problem: Failure | None = None
        self._release_delay: Millis = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._poked = self._caught_up = False
        if opening is not None:
            self._use(Execution(program, row, opening), [])

    def update(self, row: RunRow) -> None:
        if row.version > self.row.version:
            self.row = row
            if self.state is State.READY:
                self.poke()

    def resume(self, row: RunRow) -> None:
        """The worker holds this parked run again."""
        assert self._feeder is not None
        self.row, self.state, self._caught_up = row, State.READY, False
        if not self.mailbox.agrees_with(row) or row.opening != self._opening:
            self.mailbox = InboxCursor(row)
            # Another worker has read nudges that were meant for these calls.
            self._calls.reset(self._feeder.execution, row.updated_at)

    def put_back(self, delay: Millis) -> None:
        self.context.stopping, self._release_delay = True, delay

    def interrupt(self) -> None:
        """Stop waiting for the calls that are running."""
        self._calls.stop_steps()
        self.poke()

    def close(self) -> None:
        self.state = State.CLOSED
        self.context.stopping = self.context.lost = True
        self._set_alarm(None)
        self._calls.close()
        self._drop_execution()

    def poke(self) -> None:
        if not self._poked:
            self._poked = True
            self._shared.loop.call_soon(self._advance)

    def _advance(self) -> None:
        self._poked = False
        if self.state is not State.READY:
            return
        row, context, feeder = self.row, self.context, self._feeder
        if row.worker != context.worker:
            self._leave()
        elif self._shared.closing and feeder and feeder.unwritten:
            self._commit(feeder, None)
        elif not context.may_start() or row.status == Status.PAUSED:
            self._step_back()
        elif row.queued_until is not None:
            self._await(self._shared.store.submit(flow.approach_claimed, row.id, context.worker))
        elif feeder is None or row.turns != context.turns:
            self._await(self._shared.spawn(self._load()))
        elif self.mailbox.needs_fetch(row):
            self._await(self._shared.spawn(self.mailbox.fetch(self._shared.store, row)))
        else:
            try:
                self._take_turn(feeder)
            except Exception as error:
                self._fail(error)
                self.poke()

    def _take_turn(self, feeder: TurnBuilder) -> None:
        calls, row, execution = self._calls, self.row, feeder.execution
        if self._caught_up and calls.ready:
            calls.start()
            if not row.blocked_at and feeder.only_awaits_calls(row, self.mailbox):
                return
        now = max(self._shared.store.now(), row.updated_at)
        exhausted = feeder.feed(row, self.mailbox, now)
        # Until the inbox has been read once, it may hold the result of a call that seems due.
        self._caught_up = self._caught_up or exhausted
        calls.catch_up(execution, now)
        timer, due_at = execution.next_timer(), calls.next_alarm()
        if timer is not None:
            due_at = min(timer[0], due_at or timer[0])
        if exhausted and calls.idle and not execution.ended:
            self._commit(feeder, Wait(due_at, describe_waits(execution, calls)))
        elif not exhausted or row.blocked_at or (timer and timer[0] <= now):
            self._commit(feeder, None)
        elif not feeder.unwritten:
            if calls.ready:
                calls.start()
            if due_at or self._alarm:
                self._set_alarm(None if due_at is None else (due_at - now) / SECOND)
        elif feeder.may_write_later():
            execution.eager = False
            calls.start()
            self._set_alarm(_FIRST_TURN_WRITTEN_WITHIN)
        else:
            self._commit(feeder, None)

    def _commit(self, feeder: TurnBuilder, rest: Wait | None) -> None:
        turn = feeder.take_turn(self.context, self.mailbox, rest)
        self.context.turns += turn.body is not None
        if self._caught_up and self._calls.ready:
            # The ledger refuses a claim until its turn has landed, so both can share a commit.
            self._calls.start(only=Out.EFFECT)
        size = len(turn.body or "") + sum(map(size_of, turn.orders))
        write = self._shared.store.submit(turns.commit_turn, turn, size=size)
        self._await(write, lambda landed: self._committed(feeder, rest) if landed else self._stop())

    def _committed(self, feeder: TurnBuilder, rest: Wait | None) -> None:
        row = self.row
        feeder.results.clear()
        self._calls.stop_unwanted()
        if rest is not None and row.worker != self.context.worker:
            self._park()
        elif feeder.execution.ended and row.ended_at is not None:
            telemetry.run_ended(row, self.context.trace)
        elif feeder.execution.ended:  # It has continued as new, or has at once been retried.
            self._calls.stop_steps()
            self._drop_execution()
            self.mailbox = InboxCursor(row)

    async def _load(self) -> None:
        row, store, known = self.row, self._shared.store, self.context.turns
        cached = self._feeder.execution if self._feeder and row.opening == self._opening else None
        again: list[Input] = []
        if cached and row.turns > known and await loading.catch_up(store, cached, row, known):
            execution = cached
        else:
            self._drop_execution()
            execution, again = await loading.load(store, self._program, row)
        self._opening, self.context.turns, self._caught_up = row.opening, row.turns, False
        self._use(execution, again)
        self._calls.reset(execution, store.now())

    def _use(self, execution: Execution, again: list[Input]) -> None:
        self._feeder, self.context.trace = (
            TurnBuilder(execution, self._calls, again),
            execution.trace,
        )

    def _fail(self, error: BaseException) -> None:
        """The run cannot go on here. It is blocked, unless the trouble is with this worker."""
        self._stop()
        if isinstance(error, ClientClosedError):
            self._leave()
        elif not isinstance(error, DatabaseUnavailableError):
            ours = isinstance(error, SemelError)  # Its message says more than its traceback.
            self._problem = describe(error.with_traceback(None) if ours else error)
            _log.warning("Run %s is blocked. %s", self.row.id, summary(self._problem))

    def _stop(self) -> None:
        """The code may be ahead of its journal, so drop it, and keep the results it was fed."""
        self.context.stopping = True
        if self._feeder is not None:
            self._calls.results.extendleft(reversed(self._feeder.results))
        self._drop_execution()

    def _step_back(self) -> None:
        """Start nothing, put results in the inbox as they come, and then release the run."""
        self._stop()
        calls, context, store = self._calls, self.context, self._shared.store
        if calls.running and not calls.results and self._problem is None:
            return
        results = [
            given._replace(channel=pending.command.stamp) for given, pending in calls.results
        ]
        calls.results.clear()
        problem, self._problem = self._problem, None
        release_at = None if calls.running else store.now() + self._release_delay
        stepping = (context.run_id, context.worker, results, problem, release_at)
        size = sum(len(result.body) for result in results)
        write = store.submit(step_back, *stepping, size=size)
        self._await(write, None if release_at is None else lambda _: self._leave(), self._give_up)

    def _give_up(self, error: BaseException) -> None:
        if not isinstance(error, ClientClosedError):
            _log.error("Could not release run %s.", self.row.id, exc_info=error)
        self._leave()

    def _park(self) -> None:
        self.state = State.PARKED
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
        self._alarm = None if seconds is None else self._shared.loop.call_later(seconds, self.poke)

    def _drop_execution(self) -> None:
        if self._feeder is not None:
            self._feeder.execution.close()
            self._feeder = None
