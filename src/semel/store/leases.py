"""Workers' leases, and taking back what a dead worker held."""

from msgspec.structs import replace

from semel.ledger.entries import Bookkeeper
from semel.model.failures import Failure
from semel.model.rows import Effect, Run, Status, Ticket, Worker, Writer
from semel.model.time import SECOND, Millis
from semel.store import effects, gates, turns
from semel.store.draft import Draft
from semel.store.inbox import edit_run, held_run

SUSPECT_AFTER_CRASHES = 4
BLOCKED_AFTER_CRASHES = 8
EVERY_WORKER = "*"


def register(draft: Draft, worker: Worker) -> None:
    draft.add(replace(worker, started_at=draft.now, expires_at=draft.now + worker.lease))


def renew(draft: Draft, worker_id: str) -> bool:
    """Gives False if others have already declared the worker dead."""
    if (worker := draft.get(Worker, worker_id)) is None:
        return False
    draft.edit(worker).expires_at = draft.now + worker.lease
    return True


def expire(draft: Draft, worker_id: str) -> None:
    if (worker := draft.get(Worker, worker_id)) and worker.expires_at < draft.now:
        draft.remove(worker)


def retire(draft: Draft, worker_id: str) -> None:
    if worker := draft.get(Worker, worker_id):
        draft.remove(worker)


def reclaim_run(draft: Draft, run_id: str) -> None:
    run = draft.get(Run, run_id)
    if run is None or not _is_dead(draft, run.worker):
        return
    run = edit_run(draft, run)
    run.crashes += 1
    if run.crashes >= BLOCKED_AFTER_CRASHES:
        message = (
            f"{run.crashes} workers in a row died holding this run, before it made any progress, "
            "so it may be what kills them. Fix the cause, then retry it."
        )
        turns.block(
            draft, run, Failure(type="Crashes", message=message, traceback=""), EVERY_WORKER
        )
    turns.release(draft, run, draft.now + (scatter(run) if run.crashes > 2 else 0))


def scatter(run: Run) -> Millis:
    """A pause that differs from run to run, which parts a deadly run from its neighbours."""
    return int(run.seed[run.crashes % 16 :][:6], 16) % (run.crashes * SECOND // 2)


def reclaim_effect(draft: Draft, key: str, by: str) -> None:
    if (entry := draft.get(Effect, key)) and _is_dead(draft, entry.worker):
        effects.record(draft, key, by, Bookkeeper.orphaned)


def reclaim_ticket(draft: Draft, gate: str, holder: str) -> None:
    if (ticket := draft.get(Ticket, gate, holder)) and _is_dead(draft, ticket.worker):
        gates.give_up(draft, ticket)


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


def forget_writer(draft: Draft, writer_id: str) -> None:
    draft.discard(Writer, writer_id)


def _is_dead(draft: Draft, worker_id: str | None) -> bool:
    return worker_id is not None and draft.get(Worker, worker_id) is None
