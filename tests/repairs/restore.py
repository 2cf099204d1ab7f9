"""A backup under load, more traffic, a restore, and the senders' repeats."""

import asyncio
import itertools
import math
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

import semel
from tests.repairs import shop
from tests.repairs.backups import Backups
from tests.repairs.site import Site, completed, for_each, site, until_count

_PATIENCE = 120


@dataclass
class Restore:
    orders: int
    lost_by_the_ledger: int
    noticed: bool
    waited_for_an_operator: int
    waited_despite_a_reconciler: int
    settled_by_audit: int
    doubled: int
    never_charged: int
    wrong_results: int

    @property
    def passes(self) -> bool:
        faults = self.doubled, self.never_charged, self.wrong_results
        return self.lost_by_the_ledger > 0 and not any((*faults, self.waited_despite_a_reconciler))


async def through_a_restore(
    backups: Backups, orders: int, settle: float, *, told: bool = True, workers_stay: bool = False
) -> Restore:
    """`orders` are placed before the backup and as many after it. A tenth as many come anew."""
    with site(settle) as here:
        workers = await here.serve(backups.url, lease=5)
        placed = await _back_up_under_load(backups, orders)
        if not workers_stay:
            for worker in workers:
                worker.kill()
        url = await asyncio.to_thread(backups.restore)
        if told:
            await _command(url, "restored")
        async with semel.connect(url) as client:
            lost = sum(len(report.missing_in_ledger) for report in await _audit(client, here))
            if not workers_stay:
                await here.serve(url, lease=5)
            everyone = range(placed + orders // 10)
            await for_each(everyone, partial(_place, client))
            waiting = client.find_effects(state="needs_reconciliation")

            async def at_rest() -> int:
                return await completed(client)() + await waiting.count()

            await until_count(at_rest, len(everyone), _PATIENCE)
            noticed, waited = (await client.metrics()).restored, [e.effect async for e in waiting]
            looked_at = datetime.now(UTC)
            settled = sum(len(each.settled) for each in await _audit(client, here, settle=True))
            await waiting.resolve(semel.Absent(), as_of=looked_at, by="ops", reason="No record.")
            await _command(url, "restored", "--done")
            await until_count(completed(client), len(everyone), _PATIENCE)
            results = {
                (int(run.token.removeprefix("order:")), await client.run(run.id).result())
                async for run in client.find(status="completed")
            }
        return Restore(
            len(everyone),
            lost,
            noticed,
            len(waited),
            waited.count(shop.charge.name),
            settled,
            *here.miscounted(everyone),
            len(everyone) - len(results & set(map(tuple, here.provider.charges()))),
        )


async def _back_up_under_load(backups: Backups, orders: int) -> int:
    """Gives how many orders were placed in all, every one of which has been charged."""
    placed, last, is_busy = 0, math.inf, asyncio.Event()

    async def buy(order: int) -> None:
        nonlocal placed
        placed += 1
        await (await _place(client, order)).result(_PATIENCE)
        if order >= orders:
            is_busy.set()

    async with semel.connect(backups.url) as client, asyncio.TaskGroup() as group:
        group.create_task(for_each(itertools.takewhile(lambda n: n < last, itertools.count()), buy))
        await is_busy.wait()
        await asyncio.to_thread(backups.take)
        last = placed + orders
    return placed


async def _place(client: semel.Client, order: int) -> semel.Run:
    token = f"order:{order}"
    run = await client.start(shop.checkout(order), token=token, on_conflict="attach")
    with suppress(semel.HookClosedError):
        await client.resume_hook(token, dedupe_key="pay")
    return run


async def _audit(client: semel.Client, here: Site, settle: bool = False) -> list[semel.Audit]:
    charges = here.provider.charges()
    reconciled = [(f"charge:{n}", receipt) for n, receipt in charges if shop.has_reconciler(n)]
    bare = [(f"bare:{n}", receipt) for n, receipt in charges if not shop.has_reconciler(n)]
    return [
        await client.audit(shop.charge, reconciled, settle=settle),
        await client.audit(shop.bare_charge, bare, settle=settle),
    ]


async def _command(url: str, *words: str) -> None:
    command = [sys.executable, "-m", "semel", *words, "--database", url]
    await asyncio.to_thread(subprocess.run, command, check=True, stdout=subprocess.DEVNULL)
