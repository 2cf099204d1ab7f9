"""The worker's one heartbeat. It also declares dead those whose heartbeat has stopped."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING

from semel.core import rows
from semel.store import queries
from semel.store.ops import ownership
from semel.store.store import Store
from semel.times import SECOND, Millis
from semel.worker.host import Host

if TYPE_CHECKING:
    from semel.worker.watchdog import Stall, Watchdog

_TRUSTED_SHARE = 0.9  # Of a lease; the rest allows for clocks that run at different rates.
_log = logging.getLogger("semel")


def process_label() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class Lease:
    """`keep` runs on its own thread and connection. The rest may be read from any thread."""

    def __init__(
        self,
        store: Store,
        host: Host,
        workflows: list[str],
        length: Millis,
        on_change: Callable[[], None],
    ) -> None:
        self._main, self._host, self._workflows = store, host, workflows
        self._length, self.seconds = length, length / SECOND
        self._on_change = on_change
        self.label = process_label()
        self._restored_at: Millis = 0
        self._held: tuple[str, float] = ("", 0.0)

    @property
    def worker_id(self) -> str:
        return self._held[0]

    def holds(self, worker_id: str) -> bool:
        """Whether nobody can yet have declared this worker dead."""
        held_by, until = self._held
        return held_by == worker_id and self._host.monotonic() < until

    async def register(self, store: Store) -> None:
        worker_id, asked_at = store.ids.new(), self._host.monotonic()
        row = rows.WorkerRow(worker_id, self.label, self._workflows, 0, self._length, 0)
        self._restored_at = self._main.committer.restore.restored_at
        await store.request(ownership.register, row)
        self._extend(worker_id, asked_at)

    async def keep(self, watchdog: "Watchdog") -> None:
        world = self._main.world.clone(timeout=max(self.seconds / 3, 1))
        store = Store(world, self._host.random_hex)
        try:
            await store.retrying(world.open)
            await self._beat(store, watchdog)
        finally:
            await store.close(patience=0)

    async def _beat(self, store: Store, watchdog: "Watchdog") -> None:
        clock = self._host.monotonic
        unbroken_since = answered_at = clock()
        while True:
            asked_at, failures = clock(), store.committer.failures
            renewing = (self.worker_id, watchdog.is_well, watchdog.symptoms())
            is_alive = await store.submit(ownership.renew, *renewing)
            pause = min(self.seconds / 5, 1)
            overdue, restores = await store.read(
                queries.other_workers_expiring(self.worker_id, store.now() + int(pause * SECOND)),
                queries.database(),
            )
            for restore in restores:
                self._main.committer.note_restore(restore)
            if is_alive and self._main.committer.restore.restored_at > self._restored_at:
                # What this process remembers of its runs may be ahead of the database.
                await store.submit(ownership.retire, self.worker_id)
                is_alive = False
            if is_alive:
                self._extend(self.worker_id, asked_at)
            else:
                _log.warning("This worker's lease ran out, and others have taken over its runs.")
                await self.register(store)
                self._on_change()
            if stall := watchdog.lasting_stall:
                watchdog.give_up()
                await self._hand_back(store, stall)
                watchdog.interrupt(stall)
            # Whatever kept this worker from the database may have kept the others from it too.
            if store.committer.failures > failures or clock() - answered_at > self.seconds / 2:
                unbroken_since = clock()
            answered_at = clock()
            for worker in overdue:
                if (left := worker.expires_at - store.now()) >= 0:
                    ends_in = (left + 5) / SECOND  # Look again just after that.
                    pause = min(pause, clock() - asked_at + ends_in)
                elif worker.lease <= (answered_at - unbroken_since) * SECOND:
                    _log.warning("Taking over from worker %s, whose lease ran out.", worker.label)
                    await store.submit(ownership.expire, worker.id)
                    self._on_change()
            await asyncio.sleep(asked_at + pause - clock())

    async def _hand_back(self, store: Store, stall: "Stall") -> None:
        """Its effects stay open, since the stalled code may yet wake and send one."""
        worker = self.worker_id
        runs, slots = await store.read(
            queries.runs_of_worker(worker), queries.slots_of_worker(worker)
        )
        blame = {stall.run_id: stall.failure()}
        if runs:
            _log.error("%s This worker's %d runs go to others.", stall, len(runs))
        await asyncio.gather(
            *(store.submit(ownership.hand_back, r.id, worker, blame.get(r.id)) for r in runs),
            *(
                store.submit(ownership.hand_back_slot, s.limit_name, s.holder, worker)
                for s in slots
            ),
        )

    def _extend(self, worker_id: str, asked_at: float) -> None:
        self._held = (worker_id, asked_at + self.seconds * _TRUSTED_SHARE)
