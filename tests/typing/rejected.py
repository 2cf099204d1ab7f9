"""Mistakes that type checkers must catch: one on each line that is so marked, and no others."""

import semel
from tests.typing.accepted import Counter, Order, charge, process, ship


@semel.workflow
async def careless(order: Order) -> int:
    await ship("not an order")  # rejected
    await Counter.at("a").add("one")  # rejected
    charge(order)  # rejected
    return await ship(order)  # rejected


async def asynchronous(client: semel.Client, order: Order) -> int:
    client.start(process(order))  # rejected
    return await client.call(process(order))  # rejected


def synchronous(client: semel.SyncClient, order: Order) -> int:
    client.start(process(order), tokn="a")  # rejected
    return client.start(process(order)).result()  # rejected
