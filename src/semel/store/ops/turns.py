"""Writing a turn: its entries, and what its commands ask of the store."""

from typing import assert_never

from msgspec import Struct

from semel.core import protocol
from semel.core.ledger.entries import LedgerEntry
from semel.core.protocol import Order, Wait
from semel.core.rows import MessageRow, RunRow, Status, TurnRow
from semel.errors import SemelError
from semel.store.ops import approvals, control, effects, flow, hooks, starts
from semel.store.ops.endings import finish
from semel.store.ops.inbox import answer, edit_run, held_run, post
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.values.wire import dumps


class NewTurn(Struct):
    run_id: str
    worker: str
    n: int
    body: str | None
    """The entries; None when there are none, and only the run's row changes."""
    orders: list[Order]
    inbox_read: int
    carried: int | None
    spent: list[int]
    """The messages that this turn has used up."""
    rest: Wait | None
    """Set when the run has nothing to do until then."""
    progressed: bool


def commit_turn(tx: Transaction, turn: NewTurn) -> bool:
    """Gives False, and changes nothing, if the run is no longer this worker's to advance."""
    run = held_run(tx, turn.run_id, turn.worker)
    if run is None or run.turns != turn.n or run.status == Status.PAUSED:
        return False
    run = edit_run(tx, run)
    if run.blocked_at is not None:
        move(run, Cause.MATCHED)
    if turn.progressed:
        run.crashes = 0
    run.inbox_read, run.carried = turn.inbox_read, turn.carried
    for message in turn.spent:
        tx.discard(MessageRow, run.id, message)
    if turn.body is not None:
        row = tx.add(TurnRow(run.id, run.turns, tx.now, turn.body))
        run.turns += 1
        run.largest = max(run.largest, len(turn.body))
        if turn.orders:
            tx.each(turn.orders, lambda order: _carry_out(tx, run, row, order))
    rest = turn.rest
    # A message that has just come, or a timer that is already due, keeps the run where it is.
    if rest and run.inbox_count == run.inbox_read and (rest.until is None or rest.until > tx.now):
        move(run, Cause.PARKED)
        run.worker, run.crashes = None, 0
        run.due_at, run.waiting_on = rest
    return True


def _carry_out(tx: Transaction, run: RunRow, turn: TurnRow, order: Order) -> None:
    match order:
        case protocol.End():
            turn.result = order.result
            run.largest = max(run.largest, len(order.result or ""))
            finish(tx, run, order)
        case protocol.Take():
            tx.discard(MessageRow, run.id, order.message)
            run.unread -= 1
        case protocol.OpenHook() | protocol.StartRun() | protocol.Send() | protocol.Ask():
            try:
                _request(tx, run, order)
            except SemelError as refusal:  # Each refuses before it has written anything.
                post(tx, run, answer(order.ref, refusal))
        case protocol.DisposeHook():
            hooks.dispose_hook(tx, run, order.token)
        case protocol.CancelRun():
            control.ask_to_cancel(tx, order.run_id)
        case protocol.Withdraw():
            approvals.withdraw(tx, run, order)
        case protocol.LeaveGates():
            flow.leave_gates(tx, run.id, order.gates, order.ref)
        case protocol.MarkUndone():
            effects.record(tx, order.key, f"run {run.id}", LedgerEntry.undo)
        case protocol.Continue():
            opening = dumps(order.opening)
            tx.add(TurnRow(run.id, run.turns, tx.now, opening, order.input))
            run.opening, run.turns = run.turns, run.turns + 1
            run.largest = max(run.largest, len(order.input))
            if run.cancel_message <= run.inbox_read:  # It was refused, and may be asked again.
                run.cancel_message = 0
            run.carried = 0 if run.unread else None
            flow.drop_idle_tickets(tx, run)
        case _:
            assert_never(order)


def _request(
    tx: Transaction,
    run: RunRow,
    order: protocol.OpenHook | protocol.StartRun | protocol.Send | protocol.Ask,
) -> None:
    reply: object
    match order:
        case protocol.OpenHook():
            reply = hooks.open_hook(tx, run, order.token)
        case protocol.Send():
            reply = hooks.send_to_hook(tx, order.token, order.payload)
        case protocol.StartRun(awaited=False):
            reply = starts.admit(tx, order.request, run)
        case protocol.StartRun():
            starts.admit(tx, order.request, run, order.ref)
            return
        case protocol.Ask():
            approvals.ask(tx, run, order)
            return
    post(tx, run, answer(order.ref, reply))
