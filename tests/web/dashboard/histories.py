"""Runs in the states that an operator meets after a bad day."""

import asyncio

from tests.support.waiting import eventually
from tests.web import shop


async def counts(selection, wanted):
    async def has_that_many():
        return await selection.count() == wanted

    await eventually(has_that_many, 90)


async def failed_runs(client, count, message="The bank is down."):
    runs = await asyncio.gather(*(client.start(shop.doomed(message)) for _ in range(count)))
    await counts(client.find(status="failed", error=message), count)
    return runs


async def doubts(client, *order_ids):
    orders = (shop.an_order(order_id, note="reset") for order_id in order_ids)
    runs = [await client.start(shop.process_order(order)) for order in orders]
    await counts(client.find_effects(state="needs_reconciliation"), len(runs))
    return runs


async def done_to(run):
    return [(done.action, done.by) for done in (await run.info()).controls]
