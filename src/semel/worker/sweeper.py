"""Takes back what dead workers held, and hands deserted doubts to the operator."""

import asyncio

from semel.core.rows import EffectRow, EffectState, RunRow, SlotRow
from semel.store import queries
from semel.store.ops import effects, ownership
from semel.store.store import Store, until_set
from semel.times import DAY
from semel.worker.lease import Lease

_PAGE = 500
_WRITERS_KEPT = 7 * DAY


class Sweeper:
    def __init__(self, store: Store, lease: Lease) -> None:
        self._store, self._lease = store, lease
        self.wake = asyncio.Event()

    async def run(self) -> None:
        while True:
            self.wake.clear()
            while await self.reclaim():
                pass
            await self._escalate_deserted()
            await until_set(self.wake, at_most=min(self._lease.seconds / 2, 2))

    async def reclaim(self) -> bool:
        """Take back a page of each kind. Says whether there may be more."""
        store, by = self._store, self._lease.label
        orphans = (queries.orphans(table, _PAGE) for table in (RunRow, EffectRow, SlotRow))
        pages = runs, entries, slots = await store.read(*orphans)
        await asyncio.gather(
            *(store.submit(ownership.reclaim_slot, s.limit_name, s.holder) for s in slots),
            *(store.submit(ownership.reclaim_run, run.id) for run in runs),
            *(store.submit(ownership.reclaim_effect, entry.key, by) for entry in entries),
        )
        return any(len(page) == _PAGE for page in pages)

    async def forget_writers(self) -> None:
        """A client that has not committed for days will not send a batch again."""
        store = self._store
        while True:
            old = queries.writers_silent_since(store.now() - _WRITERS_KEPT, _PAGE)
            async for writers in store.pages(old):
                await asyncio.gather(
                    *(store.submit(ownership.forget_writer, w.id) for w in writers)
                )
            await asyncio.sleep(3600)

    async def _escalate_deserted(self) -> None:
        store, by = self._store, self._lease.label
        in_doubt = queries.effects_in_state(EffectState.UNKNOWN, _PAGE)
        async for entries in store.pages(in_doubt):
            runs = await store.select(queries.runs_by_id(entry.run_id for entry in entries))
            live = {run.id for run in runs if run.ended_at is None}
            deserted = [entry.key for entry in entries if entry.run_id not in live]
            await asyncio.gather(
                *(store.submit(effects.escalate_if_deserted, k, by) for k in deserted)
            )
