"""What long runs and waiting runs cost, in counts of calls, rows and objects.

SEMEL_TEST_FULL_SIZE=1 takes these to step 10,000 and to 100,000 waiting runs.
"""

import asyncio
import gc
import os
import sqlite3
import threading
from collections import Counter

import psycopg
import pytest

import semel
from semel.core.rows import TurnRow
from semel.worker.run_table import CACHED_RUNS
from semel.world.sql import pack_changes
from tests.support.waiting import eventually, reaches
from tests.worker.storage import intercepted, landed_a_turn

FULL_SIZE = bool(os.environ.get("SEMEL_TEST_FULL_SIZE"))
STEPS = 10_000 if FULL_SIZE else 400
WAITING_RUNS = 100_000 if FULL_SIZE else 2_500
WINDOW = 50


class Meter(Counter):
    async def __call__(self, name, call):
        answer = await call()
        if landed_a_turn(name, call, answer):
            self.update(commits=1, bytes=len(str(pack_changes(call.args[0]))))
        elif name == "read":
            self.update(turns_read=sum(type(row) is TurnRow for rows in answer for row in rows))
        return answer


@pytest.mark.parametrize("waits", [False, True], ids=["running", "waiting"])
async def test_a_late_step_costs_what_an_early_one_does(url, waits):
    meter, readings, stepped = Meter(), {}, asyncio.Queue()

    @semel.step
    async def step(n: int) -> None:
        readings[n] = Counter(meter)
        stepped.put_nowait(n)

    @semel.workflow
    async def long_run() -> None:
        for n in range(STEPS + 1):
            if waits:
                await semel.receive("next")
            meter.update(lines_run=1)
            await step(n)

    async with intercepted(url, meter, [long_run]) as client:
        run = await client.start(long_run())
        for _ in range(STEPS + 1 if waits else 0):
            while (await run.info()).status != "waiting":
                pass
            await run.send("next")
            await stepped.get()
        await run.result()
    early, late = readings[10 + WINDOW] - readings[10], readings[STEPS] - readings[STEPS - WINDOW]
    assert late["commits"] == early["commits"] == WINDOW * (2 if waits else 1)
    assert late["lines_run"] == early["lines_run"] == WINDOW
    assert late["turns_read"] == 0
    assert late["bytes"] < 1.1 * early["bytes"]


class Local:
    """Lives for as long as a workflow's coroutine does."""


@semel.workflow
async def waiter(timeout: str | None) -> str:
    _local = Local()
    return await semel.receive("wake", timeout=timeout)


@semel.workflow
async def quick() -> None:
    pass


async def park(client, count):
    for first in range(0, count, 500):
        calls = (waiter("30d" if n % 2 else None) for n in range(first, min(count, first + 500)))
        await asyncio.gather(*map(client.start, calls))

        async def all_wait():
            return not any([await client.runs(status=s, limit=1) for s in ("pending", "running")])

        await eventually(all_wait)


def coroutines_in_memory():
    gc.collect()
    return sum(type(each) is Local for each in gc.get_objects())


async def test_waiting_runs_hold_no_task_or_thread_and_only_a_bounded_cache(url):
    async with semel.connect(url, serve=[waiter]) as client:
        oldest = await client.start(waiter(None))
        await reaches(oldest, "waiting")
        tasks, threads = len(asyncio.all_tasks()), threading.active_count()
        await park(client, WAITING_RUNS)
        assert coroutines_in_memory() <= CACHED_RUNS
        assert len(asyncio.all_tasks()) <= tasks + 2
        assert threading.active_count() <= threads + 2
        await oldest.send("wake", "awake")
        assert await oldest.result(30) == "awake"
    assert coroutines_in_memory() == 0


class Effort:
    """The database's own count of its work: rows and index entries, or SQLite's instructions."""

    def __init__(self, url, monkeypatch):
        self._url, self._hundreds, connect = url, 0, sqlite3.connect

        def count():
            self._hundreds += 1

        def counting(*args, **kwargs):
            connection = connect(*args, **kwargs)
            connection.set_progress_handler(count, 100)
            return connection

        monkeypatch.setattr(sqlite3, "connect", counting)

    async def of_claiming(self, runs=20):
        """For a new worker to find and finish some runs, one after another."""
        before = await self._so_far()
        async with semel.connect(self._url, serve=[waiter, quick]) as client:
            for _ in range(runs):
                await client.call(quick(), delay="5ms")
        return await self._so_far() - before

    async def _so_far(self):
        if not self._url.startswith("postgresql:"):
            return self._hundreds
        with psycopg.connect(self._url, autocommit=True) as db:
            # A connection's counts are published when it ends.
            others = "select from pg_stat_activity where application_name = 'semel'"
            await eventually(lambda: not db.execute(others).rowcount)
            return db.execute(
                "select (select sum(seq_tup_read)::bigint from pg_stat_user_tables)"
                " + (select sum(idx_tup_read)::bigint from pg_stat_user_indexes)"
            ).fetchone()[0]


async def test_waiting_runs_slow_no_claim(url, monkeypatch):
    effort = Effort(url, monkeypatch)
    async with semel.connect(url):
        pass
    alone = await effort.of_claiming()
    async with semel.connect(url, serve=[waiter]) as client:
        await park(client, WAITING_RUNS)
    if url.startswith("postgresql:"):
        with psycopg.connect(url, autocommit=True) as db:
            db.execute("vacuum analyze")  # As the server would by itself, within a minute.
    assert await effort.of_claiming() < 2 * alone + WAITING_RUNS / 10


async def test_a_transaction_that_holds_back_vacuum_slows_no_claim(postgres_url, monkeypatch):
    effort, finished = Effort(postgres_url, monkeypatch), 2_000
    async with semel.connect(postgres_url):
        pass
    with psycopg.connect(postgres_url) as report:
        report.execute("select pg_current_xact_id()")
        async with semel.connect(postgres_url, serve=[quick]) as client:
            await asyncio.gather(*(client.call(quick(), delay="5ms") for _ in range(finished)))
        # A worker may pass over the dead rows now and then, but not for every run.
        few, many = await effort.of_claiming(1), await effort.of_claiming(101)
        assert (many - few) / 100 < finished / 4
