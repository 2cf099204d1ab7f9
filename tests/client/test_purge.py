"""Purging deletes ended runs, and spares whatever is still needed."""

import asyncio
from itertools import pairwise

import pytest

import semel
from tests.support.connecting import waits_on
from tests.support.module_client import client as client
from tests.support.stage import (
    charge,
    crashable,
    noted,
)
from tests.support.waiting import reaches


@semel.step
async def say(text: str) -> None:
    semel.stream().write(text)


@semel.workflow
async def speaker(text: str) -> str:
    await say(text)
    if text == "fail":
        raise ValueError(text)
    return await semel.receive("go", str) if text == "wait" else text


@semel.workflow
async def listener() -> str:
    return await semel.create_hook("job", type=str).receive()


@semel.workflow
async def parent() -> str:
    first = await speaker("child")
    return first + await semel.receive("go", str)


@semel.workflow
async def paying() -> str:
    return await charge("pay")


class Counter(semel.Entity):
    total: int = 0

    async def add(self) -> list[int]:
        self.total += 1
        return [self.total, self.revision]


async def purge_all(client, **options):
    return await client.purge(older_than=0, **options)


async def test_runs_that_ended_long_enough_ago_go_and_live_ones_stay(client):
    done, failed, cancelled, live = [
        await client.start(speaker(text), attributes={"tenant": "a"})
        for text in ("done", "fail", "wait", "wait")
    ]
    await cancelled.terminate()
    await asyncio.gather(done.result(), reaches(failed, "failed"), reaches(live, "waiting"))
    for age in ("1h", "36500d"):
        assert await client.purge(older_than=age) == 0
    assert await purge_all(client) == 3
    assert [info.id for info in await client.runs(attributes={"tenant": "a"})] == [live.id]
    for ask in (done.info, done.result, done.history, failed.retry):
        with pytest.raises(semel.RunNotFoundError, match="purged"):
            await ask()
    await live.send("go", "unharmed")
    assert await live.result() == "unharmed"


async def test_a_retained_token_keeps_its_run(client):
    await client.call(speaker("kept"), token="job")
    assert await purge_all(client) == 0
    assert (await client.start(speaker("kept"), token="job", on_conflict="attach")).duplicate


async def test_the_ledger_and_entities_outlive_their_runs(client):
    await client.call(paying())
    await client.call(Counter.at("c").add())
    assert await purge_all(client) == 2
    assert await client.call(paying()) == "pay"
    assert await client.call(Counter.at("c").add()) == [2, 2]
    assert noted() == ["pay"]


async def test_a_purged_runs_token_starts_a_run_that_sees_nothing_of_it(client):
    old = await client.start(speaker("wait"), token="job", min_retention=0)
    await client.resume_hook("job", "stale")
    await old.send("go", "old")
    await old.result()
    assert await purge_all(client) == 1
    new = await client.start(listener(), token="job", send="fresh")
    assert await new.result() == "fresh"
    assert (new.duplicate, await new.unread(), [c async for c in new.stream()]) == (False, [], [])


async def test_purging_an_old_run_leaves_the_tokens_new_owner_alone(client):
    await client.call(speaker("old"), token="job", min_retention=0)
    new = await client.start(listener(), token="job")
    assert await purge_all(client) == 1
    await client.resume_hook("job", "heard")
    assert await new.result() == "heard"


async def test_a_dedupe_key_outlives_its_purged_run(client):
    old = await client.start(listener(), token="job", min_retention=0, send="x", dedupe_key="1")
    await old.result()
    assert await purge_all(client) == 1
    assert (await client.resume_hook("job", "x", dedupe_key="1")).duplicate


async def test_a_child_stays_while_its_parent_lives_even_through_a_crash(url, workers):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(parent())
        await waits_on(run, "event go")
        assert await purge_all(client) == 0
        await crash()
        await run.send("go", "!")
        assert await run.result() == "child!"
        assert await purge_all(client) == 2


async def test_it_works_in_batches_beside_traffic_and_another_purge(client, url):
    await asyncio.gather(*(client.call(speaker("old")) for _ in range(250)))
    live = await asyncio.gather(*(client.start(speaker("wait")) for _ in range(20)))
    progress = []
    async with semel.connect(url) as other:
        mine, theirs, *_ = await asyncio.gather(
            purge_all(client, progress=progress.append),
            purge_all(other),
            *(run.send("unread") for run in live),
        )
    assert mine + theirs == 250
    assert all(later - earlier <= 100 for earlier, later in pairwise([0, *progress]))
    assert [info.unread for info in await client.runs()] == [1] * 20


async def test_a_purge_that_was_cut_short_is_finished_by_the_next(client):
    def interrupt(_):
        raise InterruptedError

    await asyncio.gather(*(client.call(speaker("old")) for _ in range(120)))
    with pytest.raises(InterruptedError):
        await purge_all(client, progress=interrupt)
    assert await purge_all(client) == 20
