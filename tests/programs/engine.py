"""A real worker on a virtual clock. No other file here knows any of semel's internals."""

import asyncio
import functools
import math
from collections import Counter
from contextlib import nullcontext
from random import Random
from unittest.mock import patch

from semel.api.catalog import Catalog
from semel.client.client import Client
from semel.core.execution import running
from semel.worker import loading, run_table
from semel.worker.worker import Settings
from tests.simulation.database import InlineWorld
from tests.simulation.machine import EPOCH, Process, Scheduler, Spinning

# A long lease spares the heartbeats.
_SETTINGS = Settings(lease=3_600_000, grace=0, max_runs=1000, threads=1000)

_MOST_COMMITS_AT_ONCE = 60

_catalog = functools.lru_cache(Catalog)


class _World(InlineWorld):
    """It never fails and takes next to no time, and its workers find work by polling."""

    def reset(self, scheduler, most_at_once):
        self.empty()
        self._scheduler, self._commits, self._most = scheduler, Counter(), most_at_once

    def now(self):
        return EPOCH + int(self._scheduler.now * 1000)

    def clone(self, timeout):
        return self

    async def close(self):
        pass

    async def commit(self, changes):
        self._commits[self.now()] += 1
        if self._commits[self.now()] > self._most:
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

    async def connected(connect):
        async with connect(served) as client:
            await main(client, connect.now)

    cache = patch.multiple(run_table, CACHED_RUNS=0, _CHEAP_TURNS=math.inf)
    with cache if cold else nullcontext():
        return with_clients(connected, _catalog, _MOST_COMMITS_AT_ONCE)


def with_clients(main, catalog=Catalog, most_commits_at_once=10_000):
    """Await `main(connect)` on an empty database, where `connect(served)` gives a client."""
    scheduler, world = Scheduler(), _shared_world()
    world.reset(scheduler, most_commits_at_once)
    process = Process("worker", scheduler, Random(0), skewed=False, release=None)

    def connect(served):
        return Client(world, catalog(served), _SETTINGS, process)

    connect.now = lambda: scheduler.now
    task = process.loop.create_task(main(connect))
    try:
        scheduler.run(until=task.done)
    finally:
        process.kill()
        world.reset(None, 0)
    task.result()
    return scheduler.errors


def check_servable(served):
    Catalog(served)


def is_a_check_looking_ahead():
    """`client.check` also tries the results in a run's inbox, perhaps in another order."""
    execution = running()
    return (
        bool(execution) and execution._on_disturbed is loading._ignore and not execution.replaying
    )
