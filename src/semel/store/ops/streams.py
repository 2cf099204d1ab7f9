"""Appending to a run's streams."""

from msgspec import Struct

from semel.core.rows import ChunkRow, StreamRow
from semel.store.ops.inbox import edit_run, held_run
from semel.store.transaction import Transaction


class Author(Struct, frozen=True):
    run_id: str
    worker: str
    step_id: str
    attempt: int
    mark: str
    """Tells this execution of the step from any other, even one with the same attempt number."""


def append(tx: Transaction, author: Author, name: str, bodies: list[str | None]) -> None:
    """A body of None is the marker that voids what the step has written so far."""
    run_id, step_id = author.run_id, author.step_id
    tx.prefetch(StreamRow, run_id, name, "")
    tx.prefetch(StreamRow, run_id, name, step_id)
    if (run := held_run(tx, run_id, author.worker)) is None:
        return
    head, last = (
        tx.edit(tx.get(StreamRow, run_id, name, part) or tx.add(StreamRow(run_id, name, part)))
        for part in ("", step_id)
    )
    if last.author not in (None, author.mark):  # That attempt died without voiding its chunks.
        bodies = [None, *bodies]
    last.author = None if bodies[-1] is None else author.mark
    for body in bodies:
        tx.add(ChunkRow(run_id, name, head.length, step_id, author.attempt, body))
        head.length += 1
    if (largest := max(len(body or "") for body in bodies)) > run.largest:
        edit_run(tx, run).largest = largest
