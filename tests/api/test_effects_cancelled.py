"""A claimed effect outlasts cancellation, and once cancelled is never sent again."""

import asyncio

import pytest

import semel
from tests.support import provider
from tests.support.payments import SETTLE, declare, in_state, pay, resolve, unprotected
from tests.support.provider import Order, Receipt, scripted
from tests.support.record import note
from tests.support.waiting import eventually, reaches

pytestmark = pytest.mark.usefixtures("record")
KEY = Order().key


async def heard_of_cancellation(run):
    """Return once the workflow has told its effect that it is no longer wanted."""

    async def told():
        return any(
            (e.kind, e.action) == ("effect", "cancel_requested") for e in await run.history()
        )

    await eventually(told)


async def cancel_in_flight(client, call):
    run = await client.start(call)
    await provider.waiting(KEY)
    await run.cancel()
    await heard_of_cancellation(run)
    provider.release(KEY)
    return run


@semel.step
async def remark(what: str) -> None:
    note(what)


async def test_the_await_gives_the_receipt_and_cancellation_lands_at_the_next_wait(url, record):
    @semel.workflow
    async def pay_and_wait(order: Order) -> None:
        receipt = await unprotected(order)
        try:
            await semel.sleep("1h")
        finally:
            await remark(receipt.id)

    async with semel.connect(url, serve=[pay_and_wait]) as client:
        await reaches(
            await cancel_in_flight(client, pay_and_wait(scripted("wait accept"))), "cancelled"
        )

    assert record.entries() == [receipt.id for receipt in provider.charges(KEY)]
    assert provider.requests(KEY) == 1


async def test_asyncio_timeout_gives_the_real_outcome_and_leaves_no_cancellation_behind(url):
    @semel.workflow
    async def impatient(order: Order) -> Receipt:
        async with asyncio.timeout(None) as limit:
            expiring = asyncio.create_task(semel.receive("time is up"))
            expiring.add_done_callback(lambda _: limit.reschedule(0))
            receipt = await unprotected(order)
        await remark("went on")
        return receipt

    async with semel.connect(url, serve=[impatient]) as client:
        run = await client.start(impatient(scripted("wait accept")))
        await provider.waiting(KEY)
        await run.send("time is up")
        await heard_of_cancellation(run)
        provider.release(KEY)
        assert [await run.result()] == provider.charges(KEY)


async def test_a_cancelled_effect_is_looked_up_and_not_sent_again(url):
    both = declare(dedupes="1h", settle=SETTLE)
    async with semel.connect(url, serve=[both]) as client:
        run = await cancel_in_flight(client, both(scripted("accept wait drop")))
        assert [await run.result()] == provider.charges(KEY)
    assert provider.requests(KEY) == 1


@pytest.mark.parametrize("script", ["wait drop", "wait busy"])
async def test_a_cancelled_effect_that_did_not_happen_stays_unsent(url, script):
    both = declare(dedupes="1h", settle=0)
    async with semel.connect(url, serve=[both]) as client:
        await reaches(await cancel_in_flight(client, both(scripted(script))), "cancelled")
        assert (await client.effect(KEY)).state == "failed"
    assert (provider.requests(KEY), provider.charges(KEY)) == (1, [])


async def test_a_cancelled_run_still_waits_for_the_operators_word(url):
    async with semel.connect(url, serve=[pay]) as client:
        run = await client.start(pay(scripted("drop")))
        await in_state(client, KEY, "needs_reconciliation")
        await run.cancel()
        await heard_of_cancellation(run)
        await reaches(run, "waiting")

        await resolve(client, KEY, semel.Absent())

        await reaches(run, "cancelled")
    assert provider.requests(KEY) == 1


async def test_an_effect_that_is_cancelled_before_its_claim_is_never_sent(url):
    one_at_a_time = declare(concurrency=1)
    async with semel.connect(url, serve=[one_at_a_time]) as client:
        first = await client.start(one_at_a_time(scripted("wait accept")))
        await provider.waiting(KEY)
        second = await client.start(one_at_a_time(Order("2")))
        await reaches(second, "waiting")
        await second.cancel()
        await reaches(second, "cancelled")
        provider.release(KEY)
        await first.result()
        assert [entry.key for entry in await client.effects()] == [KEY]
    assert provider.requests("charge:2") == 0


async def test_a_return_awaits_the_effects_of_the_tasks_that_it_cancels(url):
    @semel.workflow
    async def hasty(order: Order) -> bool:
        charging = asyncio.create_task(unprotected(order))
        await semel.receive("return")
        return charging.done()

    async with semel.connect(url, serve=[hasty]) as client:
        run = await client.start(hasty(scripted("wait accept")))
        await provider.waiting(KEY)
        await run.send("return")
        await heard_of_cancellation(run)
        assert (await run.info()).ended_at is None

        provider.release(KEY)

        assert await run.result() is False
        assert (await client.effect(KEY)).state == "succeeded"
