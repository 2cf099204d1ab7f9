"""Writing a turn: its entries, and what its commands ask of the store."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from semel.core import protocol as p
from semel.core.answers import Started
from semel.core.ledger import reports
from semel.core.protocol import Status
from semel.core.rows import MessageRow, RunRow, TurnRow
from semel.core.sizes import size_of
from semel.core.waits import Wait, WaitKind
from semel.errors import SemelError
from semel.policies import route_of
from semel.store.ops import approvals, control, effects, flow, hooks, starts
from semel.store.ops.endings import finish
from semel.store.ops.inbox import answer, edit_run, held_run, post
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.times import Millis

FOR_THE_STORE = {
    *(p.Finish, p.TakePayload, p.OpenHook, p.StartChild, p.StartDetached, p.SendPayload),
    *(p.AskApproval, p.DisposeHook, p.CancelCall, p.MarkUndone, p.ContinueAsNew),
}
"""The commands that are carried out in the commit of their turn."""


class Rest(Struct):
    """The run has nothing to do until then."""

    until: Millis | None
    waits: list[Wait]
    steps_unsettled: bool


class NewTurn(Struct):
    run_id: str
    worker: str
    n: int
    entries: str | None
    """None when there are none, and only the run's row changes."""
    commands: list[p.Command]
    inbox_read: int
    carryover_cursor: int | None
    spent: list[int]
    """The messages that this turn has used up."""
    rest: Rest | None
    progressed: bool
    label: str
    has_results: bool
    """Some of its inputs came straight from this worker's calls, and not through the inbox."""


class Verdict(Enum):
    WRITTEN = auto()
    NOT_OURS = auto()
    """The run is no longer this worker's to advance."""
    CANCELLED_FIRST = auto()
    """A cancel was acknowledged before these results were on disk, so it must be fed first."""


def commit_turn(tx: Transaction, turn: NewTurn) -> Verdict:
    run = held_run(tx, turn.run_id, turn.worker)
    if run is None or run.turns != turn.n or run.status == Status.PAUSED:
        return Verdict.NOT_OURS
    if turn.has_results and run.cancel_message > turn.inbox_read:
        return Verdict.CANCELLED_FIRST
    run = edit_run(tx, run)
    if run.blocked_at is not None:
        move(run, Cause.MATCHED)
    if turn.progressed:
        run.crashes, run.stuck_at = 0, None
    run.inbox_read, run.carryover_cursor = turn.inbox_read, turn.carryover_cursor
    for message in turn.spent:
        tx.discard(MessageRow, run.id, message)
    if turn.entries is not None:
        row = tx.add(TurnRow(run.id, run.turns, tx.now, turn.entries, size=len(turn.entries)))
        row.worker = turn.label if turn.has_results else None
        run.turns += 1
        run.largest = max(run.largest, len(turn.entries))
        if turn.commands:
            tx.each(turn.commands, lambda command: _carry_out(tx, run, row, command))
    rest = turn.rest
    # A message that has just come, or a timer that is already due, keeps the run where it is.
    if rest and run.inbox_count == run.inbox_read and (rest.until is None or rest.until > tx.now):
        move(run, Cause.PARKED)
        run.worker, run.crashes, run.due_at, run.waits = None, 0, rest.until, rest.waits
        run.steps_unsettled = rest.steps_unsettled
        run.stuck_at = tx.now if rest.waits[0].kind is WaitKind.ITSELF and not rest.until else None
    return Verdict.WRITTEN


def _carry_out(tx: Transaction, run: RunRow, turn: TurnRow, command: p.Command) -> None:
    match command:
        case p.Finish():
            turn.result = command.ending.content.result
            turn.size += turn.result.size if turn.result else 0
            run.largest = max(run.largest, size_of(command))
            finish(tx, run, command.ending.content)
        case p.TakePayload():
            tx.discard(MessageRow, run.id, command.number)
            run.unread -= 1
            run.inherits = run.inherits and command.address != p.Address("hook", run.token or "")
        case p.OpenHook() | p.StartRun() | p.SendPayload() | p.AskApproval():
            try:
                reply = _request(tx, run, command)
            except SemelError as refusal:  # Each refuses before it has written anything.
                reply = answer(command.ref, refusal)
            if reply is not None:
                post(tx, run, reply)
        case p.DisposeHook():
            hooks.dispose_hook(tx, run, command.token)
        case p.CancelCall():
            _cancel(tx, run, command.call.content, abandoned=command.abandoned)
        case p.MarkUndone():
            effects.record(tx, command.key, f"run {run.id}", reports.Undone())
        case p.ContinueAsNew():
            opening = command.next.content
            starts.open_journal(tx, run, run.turns, opening.header, opening.input)
            run.opening, run.turns = run.turns, run.turns + 1
            run.workflow_version, run.module = opening.version, run.module and opening.module
            run.route = route_of(run.workflow, opening.version)
            run.largest = max(run.largest, opening.input.size)
            aside = opening.header.set_aside
            run.carryover_cursor = (aside.last if aside else 0) if run.unread else None
            flow.drop_idle_slots(tx, run)
        case _:
            raise TypeError(f"{command} is not for the store.")


def _request(
    tx: Transaction, run: RunRow, command: p.OpenHook | p.StartRun | p.SendPayload | p.AskApproval
) -> p.Input | None:
    """Gives the answer, unless that is to come later."""
    ref = command.ref
    match command:
        case p.OpenHook():
            return answer(ref, hooks.open_hook(tx, run, command.token))
        case p.SendPayload():
            return answer(ref, hooks.send_to_hook(tx, command.token, command.payload.content))
        case p.AskApproval():
            return approvals.ask(tx, run, command)
        case p.StartDetached():
            started = starts.admit(tx, command.request.content, run)
            return answer(ref, started) if type(started) is Started else replace(started, ref=ref)  # type: ignore[type-var, return-value]
        case _:
            starts.admit(tx, command.request.content, run, ref)
            return None


def _cancel(tx: Transaction, run: RunRow, call: p.Numbered, *, abandoned: bool) -> None:
    """Steps and effects are stopped by the worker."""
    match call:
        case p.StartChild():
            control.ask_to_cancel(tx, call.request.content.run_id)
        case p.AskApproval():
            approvals.withdraw(tx, run, call)
        case p.CallStep() if abandoned and call.job.content.flow:
            flow.leave(tx, run.id, call.job.content.flow, call.ref)
