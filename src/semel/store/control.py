"""Cancelling, terminating, pausing, resuming and retrying. What cannot apply raises."""

from semel.ledger.entries import Bookkeeper
from semel.model.errors import RunStateError
from semel.model.failures import Failure
from semel.model.journal import EVERY_CALL, Entry, In, Input
from semel.model.orders import End
from semel.model.rows import Run, Status, Token, Turn
from semel.model.wire import dumps
from semel.replay.rewind import Rewind
from semel.store import effects, gates, hooks
from semel.store.draft import Draft
from semel.store.endings import finish
from semel.store.inbox import edit_run, get_run, live_run, make_ready, post
from semel.store.statuses import Cause, applies, move

_AWAITED = (("ended_at", "=", None), ("parent_ref", "!=", None))
_TERMINATED = Failure(type="Terminated", message="The run was terminated.", traceback="")


def cannot(action: str, run: Run, advice: str = "") -> RunStateError:
    return RunStateError(
        f"Run {run.id} is {run.status}, so it cannot be {action}. {advice}".rstrip(), run_id=run.id
    )


def cancel(draft: Draft, run_id: str) -> None:
    run = get_run(draft, run_id)
    if run.status == Status.BLOCKED:
        advice = "Its clean-up cannot run: deploy code that matches it, or terminate it."
        raise cannot("cancelled", run, advice)
    if run.ended_at is not None and run.status != Status.CANCELLED:
        raise cannot("cancelled", run)
    ask_to_cancel(draft, run_id)


def ask_to_cancel(draft: Draft, run_id: str) -> None:
    if (run := live_run(draft, run_id)) is None:
        return
    if run.turns == 1 and (run.queued_until is not None or not run.claimed):
        finish(draft, run, End(Status.CANCELLED))  # None of its code has run.
        return
    if not run.cancel_message:
        edit_run(draft, run).cancel_message = post(draft, run, Input(In.CANCEL))
    if run.status == Status.PAUSED:
        _go_on(draft, run, Cause.RESUMED)


def terminate(draft: Draft, run_id: str) -> None:
    run = get_run(draft, run_id)
    if run.ended_at is not None:
        raise cannot("terminated", run)
    doomed = [run]

    def end(run: Run) -> None:
        if run.has_children:
            children = draft.where(Run, "parent", run.id, "id", only=_AWAITED)
            doomed.extend(c for c in children if c.parent_ref is not None and c.ended_at is None)
        finish(draft, run, End(Status.CANCELLED, failure=_TERMINATED))

    draft.each(doomed, end)


def pause(draft: Draft, run_id: str) -> None:
    run = get_run(draft, run_id)
    if not applies(Cause.PAUSED, run):
        raise cannot("paused", run)
    run = edit_run(draft, run)
    move(run, Cause.PAUSED)
    run.due_at = run.waiting_on = None
    gates.drop_idle_tickets(draft, run)
    # A run that has not begun gives up its place; an operation keeps it, for the sake of order.
    if run.queued_until is not None and not (own := run.own_gates).entity:
        gates.leave_gates(draft, run_id, own, None)
    post(draft, run, Input(In.NUDGE, EVERY_CALL))


def resume(draft: Draft, run_id: str) -> None:
    run = get_run(draft, run_id)
    if run.status != Status.PAUSED:
        raise cannot("resumed", run, "Only a paused run can.")
    _go_on(draft, run, Cause.RESUMED)


def unblock(draft: Draft, run_id: str) -> None:
    run = get_run(draft, run_id)
    if run.status != Status.BLOCKED:
        raise cannot("retried", run, "Only a failed or blocked run can.")
    edit_run(draft, run).crashes = 0
    _go_on(draft, run, Cause.RETRIED)


def retry(draft: Draft, run_id: str, turns: int, rewind: Rewind) -> None:
    """Take a failed run back to its failure. `rewind` was planned from its first `turns` turns."""
    run = get_run(draft, run_id)
    if run.status != Status.FAILED or run.turns != turns:
        raise cannot("retried", run, "Someone else has just retried it.")
    if run.own_gates.entity:
        raise cannot("retried", run, "The entity has moved on; call the operation again.")
    tokens = dict.fromkeys([run.token, *rewind.hooks] if run.token else rewind.hooks)
    draft.each(tokens, lambda token: _take_back(draft, run, token, token not in rewind.disposed))
    if rewind.effect_key is not None:
        effects.record(draft, rewind.effect_key, f"run {run_id}", _reopen)
    run = edit_run(draft, run)
    marker = Entry(draft.now, Input(In.REWIND, rewind.position, dumps(rewind.again)), [])
    draft.add(Turn(run_id, run.turns, draft.now, dumps([marker])))
    run.turns += 1
    run.ended_at = run.error = None
    run.parent_ref = run.lineage = None  # Its parent has had the failure, and awaits it no more.
    run.queued_until = draft.now if run.gates else None
    _go_on(draft, run, Cause.RETRIED)


def _reopen(books: Bookkeeper) -> None:
    if not books.entry.abandoned:  # That it did not happen was never established.
        books.reopen("its run was retried")


def _take_back(draft: Draft, run: Run, token: str, heard: bool) -> None:
    owner, row = hooks.owner_of(draft, token), draft.get(Token, token)
    if owner is not None and owner.id != run.id:
        raise hooks.conflict(token, owner)
    retained_until = row.retained_until if row and row.run_id == run.id else 0
    hooks.claim_token(draft, run, token, retained_until)
    if not heard:
        hooks.dispose_hook(draft, run, token)


def _go_on(draft: Draft, run: Run, cause: Cause) -> None:
    run = edit_run(draft, run)
    move(run, cause)
    if run.queued_until is None:
        make_ready(draft, run)
    else:
        gates.approach(draft, run)
