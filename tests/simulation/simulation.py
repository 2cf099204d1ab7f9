"""One seed's simulation, from the first process to the verdict."""

import asyncio
import contextvars
import gc
import logging
import sys
import warnings
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from semel.api.catalog import Catalog
from semel.client.client import Client
from semel.core import channels, execution
from semel.core.rows import EffectRow, ReservationRow, RunRow, SlotRow
from semel.errors import DatabaseUnavailableError
from semel.store import cache, committer, lookups, transaction
from semel.store.ops import hooks
from semel.worker import loading, poller, run_table, sweeper, turn_builder
from semel.worker.worker import Settings
from tests.simulation import workflows
from tests.simulation.calls import OUTSIDE
from tests.simulation.checks import judge
from tests.simulation.database import Database, FaultyWorld
from tests.simulation.evidence import Evidence
from tests.simulation.faults import KINDS, LEASE, TROUBLED_FOR, Faults
from tests.simulation.machine import Process, Scheduler, Spinning
from tests.simulation.outside import Outside
from tests.simulation.people import People
from tests.simulation.scripts import Author
from tests.simulation.story import tell

_GRACE = 5.0
_GIVE_UP_AT = 600.0  # A deserted doubt may take a minute to reach an operator, again and again.
_ROUND = 0.25
_SERVES_NOTHING = Catalog(())
_BOUNDS = (
    # No seed has work enough to reach the real sizes of caches and pages, so some are made tiny.
    (run_table, "CACHED_RUNS", 0),
    (run_table, "CACHED_RUNS", 1),
    (run_table, "_CHEAP_TURNS", 10**6),
    (cache, "_ROWS_PER_GENERATION", 2),
    (lookups, "_MOST_ROWS", 2),
    (transaction, "_SMALLEST_PAGE", 1),
    (committer, "_MOST_OPERATIONS", 2),
    (turn_builder, "_INPUTS_PER_TURN", 2),
    (turn_builder, "_FIRST_PAGE", 1),
    (loading, "_ENTRIES_PER_SLICE", 1),
    (poller, "_MOST_PER_CLAIM", 1),
    (sweeper, "_PAGE", 1),
    (execution, "_COMMANDS_PER_ENTRY", 1),
    (execution, "_COMMANDS_PER_ENTRY", 2),
    (hooks, "_MOST_HELD_AT_ONCE", 1),
)


@dataclass(frozen=True)
class Verdict:
    seed: int
    violations: list[str]
    tally: Counter
    """How often each thing of interest happened."""
    story: str


def simulate(seed, *, story=False, plot=None, kind=None):
    """Run one seed. Nothing but the seed and the code decides what happens.

    With a `plot`, no requests and faults are drawn: it is given the simulation, and sets its own.
    """
    with _undisturbed():
        return (kind or Simulation)(seed, plot).run(story)


class Simulation:
    fault_kinds, features = KINDS, frozenset()

    def __init__(self, seed, plot):
        self.seed, self.random = seed, Random(seed)
        self.scheduler = Scheduler()
        self.latency = self.random.choice([0.0005, 0.003, 0.015])
        self.database = Database(self.scheduler)
        self.faults = Faults(self, drawn=plot is None)
        self.outside = Outside(self)
        self.context = contextvars.Context()
        self.context.run(OUTSIDE.set, self.outside)
        upgrading = "upgrade" in self.faults.kinds
        self.author = Author(self.random, patches=upgrading, always=self.features)
        scheduled = "schedules" in self.author.features
        self._catalog = workflows.SCHEDULED_CATALOG if scheduled else workflows.CATALOG
        self._settings = Settings(
            lease=int(LEASE * 1000),
            grace=int(_GRACE * 1000),
            max_runs=self.random.choice([2, 100, 100]),
            threads=self.random.choice([1, 8, 8]),
            memory=self.random.choice([8000, 2**28, 2**28]),
        )
        self._tiny = [bound for bound in _BOUNDS if plot is None and self.random.random() < 0.15]
        if plot is None and self.random.random() < 0.2:
            self._tiny += [(channels, "_SMALL", 0), (channels, "_BYTES_KEPT", 0)]
        self.processes, self.workers = [], []
        self.people = People(self)
        self._over = False
        self._launch(_SERVES_NOTHING)
        if plot is None:
            for _ in range(self.random.choice([2, 2, 2, 3])):
                self.launch_worker(release=self.random.choice([1, 1, 2]) if upgrading else 2)
            self.people.make_plans()
        else:
            plot(self)

    def launch_worker(self, release=2):
        return self._launch(self._catalog, release)

    def run(self, story):
        scheduler = self.scheduler
        workflows.stage.scheduler = scheduler
        scheduler.after(_ROUND, self._round)
        try:
            with _errors_logged_to(scheduler.errors), _shrunk(self._tiny):
                scheduler.run(until=lambda: self._over)
        except Spinning:
            scheduler.errors.append("The engine spins without getting anywhere.")
        finally:
            workflows.stage.scheduler = None
        verdict = self.verdict(story)
        for process in self.processes:
            process.kill()
        return verdict

    def verdict(self, story):
        with _shrunk(self._tiny):
            evidence = Evidence(self)
        return Verdict(
            self.seed, judge(evidence), evidence.tally(), tell(evidence) if story else ""
        )

    def replace(self, worker):
        self.workers.remove(worker)
        self.scheduler.after(self.random.uniform(0, 1), self.launch_worker)

    def unfinished(self):
        commits = self.database.commits
        settled = ("succeeded", "failed")
        return [
            *(run for run in commits.rows(RunRow) if run.ended_at is None),
            *(e for e in commits.rows(EffectRow) if e.state not in settled or e.worker),
            *commits.rows(SlotRow),
            *commits.rows(ReservationRow),
            *self.people.waiting,
        ]

    def _launch(self, catalog, release=2):
        name, skewed = f"p{len(self.processes)}", "skew" in self.faults.kinds
        process = Process(name, self.scheduler, self.random, skewed=skewed, release=release)
        self.processes.append(process)
        if catalog.programs:
            self.workers.append(process)

        async def main():
            world = FaultyWorld(self, process)
            async with Client(world, catalog, self._settings, process) as process.client:
                await process.stopping.wait()
                process.client = None

        def exit(task: asyncio.Task):
            if not task.cancelled() and isinstance(task.exception(), DatabaseUnavailableError):
                self.replace(process)  # It could not start, and its supervisor tries again.
            elif task.cancelled() or task.exception():
                self.scheduler.errors.append(f"{process} ended with {task!r}")
            process.kill()

        process.loop.create_task(main(), context=self.context.copy()).add_done_callback(exit)
        return process

    def _round(self):
        self.people.do_chores()
        now = self.scheduler.now
        if now > TROUBLED_FOR:
            unfinished = self.unfinished()
            for worker in [w for w in self.workers if w.release == 1 and unfinished]:
                self.faults.deal("deploy", worker)
            self._over = now > _GIVE_UP_AT or not (unfinished or self._anyone_asleep())
        self.scheduler.after(_ROUND, self._round)

    def _anyone_asleep(self):
        """What a process does when it wakes is part of the trial."""
        now = self.scheduler.now
        return any(p.alive and now < p.frozen_until + _ROUND for p in self.processes)


@contextmanager
def _shrunk(bounds):
    with ExitStack() as patches:
        for bound in bounds:
            patches.enter_context(patch.object(*bound))
        yield


@contextmanager
def _undisturbed():
    """Collect garbage only afterwards: when it happens would otherwise differ between runs."""
    was_enabled, hook = gc.isenabled(), sys.unraisablehook
    gc.disable()
    try:
        yield
    finally:
        # Every process has been killed in mid-flight, and what its coroutines say no longer counts.
        sys.unraisablehook = lambda _: None
        with warnings.catch_warnings(action="ignore"), _errors_logged_to([]):
            gc.collect(0)
            gc.collect(1)
        sys.unraisablehook = hook
        if was_enabled:
            gc.enable()


@contextmanager
def _errors_logged_to(errors):
    def divert(record):
        if "blocking the event loop" in record.getMessage():  # That is one of the faults.
            return False
        errors.append(f"Logged: {record.getMessage()} {record.exc_info and record.exc_info[1]!r}")
        return False

    log = logging.getLogger("semel")
    level = log.level
    log.setLevel(logging.ERROR)
    log.addFilter(divert)
    try:
        yield
    finally:
        log.removeFilter(divert)
        log.setLevel(level)
