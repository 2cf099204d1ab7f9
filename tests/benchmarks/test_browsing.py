import asyncio
from collections import Counter
from datetime import UTC, datetime, timedelta

import semel
from benchmarks.browsing.filling import fill
from benchmarks.browsing.timing import is_search, measure


def test_the_copied_runs_are_whole(url):
    fill(url, 1000)

    async def look():
        async with semel.connect(url) as client:
            [copy] = await client.runs(token="completed:1")
            statuses = Counter(run.status for run in await client.runs(limit=2000))
            return await client.run(copy.id).result(), statuses

    result, statuses = asyncio.run(look())
    assert result == "shipped ch_first"
    assert statuses == {"completed": 941, "waiting": 33, "failed": 21, "pending": 11}


def test_pages_and_counts_agree_with_a_look_at_every_run(url):
    """There are more runs than a page looks at first, so rare matches need the second query."""
    fill(url, 2500)
    now = datetime.now(UTC)
    first, end = now - timedelta(days=25), now - timedelta(days=3)

    def ended_then(run):
        return run.ended_at is not None and first <= run.ended_at < end

    cases = [
        ({"error": "out of stock"}, lambda run: run.status == "failed"),
        ({"ended": (first, end)}, ended_then),
        (
            {"ended": (first, end), "workflow": "doomed"},
            lambda run: ended_then(run) and run.workflow == "doomed",
        ),
        ({"text": "approval:"}, lambda run: run.token.startswith("approval:")),
        ({"text": "eu", "status": "waiting"}, lambda run: run.status == "waiting"),
    ]

    async def look():
        async with semel.connect(url) as client:
            everything = await client.runs(limit=3000)
            for wanted, matches in cases:
                found, ids = client.find(**wanted), []
                while page := await found.page(40, ids[-1] if ids else None):
                    ids += [run.id for run in page]
                assert ids == [run.id for run in everything if matches(run)], wanted
                assert await found.count() == len(ids) > 0, wanted

    asyncio.run(look())


def test_everything_that_is_timed_answers(sqlite_url):
    fill(sqlite_url, 200)
    times = measure(sqlite_url, rounds=1)
    assert {"GET /", "GET /api/counts/runs?ended=24h", "semel runs"} <= set(times)
    assert [*filter(is_search, ["GET /runs?q=eu", "GET /runs?status=failed"])] == ["GET /runs?q=eu"]
