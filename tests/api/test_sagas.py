"""A saga undoes, in reverse, what its run is known to have done."""

import asyncio
import sys

import pytest

import semel
from tests.support import provider
from tests.support.payments import in_state, pay, resolve, unprotected
from tests.support.provider import Order, Receipt, scripted
from tests.support.record import note
from tests.support.waiting import eventually, reaches

pytestmark = pytest.mark.usefixtures("record")
KEY = Order().key
UNDO_KEY = f"undo:{KEY}"


@semel.effect
def refund(receipt: Receipt, script: tuple[str, ...] = ()) -> None:
    note(f"refund {receipt.id}")
    provider.charge(semel.current_effect().key, Order(amount=-receipt.amount, script=script))


@semel.step
async def reserve(item: str) -> str:
    return item


@semel.step
async def put_back(item: str) -> None:
    note(f"put back {item}")


@semel.workflow
async def buy(order: Order, then: str = "fail", refunding: tuple[str, ...] = ()) -> Receipt:
    async with semel.saga() as saga:
        await saga.run(reserve("book"), undo=put_back)
        receipt = await saga.run(unprotected(order), undo=lambda paid: refund(paid, refunding))
        await saga.run(reserve("box"), undo=put_back)
        if then == "fail":
            raise ValueError("out of stamps")
        if then == "wait":
            await semel.receive("never")
        return receipt


@semel.workflow(timeout="1s")
async def buy_in_time(order: Order) -> None:
    async with semel.saga() as saga:
        await saga.run(unprotected(order), undo=refund)
        await semel.receive("never")


@semel.workflow
async def buy_both(one: Order, other: Order) -> None:
    async with semel.saga() as saga:
        await asyncio.gather(*(saga.run(unprotected(o), undo=refund) for o in (one, other)))


@semel.workflow
async def buy_through_a_child(order: Order) -> None:
    async with semel.saga() as saga:
        await saga.run(pay(order), undo=refund)
        raise ValueError("out of stamps")


@pytest.fixture
async def client(url):
    async with semel.connect(url, serve=[sys.modules[__name__]], grace=0) as client:
        yield client


def everything_undone():
    [receipt] = provider.charges(KEY)
    return ["put back box", f"refund {receipt.id}", "put back book"]


async def test_a_saga_that_succeeds_undoes_nothing(client, record):
    assert [await client.call(buy(Order(), "succeed"))] == provider.charges(KEY)
    assert record.entries() == []


async def test_a_failure_undoes_in_reverse_with_each_result_and_is_then_raised(client, record):
    with pytest.raises(semel.RunFailedError, match="out of stamps"):
        await client.call(buy(Order()))
    assert record.entries() == everything_undone()


async def test_the_undo_has_a_derived_key_and_the_first_effect_stays_in_the_ledger(client):
    await reaches(await client.start(buy(Order())), "failed")

    ledger = {entry.key: (entry.state, entry.undone) for entry in await client.effects()}

    assert ledger == {KEY: ("succeeded", True), UNDO_KEY: ("succeeded", False)}
    assert [receipt.amount for receipt in provider.charges(UNDO_KEY)] == [-100]


async def test_an_undone_effect_gives_no_receipt_and_is_not_sent_again(client):
    await reaches(await client.start(buy(Order())), "failed")

    with pytest.raises(semel.EffectUndoneError, match="new key"):
        await client.call(unprotected(Order()))
    assert provider.requests(KEY) == 1


async def test_a_call_that_was_not_applied_is_not_undone(client, record):
    with pytest.raises(semel.RunFailedError, match="card declined"):
        await client.call(buy(scripted("decline")))
    assert record.entries() == ["put back book"]


async def test_a_receipt_that_another_run_earned_is_not_undone(client, record):
    await client.call(pay(Order()))

    await reaches(await client.start(buy(Order())), "failed")

    assert record.entries() == ["put back box", "put back book"]
    assert not (await client.effect(KEY)).undone


async def test_an_effect_in_doubt_is_undone_once_it_is_known_to_have_happened(client, record):
    run = await client.start(buy(scripted("accept drop")))
    await in_state(client, KEY, "needs_reconciliation")
    await run.cancel()
    await reaches(run, "waiting")
    assert record.entries() == []

    await resolve(client, KEY, semel.Applied(provider.charges(KEY)[0]))

    await reaches(run, "cancelled")
    assert record.entries() == everything_undone()[1:]


async def test_cancelling_during_the_charge_refunds_it(client):
    run = await client.start(buy(scripted("wait accept"), "wait"))
    await provider.waiting(KEY)
    await run.cancel()

    provider.release(KEY)

    await reaches(run, "cancelled")
    assert len(provider.charges(KEY)) == len(provider.charges(UNDO_KEY)) == 1


@pytest.mark.parametrize("then", ["wait", "fail"])
async def test_an_undo_is_shielded_from_cancellation(client, record, then):
    run = await client.start(buy(Order(), then, refunding=("wait busy",)))
    if then == "wait":
        await reaches(run, "waiting")
        await run.cancel()
    await provider.waiting(UNDO_KEY)

    await run.cancel()
    provider.release(UNDO_KEY)

    with pytest.raises((semel.RunCancelledError, semel.RunFailedError)):
        await run.result()
    assert list(dict.fromkeys(record.entries())) == everything_undone()
    assert (provider.requests(UNDO_KEY), len(provider.charges(UNDO_KEY))) == (2, 1)


async def test_a_workflows_timeout_undoes_and_then_fails_it(client):
    with pytest.raises(semel.RunFailedError, match="TimeoutError"):
        await client.call(buy_in_time(Order()))
    assert len(provider.charges(KEY)) == len(provider.charges(UNDO_KEY))


async def test_a_failed_undo_skips_no_other_and_fails_the_run_visibly(client, record):
    with pytest.raises(semel.RunFailedError, match=r"out of stamps.*card declined") as failure:
        await client.call(buy(Order(), refunding=("decline",)))

    assert failure.value.type == "UndoError"
    assert record.entries() == everything_undone()
    assert not (await client.effect(KEY)).undone


async def test_a_failed_undo_fails_a_cancelled_run_too(client):
    run = await client.start(buy(Order(), "wait", refunding=("decline",)))
    await reaches(run, "waiting")
    await run.cancel()
    assert "UndoError" in (await reaches(run, "failed")).error


async def test_an_undo_in_doubt_waits_for_the_operator_and_is_not_repeated(client, record):
    run = await client.start(buy(Order(), refunding=("accept drop",)))

    await resolve(client, UNDO_KEY, semel.Applied(None))

    await reaches(run, "failed")
    assert record.entries() == everything_undone()


async def test_a_call_beside_the_one_that_failed_is_awaited_and_undone(client):
    run = await client.start(buy_both(scripted("wait accept"), Order("2", script=("decline",))))
    await in_state(client, "charge:2", "failed")
    await provider.waiting(KEY)

    provider.release(KEY)

    await reaches(run, "failed")
    assert len(provider.charges(KEY)) == len(provider.charges(UNDO_KEY)) == 1


async def test_a_child_workflow_can_be_undone(client, record):
    with pytest.raises(semel.RunFailedError, match="out of stamps"):
        await client.call(buy_through_a_child(Order()))
    assert record.entries() == [f"refund {provider.charges(KEY)[0].id}"]


async def test_a_run_that_has_undone_something_cannot_be_retried(client):
    run = await client.start(buy(scripted("decline")))
    await reaches(run, "failed")
    with pytest.raises(semel.RunStateError, match="has undone its work"):
        await run.retry()


async def test_terminating_undoes_nothing(client, record):
    run = await client.start(buy(Order(), "wait"))
    await reaches(run, "waiting")
    await run.terminate()
    await reaches(run, "cancelled")
    assert record.entries() == []


async def test_a_worker_that_stops_inside_a_saga_undoes_nothing_and_the_next_can(url, record):
    async with semel.connect(url, serve=[buy]) as client:
        run_id = (run := await client.start(buy(Order(), "wait"))).id
        await reaches(run, "waiting")
    assert record.entries() == []

    async with semel.connect(url, serve=[buy]) as client:
        await client.run(run_id).cancel()
        await reaches(client.run(run_id), "cancelled")
    assert record.entries() == everything_undone()


async def test_a_kill_during_an_undo_repeats_no_refund(url, workers, record):
    worker = await workers.start(url, "tests.api.test_sagas", lease="1s")
    async with semel.connect(url) as client:
        run = await client.start(buy(Order(), refunding=("accept die",)))
        await eventually(lambda: not worker.alive)

        async with semel.connect(url, serve=[buy], lease="1s"):
            await resolve(client, UNDO_KEY, semel.Applied(None))
            await reaches(run, "failed")
    assert record.entries() == everything_undone()


async def test_an_undo_that_would_not_be_journalled_is_refused_before_the_call(url):
    def refund_directly(receipt: Receipt) -> None:
        note("this would be repeated on every replay")

    @semel.workflow
    async def careless(order: Order) -> None:
        async with semel.saga() as saga:
            await saga.run(unprotected(order), undo=refund_directly)
            raise ValueError("out of stamps")

    async with semel.connect(url, serve=[careless]) as client:
        with pytest.raises(semel.RunFailedError, match="undo= takes"):
            await client.call(careless(Order()))
    assert provider.requests(KEY) == 0


async def test_continue_as_new_is_refused_inside_a_saga(url, record):
    @semel.workflow
    async def restless() -> None:
        async with semel.saga() as saga:
            await saga.run(reserve("book"), undo=put_back)
            return await semel.continue_as_new(restless())

    async with semel.connect(url, serve=[restless]) as client:
        assert "continue_as_new" in (await reaches(await client.start(restless()), "blocked")).error
    assert record.entries() == []


async def test_a_saga_in_a_task_that_a_return_cancels_still_undoes(url):
    async def buy_and_hold() -> None:
        async with semel.saga() as saga:
            await saga.run(unprotected(Order()), undo=refund)
            await semel.receive("never")

    @semel.workflow
    async def leave_early() -> bool:
        holding = asyncio.create_task(buy_and_hold())
        await semel.receive("leave")
        return holding.done()

    async with semel.connect(url, serve=[leave_early]) as client:
        run = await client.start(leave_early())
        await in_state(client, KEY, "succeeded")
        await run.send("leave")
        assert await run.result() is False
    assert len(provider.charges(UNDO_KEY)) == 1


async def test_a_saga_that_asyncio_timeout_ends_undoes_and_the_workflow_goes_on(url):
    @semel.workflow
    async def give_up(order: Order) -> str:
        try:
            async with asyncio.timeout(1), semel.saga() as saga:
                await saga.run(unprotected(order), undo=refund)
                await semel.receive("never")
        except TimeoutError:
            return await reserve("something else")

    async with semel.connect(url, serve=[give_up]) as client:
        assert await client.call(give_up(Order())) == "something else"
    assert len(provider.charges(KEY)) == len(provider.charges(UNDO_KEY))
