"""How a run ends, and what it lets go of."""

from semel.core.protocol import Completed, Ending, Failed, Input, Status, Withdrawn
from semel.core.rows import RunRow
from semel.errors import RunCancelledError, RunFailedError, SemelError
from semel.store.ops import entities, flow, starts
from semel.store.ops.inbox import edit_run, live_run, own_failure, post
from semel.store.statuses import ENDINGS, move
from semel.store.transaction import Transaction
from semel.values.failure import OWN_ERRORS, revive, standing_for, summary


def finish(tx: Transaction, run: RunRow, ending: Ending) -> None:
    """Tokens need no write: whether one is held follows from `ended_at`."""
    run = edit_run(tx, run)
    move(run, ENDINGS[ending.status])
    run.ended_at = tx.now
    run.set_error(ending.failure)
    run.worker = run.due_at = run.queued_until = run.waits = run.stuck_at = None
    if run.flow or run.has_slots or run.parent_ref is not None:
        tx.each((_free_slots, _leave_entity, _tell_parent), lambda then: then(tx, run, ending))
    if run.unread and ending.status == Status.COMPLETED:
        starts.hand_over(tx, run, ending)
    if run.unread:
        run.undelivered_at = tx.now


def _free_slots(tx: Transaction, run: RunRow, ending: Ending) -> None:
    if run.flow:
        flow.leave(tx, run.id, run.flow, None)
    flow.drop_idle_slots(tx, run)


def _leave_entity(tx: Transaction, run: RunRow, ending: Ending) -> None:
    if run.entity:
        entities.leave(tx, run, run.entity, ending.entity_state)


def _tell_parent(tx: Transaction, run: RunRow, ending: Ending) -> None:
    if run.parent_ref is None or (parent := live_run(tx, run.parent)) is None:
        return
    outcome: Input
    if ending.result is not None:
        outcome = Completed(run.parent_ref, ending.result.as_stored())
    elif run.status == Status.CANCELLED:
        outcome = Withdrawn(run.parent_ref, own_failure(error_of(run)))
    else:
        outcome = Failed(run.parent_ref, own_failure(error_of(run)))
    post(tx, parent, outcome)


def error_of(run: RunRow) -> SemelError:
    """What whoever awaits a run that did not complete is told, unless they know its `raises=`."""
    name = f"Run {run.id} of {run.workflow}"
    if run.status == Status.CANCELLED or run.error is None:
        how = "terminated" if run.error else "cancelled"
        return RunCancelledError(f"{name} was {how}, and has no result.", run_id=run.id)
    is_ours = run.error.get("module", SemelError.__module__) == SemelError.__module__
    if is_ours and isinstance(own := revive(run.error, OWN_ERRORS), SemelError):
        return own
    failed = RunFailedError(f"{name} failed with {summary(run.error)}", run_id=run.id)
    return standing_for(failed, run.error)
