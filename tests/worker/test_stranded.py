"""Whatever goes wrong around a run, it is not left behind, nor taken from a live worker."""

import asyncio
import logging
import os

import pytest

import semel
from semel.world.urls import world_at
from tests.support.record import note
from tests.support.waiting import eventually, reaches
from tests.worker import app
from tests.worker.app import until
from tests.worker.storage import Mortal, intercepted


async def test_workers_alike_in_host_process_and_second_leave_each_other_s_runs(url, record):
    async with (
        semel.connect(url, serve=[app], lease="1s") as one,
        semel.connect(url, serve=[app], lease="1s") as other,
    ):
        runs = [await one.start(app.three_steps("a")), await other.start(app.three_steps("b"))]
        before = await one.workers()
        await asyncio.sleep(2.5)  # Long enough for either to have declared the other dead.
        assert [worker.id for worker in await one.workers()] == [worker.id for worker in before]
        assert before[0].label == before[1].label
        record.note("go on")
        await asyncio.gather(*(run.result(30) for run in runs))
    assert record.count("a began") == record.count("b began") == 1


async def test_an_undecodable_input_blocks_its_run_and_not_those_recovered_with_it(url, record):
    @semel.workflow(name="echo")
    async def older_echo(value: int | str) -> int:
        return await app.linger("older")

    async def start_all(client):
        runs.extend(await asyncio.gather(*(client.start(older_echo(v)) for v in (1, "x", 3))))

    runs = []
    mortal = Mortal(before=lambda *_: runs)
    assert await mortal.live(world_at(url), [older_echo], start_all, lease="200ms")
    async with semel.connect(url, serve=[app.echo], lease="1s") as client:
        first, unreadable, last = (client.run(run.id) for run in runs)
        assert [await first.result(30), await last.result(30)] == [1, 3]
        assert "value" in (await reaches(unreadable, "blocked")).error


@pytest.mark.parametrize(
    "kind", ["heartbeat commit", "heartbeat read", "queue_heads", "claim", "read"]
)
async def test_a_background_loop_that_raises_says_so_and_starts_again(url, record, caplog, kind):
    calls, worker = [], None

    async def around(name, call):
        if name == kind and (worker or name != "read"):  # Opening reads too, and is no loop.
            calls.append(name)
            if len(calls) == 1:
                raise RuntimeError("a bug")
        return await call()

    async with semel.connect(url) as client:
        run = await client.start(app.echo(1))
        async with intercepted(url, around, [app.echo], lease="1s") as worker:
            assert await run.result(30) == 1
            await eventually(lambda: len(calls) > 1)
    assert [str(r.exc_info[1]) for r in caplog.records if r.levelno == logging.ERROR] == ["a bug"]


async def test_the_committer_outlives_a_commit_that_raises(url, record):
    faults = []

    async def around(name, call):
        if name == "commit" and faults:
            raise faults.pop()
        return await call()

    async with intercepted(url, around) as client:
        faults.append(RuntimeError("a bug"))
        with pytest.raises(RuntimeError, match="a bug"):
            await client.start(app.echo(1), token="t")
        assert not (await client.start(app.echo(1), token="t")).duplicate


async def test_a_run_that_kills_every_worker_is_blocked_and_its_neighbours_finish(url, record):
    @semel.step
    async def segfault() -> None:
        note("died")
        await mortal.die()

    @semel.step
    async def take_a_while() -> None:
        await asyncio.sleep(0.05)

    @semel.workflow
    async def deadly() -> None:
        await segfault()

    @semel.workflow
    async def neighbour() -> None:
        await take_a_while()

    async def serve_until_settled(worker):
        await reaches(worker.run(culprit.id), "blocked", timeout=60)
        await asyncio.gather(*(worker.run(run.id).result(60) for run in neighbours))

    async with semel.connect(url) as client:
        neighbours = [await client.start(neighbour()) for _ in range(3)]
        culprit = await client.start(deadly())
        died = True
        while died:
            mortal = Mortal()
            died = await mortal.live(
                world_at(url), [deadly, neighbour], serve_until_settled, lease="200ms"
            )
        assert "workers in a row died" in (await culprit.info()).error
    assert 2 <= record.count("died") <= 8


async def test_a_run_that_nobody_serves_says_so_until_a_worker_comes(url, record, caplog):
    async with semel.connect(url) as client:
        run = await client.start(app.three_steps("run"))
        assert "a worker that serves three_steps (none does)" in (await run.info()).waiting_on
        result = asyncio.create_task(run.result())
        await eventually(lambda: "no worker serves three_steps" in caplog.text)
        async with semel.connect(url, serve=[app]):
            await until("run began")
            assert (await run.info()).waiting_on is None
            record.note("go on")
            assert await result == [os.getpid()] * 3


async def test_a_worker_lets_go_of_a_run_that_was_purged_before_it_heard_of_its_end(url):
    @semel.step
    async def hang() -> None:
        await asyncio.Future()

    @semel.workflow
    async def hanging() -> None:
        await hang()

    async def around(name, call):
        if name == "read":
            await may_read.wait()
        return await call()

    (may_read := asyncio.Event()).set()
    async with semel.connect(url) as client, intercepted(url, around, [hanging], grace=0) as worker:
        may_read.clear()
        run = await worker.start(hanging())
        await eventually(lambda: worker._worker.run_table.held[run.id].row.turns == 2)
        await client.run(run.id).terminate()
        await eventually(lambda: client.purge(older_than=0))
        may_read.set()
        with pytest.raises(semel.RunNotFoundError):
            await asyncio.wait_for(run.result(), 10)
        assert not worker._worker.run_table.held
