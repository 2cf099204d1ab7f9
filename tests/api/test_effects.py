"""Keys, claims and receipts: what a caller gets from the ledger when nothing is in doubt."""

import asyncio
from dataclasses import replace

import pytest

import semel
from tests.support import provider
from tests.support.payments import EFFECTS, declare, events, in_state, pay, send, unprotected
from tests.support.provider import Order, Receipt, scripted
from tests.support.waiting import reaches

pytestmark = pytest.mark.usefixtures("record")
KEY = Order().key


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[pay, *EFFECTS], grace=0) as client:
        yield client


async def test_an_effect_is_sent_once_and_its_receipt_is_kept(client):
    receipt = await client.call(pay(Order()))

    assert provider.charges(KEY) == [receipt]
    entry = await client.effect(KEY)
    assert (entry.state, entry.receipt, entry.attempts) == ("succeeded", vars(receipt), 1)
    assert events(entry) == ["claimed", "applied"]


async def test_the_claim_is_committed_before_the_provider_is_called(url):
    async with semel.connect(url) as observer:

        @semel.effect(key=lambda amount: "mine")
        async def look_at_own_claim(amount: int) -> list[object]:
            entry = await observer.effect("mine")
            return [str(entry.state), entry.effect, entry.payload]

        async with semel.connect(url, serve=[look_at_own_claim]) as client:
            seen = await client.call(look_at_own_claim(5))

    assert seen == ["in_progress", "look_at_own_claim", {"amount": 5}]


async def test_a_key_is_global_so_other_runs_get_the_stored_receipt(client):
    receipts = [await client.call(call(Order())) for call in (pay, pay, unprotected)]

    assert receipts == provider.charges(KEY) * 3
    assert provider.requests(KEY) == 1


async def test_the_default_key_is_the_step_id_so_each_call_is_its_own_effect(url):
    @semel.effect
    def identify() -> tuple[str, str]:
        return semel.current_effect().key, semel.current_step().id

    @semel.workflow
    async def twice() -> list[tuple[str, str]]:
        return [await identify(), await identify()]

    async with semel.connect(url, serve=[twice]) as client:
        pairs = await client.call(twice()) + await client.call(twice())
        stored = {entry.key for entry in await client.effects()}

    assert all(key == step_id for key, step_id in pairs)
    assert stored == {key for key, _ in pairs}
    assert len(stored) == 4


async def test_an_effect_with_a_key_may_not_capture_a_workflows_variables(url):
    @semel.workflow
    async def capture(order: Order) -> Receipt:
        @semel.effect(key=lambda: KEY)
        def charge() -> Receipt:
            return send(order)

        return await charge()

    async with semel.connect(url, serve=[capture]) as client:
        with pytest.raises(semel.RunFailedError, match=r"may not be a closure.*order"):
            await client.call(capture(Order()))
    assert provider.requests(KEY) == 0


async def test_an_effect_awaited_outside_a_workflow_points_to_client_call():
    with pytest.raises(semel.UsageError, match=r"client\.call"):
        await unprotected(Order())
    assert provider.requests(KEY) == 0


async def test_a_lone_effect_needs_a_key(client):
    with pytest.raises(semel.UsageError, match="needs a key="):
        await client.call(declare(key=None)(Order()))


@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("accept", "succeeded"),
        ("decline", "failed"),
        ("wait accept", "in_progress"),
        ("accept drop", "needs_reconciliation"),
    ],
)
async def test_another_payload_or_effect_is_refused_in_any_state(client, script, state):
    order = scripted(script)
    await client.start(unprotected(order))
    before = await in_state(client, KEY, state)

    with pytest.raises(semel.EffectConflictError, match="amount") as other_payload:
        await client.call(unprotected(replace(order, amount=999)), timeout=20)
    with pytest.raises(semel.EffectConflictError, match="the effect unprotected"):
        await client.call(EFFECTS[1](order), timeout=20)

    assert other_payload.value.key == KEY
    assert await client.effect(KEY) == before
    provider.release(KEY)
    assert provider.requests(KEY) == 1


async def test_another_payload_is_refused_even_when_every_thread_is_busy(url):
    order = scripted("wait accept")
    async with semel.connect(url, serve=[unprotected], threads=1) as client:
        await client.start(unprotected(order))
        await provider.waiting(KEY)
        try:
            with pytest.raises(semel.EffectConflictError):
                await client.call(unprotected(replace(order, amount=999)), timeout=5)
        finally:
            provider.release(KEY)


async def test_a_payload_is_the_same_if_it_is_equal_under_todays_annotations(url):
    @semel.effect(name="charge", key=lambda amount: KEY)
    def before(amount: int) -> Receipt:
        return send(Order(amount=amount))

    @semel.effect(name="charge", key=lambda amount, currency: KEY)
    def after(amount: int, currency: str = "EUR") -> Receipt:
        return send(Order(amount=amount))

    async with semel.connect(url, serve=[before]) as client:
        receipt = await client.call(before(5))
    async with semel.connect(url, serve=[after]) as client:
        assert await client.call(after(amount=5)) == receipt
        with pytest.raises(semel.EffectConflictError, match="currency"):
            await client.call(after(5, "USD"))
    assert provider.requests(KEY) == 1


async def test_the_key_and_the_reconciler_take_the_effects_arguments(url):
    @semel.effect(key=lambda id, *, cents, note: f"{id}/{cents}/{note}")
    def charge(id: str, *, cents: int, note: str = "none") -> str:
        raise ConnectionError

    @charge.reconciler(settle=0)
    def find(id: str, *, cents: int, note: str) -> semel.Applied[str]:
        return semel.Applied(f"{id} {cents} {note} under {semel.current_effect().key}")

    async with semel.connect(url, serve=[charge]) as client:
        assert await client.call(charge(cents=5, id="a")) == "a 5 none under a/5/none"


async def test_a_caller_waits_for_the_attempt_that_is_in_progress(client):
    order = scripted("wait accept")
    first = await client.start(pay(order))
    await provider.waiting(KEY)
    second = await client.start(pay(order))
    assert KEY in (await reaches(second, "waiting")).waiting_on

    provider.release(KEY)

    assert [await first.result(), await second.result()] == provider.charges(KEY) * 2


async def test_a_refusal_is_final_and_later_callers_get_the_stored_error(client):
    for _ in range(2):
        with pytest.raises(semel.EffectFailedError, match="card declined") as failure:
            await client.call(unprotected(scripted("decline")))

    assert (failure.value.key, failure.value.reason) == (KEY, "card declined")
    assert (await client.effect(KEY)).state == "failed"
    assert provider.requests(KEY) == 1


async def test_a_refusal_with_retry_after_is_tried_again_when_due(client):
    receipt = await client.call(unprotected(scripted("busy", "busy")))

    assert provider.charges(KEY) == [receipt]
    first, second, third = provider.moments(KEY, "request")
    assert min(second - first, third - second) >= 0.015


async def test_retry_bounds_the_attempts_that_are_refused(client):
    with pytest.raises(semel.EffectFailedError, match="too many requests"):
        await client.call(unprotected(scripted(*["busy"] * 9)))
    assert provider.requests(KEY) == 3


async def test_retrying_the_run_reopens_a_refused_effect(client):
    run = await client.start(pay(scripted("decline")))
    await reaches(run, "failed")

    await run.retry()

    assert [await run.result()] == provider.charges(KEY)
    story = ["claimed", "not_applied", "reopened", "claimed", "applied"]
    assert events(await client.effect(KEY)) == story


async def test_current_effect_keeps_its_key_and_counts_attempts(url):
    seen = []

    @semel.effect(key=lambda: "k", retry=semel.Retry(3))
    async def refused_twice() -> None:
        seen.append((semel.current_effect().key, semel.current_effect().attempt))
        if len(seen) < 3:
            raise semel.NotApplied("not yet", retry_after=0)

    async with semel.connect(url, serve=[refused_twice]) as client:
        await client.call(refused_twice())
    assert seen == [("k", 1), ("k", 2), ("k", 3)]


@pytest.mark.parametrize(
    ("declared", "connected"),
    [({"concurrency": 1}, {}), ({}, {"threads": 1})],
    ids=["slot", "thread"],
)
async def test_nothing_is_claimed_without_a_slot_and_a_thread(url, declared, connected):
    charge = declare(**declared)

    @semel.workflow
    async def both() -> list[Receipt]:
        return await asyncio.gather(charge(scripted("wait accept")), charge(Order("2")))

    async with semel.connect(url, serve=[both], **connected) as client:
        run = await client.start(both())
        await provider.waiting(KEY)
        await run.send("a commit after the first claim")
        claimed = [entry.key for entry in await client.effects()]
        provider.release(KEY)
        receipts = await run.result()

    assert claimed == [KEY]
    assert receipts == provider.charges(KEY) + provider.charges("charge:2")


async def test_the_ledger_outlives_purged_runs(client):
    receipt = await client.call(pay(Order()))

    assert await client.purge(older_than=0) == 1

    assert await client.call(pay(Order())) == receipt
    assert provider.requests(KEY) == 1


@pytest.mark.parametrize("order_id", ['it\'s "quoted"; --', "🧾%_", "k" * 1017])
async def test_a_key_may_be_any_text(client, order_id):
    order = Order(order_id)
    assert await client.call(pay(order)) == await client.call(pay(order))
    assert (await client.effect(order.key)).key == order.key


async def test_a_key_past_the_limit_is_refused_before_anything_is_sent(client):
    order = Order("k" * 1018)
    with pytest.raises(semel.LimitError):
        await client.call(unprotected(order))
    assert await client.runs() == []
