"""Replay in another process, where strings hash differently and objects lie elsewhere."""

import semel
from tests.core import unordered
from tests.support.connecting import waits_on


async def test_wait_as_completed_and_sets_replay_alike_under_another_hash_seed(
    sqlite_url, workers, record
):
    async with semel.connect(sqlite_url) as client:
        first = await workers.start(sqlite_url, unordered.__name__, env={"PYTHONHASHSEED": "1"})
        run = await client.start(unordered.shuffle())
        await waits_on(run, "event end")
        await first.close()
        await workers.start(sqlite_url, unordered.__name__, env={"PYTHONHASHSEED": "2"})
        await run.send("end")
        assert await run.result("30s") == len(unordered.NAMES)
    live, replayed = record.entries()
    assert live == replayed
