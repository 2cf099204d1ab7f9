"""What follows when an attempt ends with no word on what the provider did."""

import asyncio

import pytest

import semel
from tests.support import provider
from tests.support.payments import (
    EFFECTS,
    QUICK,
    SETTLE,
    declare,
    deduplicated,
    events,
    in_state,
    look_up,
    pay,
    reconciled,
    send,
    unprotected,
)
from tests.support.provider import Order, Receipt, scripted
from tests.support.waiting import eventually, reaches

pytestmark = pytest.mark.usefixtures("record")
KEY = Order().key
OPERATOR = "needs_reconciliation"


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[pay, *EFFECTS], grace=0) as client:
        yield client


async def left_to_the_operator(url, effect, order):
    """Call the effect alone, and return its entry once its run is parked on an operator."""
    async with semel.connect(url, serve=[effect]) as client:
        run = await client.start(effect(order))
        entry = await in_state(client, KEY, OPERATOR)
        await reaches(run, "waiting")
    return entry


async def receipt_of(url, effect, order):
    async with semel.connect(url, serve=[effect]) as client:
        return await client.call(effect(order), timeout=30)


@pytest.mark.parametrize(
    "error",
    [
        TimeoutError(),
        semel.FatalError("a step would stop here"),
        semel.RetryableError("a step would go again", after=0),
        asyncio.CancelledError(),
        SystemExit(1),
        StopIteration(),
        ExceptionGroup("one of several", [semel.NotApplied("declined")]),
        semel.NotApplied("declined", retry_after="whenever"),
    ],
    ids=lambda error: type(error).__name__,
)
async def test_anything_but_a_plain_not_applied_leaves_the_effect_in_doubt(url, error):
    @semel.effect(key=lambda order: order.key, retry=QUICK)
    def charge_then_raise(order: Order) -> Receipt:
        send(order)
        raise error

    entry = await left_to_the_operator(url, charge_then_raise, Order())

    assert events(entry) == ["claimed", "doubted", "escalated"]
    assert provider.requests(KEY) == 1


async def test_a_run_in_doubt_is_parked_and_says_what_it_waits_for(client):
    run = await client.start(pay(scripted("accept drop")))

    entry = await in_state(client, KEY, OPERATOR)

    assert f"an operator to resolve effect {KEY!r}" in (await reaches(run, "waiting")).waiting_on
    assert entry.run_id == run.id
    assert "ConnectionError" in entry.reason


async def test_a_provider_that_dedupes_is_sent_the_same_key_again(client):
    receipt = await client.call(deduplicated(scripted("dedupe drop", "drop", "dedupe")))

    assert (provider.charges(KEY), provider.requests(KEY)) == ([receipt], 3)


async def test_retry_bounds_the_resends_and_then_an_operator_is_needed(url):
    await left_to_the_operator(url, deduplicated, scripted(*["dedupe error"] * 9))
    assert (len(provider.charges(KEY)), provider.requests(KEY)) == (1, 3)


async def test_nothing_is_sent_again_once_the_window_from_the_first_attempt_has_passed(url):
    forgetful = declare(dedupes="200ms")
    async with semel.connect(url, serve=[forgetful]) as client:
        await client.start(forgetful(scripted("accept wait drop")))
        await provider.waiting(KEY)
        await asyncio.sleep(0.2)
        provider.release(KEY)
        await in_state(client, KEY, OPERATOR)
    assert provider.requests(KEY) == 1


async def test_the_reconciler_is_asked_only_when_the_resends_are_spent(url):
    both = declare(dedupes="1h", settle=SETTLE)

    receipt = await receipt_of(url, both, scripted(*["dedupe error"] * 9))

    assert (provider.charges(KEY), provider.requests(KEY)) == ([receipt], 3)
    assert provider.moments(KEY, "lookup")[0] > provider.moments(KEY, "request")[-1]


@pytest.mark.parametrize("refusal", ["decline", "busy"])
async def test_a_later_refusal_says_nothing_about_an_earlier_attempt(url, refusal):
    entry = await left_to_the_operator(url, deduplicated, scripted("dedupe drop", *[refusal] * 9))

    assert "failed" not in [change.state for change in entry.history]
    assert len(provider.charges(KEY)) == 1


@pytest.mark.parametrize("fault", ["accept drop", "accept error", "accept-late drop"])
async def test_the_reconciler_finds_a_charge_whose_response_was_lost(client, fault):
    receipt = await client.call(reconciled(scripted(fault)))

    assert (provider.charges(KEY), provider.requests(KEY)) == ([receipt], 1)
    assert events(await client.effect(KEY)) == ["claimed", "doubted", "applied"]


async def test_a_lost_request_is_sent_again_only_after_a_settled_look_up(client):
    receipt = await client.call(reconciled(scripted("drop")))

    assert provider.charges(KEY) == [receipt]
    first, second = provider.moments(KEY, "request")
    assert first + SETTLE - 0.05 <= provider.moments(KEY, "lookup")[-1] <= second


async def test_absent_does_not_count_if_the_look_up_began_too_early_however_late_it_ends(url):
    patient = declare(settle=1)
    order = scripted("accept-late drop", lookups=("wait",))
    async with semel.connect(url, serve=[patient]) as client:
        run = await client.start(patient(order))
        await provider.waiting(KEY)
        await asyncio.sleep(1.05)
        provider.release(KEY)
        assert [await run.result()] == provider.charges(KEY)


async def test_each_absent_permits_one_attempt_and_retry_bounds_them(url):
    hasty = declare(settle=0)
    with pytest.raises(semel.EffectFailedError, match="no record"):
        await receipt_of(url, hasty, scripted(*["drop"] * 9))
    assert (provider.requests(KEY), provider.lookups(KEY), provider.charges(KEY)) == (3, 3, [])


async def test_a_reconciler_that_cannot_tell_is_asked_again(client):
    receipt = await client.call(reconciled(scripted("accept drop", lookups=("drop", "drop"))))

    assert (provider.charges(KEY), provider.lookups(KEY)) == ([receipt], 3)


async def test_retry_bounds_the_look_ups_and_then_an_operator_is_needed(url):
    await left_to_the_operator(url, reconciled, scripted("drop", lookups=("drop",) * 9))
    assert (provider.requests(KEY), provider.lookups(KEY)) == (1, 3)


@pytest.mark.parametrize(
    "answer", [None, False, semel.Absent, semel.Abandoned(), semel.Applied("no receipt")], ids=repr
)
async def test_a_reconcilers_malformed_answer_settles_nothing(url, answer):
    charge = declare()

    @charge.reconciler(settle=0)
    async def find(order: Order):
        return answer

    entry = await left_to_the_operator(url, charge, scripted("accept drop"))

    assert (entry.receipt, provider.requests(KEY)) == (None, 1)


@pytest.mark.parametrize("receipt", [object(), "x" * 2**24], ids=["not a str", "too large"])
async def test_a_receipt_that_cannot_be_stored_goes_to_the_operator(url, receipt):
    @semel.effect(key=lambda order: order.key, dedupes="1h", retry=QUICK)
    def charge(order: Order) -> str:
        send(order)
        return receipt

    entry = await left_to_the_operator(url, charge, Order())

    assert "receipt cannot be stored" in entry.reason
    assert provider.requests(KEY) == 1


@pytest.mark.parametrize("protection", [{"settle": 0}, {"dedupes": "1h"}, {}], ids=str)
async def test_a_timeout_does_not_end_an_attempt_whose_thread_is_still_sending(url, protection):
    charge = declare(timeout="100ms", **protection)
    async with semel.connect(url, serve=[charge]) as client:
        run = await client.start(charge(scripted("wait accept")))
        await reaches(run, "waiting")
        assert (await client.effect(KEY)).state in ("unknown", OPERATOR)

        provider.release(KEY)

        assert [await run.result(30)] == provider.charges(KEY)
        assert not (await client.effect(KEY)).flagged
    assert provider.requests(KEY) == 1


async def test_a_coroutine_that_times_out_is_in_doubt(url):
    @semel.effect(key=lambda order: order.key, timeout="20ms")
    async def charge(order: Order) -> None:
        send(order)
        await asyncio.Event().wait()

    entry = await left_to_the_operator(url, charge, Order())

    assert "TimeoutError" in entry.reason
    assert provider.requests(KEY) == 1


async def test_a_doubt_with_no_live_caller_goes_to_the_operator(url):
    slow = declare(settle="1h")
    async with semel.connect(url, serve=[slow], lease="1s") as client:
        run = await client.start(slow(scripted("drop")))
        await eventually(lambda: provider.lookups(KEY))
        await run.terminate()
        entry = await in_state(client, KEY, OPERATOR)
    assert "no live run" in entry.reason


async def test_a_receipt_is_recorded_although_its_run_was_terminated(client):
    run = await client.start(pay(scripted("accept wait")))
    await provider.waiting(KEY)
    await run.terminate()

    provider.release(KEY)

    entry = await in_state(client, KEY, "succeeded")
    assert [Receipt(**entry.receipt)] == provider.charges(KEY)


async def test_many_callers_of_one_doubtful_effect_make_one_new_attempt(client):
    order = scripted("drop")

    receipts = await asyncio.gather(*(client.call(reconciled(order)) for _ in range(10)))

    assert (receipts, provider.requests(KEY)) == (provider.charges(KEY) * 10, 2)


async def test_a_reconciler_deployed_later_does_not_overrule_the_wait_for_an_operator(url):
    order = scripted("drop")
    await left_to_the_operator(url, unprotected, order)
    improved = declare("unprotected", settle=0)

    await left_to_the_operator(url, improved, order)

    assert provider.requests(KEY) == 1


async def test_the_operator_and_the_log_are_told_why_the_reconciler_failed(url, caplog):
    charge = declare()

    @charge.reconciler(settle=0)
    def find(order: Order):
        raise LookupError("Search is down.")

    entry = await left_to_the_operator(url, charge, scripted("accept drop"))

    assert "Search is down." in entry.reason
    assert any("reconciler" in line and "Search is down." in line for line in caplog.messages)


async def test_an_async_effect_may_have_a_plain_reconciler(url):
    @semel.effect(key=lambda order: order.key)
    async def charge(order: Order) -> Receipt:
        return await asyncio.to_thread(send, order)

    charge.reconciler(settle=SETTLE)(look_up)

    assert [await receipt_of(url, charge, scripted("accept drop"))] == provider.charges(KEY)


async def test_a_look_up_that_a_deploy_cuts_short_counts_as_none(url):
    charge, asked = declare(), asyncio.Event()

    @charge.reconciler(settle=0)
    async def find(order: Order):
        asked.set()
        await asyncio.Future()

    async with semel.connect(url) as client:
        async with semel.connect(url, serve=[charge], grace=0) as worker:
            await worker.start(charge(scripted("accept drop")))
            await asked.wait()
        assert [c.event for c in (await client.effect(KEY)).history] == ["claimed", "doubted"]
