"""A run's one inbox, and how a run gets to a worker."""

from semel.core.journal import In, Input
from semel.core.rows import MessageRow, RunRow, Status
from semel.errors import RunNotFoundError, SemelError
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.values.failure import OWN_ERRORS, describe
from semel.values.wire import dumps

_WAKEABLE = (Status.PENDING, Status.WAITING)


def run_not_found(run_id: str) -> RunNotFoundError:
    return RunNotFoundError(
        f"There is no run {run_id!r:.80} in this database. Check the id; it may have been purged.",
        run_id=run_id,
    )


def get_run(tx: Transaction, run_id: str) -> RunRow:
    if (run := tx.get(RunRow, run_id)) is None:
        raise run_not_found(run_id)
    return run


def live_run(tx: Transaction, run_id: str | None) -> RunRow | None:
    run = None if run_id is None else tx.get(RunRow, run_id)
    return run if run is not None and run.ended_at is None else None


def held_run(tx: Transaction, run_id: str, worker: str) -> RunRow | None:
    """The fence: the run, if this worker still holds it."""
    run = tx.get(RunRow, run_id)
    return run if run is not None and run.worker == worker else None


def edit_run(tx: Transaction, run: RunRow) -> RunRow:
    run = tx.edit(run)
    if run.updated_at < tx.now:
        run.updated_at = tx.now
    return run


def post(tx: Transaction, run: RunRow, given: Input) -> int:
    """Add an input to a live run's inbox, wake the run, and give the message's number."""
    run = edit_run(tx, run)
    run.inbox_count += 1
    run.largest = max(run.largest, len(given.body))
    kind, ref, body, channel, sent_at = given
    text = str(body)  # Plain, for the run to decode.
    tx.add(MessageRow(run.id, run.inbox_count, run.updated_at, kind, ref or sent_at, text, channel))
    if run.worker is None and run.queued_until is None and run.status in _WAKEABLE:
        make_ready(tx, run)
    return run.inbox_count


def nudge(tx: Transaction, run_id: str, ref: int) -> None:
    if run := live_run(tx, run_id):
        post(tx, run, Input(In.NUDGE, ref))


def answer(ref: int, outcome: object) -> Input:
    """The input that gives a call a value or one of semel's errors."""
    if isinstance(outcome, SemelError):
        return Input(In.ERROR, ref, dumps(describe(outcome.with_traceback(None), OWN_ERRORS)))
    return Input(In.VALUE, ref, dumps(outcome))


def make_ready(tx: Transaction, run: RunRow) -> None:
    """Give an edited run to this process's worker, or else leave it due for any."""
    run.waiting_on = None
    if worker := run.worker or tx.take(run.workflow):
        move(run, Cause.TAKEN)
        run.worker, run.due_at, run.claimed = worker, None, True
    else:
        move(run, Cause.WOKEN)
        run.due_at = tx.now if run.due_at is None else min(run.due_at, tx.now)
