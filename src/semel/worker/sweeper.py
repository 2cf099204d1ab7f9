"""Takes back what dead workers held, and mends a jump of the clock."""

import asyncio
import logging

from semel.core.rows import EffectRow, RunRow, SlotRow
from semel.store import queries
from semel.store.ops import control, ownership
from semel.store.statuses import LIVE
from semel.store.store import Store, until_set
from semel.times import CLOCK_SLACK, DAY, SECOND
from semel.worker.lease import Lease
from semel.worker.suspects import suspicions

_PAGE = 500
_WRITERS_KEPT = 7 * DAY
_CLOCK_LOOKED_AT_EVERY = 5
_log = logging.getLogger("semel")


class Sweeper:
    def __init__(self, store: Store, lease: Lease) -> None:
        self._store, self._lease = store, lease
        self.wake = asyncio.Event()

    async def run(self) -> None:
        while True:
            self.wake.clear()
            while await self.reclaim():
                pass
            await until_set(self.wake, at_most=min(self._lease.seconds / 2, 2))

    async def reclaim(self) -> bool:
        """Take back a page of each kind. Says whether there may be more."""
        store, by = self._store, self._lease.label
        # All the runs at once, as they are judged against each other.
        runs, entries, slots = await store.read(
            queries.orphans(RunRow, None),
            *(queries.orphans(table, _PAGE) for table in (EffectRow, SlotRow)),
        )
        judged = list(suspicions(runs, int(self._lease.seconds * SECOND), store.now()))
        await asyncio.gather(
            *(store.submit(ownership.reclaim_slot, s.limit_name, s.holder) for s in slots),
            *(store.submit(ownership.reclaim_run, run.id, *suspicion) for run, suspicion in judged),
            *(store.submit(ownership.reclaim_effect, entry.key, by) for entry in entries),
        )
        for run, suspicion in judged:
            if suspicion.is_sole and run.crashes > 1:
                _log.warning(
                    "%d workers in a row have died with run %s of %s, which may be the cause.",
                    *(run.crashes + 1, run.id, run.workflow),
                )
        return _PAGE in (len(entries), len(slots))

    async def follow_the_clock(self) -> None:
        """Whatever was timed while the clock had jumped ahead would wait until it gets there."""
        store, mended = self._store, 0
        while True:
            future = store.now() + CLOCK_SLACK
            if writers := await store.select(queries.writer_ahead(max(future, mended))):
                _log.warning("The database's clock has been set back. Waits are timed again.")
                for worker in await store.select(queries.workers()):
                    await store.submit(ownership.shorten_lease, worker.id)
                for status in LIVE:
                    async for runs in store.pages(queries.runs_ahead(status, future, _PAGE)):
                        waking = (store.submit(control.set_clock_back, run.id) for run in runs)
                        await asyncio.gather(*waking)
                mended = writers[0].at
            await asyncio.sleep(_CLOCK_LOOKED_AT_EVERY)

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
