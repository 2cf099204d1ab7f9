"""Ordinary asyncio in a workflow gives the usual answer, and the same one again on replay."""

import asyncio
from contextlib import aclosing, suppress
from contextvars import ContextVar

import pytest

import semel
from semel.core import loop
from tests.support.connecting import parked_run, resumed, waits_on
from tests.support.record import note
from tests.support.waiting import eventually, reaches

TENANT = ContextVar("tenant")


@semel.step
async def echo(value):
    return value


@semel.step
async def hang() -> None:
    await asyncio.Event().wait()


@semel.step(raises=KeyError)
async def fail() -> None:
    raise KeyError("k")


async def after(seconds, value):
    await asyncio.sleep(seconds)
    return await echo(value)


async def gather():
    return await asyncio.gather(after(0.01, 1), echo(2), after(0, 3)) == [1, 2, 3]


async def gather_with_exceptions():
    value, error = await asyncio.gather(echo(1), fail(), return_exceptions=True)
    return value == 1 and isinstance(error, KeyError)


async def task_group():
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(echo(n)) for n in range(3)]
    return [task.result() for task in tasks] == [0, 1, 2]


async def task_group_that_fails():
    caught = False
    try:
        async with asyncio.TaskGroup() as group:
            sibling = group.create_task(hang())
            group.create_task(fail())
    except* KeyError:
        caught = True
    return caught and sibling.cancelled()


async def wait_for_the_first():
    slow, quick = asyncio.create_task(hang()), asyncio.create_task(echo(1))
    outcome = await asyncio.wait([slow, quick], return_when=asyncio.FIRST_COMPLETED)
    slow.cancel()
    return outcome == ({quick}, {slow})


async def cancel_twice():
    task = asyncio.create_task(hang())
    await asyncio.sleep(0)
    task.cancel()
    task.cancel()
    await asyncio.wait([task])
    return task.cancelled()


async def as_completed():
    racers = [asyncio.sleep(0.02, "slow"), asyncio.sleep(0.001, "quick")]
    return [await each for each in asyncio.as_completed(racers)] == ["quick", "slow"]


async def timeout_that_passes():
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.01):
            await hang()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(hang(), 0.01)
    return await echo(True)


async def timeout_that_is_met():
    async with asyncio.timeout(3600):
        return await asyncio.wait_for(echo(True), 3600)


async def shield():
    inner = asyncio.create_task(after(0.02, True))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(asyncio.shield(inner), 0.001)
    return await inner


async def lock():
    guard, order = asyncio.Lock(), []

    async def visit(name):
        async with guard:
            order.append(name)
            order.append(await echo(name))

    await asyncio.gather(visit("a"), visit("b"))
    return order == ["a", "a", "b", "b"]


async def queue():
    jobs = asyncio.Queue(maxsize=1)

    async def produce():
        for number in range(3):
            await jobs.put(await echo(number))

    async def consume():
        return [await echo(await jobs.get()) for _ in range(3)]

    return (await asyncio.gather(produce(), consume()))[1] == [0, 1, 2]


async def async_generator():
    closed = []

    async def pages():
        try:
            for number in range(9):
                yield await echo(number)
        finally:
            closed.append(await echo("closed"))

    async with aclosing(pages()) as numbers:
        first = await anext(numbers)
    return (first, closed) == (0, ["closed"])


async def context_variables():
    async def serve(tenant):
        TENANT.set(tenant)
        await echo(None)
        return TENANT.get()

    return await asyncio.gather(serve("a"), serve("b")) == ["a", "b"]


@pytest.mark.parametrize(
    "check",
    [
        *(gather, gather_with_exceptions, task_group, task_group_that_fails, wait_for_the_first),
        *(as_completed, timeout_that_passes, timeout_that_is_met, shield, lock, queue),
        *(cancel_twice, async_generator, context_variables),
    ],
)
async def test_asyncio_works_as_usual_live_and_replayed(sqlite_url, record, check):
    @semel.workflow
    async def use_asyncio() -> None:
        note(await check())
        await semel.receive("end")

    run_id = await parked_run(sqlite_url, use_asyncio(), "event end")
    await resumed(sqlite_url, use_asyncio, run_id, "end")
    assert record.entries() == [True, True]


async def test_branches_that_overtake_each_other_keep_their_own_results_after_a_restart(
    url, record
):
    @semel.step(retry=semel.Retry(delay="1ms"))
    async def work(branch: int, stage: int) -> str:
        if (branch + stage) % 2 and semel.current_step().attempt == 1:
            raise ConnectionError
        if branch < 2:
            await eventually(lambda: record.count([branch + 1, stage]))
        note([branch, stage])
        return f"{branch}.{stage}"

    async def stages(branch):
        return [await work(branch, stage) for stage in range(3)]

    @semel.workflow
    async def fan_out() -> list[list[str]]:
        results = await asyncio.gather(*map(stages, range(3)))
        await semel.receive("end")
        return results

    results = await resumed(url, fan_out, await parked_run(url, fan_out(), "event end"), "end")
    assert results == [[f"{branch}.{stage}" for stage in range(3)] for branch in range(3)]
    assert len(record.entries()) == 9


async def test_a_return_cancels_the_tasks_that_are_left(sqlite_url, record):
    async def background():
        try:
            await hang()
        finally:
            note(await echo("cleaned up"))

    @semel.workflow
    async def leave_early() -> int:
        left = asyncio.create_task(background())
        return await echo(int(left.done()))

    async with semel.connect(sqlite_url, serve=[leave_early]) as client:
        assert await client.call(leave_early()) == 0
    assert record.entries() == ["cleaned up"]


async def test_tasks_that_wait_only_for_each_other_are_reported(sqlite_url):
    @semel.workflow
    async def deadlock() -> None:
        await asyncio.Event().wait()

    async with semel.connect(sqlite_url, serve=[deadlock]) as client:
        info = await waits_on(await client.start(deadlock()), "")
    assert "wait for each other" in info.waiting_on


async def use_a_thread():
    await asyncio.to_thread(int)


async def spin():
    while True:
        await asyncio.sleep(0)


async def complete_in_any_order():
    for each in asyncio.as_completed({after(0, 1), after(0, 2), asyncio.create_task(echo(3))}):
        await each


async def make_two_mistakes_at_once():
    await asyncio.gather(use_a_thread(), complete_in_any_order())


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        (use_a_thread, "into a step"),
        (make_two_mistakes_at_once, "into a step"),
        (spin, "Await an event"),
        (complete_in_any_order, "create_task"),
    ],
)
async def test_what_cannot_be_made_durable_blocks_the_run(sqlite_url, monkeypatch, mistake, remedy):
    monkeypatch.setattr(loop, "_BUSY_ROUNDS", 1000)

    @semel.workflow
    async def mistaken() -> None:
        with suppress(Exception):
            await mistake()

    async with semel.connect(sqlite_url, serve=[mistaken]) as client:
        info = await reaches(await client.start(mistaken()), "blocked")
    assert remedy in info.error
