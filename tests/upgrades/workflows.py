"""The code of the stored runs. Their journals record it, so add to it but never change it."""

import asyncio
from dataclasses import dataclass, field
from decimal import Decimal

import semel


@dataclass
class Outside:
    troubled: bool = False
    """True while the databases are being made: calls then hang or fail."""
    calls: list[str] = field(default_factory=list)


outside = Outside()


@dataclass
class Order:
    id: str
    amount: Decimal
    tags: frozenset[str] = frozenset()


def order(name: str) -> Order:
    return Order(name, Decimal("12.50"), frozenset({"gift", "café"}))


@semel.step
async def reserve(order: Order, reference: str) -> str:
    outside.calls.append(f"reserve {order.id}")
    await semel.stream("progress").write("reserved")
    return reference


@semel.step
async def ship(order: Order) -> str:
    outside.calls.append(f"ship {order.id}")
    if outside.troubled and order.id == "failed":
        raise semel.FatalError("The warehouse is closed.")
    if outside.troubled and order.id == "running":
        await asyncio.Future()
    return f"shipped {order.id} for {order.amount}"


@semel.effect(key=lambda order: f"charge:{order.id}", retry=semel.Retry(attempts=2, delay="10ms"))
async def charge(order: Order) -> str:
    outside.calls.append(f"charge {order.id}")
    if outside.troubled and order.id == "declined":
        raise semel.NotApplied("The card was declined.")
    if outside.troubled and order.id in ("unknown", "needs_reconciliation"):
        raise ConnectionError("The answer was lost.")
    if outside.troubled and order.id == "in_progress":
        await asyncio.Future()
    return f"receipt {order.id}"


@charge.reconciler(settle="1h")
async def find_charge(order: Order) -> semel.Applied[str] | semel.Absent:
    if order.id == "needs_reconciliation":
        raise ConnectionError("The provider cannot tell.")
    return semel.Applied("receipt in_progress") if order.id == "in_progress" else semel.Absent()


class Till(semel.Entity):
    total: Decimal = Decimal(0)

    async def add(self, amount: Decimal) -> Decimal:
        self.total += amount
        return self.total


@semel.workflow(concurrency=semel.Limit(1))
async def pack() -> str:
    return await semel.create_hook("packer", type=str).receive()


@semel.workflow
async def process_order(order: Order) -> str:
    # Derived values must come out the same in every release, or the step's digest differs.
    await reserve(order, f"{semel.uuid()} {semel.random()} {semel.now()}")
    await charge(order)
    if order.id == "sleeping":
        await semel.sleep("1d")
    elif order.id == "approval":
        await semel.approval("manager", request={"amount": "12.50"})
    elif order.id in ("parent", "queued"):
        await pack()
    elif order.id in ("waiting", "paused", "blocked", "cancelled"):
        await semel.create_hook(order.id, type=int).receive()
    await Till.at("shop").add(order.amount)
    return await ship(order)


SERVED = [process_order, pack, Till]
