"""Closing a worker, as a deploy does."""

import asyncio
import os

import semel
from tests.support.waiting import eventually, reaches
from tests.worker import app
from tests.worker.app import until


async def begin_closing(client):
    closing = asyncio.create_task(client.__aexit__(None, None, None))
    await asyncio.sleep(0)
    return closing


async def test_closing_finishes_what_is_under_way_starts_nothing_and_releases_its_runs(url, record):
    async with semel.connect(url) as client:
        worker = await semel.connect(url, serve=[app], lease="1h").__aenter__()
        runs = [await client.start(app.three_steps("a")), await client.start(app.slow_charge("b"))]
        await until("a began")
        await until("b charged")
        closing = await begin_closing(worker)
        runs.append(await client.start(app.echo(1)))
        record.note("go on")
        await closing
        assert not {"a last", "b last", "echo 1"} & set(map(str, record.entries()))
        assert [(await run.info()).status for run in runs] == ["pending"] * 3
        assert await client.workers() == []
        async with semel.connect(url, serve=[app]):
            await asyncio.gather(*(run.result(30) for run in runs))
    assert record.count("a began") == record.count("b charged") == 1


async def test_sigterm_makes_no_effect_unknown_though_it_outlasts_the_lease(url, record, workers):
    old = await workers.start(url, app.__name__, lease="1s")
    async with semel.connect(url) as client:
        run = await client.start(app.slow_charge("order"))
        await until("order charged")
    async with semel.connect(url, serve=[app], lease="1s") as new:
        old.terminate()
        await asyncio.sleep(2.5)  # Only its heartbeat can keep the lease for this long.
        record.note("go on")
        assert await old.exited() == 0
        assert await new.run(run.id).result(30) == "receipt for order"
        ledger = await new.effect("charge:order")
    assert [t.state for t in ledger.history] == ["in_progress", "succeeded"]


async def test_what_outlasts_the_grace_is_handed_on_without_waiting_for_the_lease(url, record):
    async with semel.connect(url, serve=[app], lease="1h", grace="50ms") as old:
        stepping, charging = [await old.start(w("run")) for w in (app.three_steps, app.slow_charge)]
        await until("run began")
        await until("run charged")
    async with semel.connect(url) as client:
        assert (await client.effect("charge:run")).state == "unknown"
    async with semel.connect(url, serve=[app]) as new:
        assert await new.run(charging.id).result(30) == "receipt for run"
        await eventually(lambda: record.count("run began") == 2)
        record.note("go on")
        assert await new.run(stepping.id).result(30) == [os.getpid()] * 3
    assert record.count("run first") == record.count("run charged") == 1


async def test_closing_inside_try_finally_makes_no_cleanup_call(url, record):
    @semel.workflow
    async def tidy() -> str:
        try:
            return await semel.receive("answer")
        finally:
            await app.mark("cleaned up")

    async with semel.connect(url, serve=[tidy]) as client:
        run = await client.start(tidy())
        await reaches(run, "waiting")
    assert record.entries() == []
    async with semel.connect(url, serve=[tidy]) as client:
        await client.run(run.id).send("answer", "yes")
        assert await client.run(run.id).result(30) == "yes"
    assert record.entries() == ["cleaned up"]


async def test_a_closed_client_leaves_no_task_behind(url, record):
    before = asyncio.all_tasks()
    order = app.Order("order")
    async with semel.connect(url, serve=order.serve) as client:
        await order.see_through(client)
    await eventually(lambda: asyncio.all_tasks() == before)
