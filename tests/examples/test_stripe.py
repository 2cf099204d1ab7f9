"""The Stripe example through the official client, counted in localstripe's own records."""

from dataclasses import replace

import pytest
import stripe

import semel
from examples.stripe import payments
from examples.stripe.payments import Order, Receipt, charge, checkout, refund
from tests.support.payments import QUICK, events
from tests.support.stripe_standin import StripeProxy, localstripe
from tests.support.waiting import eventually, reaches

API_KEY = "sk_test_12345"
GOOD_CARD, DECLINED_CARD, CARD_THAT_ASKS = (
    "4242424242424242",
    "4000000000000341",
    "4000002500003155",
)


@pytest.fixture(scope="module")
def server():
    with localstripe() as address:
        yield address


@pytest.fixture
def account(server, monkeypatch):
    """An empty Stripe account, reached directly."""
    monkeypatch.setattr(stripe, "enable_telemetry", False)
    return stripe.StripeClient(API_KEY, base_addresses={"api": server}).v1


@pytest.fixture
def network(server, account, monkeypatch):
    with StripeProxy(server) as proxy:
        proxy.upstream.delete("/_config/data").raise_for_status()
        monkeypatch.setenv("STRIPE_API_KEY", API_KEY)
        monkeypatch.setenv("STRIPE_API_BASE", proxy.address)
        for effect in (charge, refund):  # As declared, but with no long pauses.
            quick = replace(effect.protection, retry=QUICK, settle=50)
            monkeypatch.setattr(effect, "protection", quick)
        yield proxy


@pytest.fixture
def keyless(network, monkeypatch):
    """Stripe has forgotten the keys, so only the reconcilers protect."""
    network.honours_keys = False
    for effect in (charge, refund):
        monkeypatch.setattr(effect, "protection", replace(effect.protection, dedupes=None))


@pytest.fixture
async def client(url, network):
    async with semel.connect(url, serve=[payments]) as client:
        yield client


def order_with(account, number=GOOD_CARD):
    customer = account.customers.create({"email": "buyer@example.com"})
    card = {"number": number, "exp_month": 12, "exp_year": 2099, "cvc": "123"}
    method = account.payment_methods.create({"type": "card", "card": card})
    return Order("1", customer.id, method.id, 1999)


def paid(account):
    charges = account.charges.list({"limit": 100}).auto_paging_iter()
    return [Receipt(c.payment_intent, c.amount) for c in charges if c.status == "succeeded"]


def refunds(account):
    return sorted(made.status for made in account.refunds.list().data)


async def sold_out(client, account):
    """An order that is charged, and then refunded."""
    return await client.start(checkout(replace(order_with(account), id="sold-out")))


async def refund_entry(client):
    [entry] = await client.find_effects(effect=refund).page()
    return entry


async def looked_up(client):
    """Wait for an entry of which the reconciler could not tell."""
    [entry] = await eventually(client.find_effects(state="unknown", error="could not tell").page)
    return entry


@pytest.mark.parametrize(
    "faults",
    [
        [],
        ["lose response"],
        ["lose request"],
        ["500 after"],
        ["lose response", (409, "idempotency_error")],
        ["lose response", (429, "rate_limit_error")],
        ["lose response", (401, "invalid_request_error")],
        ["lose response"] * 3,
        [(429, "rate_limit_error")],
    ],
    ids=str,
)
async def test_a_card_is_charged_once_under_one_key(client, account, network, faults):
    network.faults += faults

    receipt = await client.call(checkout(replace(order_with(account), id="nº 1\n" + "x" * 300)))

    assert paid(account) == [receipt]
    assert len(set(network.keys_sent)) == 1
    [entry] = await client.effects()
    assert entry.attempts == len(network.keys_sent), "The client must not retry by itself."


async def test_a_500_that_charged_nothing_ends_in_one_charge(client, account, network):
    network.faults.append("500 before")

    receipt = await client.call(checkout(order_with(account)))

    assert paid(account) == [receipt]
    *replayed, fresh = network.keys_sent
    assert len(replayed) > 1 and len(set(replayed)) == 1 and fresh not in replayed
    assert await client.audit(charge, payments.statement()) == semel.Audit(matched=1)


async def test_a_retry_after_a_decline_reaches_the_card_again(client, account, network):
    run = await client.start(checkout(order_with(account, DECLINED_CARD)))
    await reaches(run, "failed")

    await run.retry()

    await reaches(run, "failed")
    assert len(account.payment_intents.list().data) == 2


@pytest.mark.parametrize(("fault", "sends"), [("lose response", 1), ("lose request", 2)])
async def test_the_reconciler_alone_is_enough(client, account, network, keyless, fault, sends):
    network.faults.append(fault)

    receipt = await client.call(checkout(order_with(account)))

    assert (paid(account), len(network.keys_sent)) == ([receipt], sends)


async def test_the_reconciler_reads_past_the_first_page(client, account, network, keyless):
    order = order_with(account)
    for _ in range(101):
        account.payment_intents.create({"amount": 1, "currency": "eur", "customer": order.customer})
    network.faults.append("lose response")

    assert [await client.call(checkout(order))] == paid(account)


@pytest.mark.parametrize("faults", [[], ["lose response"]], ids=str)
async def test_a_declined_card_is_not_applied(client, account, network, faults):
    network.faults += faults
    with pytest.raises(semel.EffectFailedError, match="declined"):
        await client.call(charge(order_with(account, DECLINED_CARD)))
    assert paid(account) == []


@pytest.mark.parametrize("status", [400, 401, 403, 404])
async def test_a_request_that_stripe_refuses_is_not_applied(client, account, network, status):
    network.faults.append((status, "invalid_request_error"))
    with pytest.raises(semel.EffectFailedError):
        await client.call(charge(order_with(account)))
    assert events(await client.effect("charge:1")) == ["claimed", "not_applied"]


async def test_a_key_that_stripe_has_seen_before_leaves_doubt(client, account, network):
    network.faults.append((400, "idempotency_error"))
    await client.call(charge(order_with(account)))
    assert events(await client.effect("charge:1"))[:2] == ["claimed", "doubted"]


async def test_a_payment_that_may_yet_succeed_stays_in_doubt(client, account):
    await client.start(charge(order_with(account, CARD_THAT_ASKS)))

    entry = await looked_up(client)

    assert "requires_action" in entry.reason
    assert len(account.payment_intents.list().data) == 1


async def test_a_missing_api_key_is_named_and_leaves_no_doubt(client, account, monkeypatch):
    monkeypatch.delenv("STRIPE_API_KEY")
    with pytest.raises(semel.EffectFailedError, match="STRIPE_API_KEY"):
        await client.call(charge(order_with(account)))


async def test_a_failed_order_is_refunded_once_though_both_responses_are_lost(
    client, account, network, keyless
):
    network.faults += ["lose response"] * 2

    with pytest.raises(semel.RunFailedError, match="sold out"):
        await client.call(checkout(replace(order_with(account), id="sold-out")))

    [receipt], [made] = paid(account), account.refunds.list().data
    assert (made.payment_intent, made.amount) == (receipt.payment_intent, 1999)


@pytest.mark.parametrize("status", ["failed", "canceled"])
async def test_a_failed_refund_is_not_recorded_as_done_and_can_be_retried(
    client, account, network, status
):
    network.refund_statuses.append(status)
    run = await sold_out(client, account)
    await reaches(run, "failed")

    entry = await refund_entry(client)
    assert (entry.state, entry.receipt, refunds(account)) == ("failed", None, [status])
    assert not (await client.effect("charge:sold-out")).undone

    await run.retry()

    await reaches(run, "failed")
    assert (refunds(account), len(paid(account))) == ([status, "succeeded"], 1)
    assert (await client.effect("charge:sold-out")).undone


@pytest.mark.parametrize("status", ["failed", "canceled"])
async def test_the_reconciler_does_not_take_a_failed_refund_for_done(
    client, account, network, status
):
    network.faults += [None, "lose response"]
    network.refund_statuses.append(status)

    await reaches(await sold_out(client, account), "failed")

    assert refunds(account) == [status, "succeeded"]
    assert account.refunds.retrieve((await refund_entry(client)).receipt).status == "succeeded"


@pytest.mark.parametrize(
    ("ending", "left"), [("succeeded", ["succeeded"]), ("failed", ["failed", "succeeded"])]
)
async def test_a_pending_refund_is_in_doubt_until_it_ends(client, account, network, ending, left):
    network.refund_statuses.append("pending")
    run = await sold_out(client, account)
    assert "pending" in (await looked_up(client)).reason

    [pending] = account.refunds.list().data
    network.set_status(pending.id, ending)

    await reaches(run, "failed")
    assert account.refunds.retrieve((await refund_entry(client)).receipt).status == "succeeded"
    assert refunds(account) == left


async def test_the_audit_notices_a_charge_that_went_round_the_ledger(client, account):
    order = order_with(account)
    await client.call(checkout(order))
    assert await client.audit(charge, payments.statement()) == semel.Audit(matched=1)

    again = {"amount": 1999, "currency": "eur", "payment_method": order.payment_method}
    account.payment_intents.create(
        {**again, "confirm": True, "metadata": {"semel_key": "charge:1"}}
    )

    assert (await client.audit(charge, payments.statement())).duplicated == ["charge:1"]
