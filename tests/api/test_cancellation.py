"""A cancel or a timeout always reaches the workflow. `tests/programs` tries shapes at random."""

import asyncio
import gc
import time
from contextlib import suppress

import anyio
import pytest

import semel
from semel import limits
from tests.support.connecting import waits_on
from tests.support.record import note
from tests.support.stage import (
    charge,
    held_charge,
    held_work,
    hold,
    noted,
    release,
    released,
    seen,
    work,
)
from tests.support.waiting import eventually, reaches

pytestmark = pytest.mark.usefixtures("record")


async def heard(run, cancels=1):
    """Wait until the journal has the cancellation."""

    async def journalled():
        asked = [(event.kind, event.action) for event in await run.history()]
        return (
            asked.count(("run", "cancel_requested")) + asked.count(("run", "timed_out")) >= cancels
        )

    await eventually(journalled)


async def cancel_during(label, run):
    await seen(label)
    await run.cancel()
    await heard(run)
    release(label)


async def in_a_group(call):
    async with asyncio.TaskGroup() as group:
        group.create_task(call)


@semel.workflow
async def as_a_child(label: str) -> str:
    return await held_charge(label)


WAYS_TO_AWAIT = {
    "directly": lambda label: held_charge(label),
    "task": lambda label: asyncio.create_task(held_charge(label)),
    "wait_for": lambda label: asyncio.wait_for(held_charge(label), 3600),
    "wait_for a task": lambda label: asyncio.wait_for(
        asyncio.create_task(held_charge(label)), 3600
    ),
    "gather": lambda label: asyncio.gather(held_charge(label)),
    "group": lambda label: in_a_group(held_charge(label)),
    "child": as_a_child,
}


@pytest.mark.parametrize("way", WAYS_TO_AWAIT)
async def test_a_cancel_lands_whichever_task_was_waiting_for_the_effect(sqlite_url, way):
    @semel.workflow
    async def bill() -> None:
        await WAYS_TO_AWAIT[way]("first")
        await charge("second")

    async with semel.connect(sqlite_url, serve=[bill, as_a_child]) as client:
        await cancel_during("first", run := await client.start(bill()))
        await reaches(run, "cancelled")
    assert noted() == ["first"]


async def test_a_workflow_that_returns_after_a_held_cancel_has_completed(url):
    async with semel.connect(url, serve=as_a_child) as client:
        await cancel_during("only", run := await client.start(as_a_child("only")))
        assert await run.result() == "only"


@pytest.mark.parametrize("last", [held_charge, held_work])
@pytest.mark.parametrize("stop", ["cancel", "timeout"])
async def test_a_saga_that_is_stopped_during_its_last_call_undoes_everything(url, last, stop):
    @semel.workflow(timeout="1s" if stop == "timeout" else None)
    async def order() -> None:
        async with semel.saga() as saga:
            await saga.run(work("reserve"), undo=lambda _: work("unreserve"))
            await saga.run(last("pay"), undo=lambda _: work("refund"))

    async with semel.connect(url, serve=order) as client:
        run = await client.start(order())
        await seen("pay")
        if stop == "cancel":
            await run.cancel()
        await heard(run)
        release("pay")
        await reaches(run, "cancelled" if stop == "cancel" else "failed")
    assert noted() == ["reserve", "pay", "refund", "unreserve"]


async def test_a_cancelled_sagas_step_that_then_fails_is_neither_retried_nor_undone(url):
    @semel.step(retry=semel.Retry(attempts=5, delay=0))
    async def failing() -> None:
        await hold("try")
        raise OSError

    @semel.workflow
    async def order() -> None:
        async with semel.saga() as saga:
            await saga.run(failing(), undo=lambda _: work("undo"))

    async with semel.connect(url, serve=order) as client:
        await cancel_during("try", run := await client.start(order()))
        await reaches(run, "cancelled")
    assert noted() == ["try"]


async def test_a_transactional_step_outlasts_a_timeout_and_gives_its_result(postgres_url):
    @semel.step(transactional=True)
    async def transfer() -> str:
        await hold("transfer")
        return "committed"

    @semel.workflow
    async def impatient() -> str:
        async with asyncio.timeout(None) as limit:
            expiring = asyncio.create_task(semel.receive("time is up"))
            expiring.add_done_callback(lambda _: limit.reschedule(0))
            return await transfer()

    async def was_asked_to_stop():
        return "cancel_requested" in [event.action for event in await run.history()]

    async with semel.connect(postgres_url, serve=impatient) as client:
        run = await client.start(impatient())
        await seen("transfer")
        await run.send("time is up")
        await eventually(was_asked_to_stop)
        release("transfer")
        assert await run.result() == "committed"


async def test_undos_may_pass_the_journals_limit(sqlite_url, monkeypatch):
    monkeypatch.setattr(limits, "JOURNAL_CALLS", 3)

    @semel.workflow
    async def endless() -> None:
        async with semel.saga() as saga:
            for n in range(9):
                await saga.run(work(f"do {n}"), undo=lambda done: work(f"un{done}"))

    async with semel.connect(sqlite_url, serve=endless) as client:
        with pytest.raises(semel.RunFailedError, match="LimitError"):
            await client.call(endless())
    assert noted() == ["do 0", "do 1", "do 2", "undo 2", "undo 1", "undo 0"]


async def test_a_second_cancel_spares_a_clean_up_and_lands_after_it(url):
    @semel.workflow
    async def stubborn() -> None:
        try:
            await semel.receive("never")
        except asyncio.CancelledError:
            await held_work("tidy")
            await work("tidied")
        await work("went on")

    async with semel.connect(url, serve=stubborn) as client:
        await waits_on(run := await client.start(stubborn()), "never")
        await run.cancel()
        await seen("tidy")
        await run.cancel()
        await heard(run, 2)
        release("tidy")
        await reaches(run, "cancelled")
    assert noted() == ["tidy", "tidied"]


@pytest.mark.parametrize("stop", ["cancel", "timeout"])
async def test_a_workflow_that_caught_a_cancel_and_went_on_is_reached_by_the_next(url, stop):
    @semel.workflow(timeout="1500ms" if stop == "timeout" else None)
    async def stubborn() -> None:
        with suppress(asyncio.CancelledError):
            await semel.receive("first")
        await semel.receive("second")

    async with semel.connect(url, serve=stubborn) as client:
        await waits_on(run := await client.start(stubborn()), "first")
        await run.cancel()
        if stop == "cancel":
            await waits_on(run, "second")
            await run.cancel()
        await reaches(run, "cancelled" if stop == "cancel" else "failed")


async def test_a_cancelled_thread_keeps_its_entity_until_it_has_stopped(url):
    @semel.step
    def write(label: str) -> None:
        note(label)
        while label == "old" and not released(label):
            time.sleep(0.01)
        note(f"{label} written")

    class Document(semel.Entity):
        async def save(self, label: str) -> None:
            await write(label)

    async with semel.connect(url, serve=Document) as client:
        old = await client.start(Document.at("a").save("old"))
        await seen("old")
        new = await client.start(Document.at("a").save("new"))
        await old.cancel()
        await asyncio.sleep(0.2)  # Time enough for the next to begin, if it could.
        release("old")
        await new.result()
    assert noted() == ["old", "old written", "new", "new written"]


async def test_a_step_that_swallows_its_timeout_has_still_timed_out(sqlite_url):
    @semel.step(timeout="20ms", retry=semel.Retry(attempts=1))
    async def deaf() -> str:
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        return "late"

    @semel.workflow
    async def calling() -> str:
        return await deaf()

    async with semel.connect(sqlite_url, serve=calling) as client:
        with pytest.raises(semel.RunFailedError, match="TimeoutError"):
            await client.call(calling())


async def test_calls_that_a_cancel_left_unawaited_are_no_mistake(url):
    @semel.workflow
    async def bounded_fan_out() -> None:
        semaphore = asyncio.Semaphore(1)

        async def bounded(call):
            async with semaphore:
                await call

        await asyncio.gather(*(bounded(held_work(f"item {n}")) for n in range(3)))

    async with semel.connect(url, serve=bounded_fan_out) as client:
        run = await client.start(bounded_fan_out())
        await seen("item 0")
        await run.cancel()
        await reaches(run, "cancelled")
    assert noted() == ["item 0"]


@pytest.mark.parametrize("collects", [True, False])
async def test_a_forgotten_await_in_a_cycle_blocks_at_the_same_point_whatever_the_collector_does(
    sqlite_url, collects
):
    @semel.workflow
    async def forgetful() -> None:
        cycle = [work("forgotten")]
        cycle.append(cycle)
        del cycle
        if collects:
            gc.collect()
        await work("next")

    async with semel.connect(sqlite_url, serve=forgetful) as client:
        info = await reaches(await client.start(forgetful()), "blocked")
    assert "work was dropped without being awaited" in info.error and noted() == ["next"]


async def test_an_anyio_scope_waits_for_its_effect_and_stops_what_follows(url):
    @semel.workflow
    async def scoped() -> bool:
        with anyio.CancelScope() as scope:
            expiring = asyncio.create_task(semel.receive("time is up"))
            expiring.add_done_callback(lambda _: scope.cancel())
            await held_charge("first")
            await charge("second")
        await work("after")
        return scope.cancelled_caught

    async def was_asked_to_stop():
        return "cancel_requested" in [event.action for event in await run.history()]

    async with semel.connect(url, serve=scoped) as client:
        run = await client.start(scoped())
        await seen("first")
        await run.send("time is up")
        await eventually(was_asked_to_stop)
        release("first")
        assert await run.result() is True
    assert noted() == ["first", "after"]


SHARED_LOCK = asyncio.Lock()


async def test_a_lock_that_two_runs_share_is_refused_by_name(sqlite_url):
    @semel.workflow
    async def guarded(label: str) -> None:
        async with SHARED_LOCK:
            await held_work(label)

    async with semel.connect(sqlite_url, serve=guarded) as client:
        first = await client.start(guarded("first"))
        await seen("first")
        second = await reaches(await client.start(guarded("second")), "blocked")
        release("first")
        await first.result()
    assert "The Lock SHARED_LOCK is shared with other runs" in second.error
