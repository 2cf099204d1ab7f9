"""The ledger against the provider's own list."""

import asyncio
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest

import semel
from tests.support import provider
from tests.support.payments import EFFECTS, in_state, reconciled, unprotected
from tests.support.provider import Order, Receipt, scripted

pytestmark = pytest.mark.usefixtures("record")


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=EFFECTS) as client:
        yield client


async def charge_all(client, ids):
    return {f"charge:{id}": await client.call(unprotected(Order(id))) for id in ids}


async def test_a_ledger_that_agrees_with_the_provider_is_clean(client):
    await charge_all(client, "abc")

    report = await client.audit(unprotected, provider.statement())

    assert (report, report.clean) == (semel.Audit(matched=3), True)


async def test_each_kind_of_disagreement_is_reported_by_key(client):
    listed = await charge_all(client, ["fine", "lost", "altered", "twice"])
    del listed["charge:lost"]
    listed["charge:altered"] = replace(listed["charge:altered"], amount=1)
    extra = [("charge:twice", Receipt("ch_2", 100)), ("charge:stranger", Receipt("ch_3", 5))]

    report = await client.audit(unprotected, [*listed.items(), *extra])

    assert report == semel.Audit(
        matched=1,
        missing_in_ledger=["charge:stranger"],
        missing_at_provider=["charge:lost"],
        different=["charge:altered"],
        duplicated=["charge:twice"],
    )
    assert not report.clean


async def test_a_charge_that_the_ledger_still_doubts_is_missing_in_it(client):
    await client.start(unprotected(scripted("accept drop")))
    await in_state(client, "charge:1", "needs_reconciliation")

    report = await client.audit(unprotected, provider.statement())

    assert report == semel.Audit(missing_in_ledger=["charge:1"], would_settle=["charge:1"])


async def test_refusals_and_other_effects_are_not_expected_at_the_provider(client):
    await client.call(reconciled(Order("other")))
    with pytest.raises(semel.EffectFailedError):
        await client.call(unprotected(scripted("decline")))

    assert await client.audit(unprotected, []) == semel.Audit()


async def test_since_and_until_bound_what_is_expected_at_the_provider(client):
    for id in "abc":
        await charge_all(client, id)
        await asyncio.sleep(0.05)
    since, until = [(await client.effect(f"charge:{id}")).created_at for id in "bc"]

    report = await client.audit(unprotected, [], since=since, until=until)

    assert report.missing_at_provider == ["charge:b"]


async def test_records_may_stream_as_plain_json_to_a_client_that_knows_only_the_name(url, client):
    listed = await charge_all(client, ["a", 'it\'s "b" 🧾'])

    async def records():
        for key, receipt in listed.items():
            yield key, {"amount": receipt.amount, "id": receipt.id}

    async with semel.connect(url) as auditor:
        assert await auditor.audit("unprotected", records()) == semel.Audit(matched=2)


@dataclass
class Settlement:
    amount: Decimal
    at: datetime


async def test_receipts_are_compared_as_values_and_not_as_text(url):
    @semel.effect(key=lambda: "settle")
    def settle() -> Settlement:
        return Settlement(Decimal("1.10"), datetime(2030, 1, 1, tzinfo=UTC))

    async with semel.connect(url, serve=[settle]) as client:
        receipt = await client.call(settle())
        for form in (receipt, {"at": "2030-01-01T01:00:00+01:00", "amount": "1.1"}):
            assert await client.audit(settle, [("settle", form)]) == semel.Audit(matched=1)
        assert (await client.audit(settle, [("settle", "nonsense")])).different == ["settle"]


async def test_a_duplicate_is_found_however_far_apart_its_records_are(client):
    listed = list((await charge_all(client, "a")).items())
    strangers = [(f"stranger:{n}", None) for n in range(5000)]

    report = await client.audit(unprotected, iter(listed + strangers + listed))

    assert (report.duplicated, len(report.missing_in_ledger)) == (["charge:a"], 5000)


@pytest.mark.parametrize("malformed", ["ab", ("key",), (None, {}), ("key", object())])
async def test_a_malformed_record_is_refused_by_its_number(client, malformed):
    with pytest.raises(semel.SemelError, match=r"ecord 2\b"):
        await client.audit(unprotected, [("fine", None), malformed])
