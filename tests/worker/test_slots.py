"""However a call ends or its run is set aside, its slot is not kept and its run is not stranded."""

import asyncio
import threading
from contextlib import suppress

import psycopg
import pytest

import semel
from semel.policies import FlowControl
from semel.store.ops import flow
from tests.support.stage import hold, release, seen
from tests.support.waiting import eventually, reaches


async def test_an_effect_that_queued_and_then_conflicts_gives_up_its_slot(url):
    entered, go = asyncio.Event(), asyncio.Event()

    @semel.effect(key=lambda key, amount: key, concurrency=1)
    async def charge(key: str, amount: int) -> int:
        entered.set()
        await go.wait()
        return amount

    @semel.workflow
    async def pay(key: str, amount: int) -> int:
        try:
            return await charge(key, amount)
        except semel.EffectConflictError:
            return await charge(f"{key} again", amount)

    async with semel.connect(url, serve=[pay]) as client:
        await client.start(pay("first", 0))
        await entered.wait()
        rivals = [await client.start(pay("contested", amount)) for amount in (1, 2)]
        for rival in rivals:
            await reaches(rival, "waiting")
        go.set()
        assert [await rival.result("30s") for rival in rivals] == [1, 2]


async def test_a_queued_step_queues_again_after_other_code_has_blocked_its_run(url, caplog):
    entered, go = asyncio.Event(), asyncio.Event()

    @semel.step(concurrency=1)
    async def pack(n: int) -> int:
        entered.set()
        await go.wait()
        return n

    @semel.workflow(name="order")
    async def released(n: int) -> int:
        return await pack(n)

    @semel.workflow(name="order")
    async def mistaken(n: int) -> int:
        return await semel.receive("never")

    async with semel.connect(url, serve=[released]) as old:
        await old.start(released(1))
        await entered.wait()
        queued = await old.start(released(2))
        await reaches(queued, "waiting")
        async with semel.connect(url, serve=[mistaken]) as new:
            await new.run(queued.id).send("wake")
            await eventually(lambda: "is blocked" in caplog.text)
        await reaches(queued, "waiting")
        go.set()
        assert await queued.result("30s") == 2


async def test_a_steps_own_cancelled_error_fails_it_even_after_a_failed_task_group(sqlite_url):
    async def fail():
        await asyncio.sleep(0)
        raise ValueError

    @semel.step(retry=semel.Retry(1))
    async def careless() -> None:
        with suppress(ExceptionGroup):
            async with asyncio.TaskGroup() as group:
                group.create_task(fail())
        raise asyncio.CancelledError

    @semel.workflow
    async def calling() -> None:
        await careless()

    async with semel.connect(sqlite_url, serve=[calling]) as client:
        with pytest.raises(semel.RunFailedError, match="CancelledError"):
            await client.call(calling(), timeout="30s")


async def test_a_timed_out_transactional_thread_ends_and_frees_its_slot(postgres_url):
    timed_out = threading.Event()

    @semel.step(transactional=True, concurrency=1, timeout="1s", retry=semel.Retry(delay=0))
    def slow_at_first() -> int:
        cursor = semel.current_transaction().cursor()
        if semel.current_step().attempt == 1:
            timed_out.wait(60)
            with suppress(psycopg.Error):
                cursor.execute("SELECT 1")
        return 7

    @semel.workflow
    async def calling() -> int:
        return await slow_at_first()

    async with semel.connect(postgres_url, serve=[calling]) as client:
        run = await client.start(calling())
        await reaches(run, "waiting")
        timed_out.set()
        assert await run.result("30s") == 7


async def test_a_call_keeps_waiting_when_a_worker_that_froze_gives_up_its_place(url, record):
    @semel.step(concurrency=1)
    async def scarce(label: str) -> None:
        await hold(label)

    @semel.workflow
    async def occupy(label: str) -> None:
        await scarce(label)

    async with semel.connect(url, serve=[occupy]) as client:
        await client.start(occupy("first"))
        await seen("first")
        queued = await client.start(occupy("second"))
        await reaches(queued, "waiting")
        slot = FlowControl("limit:step scarce", 1)
        await client._store.submit(flow.leave, queued.id, slot, 0, "the worker before")
        release("first")
        release("second")
        assert await queued.result("10s") is None
