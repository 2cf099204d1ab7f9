"""Cancelling, terminating, pausing and resuming. What cannot apply raises, but for a repeat."""

from collections.abc import Sequence
from typing import NamedTuple

from semel.core import protocol as p
from semel.core.protocol import Ending, Status
from semel.core.rows import ControlLine, RunRow
from semel.errors import RunStateError
from semel.store.ops import flow
from semel.store.ops.endings import finish
from semel.store.ops.inbox import edit_run, get_run, live_run, make_ready, post
from semel.store.queries import AWAITED
from semel.store.statuses import Cause, applies, move
from semel.store.transaction import Transaction
from semel.times import CLOCK_SLACK
from semel.values.failure import Failure

_CONTROLS_KEPT = 50
_TERMINATED = Failure(type="Terminated", message="The run was terminated.", traceback="")


class Signed(NamedTuple):
    by: str
    reason: str


def note(tx: Transaction, run: RunRow, action: str, signed: Signed) -> None:
    run, line = edit_run(tx, run), ControlLine(tx.now, action, *signed)
    run.controls = [*(run.controls or ())[1 - _CONTROLS_KEPT :], line]


def is_repeat(run: RunRow, action: str) -> bool:
    return bool(run.controls and run.controls[-1].action == action)


def cannot(action: str, run: RunRow, advice: str = "") -> RunStateError:
    return RunStateError(
        f"Run {run.id} is {run.status}, so it cannot be {action}. {advice}".rstrip(), run_id=run.id
    )


def cancel(tx: Transaction, run_id: str, signed: Signed) -> None:
    run = get_run(tx, run_id)
    if run.status == Status.BLOCKED and not _has_bug(run):
        advice = "Its clean-up cannot run: deploy code that matches it, or terminate it."
        raise cannot("cancelled", run, advice)
    if run.ended_at is not None and run.status != Status.CANCELLED:
        raise cannot("cancelled", run)
    if run.ended_at is None and run.cancel_message <= run.inbox_read:
        note(tx, run, "cancel", signed)
    ask_to_cancel(tx, run_id)


def ask_to_cancel(tx: Transaction, run_id: str) -> None:
    if (run := live_run(tx, run_id)) is None:
        return
    if run.turns == 1 and (run.queued_until is not None or not run.claimed):
        finish(tx, run, Ending(Status.CANCELLED))  # None of its code has run.
        return
    if run.cancel_message <= run.inbox_read:  # One that the workflow has yet to hear of will do.
        edit_run(tx, run).cancel_message = post(tx, run, p.CancelRequested()).n
    if run.status == Status.PAUSED:
        go_on(tx, run, Cause.RESUMED)
    elif run.status == Status.BLOCKED and _has_bug(run):
        go_on(tx, run, Cause.RETRIED)


def _has_bug(run: RunRow) -> bool:
    """Its code matches its journal, and so can run its undos."""
    return run.error is not None and run.error.get("bug", False)


def terminate(tx: Transaction, run_id: str, signed: Signed, parents: Sequence[str] = ()) -> None:
    """With the `parents` among its descendants, all their children are read at once."""
    tx.each(parents, lambda parent: tx.get(RunRow, parent))  # First, or a new child may be missed.
    tx.each(parents, lambda parent: _awaited_by(tx, parent))
    run = get_run(tx, run_id)
    if run.ended_at is not None and is_repeat(run, "terminate"):
        return
    if run.ended_at is not None:
        raise cannot("terminated", run)
    doomed = [run]

    def end(run: RunRow) -> None:
        if run.has_children:
            doomed.extend(_awaited_by(tx, run.id))
        note(tx, run, "terminate", signed)
        finish(tx, run, Ending(Status.CANCELLED, failure=_TERMINATED))

    tx.each(doomed, end)


def _awaited_by(tx: Transaction, parent: str) -> list[RunRow]:
    children = tx.where(RunRow, "parent", parent, "id", only=AWAITED)
    return [child for child in children if child.parent_ref is not None and child.ended_at is None]


def set_clock_back(tx: Transaction, run_id: str) -> None:
    """Wake a run that last moved while the clock had jumped ahead, to time its waits again."""
    run = live_run(tx, run_id)
    if run is None or run.updated_at <= tx.now + CLOCK_SLACK:
        return
    run = tx.edit(run)
    if run.queued_until is not None and run.created_at > tx.now:
        run.queued_until = max(tx.now, run.queued_until - (run.created_at - tx.now))
    run.updated_at = tx.now
    if run.due_at is not None:
        run.due_at = tx.now
    if run.queued_until is None:
        post(tx, run, p.ClockSetBack())


def pause(tx: Transaction, run_id: str, signed: Signed) -> None:
    if (run := get_run(tx, run_id)).status == Status.PAUSED:
        return
    if not applies(Cause.PAUSED, run):
        raise cannot("paused", run)
    note(tx, run, "pause", signed)
    run = edit_run(tx, run)
    move(run, Cause.PAUSED)
    run.due_at = run.waits = None
    flow.drop_idle_slots(tx, run)
    # A run that has not begun gives up its place; an operation keeps it, for the sake of order.
    if run.queued_until is not None and run.flow and not run.entity:
        flow.leave(tx, run_id, run.flow, None)
    post(tx, run, p.Wake(None))


def resume(tx: Transaction, run_id: str, signed: Signed) -> None:
    run = get_run(tx, run_id)
    if run.status == Status.PAUSED:
        note(tx, run, "resume", signed)
        go_on(tx, run, Cause.RESUMED)
    elif not is_repeat(run, "resume"):
        raise cannot("resumed", run, "Only a paused run can.")


def go_on(tx: Transaction, run: RunRow, cause: Cause) -> None:
    run = edit_run(tx, run)
    move(run, cause)
    if run.queued_until is None:
        make_ready(tx, run)
    else:
        flow.approach(tx, run)
