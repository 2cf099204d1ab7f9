"""Purging, a small page at a time, so that live traffic goes on beside it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from semel.core.ids import make_id
from semel.core.rows import ApprovalRow, DedupeKeyRow, HeldRow, RateRow, RunRow, Status, TokenRow
from semel.store.ops import purging
from semel.store.store import Store
from semel.times import Millis
from semel.world.interface import Select

_PAGE = 100


async def purge(store: Store, before: Millis, progress: Callable[[int], None] | None) -> int:
    purged = 0
    for status in (Status.COMPLETED, Status.FAILED, Status.CANCELLED):
        # An id begins with the moment of its start, which bounds the search.
        old = [("status", "=", status), ("id", "<", make_id(before + 1000, ""))]
        ended = Select(RunRow, [*old, ("ended_at", "<=", before)], "id", _PAGE, omit=["error"])
        async for runs in store.pages(ended):
            purged += await _purge_runs(store, [run.id for run in runs], before)
            if progress is not None:
                progress(purged)
    now = store.now()
    for table in (DedupeKeyRow, RateRow):
        while page := await store.select(Select(table, [("expires_at", "<", now)], limit=_PAGE)):
            await asyncio.gather(*(store.request(purging.purge_expired, row) for row in page))
    undelivered = Select(HeldRow, [("expires_at", "<", before)], limit=_PAGE, omit=["body"])
    while held := await store.select(undelivered):
        await asyncio.gather(*(store.request(purging.purge_held, h.token, h.n) for h in held))
    return purged


async def _purge_runs(store: Store, ids: list[str], before: Millis) -> int:
    belongings: dict[str, list[Any]] = defaultdict(list)
    for found in await store.read(
        Select(TokenRow, [("opened_by", "in", ids)]),
        Select(DedupeKeyRow, [("run_id", "in", ids)]),
        Select(ApprovalRow, [("run_id", "in", ids)], omit=["request"]),
    ):
        for row in found:
            belongings[row.run_id].append(row)
    purges = (store.request(purging.purge_run, id, before, belongings[id]) for id in ids)
    return sum(await asyncio.gather(*purges))
