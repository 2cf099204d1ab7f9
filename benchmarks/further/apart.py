"""Scenarios in which the caller, the workers or the database are apart."""

import asyncio
import random
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import median
from time import perf_counter
from timeit import repeat

import psycopg

from benchmarks.further.costs import COMMITS, costed
from benchmarks.further.measuring import CALLERS, Action, three_steps, warm_up
from benchmarks.further.processes import distance_to, worker
from benchmarks.further.side import Figures, Role, Site
from benchmarks.workloads import percentiles

ALL_POLLING_SECONDS = 1
"""A new DBOS worker may take this long to notice its queue."""


async def workers(site: Site) -> Figures:
    figures: Figures = {}
    role = Role(queues=("runs",))
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(worker(site, role))
        call = three_steps(await stack.enter_async_context(site.open(Role(serves=False))))
        for what, more in (("1 worker", 0), ("2 workers", 1), ("4 workers", 2)):
            for _ in range(more):
                await stack.enter_async_context(worker(site, role))
            if more and site.engine == "dbos":
                await asyncio.sleep(ALL_POLLING_SECONDS)
            await warm_up(site, call)
            runs, costs = await costed(site, what, call)
            figures |= {(what, "runs/s"): runs.rate, **(costs if site.on_postgres else {})}
    return figures


async def arrivals(site: Site) -> Figures:
    figures: Figures = {}
    role = Role(queues=("runs",), poll=0.002)
    loads = {50: 2, 1000: 1} if site.engine == "semel" else {50: 2}
    async with worker(site, role), site.open(replace(role, serves=False)) as side:
        await warm_up(site, three_steps(side))
        for per_second, share in loads.items():
            count = max(2, round(per_second * site.seconds * share))
            took = percentiles(await _at_random(three_steps(side), per_second, count))
            what = f"{per_second:,} a second"
            figures |= {(what, "median ms"): took["p50_ms"], (what, "p99 ms"): took["p99_ms"]}
    return figures


async def _at_random(action: Action, per_second: float, count: int) -> list[float]:
    """Poisson arrivals. Each is timed from when it was due, so a stall counts against all."""

    async def arrive(due: float) -> float:
        began = min(due, perf_counter())
        await action()
        return perf_counter() - began

    chance, due, tasks = random.Random(0), perf_counter(), []
    for _ in range(count):
        due += chance.expovariate(per_second)
        await asyncio.sleep(due - perf_counter())
        tasks.append(asyncio.create_task(arrive(due)))
    return await asyncio.gather(*tasks)


async def distance(site: Site) -> Figures:
    figures: Figures = {}
    with distance_to(site.url) as line:
        async with replace(site, url=line.url).open(Role(far=True)) as side:
            call = three_steps(side)
            await warm_up(site, call, CALLERS)
            for ms in (1, 5):
                line.set_round_trip(ms / 1e3)
                figures[f"{ms} ms away", "measured round trip, ms"] = _ping_ms(line.url)
                for callers, who in ((1, "one caller"), (CALLERS, f"{CALLERS} callers")):
                    what = f"{ms} ms away, {who}"
                    trips = line.round_trips()
                    runs, costs = await costed(site, what, call, callers)
                    if callers == 1:
                        figures[what, "median ms"] = runs.median_ms
                    else:
                        figures[what, "runs/s"] = runs.rate
                    figures[what, "round trips a run"] = (line.round_trips() - trips) / runs.count
                    figures[what, COMMITS] = costs[what, COMMITS]
    return figures


def _ping_ms(url: str) -> float:
    with psycopg.connect(url, autocommit=True) as database:
        return median(repeat(lambda: database.execute("SELECT 1"), number=1, repeat=15)) * 1e3
