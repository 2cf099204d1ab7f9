"""A worker takes large amounts a page at a time, and loses none between pages."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

import semel
from semel.core.rows import RunRow, Status
from semel.worker import poller, stream_buffer, sweeper, turn_builder
from semel.world.sqlite.world import _SQL as SQLITE
from tests.support.connecting import parked_run
from tests.support.waiting import eventually, reaches
from tests.worker.storage import intercepted
from tests.world.writing import changes, select


@semel.workflow
async def collect(count: int) -> list[int]:
    return [await semel.receive("number") for _ in range(count)]


async def edit_runs(world, **columns):
    runs = await select(world, RunRow)
    for run in runs:
        for column, value in columns.items():
            setattr(run, column, value)
    assert await world.commit(changes(RunRow, updates=runs))


@pytest.mark.parametrize("bound", ["_INPUTS_PER_TURN", "PAGE_BYTES"])
async def test_more_mail_than_fits_a_turn_arrives_whole_and_in_order(url, monkeypatch, bound):
    monkeypatch.setattr(turn_builder, bound, 3)
    async with semel.connect(url) as client:
        run = await client.start(collect(20))
        for number in range(20):
            await run.send("number", number)
        async with semel.connect(url, serve=[collect]):
            assert await run.result() == list(range(20))


async def test_a_thread_that_outruns_the_database_waits_and_loses_no_chunk(url, monkeypatch):
    @semel.step
    def write() -> None:
        for number in range(50):
            semel.stream().write(number)

    @semel.workflow
    async def writing() -> None:
        await write()

    monkeypatch.setattr(stream_buffer, "_MOST_UNFLUSHED_BYTES", 1000)
    async with semel.connect(url, serve=[writing]) as client:
        run = await client.start(writing())
        assert [chunk.value async for chunk in run.stream()] == list(range(50))


@pytest.mark.parametrize(("page", "max_runs"), [(2, 100), (100, 2)], ids=["pages", "room"])
async def test_every_blocked_run_is_tried_however_many_there_are(url, monkeypatch, page, max_runs):
    @semel.workflow(name="collect")
    async def changed(count: int) -> list[int]:
        await semel.sleep("1d")
        return []

    monkeypatch.setattr(poller, "_BLOCKED_PAGE", page)
    monkeypatch.setattr(poller, "_POLL", 50)
    ids = [await parked_run(url, collect(1), "number") for _ in range(5)]
    async with semel.connect(url, serve=[changed]) as client:
        for run in map(client.run, ids):
            await run.send("number", 7)
            await reaches(run, "blocked")
            await asyncio.sleep(0.002)  # Pages are told apart by the millisecond.
    async with semel.connect(url, serve=[collect], max_runs=max_runs) as client:
        assert [await client.run(id).result() for id in ids] == [[7]] * 5


async def test_a_dead_workers_runs_are_all_taken_back(url, world, monkeypatch):
    monkeypatch.setattr(sweeper, "_PAGE", 2)
    async with semel.connect(url) as client:
        runs = [await client.start(collect(0)) for _ in range(5)]
        await edit_runs(world, worker="dead", status=Status.RUNNING, due_at=None)
        async with semel.connect(url, serve=[collect]):
            assert [await run.result() for run in runs] == [[]] * 5


async def test_a_run_that_was_blocked_before_it_began_goes_on_under_other_code(url, world):
    async with semel.connect(url) as client:
        run = await client.start(collect(0), delay="1ms")
        await edit_runs(world, status=Status.BLOCKED, blocked_at=1, due_at=None, refused_by=["old"])
        async with semel.connect(url, serve=[collect]):
            assert await run.result() == []


async def test_an_idle_worker_reads_no_index_that_holds_every_run(sqlite_url):
    selects = []

    async def around(name, call):
        selects.extend(call.args[0] if name == "read" else ())
        return await call()

    async with intercepted(sqlite_url, around, [collect]):
        await eventually(lambda: sum(each.table is RunRow for each in selects) >= 3)
    with closing(sqlite3.connect(sqlite_url)) as db:
        queries = SQLITE.reads([each for each in selects if each.table is RunRow])
        plans = str([db.execute(f"EXPLAIN QUERY PLAN {sql}", at).fetchall() for sql, at in queries])
    assert set(re.findall(r"INDEX semel_runs_(\w+)", plans)) == {"worker", "blocked"}
