"""semel on a store of a million runs, beside an empty one."""

import asyncio
from dataclasses import replace
from statistics import mean

import psycopg

from benchmarks.engine import expect, new_key, new_order
from benchmarks.further.copying import copy_run, token_of_copy
from benchmarks.further.measuring import for_each, loop, three_steps, warm_up
from benchmarks.further.processes import Worker, worker
from benchmarks.further.side import Figures, Role, Site

RUNS = 1_000_000
WOKEN = 3000
"""Three times what a worker's cache holds."""


async def finished(site: Site) -> Figures:
    count, key = site.count(RUNS), new_key()
    async with site.open() as side:
        result = await side.run("sequence", key, new_order(3))
        original = await side.find(key)
    copy_run(site.url, original.id, count)
    async with site.open() as side:
        expect(await side.result(token_of_copy(count)), result)
    return await _beside_empty(site, f"{count:,} finished")


async def waiting(site: Site) -> Figures:
    count, key = site.count(RUNS), new_key()
    what = f"{count:,} waiting"
    async with site.open() as side:
        await side.long_run(key, new_order(1))
        original = await side.find(key)
    async with worker(site, Role()) as alone:
        figures = await _at_rest(site, alone, "one waiting")
    copy_run(site.url, original.id, count)
    async with worker(site, Role()) as alone, site.open(Role(serves=False)) as side:

        async def wake(token: str) -> None:
            run = await side.find(token)
            await run.send("message", {"token": token})
            expect(await run.result(), {"token": token})

        figures |= await _at_rest(site, alone, what)
        woken = range(1, count + 1, count // site.count(WOKEN))
        await for_each(list(map(token_of_copy, woken)), wake)
        figures[f"{what}, {len(woken):,} woken", "worker's MiB"] = _mebibytes(alone)
    return figures | await _beside_empty(site, what)


def _mebibytes(alone: Worker) -> float:
    return alone.process.memory_info().rss / 2**20


async def _at_rest(site: Site, alone: Worker, what: str) -> Figures:
    await asyncio.sleep(site.seconds / 3)
    alone.process.cpu_percent()
    await asyncio.sleep(site.seconds * 2)
    return {
        (what, "worker's idle CPU, %"): alone.process.cpu_percent(),
        (what, "worker's MiB"): _mebibytes(alone),
    }


async def _beside_empty(full: Site, what: str) -> Figures:
    """The two take turns, since a machine's speed drifts."""
    empty = replace(full, url=f"{full.url}_empty")
    if full.on_postgres:
        with psycopg.connect(full.url, autocommit=True) as database:
            database.execute(f"CREATE DATABASE {database.info.dbname}_empty")
    rates: dict[Site, list[float]] = {empty: [], full: []}
    for site in (empty, full, full, empty):
        async with site.open() as side:
            await warm_up(site, three_steps(side))
            rates[site].append((await loop(site, three_steps(side), share=0.5)).rate)
    return {
        ("three steps, empty store", "runs/s"): mean(rates[empty]),
        (f"three steps, {what}", "runs/s"): mean(rates[full]),
        (f"three steps, {what}", "% of empty"): 100 * mean(rates[full]) / mean(rates[empty]),
    }
