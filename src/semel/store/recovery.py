"""Taking back what a dead worker held."""

from semel.ledger.entries import Bookkeeper
from semel.model.failures import Failure
from semel.model.rows import Effect, Run, Ticket, Worker
from semel.model.time import SECOND, Millis
from semel.store import effects, gates
from semel.store.draft import Draft
from semel.store.inbox import edit_run
from semel.store.tenure import EVERY_WORKER, block, release

SUSPECT_AFTER_CRASHES = 4
BLOCKED_AFTER_CRASHES = 8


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
        block(draft, run, Failure(type="Crashes", message=message, traceback=""), EVERY_WORKER)
    release(draft, run, draft.now + (scatter(run) if run.crashes > 2 else 0))


def scatter(run: Run) -> Millis:
    """A pause that differs from run to run, which parts a deadly run from its neighbours."""
    return int(run.seed[run.crashes % 16 :][:6], 16) % (run.crashes * SECOND // 2)


def reclaim_effect(draft: Draft, key: str, by: str) -> None:
    if (entry := draft.get(Effect, key)) and _is_dead(draft, entry.worker):
        effects.record(draft, key, by, Bookkeeper.orphaned)


def reclaim_ticket(draft: Draft, gate: str, holder: str) -> None:
    if (ticket := draft.get(Ticket, gate, holder)) and _is_dead(draft, ticket.worker):
        gates.give_up(draft, ticket)


def _is_dead(draft: Draft, worker_id: str | None) -> bool:
    return worker_id is not None and draft.get(Worker, worker_id) is None
