"""Cancelling, terminating, pausing and timing out. None of them repeats an effect."""

import asyncio
from contextlib import suppress

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.stage import (
    broken_work,
    charge,
    children_of,
    crashable,
    held_charge,
    held_work,
    noted,
    release,
    seen,
    serving,
    work,
)
from tests.support.waiting import eventually, reaches


@semel.workflow
async def tidy() -> str:
    try:
        return await semel.receive("go", str)
    finally:
        await held_work("cleaning")
        await charge("cleaned")


@semel.workflow
async def paying() -> str:
    receipt = await held_charge("pay")
    await work("ship")
    return receipt


@semel.workflow
async def working() -> str:
    return await held_work("first") + await work(" second")


async def start_waiting(client, call):
    run = await client.start(call)
    await reaches(run, "waiting")
    return run


async def test_cancelling_twice_or_during_clean_up_lets_it_finish_once(client):
    run = await start_waiting(client, tidy())
    await asyncio.gather(run.cancel(), run.cancel())
    await seen("cleaning")
    await run.cancel()
    release("cleaning")
    with pytest.raises(semel.RunCancelledError, match="cancelled"):
        await run.result()
    await run.cancel()
    assert noted() == ["cleaning", "cleaned"]


async def test_a_run_cancelled_before_it_begins_runs_no_code(client):
    run = await client.start(tidy(), delay="1h")
    await run.cancel()
    assert (await run.info()).status == "cancelled"
    assert noted() == []


async def test_cancelling_does_not_wait_for_a_step(client):
    run = await client.start(working())
    await seen("first")
    await run.cancel()
    await reaches(run, "cancelled")
    assert noted() == ["first"]


async def test_cancelling_waits_for_an_effect_and_lands_at_the_next_wait(client):
    run = await client.start(paying())
    await seen("pay")
    await run.cancel()
    release("pay")
    await reaches(run, "cancelled")
    assert (await client.effect("pay")).state == "succeeded"
    assert noted() == ["pay"]


@semel.workflow
async def stubborn() -> str:
    with suppress(asyncio.CancelledError):
        await semel.receive("go")
    return await charge("went on")


async def test_a_workflow_may_answer_a_cancellation_with_a_result(client):
    run = await start_waiting(client, stubborn())
    await run.cancel()
    assert await run.result() == "went on"


async def fail_a_group_and_wait() -> None:
    with suppress(ExceptionGroup):
        async with asyncio.TaskGroup() as group:
            group.create_task(broken_work("grouped"))
    await semel.receive("never")


@semel.workflow
async def beside_a_failed_group() -> None:
    task = asyncio.create_task(fail_a_group_and_wait())
    await semel.receive("return")
    assert not task.done()


@semel.workflow
async def after_a_failed_group() -> None:
    await fail_a_group_and_wait()


async def test_a_return_cancels_a_task_whose_task_group_once_failed(client):
    run = await start_waiting(client, beside_a_failed_group())
    await run.send("return")
    await reaches(run, "completed")


async def test_cancelling_works_after_a_task_group_has_failed(client):
    run = await start_waiting(client, after_a_failed_group())
    await run.cancel()
    await reaches(run, "cancelled")


@semel.workflow
async def slow_to_give_up() -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as limit:
            expiry = asyncio.create_task(semel.receive("expire"))
            expiry.add_done_callback(lambda _: limit.reschedule(0))
            await tidy()
    await semel.receive("never")


async def test_cancelling_is_not_swallowed_by_a_timeout_that_is_expiring(client):
    run = await client.start(slow_to_give_up())
    (child,) = await children_of(client, run, 1)
    await reaches(child, "waiting")
    await run.send("expire")
    await seen("cleaning")
    await run.cancel()
    release("cleaning")
    await reaches(run, "cancelled")


async def test_terminating_runs_no_more_code_and_frees_the_token(client):
    run = await client.start(tidy(), token="job", min_retention=0)
    await reaches(run, "waiting")
    await run.terminate()
    with pytest.raises(semel.RunCancelledError, match="terminated"):
        await run.result()
    await reaches(await client.start(tidy(), token="job"), "waiting")
    assert noted() == []


async def test_terminating_keeps_the_receipt_of_an_effect_under_way(client):
    run = await client.start(paying())
    await seen("pay")
    await run.terminate()
    release("pay")
    assert await client.call(held_charge("pay")) == "pay"
    assert noted() == ["pay"]


@pytest.mark.parametrize(
    ("workflow", "first", "second"), [(working, "first", " second"), (paying, "pay", "ship")]
)
async def test_a_paused_run_keeps_the_call_under_way_and_starts_no_other(
    url, record, workflow, first, second
):
    async with serving(url, __name__, grace="30s") as client:
        run = await client.start(workflow())
        await seen(first)
        await run.pause()
        release(first)
    assert noted() == [first]
    async with serving(url, __name__) as client:
        run = client.run(run.id)
        assert (await run.info()).status == "paused"
        await run.resume()
        await run.result()
    assert noted() == [first, second]


async def test_pausing_and_resuming_around_a_running_effect_sends_it_once(client):
    run = await client.start(paying())
    await seen("pay")
    for _ in range(3):
        await run.pause()
        await run.resume()
    release("pay")
    assert await run.result() == "pay"
    assert noted() == ["pay", "ship"]


async def test_a_paused_run_keeps_its_payloads(client):
    release("cleaning")
    run = await start_waiting(client, tidy())
    await run.pause()
    await run.send("go", "kept")
    info = await run.info()
    assert (info.status, info.unread) == ("paused", 1)
    await run.resume()
    assert await run.result() == "kept"


async def test_cancelling_a_paused_run_lets_it_clean_up(client):
    release("cleaning")
    run = await start_waiting(client, tidy())
    await run.pause()
    await run.cancel()
    await reaches(run, "cancelled")
    assert noted() == ["cleaning", "cleaned"]


async def test_resuming_does_not_cut_a_delay_short(client):
    run = await client.start(tidy(), delay="1h")
    await run.pause()
    await run.resume()
    await waits_on(run, "its start at")


async def test_what_cannot_apply_raises_and_says_why(client):
    async def refused(run, status, *actions):
        for action in actions:
            with pytest.raises(semel.RunStateError, match=f"is {status}, so it cannot"):
                await getattr(run, action)()

    run = await start_waiting(client, stubborn())
    await refused(run, "waiting", "resume", "retry")
    await run.pause()
    await refused(run, "paused", "retry")
    await run.cancel()
    await run.result()
    await refused(run, "completed", "cancel", "terminate", "pause", "resume", "retry")
    for action in ("cancel", "terminate", "pause", "resume", "retry"):
        with pytest.raises(semel.RunNotFoundError):
            await getattr(client.run("no such run"), action)()


@semel.workflow(timeout="200ms")
async def overdue(swallow: bool) -> str:
    try:
        await semel.receive("never")
    except asyncio.CancelledError:
        await charge("cleaned")
        if not swallow:
            raise
    return "carried on"


async def test_a_workflow_that_catches_its_timeout_and_returns_has_completed(client):
    run = await client.start(overdue(swallow=True))
    await run.result()
    assert (await run.info()).status == "completed" and noted() == ["cleaned"]


async def test_a_timeout_cancels_the_workflow_and_then_fails_it(client):
    run = await client.start(overdue(swallow=False))
    with pytest.raises(semel.RunFailedError) as failure:
        await run.result()
    assert failure.value.type == "TimeoutError"
    with pytest.raises(semel.RunStateError, match="went on after the failure, with effect"):
        await run.retry()
    assert noted() == ["cleaned"]


@semel.workflow(timeout="1s")
async def brief() -> str:
    return "in time"


async def test_a_timeout_does_not_count_the_wait_to_begin(client):
    assert await client.call(brief(), delay="1100ms") == "in time"


@semel.workflow(timeout="1s")
async def stuck() -> None:
    await held_work("stuck")


async def has_begun(run):
    return len(await run.history()) > 1


async def test_cancellations_pauses_and_timeouts_survive_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        cancelled, paused = await start_waiting(client, tidy()), await client.start(working())
        await cancelled.cancel()
        await asyncio.gather(seen("cleaning"), seen("first"))
        await paused.pause()
        timed = await client.start(stuck())
        await eventually(lambda: has_begun(timed))
        await crash()
        release("cleaning")
        release("first")
        await reaches(cancelled, "cancelled")
        await reaches(timed, "failed")
        assert (await paused.info()).status == "paused"
        assert " second" not in noted()
        await paused.resume()
        assert await paused.result() == "first second"
    assert noted().count("cleaned") == 1


async def test_an_effect_in_doubt_is_not_sent_again_by_any_control(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(paying())
        await seen("pay")
        await crash()
        await waits_on(run, "an operator")
        await run.pause()
        await run.resume()
        await waits_on(run, "an operator")
        await run.cancel()
        await run.terminate()
        await waits_on(await client.start(paying()), "an operator")
    assert noted() == ["pay"]
