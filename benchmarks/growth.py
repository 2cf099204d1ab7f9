"""Whether ten times as much costs ten times as much.

python -m benchmarks.growth --world sqlite [--only children] [--share 0.1]
"""

import argparse
import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import closing

import psycopg

import semel
from benchmarks.worlds import WORLDS, database
from tests.support.waiting import eventually

_WAKES = 15


@semel.workflow
async def child(n: int) -> int:
    return n


@semel.workflow
async def parent(count: int) -> int:
    return len(await asyncio.gather(*map(child, range(count))))


@semel.workflow
async def drain(count: int) -> int:
    return sum([await semel.receive("reading", type=int) for _ in range(count)])


@semel.workflow
async def nested(depth: int) -> None:
    await (nested(depth - 1) if depth else semel.create_hook("bottom").receive())


class Log(semel.Entity):
    lines: list[str] = []  # noqa: RUF012

    async def add(self, line: str) -> None:
        self.lines.append(line)


@semel.workflow
async def looping() -> None:
    for _ in range(_WAKES):
        await semel.receive("tick")


def serving(url: str) -> semel.Client:
    return semel.connect(url, serve=[child, parent, drain, nested, Log, looping])


async def children(url: str, count: int) -> float:
    async with serving(url) as client:
        began = time.perf_counter()
        assert await client.call(parent(count)) == count
        return time.perf_counter() - began


async def payloads(url: str, count: int) -> float:
    """They are all in the inbox before the first is received."""
    began = time.perf_counter()
    async with semel.connect(url) as client:
        run = await client.start(drain(count))
        for first in range(0, count, 1000):
            await asyncio.gather(*(run.send("reading", 1) for _ in range(count)[first:][:1000]))
    async with serving(url) as client:
        assert await client.run(run.id).result() == count
        return time.perf_counter() - began


async def depth(url: str, count: int) -> float:
    """Down to the bottom, and then `terminate()` from the top."""
    async with serving(url) as client:
        began, run = time.perf_counter(), await client.start(nested(count))
        await eventually(lambda: _is_held(client, "bottom"), timeout=600)
        await run.terminate()
        return time.perf_counter() - began


async def _is_held(client: semel.Client, token: str) -> bool:
    try:
        return bool(await client.get_hook(token))
    except semel.HookNotFoundError:
        return False


async def entity(url: str, count: int) -> float:
    async with serving(url) as client:
        before = _bytes_stored(url)
        for n in range(count):
            await client.call(Log.at("log").add(f"{n:36}"))
        return _bytes_stored(url) - before


def _bytes_stored(url: str) -> int:
    """Without the dead rows that vacuuming frees."""
    if url.startswith("postgres"):
        with psycopg.connect(url, autocommit=True) as db:
            db.execute("VACUUM FULL")
            sizes = "SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r'"
            return int(
                db.execute(f"{sizes} AND relnamespace = 'semel'::regnamespace").fetchone()[0]
            )
    with closing(sqlite3.connect(url)) as db:
        used = "SELECT (page_count - freelist_count) * page_size"
        pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        return db.execute(f"{used} FROM {pragmas}").fetchone()[0]


async def wakes(url: str, count: int) -> float:
    async def is_at_rest() -> bool:
        return not any([await client.runs(status=s, limit=1) for s in ("pending", "running")])

    async with serving(url) as client:
        began, runs = time.perf_counter(), []
        for _ in range(0, count, 100):
            runs += await asyncio.gather(*(client.start(looping()) for _ in range(100)))
        for _ in range(_WAKES):
            await eventually(is_at_rest, timeout=600)
            for first in range(0, count, 100):
                await asyncio.gather(*(run.send("tick") for run in runs[first : first + 100]))
        await asyncio.gather(*(run.result() for run in runs))
        return time.perf_counter() - began


SCENARIOS: dict[str, tuple[int, str, Callable[[str, int], Awaitable[float]]]] = {
    "children": (10_000, "s", children),
    "payloads": (10_000, "s", payloads),
    "depth": (100, "s", depth),
    "entity": (300, "bytes", entity),
    "wakes": (1000, "s", wakes),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--world", choices=WORLDS, required=True)
    parser.add_argument("--only", choices=SCENARIOS, action="append")
    parser.add_argument("--share", type=float, default=1, help="of the usual sizes")
    options = parser.parse_args()
    for name in options.only or SCENARIOS:
        usual, unit, scenario = SCENARIOS[name]
        costs, count = [], round(usual * options.share)
        for size in (count, 10 * count):
            with database(options.world) as url:
                costs.append(asyncio.run(scenario(url, size)))
        shown = f"{count:,}: {costs[0]:,.2f} {unit}; {10 * count:,}: {costs[1]:,.2f} {unit}"
        print(f"{name:9} {costs[1] / costs[0] / 10:.2f} times as much each ({shown})", flush=True)
