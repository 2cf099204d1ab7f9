"""A real worker on a virtual clock. No other file here knows any of semel's internals."""

import asyncio
import functools
from collections import Counter
from random import Random
from unittest.mock import patch

from semel.api.catalog import Catalog
from semel.client.client import Client
from semel.worker import run_table
from semel.worker.worker import Settings
from tests.simulation.database import InlineWorld
from tests.simulation.machine import EPOCH, Process, Scheduler, Spinning

# A long lease spares the heartbeats.
_SETTINGS = Settings(lease=3_600_000, grace=0, max_runs=1000, threads=1000)

_MOST_COMMITS_AT_ONCE = 60

_catalog = functools.lru_cache(Catalog)


class _World(InlineWorld):
    """It never fails and takes next to no time, and its one worker has nobody to hear from."""

    def reset(self, scheduler):
        self.empty()
        self._scheduler, self._commits = scheduler, Counter()

    def now(self):
        return EPOCH + int(self._scheduler.now * 1000)

    def clone(self, timeout):
        return self

    async def close(self):
        pass

    async def commit(self, changes):
        self._commits[self.now()] += 1
        if self._commits[self.now()] > _MOST_COMMITS_AT_ONCE:
            give_up(self._scheduler.process)
        return await super().commit(changes)

    async def claim(self, *claiming):
        await asyncio.sleep(1e-6)  # No real claim overtakes the answer to the commit before it.
        return await super().claim(*claiming)

    async def listen(self, heard):
        await asyncio.Event().wait()


_shared_world = functools.cache(_World)  # Its prepared statements serve every program.


def give_up(process):
    """Stop a process that keeps busy, for virtual time stands still meanwhile."""
    process.kill()
    process.scheduler.after(0, _raise_spinning)


def _raise_spinning():
    raise Spinning("It keeps busy, and gets nowhere.")


def serve(served, main, *, cold):
    """Await `main(client, now)` on an empty database. With `cold`, no waiting run is cached.

    Gives the errors that reached the worker's event loop.
    """
    scheduler, world = Scheduler(), _shared_world()
    world.reset(scheduler)
    process = Process("worker", scheduler, Random(0), skewed=False, release=None)

    async def connected():
        async with Client(world, _catalog(served), _SETTINGS, process) as client:
            await main(client, lambda: scheduler.now)

    task = process.loop.create_task(connected())
    try:
        with patch.object(run_table, "CACHED_RUNS", 0 if cold else run_table.CACHED_RUNS):
            scheduler.run(until=task.done)
    finally:
        process.kill()
        world.reset(None)
    task.result()
    return scheduler.errors
