"""Sends orders through a site's faults, a share of them through each."""

import asyncio
import math
import time
from collections import Counter
from contextlib import suppress

from tests.faults.sites import Fault, Site
from tests.faults.verdict import Evidence
from tests.support.waiting import eventually

_ORDERS_PER_FAULT = 2000
_NEIGHBOURS_FROM = 5000
_PATIENCE = 180
"""Seconds that any one wait may take, which bounds the whole."""


async def through_faults(site: Site) -> list[str]:
    """Print what happened, and give the violations."""
    began_at, total, faults = time.monotonic(), site.scale.orders, site.faults()
    plan = faults * math.ceil(total / _ORDERS_PER_FAULT / len(faults))
    plan += site.neighbours() if total >= _NEIGHBOURS_FROM else []
    for n, fault in enumerate(plan):
        share = range(total * n // len(plan), total * (n + 1) // len(plan))
        async with asyncio.timeout(3 * _PATIENCE):
            await _strike(site, fault, share)
        print(f"  {time.monotonic() - began_at:4.0f} s {share.stop:7,} orders  {fault.__name__}")
    violations = await judge(site)
    struck = Counter(fault.__name__ for fault in plan)
    print("  faults:", ", ".join(f"{name} {count}" for name, count in struck.items()))
    return violations


async def _strike(site: Site, fault: Fault, share: range) -> None:
    """The fault comes once the share has begun to ship, so it meets orders at every stage."""
    shipped, before = site.provider.shipped, site.provider.shipped()
    async with asyncio.TaskGroup() as group:
        group.create_task(site.buyers.place_all(share))
        await eventually(lambda: shipped() >= before + len(share) // 10, _PATIENCE)
        await fault()
    await eventually(lambda: shipped() >= share.stop - len(share) // 4, _PATIENCE)


async def judge(site: Site) -> list[str]:
    """Let the last orders finish; then print the totals, and give the violations."""
    with suppress(TimeoutError):  # The evidence then names those that did not.
        async with asyncio.timeout(_PATIENCE):
            while await _has_unfinished_runs(site):
                await asyncio.sleep(0.2)
    answers, provider = site.buyers.answers, site.provider
    evidence = await Evidence.gather(site.client, answers, provider)
    violations = list(evidence.violations())
    violations += (f"Worker {w.pid} died by itself." for w in site.workers if not w.alive)
    print(
        f"  {len(answers.starts):,} orders, {sum(map(len, answers.starts.values())):,} starts, "
        f"{len(evidence.runs):,} runs, {len(evidence.charges):,} charges, "
        f"{len(provider.lookups.entries()):,} look-ups, "
        f"{len(evidence.shipments) - len({s[0] for s in evidence.shipments}):,} steps repeated, "
        f"{len(answers.afterthoughts):,} payloads left unread, {len(violations):,} violations"
    )
    return violations


async def _has_unfinished_runs(site: Site) -> bool:
    # Twice over, as a run may move to a status that has just been looked at.
    statuses = ("waiting", "pending", "running") * 2
    return any([await site.client.runs(status=status, limit=1) for status in statuses])
