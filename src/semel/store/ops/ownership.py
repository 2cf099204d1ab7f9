"""Who is connected: workers' leases, and the record of each writer's last batch."""

from msgspec.structs import replace

from semel.core.journal import EVERY_CALL, In, Input
from semel.core.ledger.entries import LedgerEntry
from semel.core.rows import EffectRow, RunRow, Status, TicketRow, WorkerRow, WriterRow
from semel.store.ops import effects, flow
from semel.store.ops.inbox import edit_run, held_run, post
from semel.store.statuses import Cause, move
from semel.store.transaction import Transaction
from semel.times import SECOND, Millis
from semel.values.failure import Failure


def register(tx: Transaction, worker: WorkerRow) -> None:
    tx.add(replace(worker, started_at=tx.now, expires_at=tx.now + worker.lease))


def renew(tx: Transaction, worker_id: str) -> bool:
    """Gives False if others have already declared the worker dead."""
    if (worker := tx.get(WorkerRow, worker_id)) is None:
        return False
    tx.edit(worker).expires_at = tx.now + worker.lease
    return True


def expire(tx: Transaction, worker_id: str) -> None:
    if (worker := tx.get(WorkerRow, worker_id)) and worker.expires_at < tx.now:
        tx.remove(worker)


def retire(tx: Transaction, worker_id: str) -> None:
    if worker := tx.get(WorkerRow, worker_id):
        tx.remove(worker)


def forget_writer(tx: Transaction, writer_id: str) -> None:
    tx.discard(WriterRow, writer_id)


EVERY_WORKER = "*"
_REFUSALS_KEPT = 256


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
    return {worker, EVERY_WORKER}.isdisjoint(run.refused_by or ())


def step_back(
    tx: Transaction,
    run_id: str,
    worker: str,
    results: list[Input],
    problem: Failure | None,
    release_at: Millis | None,
) -> None:
    """Leave results in the inbox for whoever goes on; perhaps block the run, and release it."""
    if (run := held_run(tx, run_id, worker)) is None:
        return
    run = edit_run(tx, run)
    for result in results:
        post(tx, run, result)
    if problem is not None:
        block(tx, run, problem, worker)
    if release_at is not None:
        release(tx, run, release_at)


def block(tx: Transaction, run: RunRow, problem: Failure, refused_by: str) -> None:
    if run.status == Status.PAUSED:  # The problem will show again once it is resumed.
        return
    move(run, Cause.REFUSED)
    run.error, run.blocked_at = problem, tx.now
    run.refused_by = [*(run.refused_by or ())[-_REFUSALS_KEPT:], refused_by]
    if run.has_tickets:
        flow.drop_idle_tickets(tx, run)
        post(tx, run, Input(In.NUDGE, EVERY_CALL))  # A worker may remember them as queued.


def release(tx: Transaction, run: RunRow, due_at: Millis) -> None:
    """Take an edited run from its worker."""
    run.worker = None
    if run.status == Status.BLOCKED:
        run.blocked_at = tx.now  # So that workers which passed it over look again.
    elif run.status != Status.PAUSED:
        move(run, Cause.RELEASED)
        run.due_at = due_at


SUSPECT_AFTER_CRASHES = 4
BLOCKED_AFTER_CRASHES = 8


def reclaim_run(tx: Transaction, run_id: str) -> None:
    run = tx.get(RunRow, run_id)
    if run is None or not _is_dead(tx, run.worker):
        return
    run = edit_run(tx, run)
    run.crashes += 1
    if run.crashes >= BLOCKED_AFTER_CRASHES:
        message = (
            f"{run.crashes} workers in a row died holding this run, before it made any progress, "
            "so it may be what kills them. Fix the cause, then retry it."
        )
        block(tx, run, Failure(type="Crashes", message=message, traceback=""), EVERY_WORKER)
    release(tx, run, tx.now + (scatter(run) if run.crashes > 2 else 0))


def scatter(run: RunRow) -> Millis:
    """A pause that differs from run to run, which parts a deadly run from its neighbours."""
    return int(run.seed[run.crashes % 16 :][:6], 16) % (run.crashes * SECOND // 2)


def reclaim_effect(tx: Transaction, key: str, by: str) -> None:
    if (entry := tx.get(EffectRow, key)) and _is_dead(tx, entry.worker):
        effects.record(tx, key, by, LedgerEntry.orphaned)


def reclaim_ticket(tx: Transaction, gate: str, holder: str) -> None:
    if (ticket := tx.get(TicketRow, gate, holder)) and _is_dead(tx, ticket.worker):
        flow.give_up(tx, ticket)


def _is_dead(tx: Transaction, worker_id: str | None) -> bool:
    return worker_id is not None and tx.get(WorkerRow, worker_id) is None
