"""The answer to a claim may come before or after other news of the same run."""

import asyncio
import threading

import semel
from semel.core.rows import RunRow
from tests.support.stage import noted, work
from tests.support.waiting import eventually
from tests.worker.storage import intercepted


@semel.workflow
async def nap(label: str) -> str:
    await semel.sleep("200ms")
    return await work(label)


def parks_a_run(changes):
    runs = changes.tables[RunRow].updates if RunRow in changes.tables else []
    return any(run.status == "waiting" for run in runs)


async def test_a_run_that_is_claimed_again_before_its_parking_is_confirmed_goes_on(url, record):
    claimed = asyncio.Event()

    async def around(name, call):
        answer = await call()
        if name == "claim" and answer:
            asyncio.get_running_loop().call_soon(claimed.set)
        elif name == "commit" and parks_a_run(*call.args):
            await claimed.wait()
        return answer

    async with intercepted(url, around, [nap]) as client:
        assert await client.call(nap("woke"), timeout=30) == "woke"
    assert noted() == ["woke"]


async def test_a_claim_that_is_answered_after_the_lease_was_lost_gives_no_run(url, record):
    claimed, cut_off = asyncio.Event(), threading.Event()

    async def around(name, call):
        if name.startswith("heartbeat") and cut_off.is_set():
            raise semel.DatabaseUnavailableError("The heartbeat's line is cut.")
        answer = await call()
        if name == "claim" and answer and not claimed.is_set():
            claimed.set()
            cut_off.set()
            await eventually(lambda: slow._worker.run_table.worker != call.args[0])
        return answer

    async with semel.connect(url) as client:
        run = await client.start(nap("once"))
        async with intercepted(url, around, [nap], lease="1s") as slow:
            await claimed.wait()
            async with semel.connect(url, serve=[nap], lease="1s"):
                assert await run.result(30) == "once"
            cut_off.clear()
            assert await slow.call(nap("again"), timeout=30) == "again"
    assert noted() == ["once", "again"]
