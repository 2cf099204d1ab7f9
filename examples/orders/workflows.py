"""An order from approval to shipping. Amounts are in cents."""

import asyncio
from dataclasses import dataclass, replace
from typing import Literal

import semel

from . import providers
from .providers import CardDeclined, Payment, Undeliverable

APPROVAL_THRESHOLD = 50_000
APPROVAL_TIMEOUT = "24h"


@dataclass(frozen=True)
class Order:
    id: str
    amount: int
    country: str = "US"


@dataclass(frozen=True)
class Amendment:
    amount: int


@dataclass(frozen=True)
class Outcome:
    status: Literal["shipped", "rejected", "expired", "declined", "refunded"]
    charged: int = 0
    tracking: str | None = None


def order_token(order_id: str) -> str:
    return f"order:{order_id}"


def approval_token(order_id: str) -> str:
    return f"approval:{order_id}"


@semel.effect(key=lambda order: f"charge:{order.id}")
def charge(order: Order) -> Payment:
    try:
        return providers.pay("charge", semel.current_effect().key, order.amount)
    except CardDeclined as refusal:  # Any other error leaves the charge in doubt.
        raise semel.NotApplied(str(refusal)) from refusal


@semel.effect
def refund(payment: Payment) -> Payment:
    return providers.pay("refund", semel.current_effect().key, payment.amount)


@charge.reconciler(settle="1m")
@refund.reconciler(settle="1m")
def find_payment(_: Order | Payment) -> semel.Applied[Payment] | semel.Absent:
    found = providers.payments(semel.current_effect().key)
    return semel.Applied(found[0]) if found else semel.Absent()


@semel.step(raises=Undeliverable)
def ship(order: Order) -> str:
    return providers.book_shipment(order.country, idempotency_key=semel.current_step().id)


@semel.workflow
async def process_order(order: Order) -> Outcome:
    # The order can be amended until this block ends; after it, sending raises HookClosedError.
    with semel.create_hook(order_token(order.id), type=Amendment) as amendments:
        if order.amount > APPROVAL_THRESHOLD:
            try:
                order, decision = await review(order, amendments)
            except TimeoutError:
                return Outcome("expired")
            if not decision.approved:
                return Outcome("rejected")
    try:
        async with semel.saga() as saga:
            payment = await saga.run(charge(order), undo=refund)
            return Outcome("shipped", payment.amount, await ship(order))
    except semel.EffectAbandonedError:
        raise  # The card may have been charged, so the buyer must not be told to try again.
    except semel.EffectFailedError:
        return Outcome("declined")
    except Undeliverable:
        return Outcome("refunded")


async def review(order: Order, amendments: semel.Hook[Amendment]) -> tuple[Order, semel.Decision]:
    """The order as it was decided on. Each amendment makes the version before it stale."""
    token, version = approval_token(order.id), 1
    while True:
        asking = semel.approval(token, version=version, request=order, timeout=APPROVAL_TIMEOUT)
        decided, amended = asyncio.create_task(asking), asyncio.create_task(amendments.receive())
        await asyncio.wait([decided, amended], return_when=asyncio.FIRST_COMPLETED)
        if not amended.done():
            amended.cancel()
            return order, decided.result()
        decided.cancel()
        order, version = replace(order, amount=amended.result().amount), version + 1
