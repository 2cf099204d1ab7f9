"""Reads rows by key. Everyone who asks in one pass of the event loop shares one query."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from semel.model.rows import Run
from semel.world.interface import RowId, row_id, selects_by_key

PAGE_BYTES = 32 * 2**20
_MOST_ROWS = 2048


def page_size(run: Run) -> int:
    """How many of the run's turns, messages or chunks may be read at once."""
    return max(1, min(_MOST_ROWS, PAGE_BYTES >> run.largest.bit_length()))


class Lookups:
    def __init__(self, read: Callable[..., Awaitable[list[list[Any]]]]) -> None:
        self._read = read
        self._wanted: set[RowId] = set()
        self._bytes = 0
        self._query: asyncio.Task[dict[RowId, Any]] | None = None
        """One that has not begun. A query under way may have missed what the caller has seen."""

    async def rows(self, ids: Sequence[RowId], largest: int) -> list[Any]:
        """Each row, or None where there is none. `largest` bounds the bytes of any of them."""
        size = len(ids) * max(largest, PAGE_BYTES // _MOST_ROWS)
        if self._query is None or self._bytes + size > PAGE_BYTES:
            self._wanted, self._bytes = set(), 0
            self._query = asyncio.Task(self._fetch(self._wanted))  # A factory might start it now.
        self._wanted.update(ids)
        self._bytes += size
        found = await asyncio.shield(self._query)
        return [found.get(id) for id in ids]

    async def _fetch(self, wanted: set[RowId]) -> dict[RowId, Any]:
        if wanted is self._wanted:
            self._query = None
        pages = await self._read(*selects_by_key(wanted))
        return {row_id(row): row for page in pages for row in page}
