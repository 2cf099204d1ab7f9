"""A worker that is slow, frozen or cut off: when it keeps its runs, and what it may do if not."""

import asyncio
import os
import threading

import pytest

import semel
from tests.support.freezing import between_commits
from tests.support.waiting import eventually
from tests.worker import app
from tests.worker.app import until
from tests.worker.storage import intercepted


class Outage:
    """While `away` is set, every storage call fails."""

    def __init__(self):
        self.away, self.refused = threading.Event(), []

    async def __call__(self, name, call):
        if self.away.is_set():
            self.refused.append(name)
            raise semel.DatabaseUnavailableError("The database is away.")
        return await call()


async def test_a_worker_frozen_past_its_lease_records_nothing_and_starts_nothing(
    url, record, workers
):
    sleeper = await workers.start(url, app.__name__, lease="1s")
    async with semel.connect(url) as client:
        run = await client.start(app.three_steps("run"))
        await until("run began")
        (dead,) = await client.workers()
        with between_commits(url):
            sleeper.freeze()
        record.note("go on")
        async with semel.connect(url, serve=[app]):
            assert await run.result(60) == [sleeper.pid, os.getpid(), os.getpid()]
        history = await run.history()

        sleeper.thaw()
        (revived,) = await eventually(client.workers)
        assert revived.id != dead.id
        assert await client.call(app.echo(1), timeout=60) == 1
        await sleeper.close()
        assert await run.history() == history
    assert record.count("run last") == 1


async def test_a_step_that_blocks_the_event_loop_for_three_leases_costs_no_run(
    url, record, workers
):
    worker = await workers.start(url, app.__name__, lease="1s")
    async with semel.connect(url) as client:
        run = await client.start(app.blocks_the_loop(3))
        await until("hogging")
    async with semel.connect(url, serve=[app], lease="1s") as rival:
        assert await rival.run(run.id).result(60) == [worker.pid, worker.pid]
    assert record.count("hogging") == 1


@pytest.mark.parametrize("workflow", [app.three_steps, app.slow_charge], ids=["step", "effect"])
async def test_a_result_that_meets_an_outage_is_written_later_not_made_again(url, record, workflow):
    outage = Outage()
    started = "run began" if workflow is app.three_steps else "run charged"
    async with intercepted(url, outage, [app]) as client:
        run = await client.start(workflow("run"))
        await until(started)
        outage.away.set()
        record.note("go on")
        await eventually(lambda: outage.refused.count("commit") >= 3)
        assert record.count("run last") == 0
        outage.away.clear()
        await run.result(30)
    assert record.count(started) == record.count("run last") == 1


async def test_an_outage_longer_than_the_lease_makes_no_worker_expire_another(url, record):
    early, late = Outage(), Outage()
    async with (
        intercepted(url, early, [app], lease="2s") as client,
        intercepted(url, late, [app], lease="2s") as holder,
    ):
        runs = [await holder.start(app.three_steps("a")), await holder.start(app.slow_charge("b"))]
        await until("a began")
        await until("b charged")
        before = await client.workers()
        early.away.set()
        late.away.set()
        await asyncio.sleep(2.5)
        early.away.clear()

        async def one_is_back():
            leases = zip(await client.workers(), before, strict=True)
            return any((now.expires_at - then.expires_at).seconds >= 2 for now, then in leases)

        await eventually(one_is_back)
        late.away.clear()
        record.note("go on")
        await asyncio.gather(*(run.result(30) for run in runs))
        assert [worker.id for worker in await client.workers()] == [w.id for w in before]
        assert "unknown" not in [t.state for t in (await client.effect("charge:b")).history]
    assert record.count("a began") == record.count("b charged") == 1


async def test_a_worker_cut_off_alone_has_its_step_repeated_but_not_its_effect(url, record):
    outage = Outage()
    async with intercepted(url, outage, [app], lease="500ms") as lonely:
        runs = [await lonely.start(app.three_steps("a")), await lonely.start(app.slow_charge("b"))]
        await until("a began")
        await until("b charged")
        outage.away.set()
        record.note("go on")
        async with semel.connect(url, serve=[app], lease="1s") as client:
            await asyncio.gather(*(client.run(run.id).result(30) for run in runs))
        outage.away.clear()
        assert await lonely.call(app.echo(1), timeout=30) == 1
    assert record.count("a began") == 2
    assert record.count("a last") == record.count("b charged") == record.count("b last") == 1
