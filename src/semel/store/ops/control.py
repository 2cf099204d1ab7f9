"""Cancelling, terminating, pausing, resuming and retrying. What cannot apply raises."""

from collections.abc import Sequence

from semel.core import protocol as p
from semel.core.ledger import reports
from semel.core.protocol import Ending, Status
from semel.core.rewind import Rewind
from semel.core.rows import MessageRow, RunRow, TokenRow, TurnRow
from semel.errors import RunStateError
from semel.store.ops import effects, flow, hooks
from semel.store.ops.endings import finish
from semel.store.ops.inbox import edit_run, get_run, live_run, make_ready, post
from semel.store.queries import AWAITED
from semel.store.statuses import Cause, applies, move
from semel.store.transaction import Transaction
from semel.times import CLOCK_SLACK
from semel.values.failure import Failure
from semel.values.wire import dumps

_TERMINATED = Failure(type="Terminated", message="The run was terminated.", traceback="")


def cannot(action: str, run: RunRow, advice: str = "") -> RunStateError:
    return RunStateError(
        f"Run {run.id} is {run.status}, so it cannot be {action}. {advice}".rstrip(), run_id=run.id
    )


def cancel(tx: Transaction, run_id: str) -> None:
    run = get_run(tx, run_id)
    if run.status == Status.BLOCKED and not _has_bug(run):
        advice = "Its clean-up cannot run: deploy code that matches it, or terminate it."
        raise cannot("cancelled", run, advice)
    if run.ended_at is not None and run.status != Status.CANCELLED:
        raise cannot("cancelled", run)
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
        _go_on(tx, run, Cause.RESUMED)
    elif run.status == Status.BLOCKED and _has_bug(run):
        _go_on(tx, run, Cause.RETRIED)


def _has_bug(run: RunRow) -> bool:
    """Its code matches its journal, and so can run its undos."""
    return run.error is not None and run.error.get("bug", False)


def terminate(tx: Transaction, run_id: str, parents: Sequence[str] = ()) -> None:
    """With the `parents` among its descendants, all their children are read at once."""
    tx.each(parents, lambda parent: tx.get(RunRow, parent))  # First, or a new child may be missed.
    tx.each(parents, lambda parent: _awaited_by(tx, parent))
    run = get_run(tx, run_id)
    if run.ended_at is not None:
        raise cannot("terminated", run)
    doomed = [run]

    def end(run: RunRow) -> None:
        if run.has_children:
            doomed.extend(_awaited_by(tx, run.id))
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


def pause(tx: Transaction, run_id: str) -> None:
    run = get_run(tx, run_id)
    if not applies(Cause.PAUSED, run):
        raise cannot("paused", run)
    run = edit_run(tx, run)
    move(run, Cause.PAUSED)
    run.due_at = run.waits = None
    flow.drop_idle_slots(tx, run)
    # A run that has not begun gives up its place; an operation keeps it, for the sake of order.
    if run.queued_until is not None and run.flow and not run.entity:
        flow.leave(tx, run_id, run.flow, None)
    post(tx, run, p.Wake(None))


def resume(tx: Transaction, run_id: str) -> None:
    run = get_run(tx, run_id)
    if run.status != Status.PAUSED:
        raise cannot("resumed", run, "Only a paused run can.")
    _go_on(tx, run, Cause.RESUMED)


def unblock(tx: Transaction, run_id: str) -> None:
    run = get_run(tx, run_id)
    if run.status != Status.BLOCKED:
        raise cannot("retried", run, "Only a failed or blocked run can.")
    edit_run(tx, run).crashes = 0
    _go_on(tx, run, Cause.RETRIED)


def retry(tx: Transaction, run_id: str, turns: int, rewind: Rewind) -> None:
    """Take a failed run back to its failure. `rewind` was planned from its first `turns` turns."""
    run = get_run(tx, run_id)
    if run.status != Status.FAILED or run.turns != turns:
        raise cannot("retried", run, "Someone else has just retried it.")
    if run.entity:
        raise cannot("retried", run, "The entity has moved on; call the operation again.")
    tokens = dict.fromkeys([run.token, *rewind.hooks] if run.token else rewind.hooks)
    tx.each(tokens, lambda token: _take_back(tx, run, token, token not in rewind.disposed))
    if rewind.effect_key is not None:
        effects.record(tx, rewind.effect_key, f"run {run_id}", reports.RunRetried())
    run = edit_run(tx, run)
    for payload in rewind.taken:
        size = payload.value.size
        tx.add(MessageRow(run_id, payload.number, payload.sent_at, payload, True, size=size))
    run.unread += len(rewind.taken)
    marker = p.Entry(tx.now, p.Rewound(rewind.position, rewind.again), [])
    tx.add(TurnRow(run_id, run.turns, tx.now, text := dumps([marker]), size=len(text)))
    run.turns += 1
    run.ended_at = run.error = run.undelivered_at = None
    # Its parent has had the failure, and awaits it no more.
    run.parent_ref = run.lineage = run.calling_entity = None
    run.queued_until = tx.now if run.flow else None
    _go_on(tx, run, Cause.RETRIED)


def _take_back(tx: Transaction, run: RunRow, token: str, listening: bool) -> None:
    owner, row = hooks.owner_of(tx, token), tx.get(TokenRow, token)
    if owner is not None and owner.id != run.id:
        raise p.token_conflict(token, owner.id)
    retained_until = row.retained_until if row and row.run_id == run.id else 0
    hooks.claim_token(tx, run, token, retained_until)
    if not listening:
        hooks.dispose_hook(tx, run, token)


def _go_on(tx: Transaction, run: RunRow, cause: Cause) -> None:
    run = edit_run(tx, run)
    move(run, cause)
    if run.queued_until is None:
        make_ready(tx, run)
    else:
        flow.approach(tx, run)
