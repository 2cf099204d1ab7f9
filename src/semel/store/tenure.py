"""A worker's hold on a run, between turns: confirming it, blocking the run, and letting go."""

from semel.model.failures import Failure
from semel.model.journal import EVERY_CALL, In, Input
from semel.model.rows import Run, Status
from semel.model.time import Millis
from semel.store import gates
from semel.store.draft import Draft
from semel.store.inbox import edit_run, held_run, post
from semel.store.statuses import Cause, move

EVERY_WORKER = "*"
_REFUSALS_KEPT = 256


def confirm(draft: Draft, run_id: str, worker: str) -> None:
    """Read the run in the order of the worker's own commits; and if it holds it, tell it so."""
    if held_run(draft, run_id, worker):
        draft.confirmed.add(run_id)


def take_blocked(draft: Draft, run_id: str, worker: str) -> None:
    """It stays blocked until the worker has shown, with a turn, that its code matches."""
    run = draft.get(Run, run_id)
    if run and run.status == Status.BLOCKED and run.worker is None and may_try(run, worker):
        edit_run(draft, run).worker = worker


def may_try(run: Run, worker: str) -> bool:
    return {worker, EVERY_WORKER}.isdisjoint(run.refused_by or ())


def step_back(
    draft: Draft,
    run_id: str,
    worker: str,
    results: list[Input],
    problem: Failure | None,
    release_at: Millis | None,
) -> None:
    """Leave results in the inbox for whoever goes on; perhaps block the run, and release it."""
    if (run := held_run(draft, run_id, worker)) is None:
        return
    run = edit_run(draft, run)
    for result in results:
        post(draft, run, result)
    if problem is not None:
        block(draft, run, problem, worker)
    if release_at is not None:
        release(draft, run, release_at)


def block(draft: Draft, run: Run, problem: Failure, refused_by: str) -> None:
    if run.status == Status.PAUSED:  # The problem will show again once it is resumed.
        return
    move(run, Cause.REFUSED)
    run.error, run.blocked_at = problem, draft.now
    run.refused_by = [*(run.refused_by or ())[-_REFUSALS_KEPT:], refused_by]
    if run.has_tickets:
        gates.drop_idle_tickets(draft, run)
        post(draft, run, Input(In.NUDGE, EVERY_CALL))  # A worker may remember them as queued.


def release(draft: Draft, run: Run, due_at: Millis) -> None:
    """Take an edited run from its worker."""
    run.worker = None
    if run.status == Status.BLOCKED:
        run.blocked_at = draft.now  # So that workers which passed it over look again.
    elif run.status != Status.PAUSED:
        move(run, Cause.RELEASED)
        run.due_at = due_at
