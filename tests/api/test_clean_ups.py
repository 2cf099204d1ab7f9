"""Clean-ups run to their end, what they raise is heard, and a run does not stay in one for ever."""

import asyncio
import functools
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress

import pytest

import semel
from tests.api.test_cancellation import cancel_during, heard
from tests.support.connecting import connect_later, waits_on
from tests.support.record import note
from tests.support.stage import (
    broken_work,
    charge,
    crashable,
    held_charge,
    held_work,
    hold,
    noted,
    release,
    seen,
    work,
)
from tests.support.waiting import reaches

pytestmark = pytest.mark.usefixtures("record")


async def in_finally(body):
    try:
        await body()
    finally:
        await held_work("unlock")


async def in_a_context_manager(body):
    @asynccontextmanager
    async def locked():
        try:
            yield
        finally:
            await held_work("unlock")

    async with locked():
        await body()


async def in_aexit(body):
    class Locked:
        async def __aenter__(self): ...

        async def __aexit__(self, *_):
            await held_work("unlock")

    async with Locked():
        await body()


async def on_an_exit_stack(body):
    async with AsyncExitStack() as stack:
        stack.push_async_callback(held_work, "unlock")
        await body()


async def locks():
    try:
        yield
    finally:
        await held_work("unlock")


async def in_a_generator(body):
    async for _ in locks():
        await body()


async def in_a_closed_generator(body):
    async with aclosing(locks()) as generator:
        async for _ in generator:
            await body()


async def in_except_star(body):
    try:
        await body()
        await work("never")
    except* asyncio.CancelledError:
        await held_work("unlock")


@pytest.mark.parametrize("call", [held_work, held_charge])
@pytest.mark.parametrize(
    "guard",
    [
        *(in_finally, in_a_context_manager, in_aexit, on_an_exit_stack),
        *(in_a_generator, in_a_closed_generator, in_except_star),
    ],
)
async def test_a_clean_up_runs_to_its_end_through_two_cancels(sqlite_url, guard, call):
    @semel.workflow
    async def guarded() -> None:
        await guard(lambda: call("pay"))
        await work("never")

    async with semel.connect(sqlite_url, serve=guarded) as client:
        await cancel_during("pay", run := await client.start(guarded()))
        await seen("unlock")
        await run.cancel()
        await heard(run, 2)
        release("unlock")
        await reaches(run, "cancelled")
        steps = [(event.name, event.action, event.value) for event in await run.history()]
    assert noted() == ["pay", "unlock"] and ("held_work", "completed", "unlock") in steps


async def test_a_handler_of_a_failed_undo_runs_though_a_cancel_came_meanwhile(sqlite_url):
    @semel.step(retry=semel.Retry(attempts=1))
    async def refuse(_: str) -> None:
        await hold("undo")
        raise OSError

    @semel.workflow
    async def order() -> None:
        try:
            async with semel.saga() as saga:
                await saga.run(work("do"), undo=refuse)
                raise ValueError
        except semel.UndoError:
            await work("page")
            raise

    async with semel.connect(sqlite_url, serve=order) as client:
        await cancel_during("undo", run := await client.start(order()))
        assert "UndoError" in (await reaches(run, "failed")).error
    assert noted() == ["do", "undo", "page"]


async def test_a_failed_undo_in_a_left_over_task_fails_the_run_and_another_error_is_logged(
    sqlite_url, caplog
):
    async def reserve():
        async with semel.saga() as saga:
            await saga.run(work("do"), undo=lambda _: broken_work("undo"))
            await semel.receive("never")

    @semel.workflow
    async def careless() -> None:
        await asyncio.wait([asyncio.create_task(broken_work("mail"))])
        task = asyncio.create_task(reserve())
        await semel.receive("end")
        assert not task.done()

    async with semel.connect(sqlite_url, serve=careless) as client:
        await waits_on(run := await client.start(careless()), "never")
        await run.send("end")
        assert "UndoError" in (await reaches(run, "failed")).error
    assert "failed unawaited" in caplog.text and "mail is broken" in caplog.text


async def test_the_error_of_a_cancelled_groups_task_is_handled_and_fails_the_run(sqlite_url):
    async def fail_when_cancelled():
        with suppress(asyncio.CancelledError):
            await semel.receive("never")
        raise ValueError

    @semel.workflow
    async def grouped() -> None:
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(fail_when_cancelled())
        except ExceptionGroup:
            await work("alert")
            raise

    async with semel.connect(sqlite_url, serve=grouped) as client:
        await waits_on(run := await client.start(grouped()), "never")
        await run.cancel()
        await reaches(run, "failed")
    assert noted() == ["alert"]


async def test_a_left_over_task_that_is_handling_its_own_timeout_is_cancelled(sqlite_url):
    async def escalate():
        try:
            async with asyncio.timeout(0.001):
                await semel.receive("ack")
        except TimeoutError:
            await semel.receive("manager")

    @semel.workflow
    async def incident() -> bool:
        task = asyncio.create_task(escalate())
        await semel.receive("end")
        return task.done()

    async with semel.connect(sqlite_url, serve=incident) as client:
        await waits_on(run := await client.start(incident()), "manager")
        await run.send("end")
        assert await run.result("10s") is False


async def test_a_clean_up_is_over_when_its_helper_has_returned(sqlite_url):
    async def deaf():
        with suppress(asyncio.CancelledError):
            await semel.receive("first")

    @semel.workflow
    async def stubborn() -> None:
        await deaf()
        await asyncio.sleep(0)
        await semel.receive("second")

    async with semel.connect(sqlite_url, serve=stubborn) as client:
        await waits_on(run := await client.start(stubborn()), "first")
        await run.cancel()
        await waits_on(run, "second")
        await run.cancel()
        await reaches(run, "cancelled")


@semel.step(rate=semel.Rate(1, "2s"))
async def rationed(label: str) -> str:
    await hold(label)
    return label


@semel.workflow
async def reserve_rationed() -> None:
    async with semel.saga() as saga:
        await saga.run(rationed("reserve"), undo=lambda _: work("unreserve"))


async def test_a_cancelled_sagas_step_that_a_crash_cut_short_waits_for_its_rate_and_is_undone(
    url, workers
):
    async with crashable(workers, url, __name__) as (client, crash):
        run = await client.start(reserve_rationed())
        await seen("reserve")
        await run.cancel()
        await heard(run)
        await crash()
        release("reserve")
        await reaches(run, "cancelled")
    assert noted() == ["reserve", "reserve", "unreserve"]


async def test_a_cancelled_sagas_step_in_back_off_is_not_retried_by_a_later_worker(url):
    @semel.step(retry=semel.Retry(delay="1m"))
    async def busy() -> None:
        note("try")
        raise OSError

    @semel.workflow
    async def order() -> None:
        async with semel.saga() as saga:
            await saga.run(busy(), undo=lambda _: work("undo"))

    async with semel.connect(url, serve=order) as client:
        await waits_on(run := await client.start(order()), "attempt 2")
    async with semel.connect(url) as client:
        await client.run(run.id).cancel()
    async with connect_later(url, "1h", [order]) as client:
        await reaches(client.run(run.id), "cancelled")
    assert noted() == ["try"]


async def test_every_run_that_waits_for_a_hidden_shared_lock_is_blocked(sqlite_url):
    lock_of = functools.cache(lambda _: asyncio.Lock())

    @semel.workflow
    async def guarded(label: str) -> None:
        async with lock_of("key"):
            await held_work(label)

    async with semel.connect(sqlite_url, serve=guarded) as client:
        await client.start(guarded("first"))
        await seen("first")
        waiters = [await client.start(guarded("later")) for _ in range(3)]
        for run in waiters:
            await reaches(run, "waiting")
        release("first")
        for run in waiters:
            assert "is shared with other runs" in (await reaches(run, "blocked")).error


async def test_a_call_that_is_taken_for_true_blocks_before_the_next_goes_out(sqlite_url):
    @semel.workflow
    async def pay_out() -> None:
        approved = semel.approval("payout")
        if approved:
            await charge("paid")

    async with semel.connect(sqlite_url, serve=pay_out) as client:
        assert "approval" in (await reaches(await client.start(pay_out()), "blocked")).error
    assert noted() == []
