"""`Rate` on workflows, steps and effects."""

import asyncio
from datetime import datetime, timedelta

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.record import note
from tests.support.stage import (
    children_of,
    crashable,
    noted,
    serving,
    work,
)
from tests.support.waiting import reaches

TWO_AN_HOUR = semel.Rate(2, per="1h", key=lambda label: label[0])


@semel.workflow(rate=TWO_AN_HOUR)
async def paced_workflow(label: str) -> None:
    await work(label)


@semel.step(rate=TWO_AN_HOUR)
async def paced_step(label: str) -> None:
    note(label)


@semel.effect(rate=TWO_AN_HOUR)
async def paced_effect(label: str) -> None:
    note(label)


@semel.workflow
async def calling(kind: str, label: str) -> None:
    await {"workflow": paced_workflow, "step": paced_step, "effect": paced_effect}[kind](label)


KINDS = ("workflow", "step", "effect")


async def is_held_back(client, kind, label):
    run = await client.start(calling(kind, label))
    (paced,) = await children_of(client, run, 1) if kind == "workflow" else [run]
    await waits_on(paced, "rate:")
    return label not in noted()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_key_that_has_had_its_starts_waits_and_others_do_not(client, kind):
    await client.call(calling(kind, "a1"))
    await client.call(calling(kind, "a2"))
    assert await is_held_back(client, kind, "a3")
    await client.call(calling(kind, "b1"))


async def test_an_effect_is_not_claimed_while_it_waits_for_its_start(client):
    await asyncio.gather(*(client.call(calling("effect", label)) for label in ("a1", "a2")))
    assert await is_held_back(client, "effect", "a3")
    assert len(await client.effects()) == 2


async def test_starts_are_counted_across_workers_and_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        await asyncio.gather(*(client.call(calling(kind, "a1")) for kind in KINDS))
        await crash()
        await asyncio.gather(*(client.call(calling(kind, "a2")) for kind in KINDS))
        for kind in KINDS:
            assert await is_held_back(client, kind, "a3")


@semel.workflow(rate=semel.Rate(3, per="150ms"))
async def brisk() -> datetime:
    return semel.now()


async def test_a_backlog_drains_and_no_start_is_early(client, url):
    async with serving(url, __name__):
        runs = [await client.start(brisk()) for _ in range(10)]
        starts = sorted([await run.result() for run in runs])
    first = (await runs[0].info()).created_at
    for position, start in enumerate(starts):
        assert start >= first + position // 3 * timedelta(milliseconds=150)


@semel.workflow(rate=semel.Rate(1, per="500ms"))
async def sparse() -> None:
    pass


async def test_a_cancelled_backlog_does_not_hold_up_new_runs(url):
    async with semel.connect(url, serve=[sparse]) as client:
        backlog = await asyncio.gather(*(client.start(sparse()) for _ in range(200)))
        await asyncio.gather(*(run.cancel() for run in backlog), return_exceptions=True)
        await reaches(await client.start(sparse()), "completed")


@semel.step(rate=semel.Rate(2, per="1h"), retry=semel.Retry(delay=0))
async def always_refused() -> None:
    note("attempt")
    raise OSError("429")


@semel.workflow
async def insisting() -> None:
    await always_refused()


async def test_each_attempt_counts_as_a_start(client):
    await waits_on(await client.start(insisting()), "rate:")
    assert noted() == ["attempt"] * 2


def test_a_rate_needs_a_period():
    with pytest.raises(semel.InvalidValueError, match="longer than zero"):
        semel.Rate(1, per=0)
