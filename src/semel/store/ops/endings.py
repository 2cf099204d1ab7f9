"""How a run ends, and what it lets go of."""

from semel.core.journal import In, Input
from semel.core.protocol import End
from semel.core.rows import RunRow, Status
from semel.errors import RunCancelledError, RunFailedError, SemelError
from semel.store.ops import entities, flow
from semel.store.ops.inbox import answer, edit_run, live_run, post
from semel.store.statuses import ENDINGS, move
from semel.store.transaction import Transaction
from semel.values.failure import OWN_ERRORS, revive, summary, with_traceback


def finish(tx: Transaction, run: RunRow, end: End) -> None:
    """Tokens need no write: whether one is held follows from `ended_at`."""
    run = edit_run(tx, run)
    move(run, ENDINGS[end.status])
    run.error, run.ended_at = end.failure, tx.now
    run.worker = run.due_at = run.queued_until = run.waiting_on = None
    if run.gates or run.has_tickets or run.parent_ref is not None:
        tx.each((_free_slots, _leave_entity, _tell_parent), lambda then: then(tx, run, end))


def _free_slots(tx: Transaction, run: RunRow, end: End) -> None:
    flow.leave_gates(tx, run.id, run.own_gates, None)
    flow.drop_idle_tickets(tx, run)


def _leave_entity(tx: Transaction, run: RunRow, end: End) -> None:
    if address := run.own_gates.entity:
        entities.leave(tx, run, address, end.entity_state)


def _tell_parent(tx: Transaction, run: RunRow, end: End) -> None:
    if run.parent_ref is None or (parent := live_run(tx, run.parent)) is None:
        return
    if end.result is not None:
        outcome = Input(In.VALUE, run.parent_ref, end.result)
    else:
        outcome = answer(run.parent_ref, error_of(run))
    post(
        tx,
        parent,
        outcome._replace(kind=In.WITHDRAWN) if run.status == Status.CANCELLED else outcome,
    )


def error_of(run: RunRow) -> SemelError:
    """What whoever awaits a run that did not complete is told."""
    name = f"Run {run.id} of {run.workflow}"
    if run.status == Status.CANCELLED or run.error is None:
        how = "terminated" if run.error else "cancelled"
        return RunCancelledError(f"{name} was {how}, and has no result.", run_id=run.id)
    if isinstance(own := revive(run.error, OWN_ERRORS), SemelError):
        return own
    failed = RunFailedError(f"{name} failed with {summary(run.error)}", run_id=run.id)
    return with_traceback(failed, run.error)
