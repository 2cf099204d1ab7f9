"""Feeds a run's code its inputs in the right order, and gathers them into the next turn."""

from semel.core.calls import Pending
from semel.core.execution import Execution
from semel.core.journal import Entry, In, Input, Out
from semel.core.protocol import Wait
from semel.core.rows import MessageRow, RunRow
from semel.store.ops.turns import NewTurn
from semel.times import Millis
from semel.values.wire import dumps
from semel.worker.calls import Calls
from semel.worker.context import RunContext
from semel.worker.mailbox import InboxCursor

_INPUTS_PER_TURN = 1000
_BYTES_PER_TURN = 16 * 2**20
_BEGIN = Input(In.BEGIN)
_BEHIND_CARRIED = Input(In.PAYLOAD)


class TurnBuilder:
    __slots__ = ("_calls", "_entries", "_first", "_spent", "execution", "results")

    def __init__(self, execution: Execution, calls: Calls, again: list[Input]) -> None:
        """`again` is what a retry has left to be fed before anything else."""
        self.execution, self._calls = execution, calls
        self._first = again or ([] if execution.begun else [_BEGIN])
        self._entries: list[Entry] = []
        self._spent: list[int] = []
        self.results: list[tuple[Input, Pending]] = []
        """The results that have been fed, and are not yet known to be on disk."""

    def feed(self, run: RunRow, mailbox: InboxCursor, now: Millis) -> bool:
        """Give the code a turn's worth of inputs. Says whether that was all that there is."""
        execution, finished, size = self.execution, self._calls.results, 0
        while self._first:
            self._give(self._first.pop(0), now)
        for _ in range(_INPUTS_PER_TURN):
            if execution.ended:
                return True
            if size > _BYTES_PER_TURN:
                break
            if finished:
                self.results.append(finished.popleft())
                size += self._give(self.results[-1][0], now)
            elif mailbox.carried is not None and execution.listening:
                if (carried := mailbox.next_carried()) is None:
                    break
                size += self._give(_as_input(carried), now)
            elif given := self._timer_or_message(run, mailbox):
                size += self._give(given, now)
            else:
                return mailbox.exhausted(run)
        return False

    def _give(self, given: Input, now: Millis) -> int:
        if given is _BEHIND_CARRIED:
            return 0
        if given.kind == In.NUDGE:
            self._calls.nudge(given.ref, now)
        elif entry := self.execution.feed(given, now):
            self._entries.append(entry)
        return len(given.body)

    def _timer_or_message(self, run: RunRow, mailbox: InboxCursor) -> Input | None:
        """Whichever came first by the database's clock.

        No message is stamped earlier than the run's row, so a timer may fire once a commit has
        taken the row past its deadline, and not before.
        """
        timer = self.execution.next_timer()
        if not mailbox.waiting:
            due = timer is not None and timer[0] <= run.updated_at and mailbox.exhausted(run)
            return timer[1] if timer and due else None
        if timer and timer[0] < mailbox.waiting[0].at:
            return timer[1]
        message = mailbox.waiting.popleft()
        mailbox.read = message.n
        if message.kind != In.PAYLOAD:  # A payload stays in the inbox until the workflow takes it.
            self._spent.append(message.n)
        elif mailbox.carried is not None:
            return _BEHIND_CARRIED
        return _as_input(message)

    @property
    def unwritten(self) -> bool:
        return bool(self._entries or self._spent)

    def only_awaits_calls(self, run: RunRow, mailbox: InboxCursor) -> bool:
        """Whether nothing can happen until a running call ends, as after most turns."""
        calls = self._calls
        if calls.results or self._first or self.unwritten or mailbox.carried is not None:
            return False
        timed = self.execution.next_timer() or calls.next_alarm()
        return not timed and mailbox.exhausted(run)

    def may_write_later(self) -> bool:
        """Whether the steps of what is unwritten may start first.

        Admission is the first turn's only input, and is on disk. So if that turn depends on
        nothing else and only calls steps, it can be written with the next, which saves a commit.
        """
        execution, entries = self.execution, self._entries
        return (
            execution.eager
            and len(entries) == 1
            and entries[0].input is _BEGIN
            and not (self._spent or execution.loop.clock_was_read)
            and all(command.kind == Out.STEP for command in entries[0].commands)
        )

    def take_turn(self, context: RunContext, mailbox: InboxCursor, rest: Wait | None) -> NewTurn:
        execution, entries = self.execution, self._entries
        turn = NewTurn(
            run_id=context.run_id,
            worker=context.worker,
            n=context.turns,
            body=dumps(entries) if entries else None,
            orders=execution.orders,
            inbox_read=mailbox.read,
            carried=mailbox.carried,
            spent=self._spent,
            rest=rest,
            progressed=bool(entries) and entries[-1].input is not _BEGIN,
        )
        self._entries, self._spent, execution.orders = [], [], []
        return turn


def _as_input(message: MessageRow) -> Input:
    if message.kind == In.PAYLOAD:
        return Input(message.kind, message.n, message.body, message.channel, message.sent_at)
    return Input(message.kind, message.ref, message.body, message.channel)
