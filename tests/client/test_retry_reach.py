"""`Run.retry` through children, timeouts, undos and entities, and where it refuses."""

import asyncio

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import broken_work, charge, noted, release, released, seen, work
from tests.support.waiting import reaches


async def failed(client, call):
    run = await client.start(call)
    await reaches(run, "failed")
    return run


async def assert_refused(run, why):
    info = await run.info()
    assert not info.can_retry and why in info.retry_refusal
    with pytest.raises(semel.RunStateError, match=why):
        await run.retry()


@semel.workflow
async def nested(depth: int) -> str:
    await charge(f"pay {depth}")
    return await (nested(depth - 1) if depth else broken_work("ship"))


async def test_a_retry_reaches_the_descendant_that_failed(client):
    run = await failed(client, nested(2))
    assert (await run.info()).can_retry
    release("ship")
    await run.retry()
    assert await run.result() == "ship"
    assert noted() == ["pay 2", "pay 1", "pay 0", "ship", "ship"]
    assert await client.find(status="completed").count() == 3


@semel.workflow
async def sibling(is_polite: bool) -> str:
    await work("began")
    try:
        return await semel.receive("go", str)
    except asyncio.CancelledError:
        if is_polite:
            return "aborted"
        raise


@semel.step(retry=semel.Retry(attempts=1))
async def once_the_sibling_began() -> str:
    await seen("began")
    if not released("ship"):
        raise OSError("the carrier is down")
    return "ship"


@semel.workflow
async def beside(is_polite: bool) -> list[str]:
    return list(await asyncio.gather(sibling(is_polite), once_the_sibling_began()))


async def test_a_child_that_the_failure_cancelled_goes_on(client):
    run = await failed(client, beside(False))
    release("ship")
    await run.retry()
    (child,) = await client.runs(parent=run.id)
    await client.run(child.id).send("go", "went")
    assert await run.result() == ["went", "ship"]
    assert noted() == ["began"]


async def test_what_a_cancelled_child_returned_is_not_taken_for_its_result(client):
    await assert_refused(await failed(client, beside(True)), "returned early")


@semel.workflow(timeout="1s")
async def hurried() -> str:
    await charge("pay")
    return await semel.receive("go", str)


async def test_a_run_that_timed_out_gets_a_fresh_timeout(client):
    run = await failed(client, hurried())
    await run.retry()
    await run.send("go", "went")
    assert await run.result() == "went"
    assert noted() == ["pay"]


@semel.effect
async def refund(item: str) -> None:
    if item == "second" and not released("refunds"):
        raise semel.NotApplied("refunds are down")
    note(f"refund {item}")


@semel.step
async def unrefunded() -> list[str]:
    return [item for item in ("first", "second", "third") if f"refund {item}" not in noted()]


async def refund_all(_: str) -> None:
    for item in ("first", "second", "third"):
        await refund(item)


async def refund_the_rest(_: str) -> None:
    for item in await unrefunded():
        await refund(item)


@semel.workflow
async def undoing(asks_first: bool) -> None:
    async with semel.saga() as saga:
        await saga.run(charge("pay"), undo=refund_the_rest if asks_first else refund_all)
        await broken_work("ship")


@pytest.mark.parametrize("asks_first", [False, True])
async def test_a_failed_undo_runs_again_and_repeats_no_refund(client, asks_first):
    run = await failed(client, undoing(asks_first))
    assert (await run.info()).error.startswith("UndoError")
    release("refunds")
    await run.retry()
    assert (await reaches(run, "failed")).error.startswith("StepError")
    assert noted() == ["pay", "ship", "refund first", "refund second", "refund third"]
    await assert_refused(run, "has undone its work")


class Wallet(semel.Entity):
    cents: int = 0

    async def add(self, cents: int, gate: str = "", pays: bool = False) -> int:
        self.cents += cents
        if pays:
            await charge("pay")
        if gate:
            await broken_work(gate)
        return self.cents


@pytest.mark.parametrize(("pays", "meanwhile"), [(True, 0), (False, 10)])
async def test_an_operation_resumes_or_starts_afresh(client, pays, meanwhile):
    run = await failed(client, Wallet.at("ada").add(1, "ship", pays))
    if meanwhile:
        await client.call(Wallet.at("ada").add(meanwhile))
    release("ship")
    await run.retry()
    assert await run.result() == (await client.state(Wallet, "ada")).cents == 1 + meanwhile
    assert noted().count("pay") == pays


async def test_an_operation_that_acted_on_an_outdated_state_is_refused(client):
    run = await failed(client, Wallet.at("ada").add(1, "ship", True))
    await client.call(Wallet.at("ada").add(10))
    await assert_refused(run, "its entity has moved on")


@semel.effect
async def pay_out(number: int) -> int:
    if number == 2 and not released("bank"):
        raise semel.NotApplied("The bank is closed.")
    note(number)
    return number


@semel.workflow
async def payroll(slots: int, in_a_group: bool) -> list[int]:
    semaphore = asyncio.Semaphore(slots)

    async def bounded(number: int) -> int:
        async with semaphore:
            return await pay_out(number)

    if not in_a_group:
        return list(await asyncio.gather(*map(bounded, range(6))))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(bounded(number)) for number in range(6)]
    return [task.result() for task in tasks]


@pytest.mark.parametrize("in_a_group", [False, True])
@pytest.mark.parametrize("slots", [1, 2])
async def test_a_fan_out_behind_a_semaphore_goes_on_and_pays_each_once(client, slots, in_a_group):
    run = await failed(client, payroll(slots, in_a_group))
    release("bank")
    await run.retry()
    assert await run.result() == sorted(noted()) == list(range(6))


@semel.step(retry=semel.Retry(attempts=1))
async def report(cents: int) -> None:
    note(semel.current_step().id)
    if not released("report"):
        raise OSError("Nobody listens.")


class Till(semel.Entity):
    cents: int = 0

    async def add(self, cents: int, reports: bool) -> None:
        self.cents += cents
        if reports:
            await report(self.cents)


async def test_an_operation_that_starts_afresh_gives_its_steps_new_ids(client):
    run = await failed(client, Till.at("shop").add(1, True))
    await client.call(Till.at("shop").add(10, False))
    release("report")
    await run.retry()
    await run.result()
    assert len(set(noted())) == 2
