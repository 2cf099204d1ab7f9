"""Who holds what: workers' leases, a worker's hold on a run, and taking back a dead one's."""

from typing import Any

from msgspec.structs import replace

from semel.core.ledger import reports
from semel.core.protocol import Input, Stamp, Status, Wake
from semel.core.rows import DeathRow, EffectRow, RunRow, SlotRow, Symptom, WorkerRow, WriterRow
from semel.core.waits import Wait, WaitKind
from semel.store.ops import effects, flow
from semel.store.ops.inbox import edit_run, held_run, live_run, post
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.times import DAY, SECOND, Millis
from semel.values.failure import Failure

QUARANTINED_AFTER = 8
_NAMED_AFTER = 3
_REFUSALS_KEPT = 256


def register(tx: Transaction, worker: WorkerRow) -> None:
    tx.add(replace(worker, started_at=tx.now, expires_at=tx.now + worker.lease))


def renew(tx: Transaction, worker_id: str, accepting: bool, symptoms: list[Symptom]) -> bool:
    """Gives False if others have already declared the worker dead."""
    if (worker := tx.get(WorkerRow, worker_id)) is None:
        return False
    worker = tx.edit(worker)
    worker.expires_at = tx.now + worker.lease
    worker.accepting, worker.symptoms = accepting, symptoms
    return True


def shorten_lease(tx: Transaction, worker_id: str) -> None:
    """It was last renewed while the clock had jumped ahead."""
    if (worker := tx.get(WorkerRow, worker_id)) and worker.expires_at > tx.now + worker.lease:
        tx.edit(worker).expires_at = tx.now + worker.lease


def expire(tx: Transaction, worker_id: str) -> None:
    if (worker := tx.get(WorkerRow, worker_id)) and worker.expires_at < tx.now:
        tx.remove(worker)
        tx.add(DeathRow(worker.id, worker.label, worker.expires_at - worker.lease, tx.now + DAY))


def retire(tx: Transaction, worker_id: str) -> None:
    if worker := tx.get(WorkerRow, worker_id):
        tx.remove(worker)


def forget_writer(tx: Transaction, writer_id: str) -> None:
    tx.discard(WriterRow, writer_id)


def confirm(tx: Transaction, run_id: str, worker: str) -> None:
    """Read the run in the order of the worker's own commits; and if it holds it, tell it so."""
    if held_run(tx, run_id, worker):
        tx.confirmed.add(run_id)


def take_blocked(tx: Transaction, run_id: str, worker: str) -> None:
    """It stays blocked until the worker has shown, with a turn, that its code matches."""
    run = tx.get(RunRow, run_id)
    if run and run.status == Status.BLOCKED and run.worker is None and may_try(run, worker):
        edit_run(tx, run).worker = worker


def may_try(run: RunRow, worker: str) -> bool:
    return not run.quarantined and worker not in (run.refused_by or ())


def release_run(
    tx: Transaction,
    run_id: str,
    worker: str,
    results: list[tuple[Input, Stamp]],
    problem: Failure | None,
    release_at: Millis | None,
    steps_unsettled: bool,
) -> None:
    """Leave results in the inbox for whoever goes on; perhaps block the run, and let it go."""
    if (run := held_run(tx, run_id, worker)) is None:
        return
    run = edit_run(tx, run)
    run.steps_unsettled = run.steps_unsettled or steps_unsettled
    for result, stamp in results:
        post(tx, run, result, stamp)
    if problem is not None and run.status != Status.PAUSED:  # Else it will show on resuming.
        _block(tx, run, problem)
        run.refused_by = [*(run.refused_by or ())[-_REFUSALS_KEPT:], worker]
    if release_at is not None:
        _release(tx, run, release_at)


def release_exhausted(tx: Transaction, run_id: str, worker: str, *rest: Any) -> None:
    """`release_run`, by a worker that ran out of memory on it. That counts as its death would."""
    release_run(tx, run_id, worker, *rest)
    if (run := live_run(tx, run_id)) and run.status == Status.PENDING and run.worker is None:
        run = edit_run(tx, run)
        run.crashes, run.steps_unsettled = run.crashes + 1, True
        run.due_at = tx.now + (SECOND << run.crashes) // 4
        if run.crashes >= QUARANTINED_AFTER:
            problem = f"Workers ran out of memory on this run {run.crashes} times in a row."
            _quarantine(tx, run, _failure("MemoryError", problem))


def hand_back(tx: Transaction, run_id: str, worker: str, blame: Failure | None) -> None:
    """Let a run go from a worker whose event loop has stalled."""
    if run := held_run(tx, run_id, worker):
        run = edit_run(tx, run)
        run.steps_unsettled = True
        if blame is not None:
            _quarantine(tx, run, blame)
        _release(tx, run, tx.now)


def hand_back_slot(tx: Transaction, limit_name: str, holder: str, worker: str) -> None:
    if (slot := tx.get(SlotRow, limit_name, holder)) and slot.worker == worker:
        flow.give_up(tx, slot)


def _failure(kind: str, problem: str) -> Failure:
    return Failure(type=kind, message=f"{problem} Fix the cause, then retry it.", traceback="")


def _quarantine(tx: Transaction, run: RunRow, problem: Failure) -> None:
    if run.status != Status.PAUSED:
        if run.status == Status.PENDING:
            move(run, Cause.TAKEN)
        _block(tx, run, problem)
        run.quarantined, run.due_at, run.stuck_at = True, None, None


def _block(tx: Transaction, run: RunRow, problem: Failure) -> None:
    move(run, Cause.REFUSED)
    run.blocked_at = tx.now
    run.set_error(problem)
    if run.has_slots:
        flow.drop_idle_slots(tx, run)
        post(tx, run, Wake(None))  # A worker may remember its calls as queued.


def _release(tx: Transaction, run: RunRow, due_at: Millis) -> None:
    run.worker = None
    if run.status == Status.BLOCKED:
        run.blocked_at = tx.now  # So that workers which passed it over look again.
    elif run.status != Status.PAUSED:
        move(run, Cause.RELEASED)
        run.due_at = due_at


def reclaim_run(tx: Transaction, run_id: str, delay: Millis = 0, is_suspect: bool = False) -> None:
    run = tx.get(RunRow, run_id)
    if run is None or not _is_dead(tx, run.worker):
        return
    run = edit_run(tx, run)
    run.crashes, run.steps_unsettled = run.crashes + 1, True
    if is_suspect and run.crashes >= QUARANTINED_AFTER:
        problem = (
            f"{run.crashes} workers in a row died while this run had the same calls under way, so "
            "it may be what kills them."
        )
        _quarantine(tx, run, _failure("Crashes", problem))
    _release(tx, run, tx.now + delay)
    if is_suspect and run.crashes >= _NAMED_AFTER and run.status == Status.PENDING:
        run.waits = [Wait(WaitKind.SUSPECT, until=run.due_at, attempt=run.crashes)]
        run.stuck_at = run.stuck_at or tx.now
    elif not is_suspect:
        run.stuck_at = None


def reclaim_effect(tx: Transaction, key: str, by: str) -> None:
    if (entry := tx.get(EffectRow, key)) and _is_dead(tx, entry.worker):
        effects.record(tx, key, by, reports.Orphaned())


def reclaim_slot(tx: Transaction, limit_name: str, holder: str) -> None:
    if (slot := tx.get(SlotRow, limit_name, holder)) and _is_dead(tx, slot.worker):
        flow.give_up(tx, slot)


def _is_dead(tx: Transaction, worker_id: str | None) -> bool:
    return worker_id is not None and tx.get(WorkerRow, worker_id) is None
