"""Who is connected: workers' leases, and the record of each writer's last batch."""

from msgspec.structs import replace

from semel.model.rows import Worker, Writer
from semel.store.draft import Draft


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


def forget_writer(draft: Draft, writer_id: str) -> None:
    draft.discard(Writer, writer_id)
