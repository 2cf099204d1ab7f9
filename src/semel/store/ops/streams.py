"""Appending to a run's streams."""

from msgspec import Struct

from semel.core.rows import ChunkRow, StreamAuthorRow, StreamRow
from semel.store.ops.inbox import edit_run, held_run
from semel.store.transaction import Transaction
from semel.values.value import Value


class Author(Struct, frozen=True):
    run_id: str
    worker: str
    step_id: str
    attempt: int
    mark: str
    """Tells this execution of the step from any other, even one with the same attempt number."""


def append(tx: Transaction, author: Author, name: str, bodies: list[Value | None]) -> None:
    """A body of None is the marker that voids what the step has written so far."""
    run_id, step_id = author.run_id, author.step_id
    tx.prefetch(StreamRow, run_id, name)
    tx.prefetch(StreamAuthorRow, run_id, name, step_id)
    if (run := held_run(tx, run_id, author.worker)) is None:
        return
    head = tx.edit(tx.get(StreamRow, run_id, name) or tx.add(StreamRow(run_id, name)))
    key = (run_id, name, step_id)
    last = tx.edit(tx.get(StreamAuthorRow, *key) or tx.add(StreamAuthorRow(*key)))
    if last.author not in (None, author.mark):  # That attempt died without voiding its chunks.
        bodies = [None, *bodies]
    last.author = None if bodies[-1] is None else author.mark
    for body in bodies:
        tx.add(ChunkRow(run_id, name, head.length, step_id, author.attempt, body))
        head.length += 1
    if (largest := max(body.size if body else 0 for body in bodies)) > run.largest:
        edit_run(tx, run).largest = largest
