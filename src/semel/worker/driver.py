"""Drives one run: feeds its code, commits each turn, and only then starts what the turn called."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from semel.model.errors import ClientClosedError, DatabaseUnavailableError, SemelError
from semel.model.failures import Failure, describe, summary
from semel.model.journal import Entry, In, Input, Out
from semel.model.orders import Wait, size_of
from semel.model.rows import Run, Status, Turn
from semel.model.time import SECOND, Millis
from semel.model.wire import dumps
from semel.replay.execution import Execution, Program
from semel.replay.waits import Pending
from semel.store import gates, turns
from semel.worker import loading, telemetry
from semel.worker.calls import Calls
from semel.worker.context import Shared, Tenure
from semel.worker.mailbox import Mailbox
from semel.worker.waits import describe_waits

_INPUTS_PER_TURN = 1000
_BYTES_PER_TURN = 16 * 2**20
_BEGIN = Input(In.BEGIN)
_log = logging.getLogger("semel")


class Driver:
    """`_advance` looks at the run's row and does the next thing. One write is out at a time."""

    def __init__(
        self,
        shared: Shared,
        program: Program,
        row: Run,
        opening: Turn | None,
        on_leave: "Callable[[Driver], None]",
    ) -> None:
        self.row = row
        self.tenure = Tenure(shared, row.id, row.worker or "", row.turns)
        self.mailbox = Mailbox(row.inbox_read)
        self.parked = False
        """Whether the run has been let go with its code exactly where its journal ends."""
        self._shared, self._program, self._on_leave = shared, program, on_leave
        self._execution = Execution(program, row, opening) if opening else None
        self.tenure.trace = self._execution.trace if self._execution else None
        self._opening = row.opening
        self._calls = Calls(self.tenure, self.poke)
        self._again: list[Input] = []
        self._entries: list[Entry] = []
        self._results_in_turn: list[tuple[Input, Pending]] = []
        self._spent: list[int] = []
        self._problem: Failure | None = None
        self._release_delay: Millis = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._busy = self._poked = self._caught_up = self._left = False

    def update(self, row: Run) -> None:
        if row.version > self.row.version:
            self.row = row
            if not self._busy:
                self.poke()

    def resume(self, row: Run) -> None:
        """The worker holds this parked run again."""
        self.row, self.parked, self._left, self._caught_up = row, False, False, False
        if row.inbox_read != self.mailbox.read or row.opening != self._opening:
            self.mailbox = Mailbox(row.inbox_read)
            if self._execution:  # Another worker has read nudges that were meant for these calls.
                self._calls.reset(self._execution, row.updated_at)

    def put_back(self, delay: Millis) -> None:
        self.tenure.stopping, self._release_delay = True, delay

    def interrupt(self) -> None:
        """Stop waiting for the calls that are running."""
        self._calls.stop_steps()
        self.poke()

    def close(self) -> None:
        if self.tenure.lost:
            return
        self._left = self.tenure.stopping = self.tenure.lost = True
        self.parked = False
        self._set_alarm(None)
        self._calls.close()
        self._drop_execution()

    def poke(self) -> None:
        if not self._poked:
            self._poked = True
            self._shared.loop.call_soon(self._advance)

    def _advance(self) -> None:
        self._poked = False
        if self._busy or self._left:
            return
        row, tenure, execution = self.row, self.tenure, self._execution
        if row.worker != tenure.worker:
            self._leave()
        elif not tenure.may_start() or row.status == Status.PAUSED:
            self._step_back()
        elif row.queued_until is not None:
            self._await(self._shared.store.submit(gates.approach_claimed, row.id, tenure.worker))
        elif execution is None or row.turns != tenure.turns:
            self._await_task(self._load())
        elif self.mailbox.needs_fetch(row):
            self._await_task(self.mailbox.fetch(self._shared.store, row))
        else:
            try:
                self._take_turn(execution)
            except Exception as error:
                self._fail(error)
                self.poke()

    def _take_turn(self, execution: Execution) -> None:
        calls, row = self._calls, self.row
        if self._caught_up and calls.ready:
            calls.start()
        now = max(self._shared.store.now(), row.updated_at)
        exhausted = self._feed(execution, now)
        self._caught_up = self._caught_up or exhausted
        calls.catch_up(execution, now)
        timer, alarm = execution.next_timer(), calls.next_alarm()
        due_at = min(timer[0], alarm or timer[0]) if timer else alarm
        rest = None
        if exhausted and calls.idle and not execution.ended:
            rest = Wait(due_at, describe_waits(execution, calls))
        # A timer may fire only after a commit has shown that no earlier message is on its way.
        if rest or not exhausted or (timer and timer[0] <= now) or self._must_commit(execution):
            self._commit(execution, rest)
        else:
            calls.start()
            self._set_alarm(None if due_at is None else (due_at - now) / SECOND)

    def _feed(self, execution: Execution, now: Millis) -> bool:
        """Give the code a turn's worth of inputs. Says whether that was all that there is."""
        calls, mailbox, size = self._calls, self.mailbox, 0
        if not execution.begun and not self._again:
            self._again = [_BEGIN]
        for given in self._again:
            if entry := execution.feed(given, now):
                self._entries.append(entry)
        self._again = []
        for _ in range(_INPUTS_PER_TURN):
            if execution.ended:
                return True
            if size > _BYTES_PER_TURN:
                break
            if calls.results:
                self._results_in_turn.append(calls.results.popleft())
                given = self._results_in_turn[-1][0]
            elif (given := self._next_timer_or_message(execution, now)) is None:  # type: ignore[assignment]
                return mailbox.exhausted(self.row)
            if given.kind != In.NUDGE and (entry := execution.feed(given, now)):
                self._entries.append(entry)
                size += len(given.body)
        return False

    def _next_timer_or_message(self, execution: Execution, now: Millis) -> Input | None:
        """Whichever came first by the database's clock."""
        mailbox, timer = self.mailbox, execution.next_timer()
        if not mailbox.waiting:
            due = timer and timer[0] <= self.row.updated_at and mailbox.exhausted(self.row)
            return timer[1] if timer and due else None
        if timer and timer[0] < mailbox.waiting[0].at:
            return timer[1]
        message = mailbox.waiting.popleft()
        mailbox.read = message.n
        if message.kind == In.PAYLOAD:
            return Input(In.PAYLOAD, message.n, message.body, message.channel)
        self._spent.append(message.n)
        if message.kind == In.NUDGE:
            self._calls.nudge(message.ref, now)
        return Input(message.kind, message.ref, message.body, message.channel)

    def _must_commit(self, execution: Execution) -> bool:
        entries = self._entries
        if self._spent or self.row.blocked_at is not None:
            return True
        if len(entries) != 1 or entries[0].input is not _BEGIN:
            return bool(entries)
        # Admission is the first turn's only input, and is on disk. So if the turn depends on
        # nothing else and only calls steps, they may start, and it is written with the next.
        return execution.loop.clock_was_read or any(c.kind != Out.STEP for c in entries[0].commands)

    def _commit(self, execution: Execution, rest: Wait | None) -> None:
        tenure, entries, orders = self.tenure, self._entries, execution.orders
        body = dumps(entries) if entries else None
        progressed = bool(entries) and entries[-1].input is not _BEGIN
        turn = turns.NewTurn(
            tenure.run_id,
            tenure.worker,
            tenure.turns,
            body,
            orders,
            self.mailbox.read,
            self._spent,
            rest,
            progressed,
        )
        self._entries, self._spent, execution.orders = [], [], []
        tenure.turns += body is not None
        if self._caught_up and self._calls.ready:
            # The ledger refuses a claim until its turn has landed, so both can share a commit.
            self._calls.start(only=Out.EFFECT)
        size = len(body or "") + sum(map(size_of, orders))
        self._busy, self.parked = True, rest is not None
        self._shared.store.submit(turns.commit_turn, turn, size=size).add_done_callback(
            self._committed
        )

    def _committed(self, write: "asyncio.Future[bool]") -> None:
        self._busy = False
        if error := write.exception():
            self._fail(error)
        elif not write.result():
            self._stop()
        else:
            self._results_in_turn.clear()
            self._calls.stop_unwanted()
            if self.row.ended_at is not None:
                telemetry.run_ended(self.row, self.tenure.trace)
            self.parked = self.parked and self.row.worker != self.tenure.worker
            if self.row.opening != self._opening and self._execution and self._execution.ended:
                self._calls.stop_steps()
                self._drop_execution()
                self.mailbox = Mailbox(self.row.inbox_read)
        self._advance()

    async def _load(self) -> None:
        row, store, execution = self.row, self._shared.store, self._execution
        known = execution and row.opening == self._opening and row.turns > self.tenure.turns
        if not (
            execution and known and await loading.catch_up(store, execution, row, self.tenure.turns)
        ):
            self._drop_execution()
            execution, self._again = await loading.load(store, self._program, row)
        self._execution, self._opening, self.tenure.turns = execution, row.opening, row.turns
        self._caught_up, self.tenure.trace = False, execution.trace
        self._calls.reset(execution, store.now())
        if self._left:
            self._drop_execution()

    def _fail(self, error: BaseException) -> None:
        """The run cannot go on here. It is blocked, unless the trouble is with this worker."""
        self._stop()
        if isinstance(error, ClientClosedError):
            self._leave()
        elif not isinstance(error, DatabaseUnavailableError):
            self._problem = describe(
                error.with_traceback(None) if isinstance(error, SemelError) else error
            )
            _log.warning(
                "Run %s is blocked. %s",
                self.row.id,
                summary(self._problem),
            )

    def _stop(self) -> None:
        """The code may be ahead of its journal, so drop it, and keep the results it was fed."""
        self.tenure.stopping, self.parked = True, False
        self._calls.results.extendleft(reversed(self._results_in_turn))
        self._results_in_turn.clear()
        self._drop_execution()

    def _step_back(self) -> None:
        """Start nothing, put results in the inbox as they come, and then release the run."""
        self._stop()
        calls, tenure, store = self._calls, self.tenure, self._shared.store
        if calls.running and not calls.results and self._problem is None:
            return
        results = [
            given._replace(channel=pending.command.stamp) for given, pending in calls.results
        ]
        calls.results.clear()
        problem, self._problem = self._problem, None
        release_at = None if calls.running else store.now() + self._release_delay
        stepping = (tenure.run_id, tenure.worker, results, problem, release_at)

        def stepped(write: "asyncio.Future[None]") -> None:
            self._busy = False
            if (error := write.exception()) and not isinstance(error, ClientClosedError):
                _log.error("Could not release run %s.", tenure.run_id, exc_info=error)
            if error or release_at is not None:
                self._leave()
            self._advance()

        self._busy = True
        size = sum(len(result.body) for result in results)
        store.submit(turns.step_back, *stepping, size=size).add_done_callback(stepped)

    def _leave(self) -> None:
        if self._left:
            return
        if self.parked:
            self._left = True
            self._set_alarm(None)
        else:
            self.close()
        self._on_leave(self)

    def _await_task(self, work: Coroutine[Any, Any, None]) -> None:
        self._await(self._shared.spawn(work))

    def _await(self, work: "asyncio.Future[None]") -> None:
        def done(work: "asyncio.Future[None]") -> None:
            self._busy = False
            if work.cancelled():
                self._stop()
            elif error := work.exception():
                self._fail(error)
            self._advance()

        self._busy = True
        work.add_done_callback(done)

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self._alarm = None if seconds is None else self._shared.loop.call_later(seconds, self.poke)

    def _drop_execution(self) -> None:
        if self._execution is not None:
            self._execution.close()
            self._execution = None
