"""`Limit` on workflows, steps and effects."""

import asyncio
from itertools import accumulate

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import (
    broken_work,
    children_of,
    crashable,
    held_work,
    hold,
    noted,
    release,
    seen,
)
from tests.support.waiting import reaches


def per_tenant(n):
    return semel.Limit(n, key=lambda label: label[0])


@semel.workflow(concurrency=per_tenant(2))
async def limited_workflow(label: str) -> None:
    await held_work(label)


@semel.step(concurrency=per_tenant(2))
async def limited_step(label: str) -> None:
    await hold(label)


@semel.effect(concurrency=per_tenant(2))
async def limited_effect(label: str) -> None:
    await hold(label)


@semel.workflow
async def with_step(label: str) -> None:
    await limited_step(label)


@semel.workflow
async def with_effect(label: str) -> None:
    await limited_effect(label)


each_kind = pytest.mark.parametrize(
    "job", [limited_workflow, with_step, with_effect], ids=["workflow", "step", "effect"]
)


async def fill(client, job):
    """Two runs in the slots of tenant a, and two behind them."""
    runs = []
    for label in ("a1", "a2", "a3", "a4"):
        runs.append(await client.start(job(label)))
        await (seen(label) if len(runs) <= 2 else waits_on(runs[-1], "a slot"))
    return runs


@each_kind
async def test_a_full_key_queues_in_order_and_holds_up_no_other(client, job):
    runs = await fill(client, job)
    release("b1")
    await client.call(job("b1"))
    release("a2")
    await seen("a3")
    assert noted() == ["a1", "a2", "b1", "a3"]
    for label in ("a1", "a3", "a4"):
        release(label)
    await asyncio.gather(*(run.result() for run in runs))


@each_kind
@pytest.mark.parametrize("action", ["cancel", "terminate", "pause"])
async def test_a_run_that_stops_in_the_queue_holds_up_nobody_behind_it(client, job, action):
    runs = await fill(client, job)
    await getattr(runs[2], action)()
    release("a1")
    await seen("a4")
    assert "a3" not in noted()


@each_kind
async def test_a_paused_run_queues_again_when_it_is_resumed(client, job):
    runs = await fill(client, job)
    await runs[2].pause()
    await runs[2].resume()
    await waits_on(runs[2], "a slot")
    for label in ("a1", "a2", "a3", "a4"):
        release(label)
    await asyncio.gather(*(run.result() for run in runs))


@pytest.mark.parametrize("job", [limited_workflow, with_step], ids=["workflow", "step"])
@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_a_run_that_is_ended_gives_its_slot_back(client, job, ending):
    runs = await fill(client, job)
    await getattr(runs[0], ending)()
    await seen("a3")


@each_kind
async def test_slots_and_queues_survive_a_crash(url, workers, job):
    async with crashable(workers, url, __name__) as (client, crash):
        runs = await fill(client, job)
        await crash()
        for label in ("a1", "a2", "a3", "a4"):
            release(label)
        await asyncio.gather(*(run.result() for run in runs[2:]))
    if job is with_effect:
        assert sorted(noted()) == ["a1", "a2", "a3", "a4"]


@semel.workflow(concurrency=1)
async def exclusive(label: str, depth: int = 0) -> str:
    if depth:
        return await exclusive(label, depth - 1)
    await broken_work(label)
    return await semel.receive("go", str)


async def descendant(client, run, depth):
    for _ in range(depth):
        (run,) = await children_of(client, run, 1)
    return run


async def test_a_run_keeps_its_slot_while_it_waits_and_its_descendants_share_it(client):
    release("first")
    release("second")
    first = await client.start(exclusive("first", 2))
    await seen("first")
    innermost = await descendant(client, first, 2)
    await reaches(innermost, "waiting")
    await waits_on(await client.start(exclusive("second")), "a slot")
    await innermost.send("go", "done")
    assert await first.result() == "done"
    await seen("second")


@pytest.mark.parametrize("depth", [0, 1], ids=["its own slot", "a slot that it shared"])
async def test_a_failed_run_frees_its_slot_and_queues_when_retried(client, depth):
    outermost = await client.start(exclusive("failing", depth))
    await reaches(outermost, "failed")
    failed = await descendant(client, outermost, depth)
    release("failing")
    release("holder")
    await reaches(await client.start(exclusive("holder")), "waiting")
    await failed.retry()
    await waits_on(failed, "a slot")


DATABASE = semel.Limit(1, name="database")


@semel.step(concurrency=DATABASE)
async def read_rows() -> None:
    await hold("read")


@semel.step(concurrency=DATABASE, retry=semel.Retry(delay="1h"))
async def write_rows() -> None:
    note("write")
    raise OSError("the disk is full")


@semel.workflow
async def touch_rows(write: bool) -> None:
    await (write_rows() if write else read_rows())


async def test_limits_of_one_name_share_slots_and_a_back_off_holds_none(client):
    await client.start(touch_rows(False))
    await seen("read")
    writer = await client.start(touch_rows(True))
    await waits_on(writer, "a slot of limit:database")
    release("read")
    await waits_on(writer, "attempt 2")
    await client.call(touch_rows(False), timeout=30)


@semel.step(concurrency=3)
async def occupy(number: int) -> int:
    note(+1)
    await asyncio.sleep(0.002)
    note(-1)
    return number


@semel.workflow
async def fan_out(count: int) -> int:
    return sum(await asyncio.gather(*map(occupy, range(count))))


async def test_parallel_steps_of_one_run_keep_to_the_limit(client):
    assert await client.call(fan_out(30)) == sum(range(30))
    assert max(accumulate(noted())) <= 3


@pytest.mark.parametrize("n", [0, -1, 1.5, "2"])
def test_a_limit_is_a_positive_whole_number(n):
    with pytest.raises(semel.InvalidValueError, match="whole number"):
        semel.Limit(n)
