"""Effects under faults, counted in the provider's own records.

python -m benchmarks.effect_faults [--effects 10000] [--doubtful 300] [--world sqlite]
"""

import argparse
import asyncio
import multiprocessing
import os
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import semel
from benchmarks.worlds import WORLDS, database
from tests.support import payments, provider, record
from tests.support.payments import declare, resolve, unprotected
from tests.support.processes import Workers
from tests.support.provider import Order, Receipt
from tests.support.waiting import eventually

_MODULE, _LEASE, _WORKERS = "benchmarks.effect_faults", "3s", 4
_CALLERS = 200
_SCRIPTS = {"accept": 60, "accept drop": 10, "drop": 10, "accept error": 10, "accept-late drop": 10}
_PERSISTENT = semel.Retry(attempts=20, delay="10ms", max_delay="1s")

looked_up = declare("looked_up", settle=payments.SETTLE, retry=_PERSISTENT)
sent_again = declare("sent_again", dedupes="1h", retry=_PERSISTENT)


@semel.workflow
async def pay_somehow(order: Order, provider_dedupes: bool) -> Receipt:
    receipt: Receipt = await (sent_again if provider_dedupes else looked_up)(order)
    return receipt


def _troubled_orders(effects: int, kills: int) -> list[tuple[Order, bool]]:
    """A fifth go to a provider that dedupes. A few kill their worker once they are accepted."""
    chance, orders = Random(0), []
    deadly = {effects * (n + 1) // (kills + 1) for n in range(kills)}
    for n in range(effects):
        script = chance.choices(list(_SCRIPTS), list(_SCRIPTS.values()), k=3)
        script[0] = "accept die" if n in deadly else script[0]
        if dedupes := n % 5 == 4:
            script = [s.replace("-late", "").replace("accept", "dedupe") for s in script]
            script += ["dedupe"] * _PERSISTENT.attempts
        orders.append((Order(str(n), 100 + n, tuple(script)), dedupes))
    return orders


async def storm(url: str, workers: Workers, effects: int, kills: int) -> dict[str, int]:
    """Four workers charge through every fault. A kill also catches its worker's other effects."""
    orders, receipts, killed = _troubled_orders(effects, kills), {}, []
    remaining = iter(orders)

    async def keep_a_worker() -> None:
        while True:
            worker = await workers.start(url, _MODULE, lease=_LEASE)
            await eventually(lambda worker=worker: not worker.alive, timeout=3600)
            killed.append(worker)

    async def call() -> None:
        for order, dedupes in remaining:
            receipts[order.key] = await client.call(pay_somehow(order, dedupes))

    async with semel.connect(url) as client, asyncio.TaskGroup() as group:
        keepers = [group.create_task(keep_a_worker()) for _ in range(_WORKERS)]

        async def all_up() -> bool:
            return len(await client.workers()) == _WORKERS

        await eventually(all_up, timeout=60)
        await asyncio.gather(*(call() for _ in range(_CALLERS)))
        for keeper in keepers:
            keeper.cancel()
        reasons, after = Counter[str](), None
        while page := await client.effects(limit=1000, after=after):
            reasons.update(change.reason for entry in page for change in entry.history)
            after = page[-1].key
        flagged = await client.effects(flagged=True)

    charges = {order.key: provider.charges(order.key) for order, _ in orders}
    return {
        "effects": len(receipts),
        "twice": sum(len(made) > 1 for made in charges.values()),
        "lost": sum(not made for made in charges.values()),
        "invented": sum(receipts[key] not in made for key, made in charges.items()),
        "flagged": len(flagged),
        "requests": sum(map(provider.requests, charges)),
        "found": reasons["the reconciler found it"],
        "absent": reasons["the reconciler found no record"],
        "too_early": reasons["the reconciler found no record, but it is too early to be sure"],
        "kills": len(killed),
        "in_flight_at_kills": reasons["its worker's lease ended during the attempt"],
    }


async def operator(url: str, workers: Workers, doubtful: int) -> dict[str, int]:
    """With no protection, doubts wait through a change of workers until each is resolved."""
    scripts = ["accept drop", "drop", "accept error"]
    orders = [Order(f"doubtful-{n}", script=(scripts[n % 3],)) for n in range(doubtful)]
    first = await workers.start(url, payments.__name__, lease=_LEASE)
    async with semel.connect(url) as client:
        runs = await asyncio.gather(*(client.start(unprotected(order)) for order in orders))

        async def all_parked() -> bool:
            waiting = await client.runs(status="waiting", limit=doubtful)
            return sum("operator" in info.waiting_on for info in waiting) == doubtful

        await eventually(all_parked, timeout=300)
        first.kill()
        await workers.start(url, payments.__name__, lease=_LEASE)
        sent_again = sum(provider.requests(order.key) - 1 for order in orders)

        woken = 0
        for order, run in zip(orders, runs, strict=True):
            made = provider.charges(order.key)
            entry = await client.effect(order.key)
            assert (entry.state, entry.attempts) == ("needs_reconciliation", 1)
            await resolve(client, order.key, semel.Applied(made[0]) if made else semel.Absent())
            woken += [await run.result(60)] == provider.charges(order.key)
    return {"doubtful": doubtful, "sent_again": sent_again, "woken_with_one_charge": woken}


def _call_together(url: str, order: Order, callers: int) -> list[Receipt]:
    async def call() -> list[Receipt]:
        async with semel.connect(url, serve=[unprotected]) as client:
            return await asyncio.gather(*(client.call(unprotected(order)) for _ in range(callers)))

    return asyncio.run(call())


async def crowd(url: str, processes: int = 5, each: int = 10) -> dict[str, int]:
    """Callers in several processes share a key, and one with another payload comes meanwhile."""
    order, loop = Order("crowded", script=("wait accept",)), asyncio.get_running_loop()
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        calling = [
            loop.run_in_executor(pool, _call_together, url, order, each) for _ in range(processes)
        ]
        refused = 0
        try:
            async with semel.connect(url) as client:

                async def all_others_wait() -> bool:
                    return len(await client.runs(status="waiting")) == processes * each - 1

                await eventually(all_others_wait, timeout=60)
                await client.call(unprotected(replace(order, amount=1)), timeout=30)
        except semel.EffectConflictError:
            refused += not provider.charges(order.key)
        finally:
            provider.release(order.key)
        receipts = [receipt for some in await asyncio.gather(*calling) for receipt in some]
    return {
        "requests": provider.requests(order.key),
        "equal_receipts": receipts.count(*provider.charges(order.key)),
        "refused_in_flight": refused,
    }


async def main(options: argparse.Namespace) -> None:
    scenarios = {
        "storm": lambda url, workers: storm(url, workers, options.effects, options.kills),
        "operator": lambda url, workers: operator(url, workers, options.doubtful),
        "crowd": lambda url, _: crowd(url),
    }
    for world in options.world or WORLDS:
        for name in options.scenario or scenarios:
            with (
                database(world) as url,
                tempfile.TemporaryDirectory() as folder,
                Workers(Path(folder)) as workers,
            ):
                os.environ[record.VARIABLE] = f"{folder}/record"
                began = time.monotonic()
                figures = await scenarios[name](url, workers)
                print(f"{world} {name} ({time.monotonic() - began:.0f} s): {figures}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--effects", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--doubtful", type=int, default=300)
    parser.add_argument("--world", choices=WORLDS, action="append")
    parser.add_argument("--scenario", choices=["storm", "operator", "crowd"], action="append")
    asyncio.run(main(parser.parse_args()))
