import asyncio
from collections import Counter

import semel
from benchmarks.browsing.filling import fill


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
