"""Timed loops, and what they cost the database."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from statistics import median
from time import perf_counter
from typing import NamedTuple

import psutil
import psycopg

from benchmarks.engine import expect, new_key, new_order
from benchmarks.further.side import Figures, Side, Site
from benchmarks.workloads import repeat

Action = Callable[[], Awaitable[object]]
CALLERS = 64
_NO_CAP = 10**9
_WARM_UP_SHARE = 0.15


class Loop(NamedTuple):
    took: list[float]
    seconds: float

    @property
    def count(self) -> int:
        return len(self.took)

    @property
    def rate(self) -> float:
        return self.count / self.seconds

    @property
    def median_ms(self) -> float:
        return median(self.took) * 1e3


async def loop(site: Site, action: Action, callers: int = CALLERS, share: float = 1) -> Loop:
    """Callers repeat `action` for a share of the site's seconds."""
    took: list[float] = []

    async def timed() -> None:
        began = perf_counter()
        await action()
        took.append(perf_counter() - began)

    return Loop(took, await repeat(timed, site.callers(callers), _NO_CAP, site.seconds * share))


async def warm_up(site: Site, action: Action, callers: int = 8) -> None:
    await action()  # The first may wait for a queue's thread to start.
    await loop(site, action, callers, _WARM_UP_SHARE)


async def rate(site: Site, action: Action, callers: int = CALLERS) -> float:
    """Actions a second, after a warm-up."""
    await warm_up(site, action, min(callers, 8))
    return (await loop(site, action, callers)).rate


def three_steps(side: Side, workflow: str = "sequence") -> Action:
    async def call() -> None:
        expect((await side.run(workflow, new_key(), new_order(3)))["n"], 2)

    return call


async def for_each(keys: list[str], action: Callable[[str], Awaitable[object]]) -> None:
    todo = iter(keys)
    await repeat(lambda: action(next(todo)), CALLERS, len(keys))


async def all_ended(side: Side) -> None:
    while await side.busy():
        await asyncio.sleep(0.01)


Usage = dict[str, float]
"""Running totals, by the unit in which their growth per run is reported."""

COMMITS = "commits a run"
_STORED = "stored bytes a run"


def usage(site: Site) -> Usage:
    if not site.on_postgres:
        pages = "(page_count - freelist_count) * page_size"
        tables = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        with closing(sqlite3.connect(site.url)) as database:
            return {_STORED: database.execute(f"SELECT {pages} FROM {tables}").fetchone()[0]}
    with psycopg.connect(site.url) as database:
        backend, stored, log, transactions = database.execute(
            "SELECT pg_backend_pid(), pg_database_size(current_database()),"
            " pg_current_wal_insert_lsn() - '0/0', pg_snapshot_xmax(pg_current_snapshot())::text"
        ).fetchone()
        cpu = _cpu_seconds(psutil.Process(backend).parent())
    return {
        _STORED: stored,
        "WAL bytes a run": float(log),
        COMMITS: int(transactions),
        "database CPU ms a run": cpu * 1e3,
    }


def _cpu_seconds(server: psutil.Process) -> float:
    own = server.cpu_times()
    total = own.user + own.system + own.children_user + own.children_system
    for backend in server.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(backend.cpu_times()[:2])
    return total


async def costed(site: Site, what: str, action: Action) -> tuple[Loop, Figures]:
    """A timed loop of runs, and the database's work for each."""
    before = usage(site)
    runs = await loop(site, action)
    grown = {unit: total - before[unit] for unit, total in usage(site).items()}
    return runs, {(what, unit): growth / runs.count for unit, growth in grown.items()}
