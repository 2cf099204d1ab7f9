"""Appending to a run's streams."""

from msgspec import Struct

from semel.model.rows import Chunk, Stream
from semel.store.draft import Draft
from semel.store.inbox import edit_run, held_run


class Author(Struct, frozen=True):
    run_id: str
    worker: str
    step_id: str
    attempt: int
    mark: str
    """Tells this execution of the step from any other, even one with the same attempt number."""


def append(draft: Draft, author: Author, name: str, bodies: list[str | None]) -> None:
    """A body of None is the marker that voids what the step has written so far."""
    run_id, step_id = author.run_id, author.step_id
    draft.prefetch(Stream, run_id, name, "")
    draft.prefetch(Stream, run_id, name, step_id)
    if (run := held_run(draft, run_id, author.worker)) is None:
        return
    head, last = (
        draft.edit(draft.get(Stream, run_id, name, part) or draft.add(Stream(run_id, name, part)))
        for part in ("", step_id)
    )
    if last.author not in (None, author.mark):  # That attempt died without voiding its chunks.
        bodies = [None, *bodies]
    last.author = None if bodies[-1] is None else author.mark
    for body in bodies:
        draft.add(Chunk(run_id, name, head.length, step_id, author.attempt, body))
        head.length += 1
    if (largest := max(len(body or "") for body in bodies)) > run.largest:
        edit_run(draft, run).largest = largest
