"""Doubt that outlives its callers, and receipts that the ledger has lost."""

import contextvars

import pytest

import semel
from tests.support import provider
from tests.support.module_client import client as client
from tests.support.payments import in_state, look_up, send
from tests.support.provider import Order, scripted
from tests.support.waiting import eventually

KEY = Order().key
TENANT = contextvars.ContextVar("tenant")

chased = semel.effect(name="chased", key=lambda order: order.key)(send)
chased.reconciler(settle="10ms")(look_up)


@semel.workflow
async def pay(order: Order, tenant: str = "") -> None:
    if tenant:
        TENANT.set(tenant)
    await chased(order)


async def deserted(client, *, tenant=""):
    run = await client.start(pay(scripted("accept drop", lookups=("drop",) * 2), tenant))
    await eventually(lambda: provider.lookups(KEY))
    await run.terminate()


async def test_look_ups_go_on_after_the_caller_has_ended(client):
    await deserted(client)
    entry = await in_state(client, KEY, "succeeded")
    assert "escalated" not in [line.event for line in entry.history]
    assert provider.requests(KEY) == 1


async def test_a_reconciler_is_not_asked_without_its_callers_context(client):
    await deserted(client, tenant="acme")
    await in_state(client, KEY, "needs_reconciliation")


async def test_a_receipt_made_by_hand_serves_only_the_payload_that_first_asks(client):
    receipt = provider.Receipt("ch_1", 100)
    await client.resolve(KEY, semel.Applied(receipt), revision=0, by="support", reason="found")
    assert await client.call(chased(Order())) == receipt
    with pytest.raises(semel.EffectConflictError):
        await client.call(chased(Order(amount=900)))
    assert await client.call(chased(Order())) == receipt
    assert provider.requests(KEY) == 0


async def test_an_effect_is_sent_as_soon_as_a_restore_is_dealt_with(client, url):
    plain = Order("plain")
    await client.restored()
    async with semel.connect(url) as operator:
        await operator.restored(done=True)
    await client.call(chased(plain))
    assert (provider.requests(plain.key), provider.lookups(plain.key)) == (1, 0)
