"""A run's one inbox, and how a run gets to a worker."""

from semel.core.protocol import Completed, Failed, Input, Stamp, Status, Wake
from semel.core.rows import MessageRow, RunRow
from semel.core.sizes import size_of
from semel.errors import RunNotFoundError, SemelError
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.values.failure import OWN_ERRORS, Failure, describe
from semel.values.wire import as_value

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


def post(tx: Transaction, run: RunRow, given: Input, stamp: Stamp | None = None) -> MessageRow:
    """Add an input to a live run's inbox, and wake the run."""
    run = edit_run(tx, run)
    run.inbox_count += 1
    run.largest = max(run.largest, size := size_of(given))
    message = MessageRow(run.id, run.inbox_count, run.updated_at, given, stamp=stamp, size=size)
    tx.add(message)
    if run.worker is None and run.queued_until is None and run.status in _WAKEABLE:
        make_ready(tx, run)
    return message


def wake(tx: Transaction, run_id: str, ref: int | None) -> None:
    if run := live_run(tx, run_id):
        post(tx, run, Wake(ref))


def answer(ref: int, outcome: object) -> Completed | Failed:
    """The input that gives a call one of semel's own records or errors."""
    if isinstance(outcome, SemelError):
        return Failed(ref, own_failure(outcome))
    return Completed(ref, as_value(outcome))


def own_failure(error: SemelError) -> Failure:
    return describe(error.with_traceback(None), OWN_ERRORS)


def make_ready(tx: Transaction, run: RunRow) -> None:
    """Give an edited run to this process's worker, or else leave it due for any."""
    run.waits = None
    if worker := run.worker or tx.take(run):
        move(run, Cause.TAKEN)
        run.worker, run.due_at, run.claimed = worker, None, True
    else:
        move(run, Cause.WOKEN)
        run.due_at = tx.now if run.due_at is None else min(run.due_at, tx.now)
