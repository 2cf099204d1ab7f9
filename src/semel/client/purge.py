"""Purging, a small page at a time, so that live traffic goes on beside it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from semel.core.protocol import Status
from semel.core.rows import DeathRow, DedupeKeyRow, HeldRow, RateRow
from semel.store import listing, queries
from semel.store.ops import purging
from semel.store.store import Store
from semel.times import Millis

_PAGE = 100


async def purge(store: Store, before: Millis, progress: Callable[[int], None] | None) -> int:
    purged = 0
    for status in (Status.COMPLETED, Status.FAILED, Status.CANCELLED):
        async for runs in store.pages(queries.runs_ended_by(status, before, _PAGE)):
            purged += await purge_runs(store, [run.id for run in runs], before)
            if progress is not None:
                progress(purged)
    now = await listing.holds_expired_until(store)
    for expired in (
        queries.expired(DedupeKeyRow, now, _PAGE),
        queries.expired(RateRow, now, _PAGE),
        queries.expired(DeathRow, now, _PAGE),
    ):
        while page := (await store.read(expired))[0]:
            await asyncio.gather(*(store.request(purging.purge_expired, row) for row in page))
    while held := await store.select(queries.expired(HeldRow, min(before, now), _PAGE)):
        await asyncio.gather(*(store.request(purging.purge_held, h.token, h.n) for h in held))
    return purged


async def purge_runs(store: Store, ids: list[str], before: Millis) -> int:
    belongings: dict[str, list[Any]] = defaultdict(list)
    for found in await store.read(*queries.belongings(ids)):
        for row in found:
            belongings[row.run_id].append(row)
    purges = (store.request(purging.purge_run, id, before, belongings[id]) for id in ids)
    return sum(await asyncio.gather(*purges))
