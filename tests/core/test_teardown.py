"""A run's code leaves memory without its clean-up being taken for the real thing."""

import asyncio
import gc
import logging

import pytest

import semel
from semel.worker import run_table
from tests.support.connecting import parked_run, resumed, waits_on
from tests.support.record import note


@semel.step
async def release(name: str) -> None:
    note(name)


async def hold(name):
    try:
        return await semel.receive("end", timeout="1h")
    finally:
        await release(name)


async def in_finally():
    return await hold("lock")


async def in_a_task_group():
    async with asyncio.TaskGroup() as group:
        holding = group.create_task(hold("lock"))
    return holding.result()


async def in_a_hooks_block():
    with semel.create_hook("t"):
        async with asyncio.timeout(3600):
            return await asyncio.create_task(hold("lock"))


async def in_a_generator():
    async def holding():
        try:
            yield
        finally:
            await release("lock")

    async for _ in holding():
        payload = await semel.receive("end")
    return payload


async def catching_everything():
    try:
        payload = await semel.receive("end")
    except BaseException:
        await release("after a failure")
        raise
    await release("lock")
    return payload


@pytest.fixture(
    params=[in_finally, in_a_task_group, in_a_hooks_block, in_a_generator, catching_everything]
)
def guarded(request):
    @semel.workflow
    async def guarded() -> str:
        return await request.param()

    return guarded


@pytest.fixture(autouse=True)
def nothing_is_printed(capfd, caplog, recwarn):
    gc.collect()
    recwarn.clear()
    yield
    gc.collect()
    assert capfd.readouterr() == ("", "")
    assert [r for r in caplog.get_records("call") if r.levelno >= logging.WARNING] == []
    assert [str(warning.message) for warning in recwarn] == []


async def test_a_worker_that_stops_makes_no_clean_up_call(sqlite_url, record, guarded):
    run_id = await parked_run(sqlite_url, guarded(), "event end")
    gc.collect()
    assert record.entries() == []
    assert await resumed(sqlite_url, guarded, run_id, "end", "done") == "done"
    assert record.entries() == ["lock"]


@pytest.mark.parametrize("cached_runs", [0, 1], ids=["evicted", "cached"])
async def test_eviction_and_garbage_collection_lose_nothing_and_make_no_clean_up_call(
    sqlite_url, record, monkeypatch, guarded, cached_runs
):
    monkeypatch.setattr(run_table, "CACHED_RUNS", cached_runs)
    async with semel.connect(sqlite_url, serve=[guarded]) as client:
        run = await client.start(guarded())
        await waits_on(run, "event end")
        gc.collect()
        assert record.entries() == []
        await run.send("end", "done")
        assert await run.result() == "done"
    assert record.entries() == ["lock"]


async def test_what_a_finalizer_starts_during_a_turn_runs_outside_the_workflow(sqlite_url):
    closed = asyncio.Event()

    class Unclosed:
        """Like an SDK's client, which closes itself on whichever loop is running."""

        def __del__(self):
            asyncio.get_running_loop().create_task(self.close())

        async def close(self):
            await asyncio.to_thread(int)
            closed.set()

    garbage = [Unclosed()]
    garbage[0].itself = garbage[0]

    @semel.workflow
    async def collecting() -> str:
        garbage.clear()
        gc.collect()
        await asyncio.sleep(0)
        return "undisturbed"

    async with semel.connect(sqlite_url, serve=[collecting]) as client:
        assert await client.call(collecting()) == "undisturbed"
        await closed.wait()
