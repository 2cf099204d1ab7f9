"""Effects whose worker is killed, frozen or replaced in the middle of an attempt."""

import asyncio

import pytest

import semel
from tests.support import payments, provider
from tests.support.freezing import between_commits
from tests.support.payments import deduplicated, events, in_state, reconciled, unprotected
from tests.support.provider import Order, Receipt, scripted
from tests.support.waiting import eventually

KEY = Order().key
LEASE = 1.5


@pytest.fixture
async def worker(url, workers):
    return await workers.start(url, payments.__name__, lease=LEASE)


async def start_on_worker(url, call):
    async with semel.connect(url) as client:
        return (await client.start(call)).id


async def test_after_a_kill_each_protection_leads_to_one_charge(url, worker):
    found = Order("found", script=("accept wait",))
    lost = Order("lost", script=("wait accept",))
    resent = Order("resent", script=("dedupe wait", "dedupe"))
    doubtful = Order("doubtful", script=("accept wait",))
    calls = reconciled(found), reconciled(lost), deduplicated(resent), unprotected(doubtful)
    run_ids = [await start_on_worker(url, call) for call in calls]
    for order in (found, lost, resent, doubtful):
        await provider.waiting(order.key)

    worker.kill()

    async with semel.connect(url, serve=[payments], lease=LEASE) as client:
        for order, run_id in zip((found, lost, resent), run_ids, strict=False):
            assert [await client.run(run_id).result()] == provider.charges(order.key)
        entry = await in_state(client, doubtful.key, "needs_reconciliation")
    assert "lease ended" in entry.reason
    assert [provider.requests(o.key) for o in (found, lost, resent, doubtful)] == [1, 2, 2, 1]


async def test_a_frozen_workers_late_receipt_settles_the_doubt(url, worker):
    run_id = await start_on_worker(url, unprotected(scripted("accept wait")))
    await provider.waiting(KEY)
    async with semel.connect(url, serve=[payments], lease=LEASE) as client:
        with between_commits(url):
            worker.freeze()
        await in_state(client, KEY, "needs_reconciliation")

        provider.release(KEY)
        worker.thaw()

        assert [await client.run(run_id).result()] == provider.charges(KEY)
        assert not (await client.effect(KEY)).flagged


async def test_the_gap_a_worker_frozen_before_it_sends_charges_twice_and_is_flagged(url, worker):
    run_id = await start_on_worker(url, reconciled(scripted("wait accept")))
    await provider.waiting(KEY)
    async with semel.connect(url, serve=[payments], lease=LEASE) as client:
        with between_commits(url):
            worker.freeze()
        receipt = await client.run(run_id).result()

        provider.release(KEY)
        worker.thaw()

        [entry] = await eventually(lambda: client.effects(flagged=True))
        report = await client.audit(reconciled, provider.statement())
        seen = await client.resolve(
            KEY, semel.Applied(receipt), revision=entry.revision, by="ada", reason="refunded one"
        )
    assert (seen.flagged, seen.receipt) == (False, entry.receipt)
    first, second = provider.charges(KEY)
    assert first == receipt == Receipt(**entry.receipt)
    assert second.id in entry.history[-1].reason
    assert report.duplicated == [KEY]


async def test_a_deploy_lets_the_attempt_end_and_puts_nothing_in_doubt(url, worker):
    run_id = await start_on_worker(url, unprotected(scripted("accept wait")))
    await provider.waiting(KEY)
    async with semel.connect(url, serve=[payments], lease=LEASE) as client:
        worker.terminate()
        await asyncio.sleep(LEASE + 0.5)  # The closing worker must keep its lease.
        provider.release(KEY)

        assert [await client.run(run_id).result()] == provider.charges(KEY)
        assert events(await client.effect(KEY)) == ["claimed", "applied"]
    assert await worker.exited() == 0
