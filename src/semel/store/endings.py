"""How a run ends, and what it lets go of."""

from semel.model.errors import RunCancelledError, RunFailedError, SemelError
from semel.model.failures import OWN_ERRORS, revive, summary, with_traceback
from semel.model.journal import In, Input
from semel.model.orders import End
from semel.model.rows import Run, Status
from semel.store import entities, gates
from semel.store.draft import Draft
from semel.store.inbox import answer, edit_run, live_run, post
from semel.store.statuses import ENDINGS, move


def finish(draft: Draft, run: Run, end: End) -> None:
    """Tokens need no write: whether one is held follows from `ended_at`."""
    run = edit_run(draft, run)
    move(run, ENDINGS[end.status])
    run.error, run.ended_at = end.failure, draft.now
    run.worker = run.due_at = run.queued_until = run.waiting_on = None
    if run.gates or run.has_tickets or run.parent_ref is not None:
        draft.each((_free_slots, _leave_entity, _tell_parent), lambda then: then(draft, run, end))


def _free_slots(draft: Draft, run: Run, end: End) -> None:
    gates.leave_gates(draft, run.id, run.own_gates, None)
    gates.drop_idle_tickets(draft, run)


def _leave_entity(draft: Draft, run: Run, end: End) -> None:
    if address := run.own_gates.entity:
        entities.leave(draft, run, address, end.entity_state)


def _tell_parent(draft: Draft, run: Run, end: End) -> None:
    if run.parent_ref is None or (parent := live_run(draft, run.parent)) is None:
        return
    if end.result is not None:
        outcome = Input(In.VALUE, run.parent_ref, end.result)
    else:
        outcome = answer(run.parent_ref, error_of(run))
    post(
        draft,
        parent,
        outcome._replace(kind=In.WITHDRAWN) if run.status == Status.CANCELLED else outcome,
    )


def error_of(run: Run) -> SemelError:
    """What whoever awaits a run that did not complete is told."""
    name = f"Run {run.id} of {run.workflow}"
    if run.status == Status.CANCELLED or run.error is None:
        how = "terminated" if run.error else "cancelled"
        return RunCancelledError(f"{name} was {how}, and has no result.", run_id=run.id)
    if isinstance(own := revive(run.error, OWN_ERRORS), SemelError):
        return own
    failed = RunFailedError(f"{name} failed with {summary(run.error)}", run_id=run.id)
    return with_traceback(failed, run.error)
