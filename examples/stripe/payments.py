"""A charge and its refund. Each is first sent again under its key, and then looked up."""

from collections.abc import Iterator
from dataclasses import dataclass

import stripe

import semel
from examples.stripe import api

_NOT_REFUNDED = ("failed", "canceled")


@dataclass(frozen=True)
class Order:
    id: str
    customer: str
    payment_method: str
    cents: int
    currency: str = "eur"


@dataclass(frozen=True)
class Receipt:
    """Stripe's own objects cannot be stored, so this holds what the workflow needs."""

    payment_intent: str
    cents: int


@semel.effect(key=lambda order: f"charge:{order.id}", dedupes=api.KEY_LIFETIME)
def charge(order: Order) -> Receipt:
    with api.refusals():
        intent = api.client().v1.payment_intents.create(
            {
                "amount": order.cents,
                "currency": order.currency,
                "customer": order.customer,
                "payment_method": order.payment_method,
                "confirm": True,
                "off_session": True,
                "metadata": api.metadata(),
            },
            api.options(),
        )
    return _receipt(intent)


@charge.reconciler(settle=api.SETTLE)
def find_charge(order: Order) -> semel.Applied[Receipt] | semel.Absent:
    for intent in _intents(order.customer):
        declined = intent.status in ("requires_payment_method", "canceled")
        if api.key_of(intent) == semel.current_effect().key and not declined:
            return semel.Applied(_receipt(intent))
    return semel.Absent()


@semel.effect(dedupes=api.KEY_LIFETIME)
def refund(receipt: Receipt) -> str:
    with api.refusals():
        made = api.client().v1.refunds.create(
            {"payment_intent": receipt.payment_intent, "metadata": api.metadata()}, api.options()
        )
    if made.status in _NOT_REFUNDED:  # Stripe answers 200 for these too.
        raise semel.NotApplied(f"Refund {made.id} is {made.status}.")
    return _refund_id(made)


@refund.reconciler(settle=api.SETTLE)
def find_refund(receipt: Receipt) -> semel.Applied[str] | semel.Absent:
    refunds = api.client().v1.refunds.list({"payment_intent": receipt.payment_intent})
    for made in refunds.auto_paging_iter():
        if api.key_of(made) == semel.current_effect().key and made.status not in _NOT_REFUNDED:
            return semel.Applied(_refund_id(made))
    return semel.Absent()


@semel.step(raises=(LookupError,))
async def reserve_stock(order: Order) -> None:
    """Stands for the rest of the order, which can fail after the charge."""
    if order.id.startswith("sold-out"):
        raise LookupError(f"Order {order.id} is sold out.")


@semel.workflow
async def checkout(order: Order) -> Receipt:
    async with semel.saga() as saga:
        receipt = await saga.run(charge(order), undo=refund)
        await reserve_stock(order)
        return receipt


def statement() -> Iterator[tuple[str, Receipt]]:
    """Stripe's own list of these charges, for `client.audit(charge, statement())`."""
    for intent in api.client().v1.payment_intents.list({"limit": 100}).auto_paging_iter():
        if intent.status == "succeeded" and (key := api.key_of(intent)):
            yield key, _receipt(intent)


def _intents(customer: str) -> Iterator[stripe.PaymentIntent]:
    """The search API lags, by up to an hour. A list does not, but cannot filter on metadata."""
    intents = api.client().v1.payment_intents.list({"customer": customer, "limit": 100})
    return intents.auto_paging_iter()


def _receipt(intent: stripe.PaymentIntent) -> Receipt:
    if intent.status != "succeeded":  # It may yet succeed, so this is neither yes nor no.
        raise RuntimeError(f"Payment {intent.id} is {intent.status}.")
    return Receipt(intent.id, intent.amount)


def _refund_id(made: stripe.Refund) -> str:
    if made.status != "succeeded":  # One that is pending may yet fail.
        raise RuntimeError(f"Refund {made.id} is {made.status}.")
    return made.id
