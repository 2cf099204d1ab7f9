"""Reads rows by key. Everyone who asks in one pass of the event loop shares one query."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from semel.core.rows import RunRow
from semel.core.sizes import PAGE_BYTES
from semel.world.interface import RowId, row_id, selects_by_key

_PREPARED_BYTES = 2**20  # A larger read must not hold up those that commits wait for.
_MOST_ROWS = 2048

Read = Callable[..., Awaitable[list[list[Any]]]]


def page_size(run: RunRow) -> int:
    """How many of the run's turns, messages or chunks may be read at once."""
    return max(1, min(_MOST_ROWS, PAGE_BYTES >> run.largest.bit_length()))


class _Query:
    def __init__(self, read: Read) -> None:
        self.wanted: set[RowId] = set()
        self.bytes = 0
        self.begun = False
        self.task = asyncio.Task(self._fetch(read))  # A task factory might begin it at once.
        self.task.add_done_callback(lambda task: task.cancelled() or task.exception())

    def has_room(self, rows: int, size: int) -> bool:
        """One that has begun may have missed what a new caller has seen."""
        fits = len(self.wanted) + rows <= _MOST_ROWS and self.bytes + size <= PAGE_BYTES
        return fits and not self.begun and not self.task.done()

    async def _fetch(self, read: Read) -> dict[RowId, Any]:
        self.begun, selects = True, selects_by_key(self.wanted)
        for select in selects:
            select.prepare = self.bytes <= _PREPARED_BYTES
        return {row_id(row): row for page in await read(*selects) for row in page}


class Lookups:
    def __init__(self, read: Read) -> None:
        self._read = read
        self._next: _Query | None = None

    async def rows(self, ids: Sequence[RowId], largest: int) -> list[Any]:
        """Each row, or None where there is none. `largest` bounds the bytes of any of them."""
        query, size = self._next, len(ids) * largest
        if query is None or not query.has_room(len(ids), size):
            query = self._next = _Query(self._read)
        query.wanted.update(ids)
        query.bytes += size
        try:
            found = await asyncio.shield(query.task)
        finally:
            if self._next is query:  # It holds the rows.
                self._next = None
        return [found.get(id) for id in ids]
