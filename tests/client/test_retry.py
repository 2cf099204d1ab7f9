"""`Run.retry` goes on from the call that failed."""

import asyncio

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import (
    broken_work,
    charge,
    crashable,
    held_charge,
    held_work,
    noted,
    release,
    released,
    seen,
    work,
)
from tests.support.waiting import eventually, reaches


@semel.step(retry=semel.Retry(attempts=2, delay=0))
async def ship() -> str:
    step = semel.current_step()
    note([step.id, step.attempt])
    if not released("ship"):
        raise OSError("the carrier is down")
    return "shipped"


@semel.workflow
async def order() -> str:
    await work("reserve")
    await charge("pay")
    return await ship()


async def start_failed(client, call, **options):
    run = await client.start(call, **options)
    await reaches(run, "failed")
    return run


async def test_only_the_failed_step_runs_again_with_its_id_and_fresh_attempts(client):
    run = await start_failed(client, order())
    await run.retry()
    await reaches(run, "failed")
    release("ship")
    await run.retry()
    assert await run.result() == "shipped"
    assert (await run.info()).error is None
    reserve, pay, *attempts = noted()
    assert (reserve, pay) == ("reserve", "pay")
    assert attempts == [[attempts[0][0], number] for number in range(1, 6)]


async def test_two_retries_at_once_are_one(client):
    run = await start_failed(client, order())
    release("ship")
    await asyncio.gather(run.retry(by="support", reason="it is back"), run.retry())
    assert await run.result() == "shipped"
    assert [line.action for line in (await run.info()).controls] == ["retry"]


@semel.workflow
async def listener() -> str:
    with semel.create_hook("callback", type=str) as hook:
        await hook.get_conflict()
        await broken_work("register")
        return await hook.receive()


async def test_the_run_takes_its_tokens_back(client):
    run = await start_failed(client, listener(), token="job", min_retention=0)
    release("register")
    await run.retry()
    assert (await client.get_hook("job")).run_id == run.id
    await client.resume_hook("callback", "heard")
    assert await run.result() == "heard"


@semel.workflow
async def squatter() -> None:
    await semel.receive("never")


@pytest.mark.parametrize(("taken", "other"), [("job", "callback"), ("callback", "job")])
async def test_it_takes_none_back_if_another_run_holds_one(client, taken, other):
    run = await start_failed(client, listener(), token="job", min_retention=0)
    owner = await client.start(squatter(), token=taken)
    with pytest.raises(semel.HookConflictError) as conflict:
        await run.retry()
    assert conflict.value.conflicting_run_id == owner.id
    assert (await run.info()).status == "failed"
    with pytest.raises(semel.HookNotFoundError):
        await client.get_hook(other)


@semel.effect
async def refund(receipt: str) -> None:
    note(f"refund {receipt}")


@semel.workflow
async def undoing() -> None:
    async with semel.saga() as saga:
        await saga.run(charge("pay"), undo=refund)
        await broken_work("ship")


@semel.workflow
async def cleaning_up() -> None:
    try:
        await broken_work("ship")
    finally:
        await work("clean up")


@pytest.mark.parametrize(
    ("workflow", "why"), [(undoing, "has undone"), (cleaning_up, "went on after the failure.*work")]
)
async def test_it_is_refused_once_the_workflow_has_acted_on_the_failure(client, workflow, why):
    run = await start_failed(client, workflow())
    with pytest.raises(semel.RunStateError, match=why):
        await run.retry()


@semel.effect(key=lambda: "card")
async def charge_card() -> str:
    if not released("card"):
        raise semel.NotApplied("declined")
    note("charged")
    return "receipt"


@semel.workflow
async def checkout() -> str:
    return await charge_card()


async def test_an_effect_known_not_to_have_happened_is_reopened_and_happens_once(client):
    one, other = [await start_failed(client, checkout()) for _ in range(2)]
    release("card")
    for run in (one, other):
        await run.retry()
        assert await run.result() == "receipt"
    assert noted() == ["charged"]


@semel.effect(key=lambda: "wire")
async def wire() -> None:
    note("wired")
    raise ConnectionError("no answer")


@semel.workflow
async def wiring() -> None:
    await wire()


async def test_an_abandoned_effect_is_not_sent_again(client):
    run = await client.start(wiring())
    await waits_on(run, "an operator")
    revision = (await client.effect("wire")).revision
    await client.resolve("wire", semel.Abandoned(), revision=revision, by="ada", reason="unknown")
    await reaches(run, "failed")
    await run.retry()
    await reaches(run, "failed")
    assert noted() == ["wired"]


@semel.step(retry=semel.Retry(attempts=1))
async def ship_during_payment() -> str:
    await seen("pay")
    return await broken_work("ship")


@semel.workflow
async def side_by_side() -> list[str]:
    return list(await asyncio.gather(held_charge("pay"), held_work("pack"), ship_during_payment()))


async def test_calls_beside_the_failure_are_taken_up_again_and_no_effect_repeats(client):
    run = await client.start(side_by_side())

    async def is_failing():
        return any(event.action == "failed" for event in await run.history())

    await eventually(is_failing)
    release("pay")
    await reaches(run, "failed")
    release("ship")
    release("pack")
    await run.retry()
    assert await run.result() == ["pay", "pack", "ship"]
    assert noted().count("pay") == 1


async def test_a_bug_in_the_workflow_is_retried_under_the_fixed_code(url, record):
    def version(divisor):
        @semel.workflow
        async def share() -> float:
            return len(await charge("pay")) / divisor

        return share

    async with semel.connect(url, serve=[buggy := version(0)]) as client:
        failed = await start_failed(client, buggy())
    async with semel.connect(url, serve=[version(3)]) as client:
        await client.run(failed.id).retry()
        assert await client.run(failed.id).result() == 1
    assert noted() == ["pay"]


@semel.workflow
async def long_order() -> str:
    await charge("pay")
    await broken_work("ship")
    return await held_work("notify")


async def test_a_retried_run_survives_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await start_failed(client, long_order())
        release("ship")
        await run.retry()
        await seen("notify")
        await crash()
        release("notify")
        assert await run.result() == "notify"
    assert noted() == ["pay", "ship", "ship", "notify", "notify"]


@semel.workflow
async def listen_then_ship() -> str:
    semel.create_hook("start").dispose()
    semel.create_hook("early").dispose()
    return await ship()


async def test_hooks_that_were_disposed_of_before_the_failure_stay_so(client):
    run = await start_failed(client, listen_then_ship(), token="start")
    await run.retry()
    await reaches(run, "failed")
    with pytest.raises(semel.HookNotFoundError):
        await client.get_hook("early")
    assert (await client.get_hook("start")).run_id == run.id
