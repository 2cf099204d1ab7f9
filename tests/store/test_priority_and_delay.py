"""Which run begins next, and when."""

from datetime import datetime, timedelta

import pytest

import semel
from tests.support.module_client import client as client
from tests.support.stage import (
    crashable,
    held_work,
    noted,
    release,
    serving,
    work,
)


@semel.workflow
async def job(label: str) -> datetime:
    began_at = semel.now()
    await work(label)
    return began_at


@semel.workflow(concurrency=1)
async def single(label: str) -> None:
    await held_work(label)


PRIORITIES = {"low": -5, "plain": 0, "high": 5, "high too": 5}
IN_ORDER = ["high", "high too", "plain", "low"]


async def test_a_full_worker_takes_the_highest_priority_first(url, record):
    async with semel.connect(url) as client:
        runs = [await client.start(job(label), priority=p) for label, p in PRIORITIES.items()]
        async with serving(url, __name__, max_runs=1):
            for run in runs:
                await run.result()
    assert [PRIORITIES[label] for label in noted()] == [5, 5, 0, -5]


async def test_a_limits_queue_goes_by_priority_and_then_by_arrival(client):
    await client.start(single("holder"))
    runs = [await client.start(single(label), priority=p) for label, p in PRIORITIES.items()]
    for label in [*PRIORITIES, "holder"]:
        release(label)
    for run in runs:
        await run.result()
    assert noted() == ["holder", *IN_ORDER]


@pytest.mark.parametrize("priority", [101, -101, 0.5, "high"])
async def test_a_priority_out_of_range_is_refused(client, priority):
    with pytest.raises(semel.InvalidValueError, match="-100 to 100"):
        await client.start(job("refused"), priority=priority)
    assert await client.runs() == []


async def test_a_delayed_run_holds_its_token_but_no_slot_and_payloads_do_not_wake_it(client):
    delayed = await client.start(single("later"), token="later", delay="1h")
    assert (await client.resume_hook("later", "early")).run_id == delayed.id
    release("now")
    await client.call(single("now"))
    info = await delayed.info()
    assert (info.status, info.unread) == ("pending", 1)
    assert noted() == ["now"]


async def test_a_delay_survives_a_crash_and_is_never_cut_short(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(job("delayed"), delay="500ms")
        await crash()
        assert await run.result() >= (await run.info()).created_at + timedelta(milliseconds=500)
