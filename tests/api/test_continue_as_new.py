"""A run that begins again keeps who it is, and forgets only its journal."""

import asyncio

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import (
    charge,
    crashable,
    held_work,
    noted,
    release,
    seen,
    work,
)
from tests.support.waiting import reaches


@semel.step
async def step_id() -> str:
    return semel.current_step().id


@semel.effect
async def unkeyed_charge() -> str:
    return semel.current_effect().key


@semel.workflow
async def cycles(left: int, so_far: list[list[str]]) -> list[list[str]]:
    mine = [semel.current_run().id, await step_id(), await unkeyed_charge(), str(semel.uuid())]
    if left == 1:
        return [*so_far, mine]
    return await semel.continue_as_new(cycles(left - 1, [*so_far, mine]))


async def test_the_run_keeps_its_id_and_gets_new_step_ids_keys_and_uuids(client):
    run = await client.start(cycles(3, []))
    run_ids, *others = zip(*await run.result(), strict=True)
    assert set(run_ids) == {run.id}
    assert [len(set(ids)) for ids in others] == [3, 3, 3]
    assert [event.action for event in await run.history()].count("continued") == 2


@semel.workflow
async def tally(token: str, heard: list[int]) -> list[int]:
    with semel.create_hook(token, type=int) as hook:
        if (number := await hook.receive()) < 0:
            return heard
        return await semel.continue_as_new(tally(token, [*heard, number]))


@pytest.mark.parametrize("start_token", ["tally", None])
async def test_payloads_that_race_it_are_each_delivered_once_in_order(client, url, start_token):
    run = await client.start(tally("tally", []), token=start_token)
    await reaches(run, "waiting")
    async with semel.connect(url) as sender:
        await sender.resume_hook("tally", "of the wrong shape")
        for number in [*range(25), -1]:
            await sender.resume_hook("tally", number)
    assert await run.result() == list(range(25))
    assert [unread.payload for unread in await run.unread()] == ["of the wrong shape"]


@semel.workflow
async def careless(about: str) -> None:
    if about == "saga":
        async with semel.saga():
            await semel.continue_as_new(careless("nothing"))
    elif about == "workflow":
        await semel.continue_as_new(cycles(1, []))
    elif about != "nothing":
        pending = asyncio.create_task(charge("c") if about == "effect" else tally("t", []))
        await semel.continue_as_new(careless("nothing"))
        await pending


@pytest.mark.parametrize("about", ["saga", "effect", "child", "workflow"])
async def test_it_is_refused_when_something_would_be_forgotten(client, about):
    with pytest.raises(semel.RunFailedError, match=f"continue_as_new.*{about}") as failure:
        await client.call(careless(about))
    assert failure.value.type == "UsageError"


@semel.workflow
async def endless() -> None:
    await work("lap")
    await semel.continue_as_new(endless())


@semel.workflow(timeout="300ms")
async def endless_but_timed() -> None:
    await semel.sleep("20ms")
    await semel.continue_as_new(endless_but_timed())


async def test_a_cancellation_is_not_lost_between_two_journals(client):
    run = await client.start(endless())
    await seen("lap", 3)
    await run.cancel()
    await reaches(run, "cancelled")


async def test_the_timeout_spans_all_journals(client):
    with pytest.raises(semel.RunFailedError, match="timeout"):
        await client.call(endless_but_timed(), timeout=30)


@semel.workflow
async def months(month: int) -> int:
    await charge(f"month {month}")
    if month == 2:
        await held_work("mid-month")
    return month if month == 3 else await semel.continue_as_new(months(month + 1))


@semel.workflow
async def subscriber() -> int:
    return await months(1)


async def test_after_a_crash_it_goes_on_in_the_latest_journal_and_its_parent_hears(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(subscriber(), token="subscriber")
        await seen("mid-month")
        await crash()
        release("mid-month")
        assert await run.result() == 3
    assert [label for label in noted() if label != "mid-month"] == ["month 1", "month 2", "month 3"]


async def test_a_duplicate_start_is_compared_with_the_first_input(client):
    run = await client.start(cycles(2, []), token="cycles")
    await run.result()
    assert (await client.start(cycles(2, []), token="cycles", on_conflict="attach")).id == run.id


@semel.workflow
async def one_reading_each(seen: list[int]) -> list[int]:
    reading = await semel.receive("reading", int, timeout=0 if seen else None)
    if reading < 0:
        return seen
    return await semel.continue_as_new(one_reading_each([*seen, reading]))


async def test_a_backlog_is_received_in_order_and_not_copied_into_each_journal(url):
    readings = [*range(60), -1]
    async with semel.connect(url) as client:
        run = await client.start(one_reading_each([]))
        for reading in ["set aside", *readings]:
            await run.send("reading", reading)
    async with semel.connect(url, serve=[one_reading_each]) as client:
        run = client.run(run.id)
        assert await run.result() == readings[:-1]
        arrivals = [event for event in await run.history() if event.action == "arrived"]
        assert len(arrivals) <= 2 * len(readings)
        assert [unread.payload for unread in await run.unread()] == ["set aside"]


async def test_a_run_cannot_escape_its_timeout_by_continuing_as_new(url):
    @semel.workflow(timeout="50ms")
    async def evasive() -> None:
        try:
            await semel.receive("never")
        except asyncio.CancelledError:
            await semel.continue_as_new(evasive())

    async with semel.connect(url, serve=[evasive]) as client:
        with pytest.raises(semel.RunFailedError, match="did not end within its timeout"):
            await client.call(evasive())
