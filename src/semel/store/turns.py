"""Writing a turn: its entries, and what its commands ask of the store."""

from typing import assert_never

from msgspec import Struct

from semel.ledger.entries import Bookkeeper
from semel.model import orders
from semel.model.errors import SemelError
from semel.model.orders import Order, Wait
from semel.model.rows import Message, Run, Status, Turn
from semel.model.wire import dumps
from semel.store import admission, approvals, control, effects, gates, hooks
from semel.store.draft import Draft
from semel.store.endings import finish
from semel.store.inbox import answer, edit_run, held_run, post
from semel.store.statuses import Cause, move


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


def commit_turn(draft: Draft, turn: NewTurn) -> bool:
    """Gives False, and changes nothing, if the run is no longer this worker's to advance."""
    run = held_run(draft, turn.run_id, turn.worker)
    if run is None or run.turns != turn.n or run.status == Status.PAUSED:
        return False
    run = edit_run(draft, run)
    if run.blocked_at is not None:
        move(run, Cause.MATCHED)
    if turn.progressed:
        run.crashes = 0
    run.inbox_read, run.carried = turn.inbox_read, turn.carried
    for message in turn.spent:
        draft.discard(Message, run.id, message)
    if turn.body is not None:
        row = draft.add(Turn(run.id, run.turns, draft.now, turn.body))
        run.turns += 1
        run.largest = max(run.largest, len(turn.body))
        if turn.orders:
            draft.each(turn.orders, lambda order: _carry_out(draft, run, row, order))
    rest = turn.rest
    # A message that has just come, or a timer that is already due, keeps the run where it is.
    if (
        rest
        and run.inbox_count == run.inbox_read
        and (rest.until is None or rest.until > draft.now)
    ):
        move(run, Cause.PARKED)
        run.worker, run.crashes = None, 0
        run.due_at, run.waiting_on = rest
    return True


def _carry_out(draft: Draft, run: Run, turn: Turn, order: Order) -> None:
    match order:
        case orders.End():
            turn.result = order.result
            run.largest = max(run.largest, len(order.result or ""))
            finish(draft, run, order)
        case orders.Take():
            draft.discard(Message, run.id, order.message)
            run.unread -= 1
        case orders.OpenHook() | orders.StartRun() | orders.Send() | orders.Ask():
            try:
                _request(draft, run, order)
            except SemelError as refusal:  # Each refuses before it has written anything.
                post(draft, run, answer(order.ref, refusal))
        case orders.DisposeHook():
            hooks.dispose_hook(draft, run, order.token)
        case orders.CancelRun():
            control.ask_to_cancel(draft, order.run_id)
        case orders.Withdraw():
            approvals.withdraw(draft, run, order)
        case orders.LeaveGates():
            gates.leave_gates(draft, run.id, order.gates, order.ref)
        case orders.MarkUndone():
            effects.record(draft, order.key, f"run {run.id}", Bookkeeper.undo)
        case orders.Continue():
            opening = dumps(order.opening)
            draft.add(Turn(run.id, run.turns, draft.now, opening, order.input))
            run.opening, run.turns = run.turns, run.turns + 1
            run.largest = max(run.largest, len(order.input))
            if run.cancel_message <= run.inbox_read:  # It was refused, and may be asked again.
                run.cancel_message = 0
            run.carried = 0 if run.unread else None
            gates.drop_idle_tickets(draft, run)
        case _:
            assert_never(order)


def _request(
    draft: Draft, run: Run, order: orders.OpenHook | orders.StartRun | orders.Send | orders.Ask
) -> None:
    reply: object
    match order:
        case orders.OpenHook():
            reply = hooks.open_hook(draft, run, order.token)
        case orders.Send():
            reply = hooks.send_to_hook(draft, order.token, order.payload)
        case orders.StartRun(awaited=False):
            reply = admission.admit(draft, order.admission, run)
        case orders.StartRun():
            admission.admit(draft, order.admission, run, order.ref)
            return
        case orders.Ask():
            approvals.ask(draft, run, order)
            return
    post(draft, run, answer(order.ref, reply))
