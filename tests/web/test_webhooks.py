import asyncio
import json
import sys

import pytest

import semel
from semel.web import GitHub, Resume, StandardWebhooks, Start, Stripe, create_app, webhook
from tests.web import shop
from tests.web.hosting import KEY, calling, problem
from tests.web.signing import SECRET, signed_by_github, signed_by_standard, signed_by_stripe

SIGNERS = {"stripe": signed_by_stripe, "standard": signed_by_standard, "github": signed_by_github}
BODY = json.dumps({"id": "evt_1", "type": "push"})


def start_one(event):
    return Start(shop.echo(event.payload))


from_stripe = webhook(Stripe(SECRET), name="stripe")(start_one)
from_standard = webhook(StandardWebhooks(SECRET), name="standard")(start_one)
from_github = webhook(GitHub(SECRET), name="github")(start_one)


@webhook(Stripe(SECRET))
async def payments(event):
    match event.type:
        case "paid":
            return Resume("payment:1", event.id)
        case "counted":
            return Start(shop.listen(2), token="counter", send=event.id)
        case "ordered":
            return Start(shop.echo(event.id), token="order:1")
        case "buggy":
            raise KeyError("a secret of the handler")
    return None


@webhook(Stripe(SECRET))
def in_a_thread(event):
    return asyncio.get_running_loop().run_in_executor(None, start_one, event)


@pytest.fixture
async def sender(client):
    """A caller with no key."""
    async with calling(create_app(client, key=KEY, webhooks=[sys.modules[__name__]])) as http:
        yield http


async def deliver(sender, name="payments", **event):
    body = json.dumps(event)
    return await sender.post(f"/webhooks/{name}", content=body, headers=signed_by_stripe(body))


async def test_a_handler_may_give_a_future(sender, client):
    answer = (await deliver(sender, "in_a_thread", id="evt_1", type="paid")).raise_for_status()
    assert (await client.run(answer.json()["runId"]).result())["type"] == "paid"


@pytest.mark.parametrize("name", SIGNERS)
async def test_a_repeated_delivery_starts_nothing(sender, client, name):
    posts = [
        sender.post(f"/webhooks/{name}", content=BODY, headers=SIGNERS[name](BODY))
        for _ in range(10)
    ]
    answers = [response.raise_for_status().json() for response in await asyncio.gather(*posts)]

    [info] = await client.runs()
    assert {answer["runId"] for answer in answers} == {info.id}
    assert [answer["duplicate"] for answer in answers].count(False) == 1
    assert await client.run(info.id).result() == json.loads(BODY)


@pytest.mark.parametrize("name", SIGNERS)
async def test_a_forged_delivery_starts_nothing(sender, client, name):
    sign = SIGNERS[name]
    with_the_apis_key = {"Authorization": f"Bearer {KEY}"}

    for headers in ({}, with_the_apis_key, sign(BODY + " "), sign(BODY, "whsec_" + "b3Ro" * 8)):
        problem(await sender.post(f"/webhooks/{name}", content=BODY, headers=headers), 400)
    assert await client.runs() == []


@pytest.mark.parametrize("name", ["stripe", "standard"])
async def test_a_stale_delivery_starts_nothing(sender, client, name):
    stale = SIGNERS[name](BODY, age=360)

    response = await sender.post(f"/webhooks/{name}", content=BODY, headers=stale)

    assert "clock" in problem(response, 400)["detail"]
    assert await client.runs() == []


async def test_a_repeat_whose_body_has_changed_is_still_a_repeat(sender):
    first = await deliver(sender, "stripe", id="evt_1", pending_webhooks=2)
    again = await deliver(sender, "stripe", id="evt_1", pending_webhooks=1)

    assert again.json() == first.json() | {"duplicate": True}


async def test_another_delivery_with_other_input_for_a_token_is_refused(sender):
    await deliver(sender, id="evt_1", type="ordered")

    problem(await deliver(sender, id="evt_2", type="ordered"), 422)


async def test_an_early_delivery_is_held_and_arrives_once(sender, client):
    early = await deliver(sender, id="evt_1", type="paid")
    run = await client.start(shop.listen(2), token="payment:1")
    again = await deliver(sender, id="evt_1", type="paid")
    await deliver(sender, id="evt_2", type="paid")

    assert early.json() == {"outcome": "held", "runId": None, "duplicate": False}
    assert again.json() == {"outcome": "delivered", "runId": run.id, "duplicate": True}
    assert await run.result() == ["evt_1", "evt_2"]


@pytest.mark.parametrize(("token", "type"), [("payment:1", "paid"), ("counter", "counted")])
async def test_a_delivery_for_an_ended_run_is_acknowledged_and_logged(
    sender, client, caplog, token, type
):
    await (await client.start(shop.listen(2), token=token)).terminate()

    late = await deliver(sender, id="evt_1", type=type)

    assert (late.status_code, late.json()["outcome"]) == (200, "closed")
    assert "evt_1" in caplog.text


async def test_deliveries_share_a_run_that_gets_each_once(sender, client):
    for id in ("evt_1", "evt_1", "evt_2"):
        await deliver(sender, id=id, type="counted")

    [info] = await client.runs()
    assert await client.run(info.id).result() == ["evt_1", "evt_2"]


async def test_an_address_that_was_entered_with_a_last_slash_works_too(sender):
    assert (await deliver(sender, "stripe/", id="evt_1")).status_code == 200


async def test_an_event_of_no_interest_is_acknowledged(sender):
    assert (await deliver(sender, id="evt_1", type="other")).json()["outcome"] == "ignored"


async def test_a_failing_handler_is_not_acknowledged_and_gives_nothing_away(sender):
    assert "secret" not in problem(await deliver(sender, id="evt_1", type="buggy"), 500)["detail"]


async def test_a_delivery_is_acknowledged_only_after_its_commit(postgres_url, proxy):
    async with (
        semel.connect(proxy.route(postgres_url)) as client,
        calling(create_app(client, key=KEY, webhooks=[from_stripe])) as sender,
    ):
        proxy.cut(refuse=True)
        answer = asyncio.create_task(deliver(sender, "stripe", id="evt_1"))
        answered, _ = await asyncio.wait([answer], timeout=0.3)
        proxy.restore()

        assert not answered
        assert (await answer).json()["runId"] == (await client.runs())[0].id


def test_two_webhooks_cannot_share_a_name(client):
    twin = webhook(GitHub(SECRET), name="stripe")(start_one)

    with pytest.raises(semel.UsageError, match="Two webhooks are named 'stripe'"):
        create_app(client, key=KEY, webhooks=[from_stripe, twin])
