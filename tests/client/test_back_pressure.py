"""Callers who are faster than the database wait for it, and memory stays bounded."""

import asyncio
import gc
import tracemalloc

import pytest

import semel
from semel.world.urls import world_at
from tests.support.connecting import client_on
from tests.support.waiting import eventually

MIB = 2**20


@semel.workflow
async def keep(text: str) -> None: ...


@pytest.fixture
def memory():
    """Gives the bytes that Python holds now, and the most that it has held."""

    def measure():
        gc.collect()
        return tracemalloc.get_traced_memory()

    tracemalloc.start()
    yield measure
    tracemalloc.stop()


class Stalling:
    """A World whose commits wait until `flowing` is set."""

    def __init__(self, url):
        self.world, self.reached, self.flowing = world_at(url), asyncio.Event(), asyncio.Event()
        self._commit, self.world.commit = self.world.commit, self._stall

    async def _stall(self, changes):
        self.reached.set()
        await self.flowing.wait()
        return await self._commit(changes)


async def test_no_caller_is_answered_before_the_database_has_its_write(url):
    database = Stalling(url)
    async with client_on(database.world) as client:
        starts = [asyncio.create_task(client.start(keep(""))) for _ in range(50)]
        await database.reached.wait()
        assert await client.runs() == []
        assert not any(start.done() for start in starts)
        database.flowing.set()
        await asyncio.gather(*starts)
        assert len(await client.runs()) == 50


async def test_memory_follows_the_number_of_callers_and_not_what_they_have_sent(url, memory):
    async def send_a_mebibyte_at_a_time():
        for _ in range(20):
            await client.start(keep("x" * MIB))

    async with semel.connect(url) as client:
        await asyncio.gather(send_a_mebibyte_at_a_time(), send_a_mebibyte_at_a_time())
        held, most = memory()
    assert held < 10 * MIB
    assert most < 30 * MIB


async def test_callers_who_give_up_on_a_stalled_database_leave_nothing_behind(sqlite_url, memory):
    database = Stalling(sqlite_url)
    async with client_on(database.world) as client:
        for _ in range(100):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(client.start(keep("x" * MIB)), 0.001)
        held, _ = memory()
        database.flowing.set()
    assert held < 20 * MIB


async def test_a_worker_takes_on_no_more_runs_than_it_may_and_the_rest_stay_on_disk(url):
    begun, may_finish = [], asyncio.Event()

    @semel.step
    async def work() -> None:
        begun.append(semel.current_step().id)
        await may_finish.wait()

    @semel.workflow
    async def job() -> None:
        await work()

    async with semel.connect(url, serve=[job], max_runs=5) as client:
        runs = await asyncio.gather(*(client.start(job()) for _ in range(60)))
        await eventually(lambda: len(begun) >= 5)
        assert len(await client.runs(status="pending")) == 55
        assert len(begun) == 5
        may_finish.set()
        await asyncio.gather(*(run.result() for run in runs))
    assert len(begun) == 60
