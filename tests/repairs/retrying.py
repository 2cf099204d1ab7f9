"""Very many failed runs are retried by one command, beside live traffic."""

import asyncio
import itertools
import subprocess
import sys
import time
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass
from statistics import quantiles
from typing import NamedTuple

import semel
from tests.repairs import shop
from tests.repairs.site import completed, for_each, site, until_count

_LIVE_RUNS_A_SECOND = 20
_PATIENCE = 600


class Latency(NamedTuple):
    runs: int
    median_ms: int
    p99_ms: int


@dataclass
class Retrying:
    failed: int
    seconds: float
    alone: Latency
    beside_the_retry: Latency
    unfinished: int
    doubled: int
    never_charged: int

    @property
    def passes(self) -> bool:
        return self.failed > 0 and not (self.unfinished or self.doubled or self.never_charged)


async def retry_beside_traffic(url: str, runs: int, seconds_alone: float) -> Retrying:
    with site(settle=10) as here:
        await here.serve(url)
        async with semel.connect(url) as client:
            here.provider.outage.touch()
            await for_each(range(runs), lambda order: client.start(shop.fulfil(order)))
            count_failed = client.find(status="failed").count
            await until_count(count_failed, runs, _PATIENCE)
            failed = await count_failed()
            here.provider.outage.unlink()

            orders = itertools.count(runs)
            alone = await _traffic_during(asyncio.sleep(seconds_alone), client, orders)
            command = [sys.executable, "-m", "semel", "retry", "--status=failed", "--yes"]
            retrying = asyncio.to_thread(
                subprocess.run, [*command, "--database", url], check=True, stdout=subprocess.DEVNULL
            )
            began_at = time.monotonic()
            beside = await _traffic_during(retrying, client, orders)
            await until_count(completed(client), everyone := next(orders), _PATIENCE)
            seconds = round(time.monotonic() - began_at, 1)
            unfinished = everyone - await completed(client)()
        charges = here.miscounted(range(everyone))
        return Retrying(failed, seconds, alone, beside, unfinished, *charges)


async def _traffic_during(
    work: Awaitable[object], client: semel.Client, orders: Iterator[int]
) -> Latency:
    """Runs come by the clock, however slow the earlier ones are."""

    async def timed(order: int) -> float:
        began_at = time.monotonic()
        await client.call(shop.fulfil(order))
        return 1000 * (time.monotonic() - began_at)

    working, calls = asyncio.ensure_future(work), []
    while not working.done() or len(calls) < 2:
        calls.append(asyncio.create_task(timed(next(orders))))
        await asyncio.sleep(1 / _LIVE_RUNS_A_SECOND)
    await working
    percentiles = quantiles(await asyncio.gather(*calls), n=100, method="inclusive")
    return Latency(len(calls), round(percentiles[49]), round(percentiles[98]))
