"""A small workflow with a provider that remembers what it was asked."""

from collections import Counter

import semel

calls = Counter()
charges = []


def reset():
    calls.clear()
    charges.clear()


@semel.step
async def reserve(order: str) -> str:
    calls["reserve"] += 1
    return f"reserved {order}"


@semel.effect(key=lambda order: f"charge:{order}")
def charge(order: str) -> int:
    charges.append(order)
    return len(charges)


@charge.reconciler(settle="1h")
def find_charge(order: str) -> semel.Applied[int] | semel.Absent:
    calls["find_charge"] += 1
    return semel.Applied(charges.index(order) + 1) if order in charges else semel.Absent()


@semel.step
def ship(order: str) -> str:
    calls["ship"] += 1
    return f"shipped {order}"


@semel.workflow
async def buy(order: str) -> str:
    await reserve(order)
    await charge(order)
    await semel.sleep("2d")
    return await ship(order)
