import asyncio

import semel
from tests.support.waiting import reaches


@semel.effect
async def charge() -> None:
    raise ConnectionError


@semel.workflow
async def pay() -> None:
    await charge()


@semel.workflow
async def divide(by: int) -> float:
    return 1 / by


async def test_metrics_count_what_waits_for_a_worker_or_a_person(url):
    async with semel.connect(url, serve=[pay]) as client:
        await reaches(await client.start(pay()), "waiting")
        await asyncio.gather(*(client.start(divide(1), priority=n % 2) for n in range(3)))
        await client.start(divide(1), delay="1h")
        await asyncio.sleep(0.01)
        metrics = await client.metrics()
    assert (metrics.backlog, metrics.unserved, metrics.blocked) == (3, ["divide"], 0)
    assert metrics.effects_in_doubt == metrics.needs_reconciliation == 1
    assert metrics.oldest_due_seconds > 0


async def test_activity_counts_endings_by_when_their_runs_began(url):
    async with semel.connect(url, serve=[divide]) as client:
        await asyncio.gather(*(client.call(divide(by)) for by in (0, 1, 2)), return_exceptions=True)
        oldest, *recent = await client.activity(since="3h", buckets=3)
    assert (oldest.completed, oldest.failed) == (0, 0)
    assert (sum(p.completed for p in recent), sum(p.failed for p in recent)) == (2, 1)
