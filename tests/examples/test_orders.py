import asyncio
from datetime import timedelta

import httpx
import pytest

from examples.orders import providers, workflows
from examples.orders.app import app
from tests.support.waiting import eventually

LARGE = workflows.APPROVAL_THRESHOLD + 1


class Shop:
    def __init__(self, http):
        self.http = http

    async def order(self, amount, order_id="A1", **more):
        return await self.http.post("/orders", json={"orderId": order_id, "amount": amount, **more})

    async def amend(self, amount, **headers):
        return await self.http.patch("/orders/A1", json={"amount": amount}, headers=headers)

    async def decide(self, version, approved=True):
        verdict = {"version": version, "approved": approved, "by": "finance"}
        return await self.http.post("/approvals/A1", json=verdict)

    async def asked(self, version):
        async def look():
            waiting = (await self.http.get("/approvals")).json()
            return [asked for asked in waiting if asked["version"] == version]

        return (await eventually(look))[0]

    async def outcome(self, order_id="A1"):
        async def look():
            return (await self.http.get(f"/orders/{order_id}")).json()["outcome"]

        return await eventually(look)


@pytest.fixture
async def shop(url, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMEL_DATABASE_URL", url)
    monkeypatch.setenv("ORDERS_PAYMENTS_FILE", str(tmp_path / "payments.db"))
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://shop") as http,
    ):
        yield Shop(http)


def paid(reference="charge:A1"):
    return [payment.amount for payment in providers.payments(reference)]


async def test_two_concurrent_posts_make_one_run_and_one_charge(shop):
    answers = [r.json() for r in await asyncio.gather(shop.order(1200), shop.order(1200))]

    assert answers[0]["runId"] == answers[1]["runId"]
    assert sorted(answer["duplicate"] for answer in answers) == [False, True]
    assert (await shop.outcome())["status"] == "shipped"
    assert (await shop.order(1200)).json() == {"runId": answers[0]["runId"], "duplicate": True}
    assert paid() == [1200]


async def test_another_order_gets_another_run(shop):
    one, other = (await shop.order(1200)).json(), (await shop.order(1200, "2027/7")).json()

    assert one["runId"] != other["runId"]
    assert not other["duplicate"]
    assert (await shop.outcome("2027/7"))["charged"] == 1200


async def test_a_bad_order_gets_400_naming_the_field_and_starts_nothing(shop):
    for body, field in [
        ({"amount": 5}, "orderId"),
        ({"orderId": " ", "amount": 5}, "orderId"),
        ({"orderId": "A1", "amount": -5}, "amount"),
        ({"orderId": "A1", "amount": 12.5}, "amount"),
        ({"orderId": "A\0", "amount": 5}, "NUL"),
    ]:
        response = await shop.http.post("/orders", json=body)
        assert response.status_code == 400
        assert field in response.json()["detail"]
    assert await app.state.client.runs() == []
    assert (await shop.http.get("/orders/A1")).status_code == 404


async def test_a_known_id_with_another_amount_gets_422(shop):
    await shop.order(1200)
    response = await shop.order(9900)

    assert response.status_code == 422
    assert "amount" in response.json()["detail"]
    await shop.outcome()
    assert paid() == [1200]


async def test_a_charge_whose_response_was_lost_is_found_and_not_repeated(shop, monkeypatch):
    pay = providers.pay

    def pay_and_drop_the_response(*request):
        pay(*request)
        raise ConnectionResetError

    monkeypatch.setattr(providers, "pay", pay_and_drop_the_response)
    await shop.order(1200)

    assert (await shop.outcome())["status"] == "shipped"
    assert paid() == [1200]


async def test_a_large_order_waits_up_to_a_day_for_approval(shop):
    await shop.order(LARGE)
    await shop.asked(1)
    (asked,) = await app.state.client.approvals()

    assert round((asked.deadline - asked.asked_at) / timedelta(hours=1)) == 24
    assert paid() == []
    assert (await shop.decide(1)).status_code == 200
    assert (await shop.outcome())["status"] == "shipped"
    assert paid() == [LARGE]


async def test_a_rejected_order_is_not_charged_and_stays_rejected(shop):
    await shop.order(LARGE)
    await shop.asked(1)
    await shop.decide(1, approved=False)

    assert (await shop.decide(1)).status_code == 409
    assert (await shop.outcome())["status"] == "rejected"
    assert paid() == []


async def test_an_order_that_nobody_approves_in_time_expires(shop, monkeypatch):
    monkeypatch.setattr(workflows, "APPROVAL_TIMEOUT", "50ms")
    await shop.order(LARGE)

    assert (await shop.outcome())["status"] == "expired"
    assert (await shop.decide(1)).status_code == 409
    assert paid() == []


async def test_an_amendment_makes_the_earlier_version_stale(shop):
    await shop.order(LARGE)
    await shop.asked(1)
    answers = [await shop.amend(2 * LARGE, **{"Idempotency-Key": "k"}) for _ in range(2)]

    assert [answer.json()["duplicate"] for answer in answers] == [False, True]
    assert (await shop.asked(2))["order"]["amount"] == 2 * LARGE
    stale = await shop.decide(1)
    assert stale.status_code == 409
    assert "version 2" in stale.json()["detail"]
    await shop.decide(2)
    assert (await shop.outcome())["charged"] == 2 * LARGE
    assert paid() == [2 * LARGE]
    assert (await shop.amend(5)).status_code == 409


async def test_an_approval_that_races_an_amendment_never_covers_the_new_amount(shop):
    await shop.order(LARGE)
    await shop.asked(1)
    await shop.amend(2 * LARGE)
    await shop.decide(1)

    await shop.asked(2)
    assert paid() == []


async def test_an_order_that_cannot_be_shipped_is_refunded(shop):
    await shop.order(1200, country="AQ")

    assert (await shop.outcome())["status"] == "refunded"
    assert paid() == paid("undo:charge:A1") == [1200]


async def test_a_declined_card_ends_the_order(shop, monkeypatch):
    monkeypatch.setattr(providers, "CARD_LIMIT", 1000)
    await shop.order(1200)

    assert (await shop.outcome())["status"] == "declined"
    assert paid() == []
