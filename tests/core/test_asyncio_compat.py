"""A canary for each reach into asyncio, anyio and CPython, on a plain loop with no semel in it.

One that fails on a new release names the reach that has to follow.
"""

import asyncio
import gc
import sys
from contextlib import nullcontext, suppress

import anyio
import pytest

from semel.core import _asyncio_compat as compat
from semel.core._asyncio_compat import Canceller, Waiter


@pytest.fixture
async def spy(monkeypatch):
    """`spy("create_future", look)` lists what `look` makes of the frame of each caller."""
    loop = asyncio.get_running_loop()

    def spy(method, look):
        original, seen = getattr(loop, method), []

        def spying(*args, **options):
            seen.append(look(compat.frame_at(1)))
            return original(*args, **options)

        monkeypatch.setattr(loop, method, spying)
        return seen

    return spy


class Watched(asyncio.Task):
    def __init__(self, coroutine):
        super().__init__(coroutine)
        self.cancellers, self.gathered = [], []

    def cancel(self, msg=None):
        self.cancellers.append(compat.canceller(compat.frame_at(1)))
        return super().cancel(msg)

    def add_done_callback(self, callback, **options):
        self.gathered.append(compat.is_gather(compat.frame_at(1)))
        super().add_done_callback(callback, **options)


async def nothing():
    pass


async def fail():
    raise ValueError


async def test_the_running_loop_and_task_can_be_set_aside():
    loop, task, other = compat.running_loop(), asyncio.current_task(), asyncio.AbstractEventLoop()
    compat.set_running_loop(other)
    try:
        assert asyncio.get_running_loop() is other
        if compat.ONE_TASK_PER_THREAD:
            with pytest.raises(RuntimeError, match="Cannot enter"):
                compat.enter_task(other, task)
        else:
            assert asyncio.current_task() is None
    finally:
        compat.set_running_loop(loop)
    compat.leave_task(loop, task)
    assert asyncio.current_task() is None
    compat.enter_task(loop, task)
    assert asyncio.current_task() is task


@pytest.mark.parametrize("quietly", [True, False])
async def test_a_task_can_be_dropped_without_a_complaint(quietly, caplog):
    task = asyncio.create_task(asyncio.Event().wait())
    await asyncio.sleep(0)
    if quietly:
        compat.forget_quietly(task)
    del task
    gc.collect()
    assert ("destroyed but it is pending" in caplog.text) != quietly


@pytest.mark.parametrize("exiting", [False, True])
async def test_a_failing_group_is_known_as_canceller_and_by_whether_it_takes_that_back(exiting):
    async def parent():
        with suppress(ExceptionGroup):
            async with asyncio.TaskGroup() as group:
                group.create_task(fail())
                if not exiting:
                    await asyncio.Future()
        return asyncio.current_task().cancelling()

    left_over = await (task := Watched(parent()))
    assert task.cancellers == [Canceller.FORGETFUL_GROUP if left_over else Canceller.GROUP]


async def test_a_group_that_passes_on_a_cancellation_is_known():
    async def fail_when_cancelled():
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        raise ValueError

    async def parent():
        with suppress(ExceptionGroup):
            async with asyncio.TaskGroup() as group:
                group.create_task(fail_when_cancelled())
                await asyncio.sleep(0)
                asyncio.current_task().cancel()

    await asyncio.wait([task := Watched(parent())])
    again = [Canceller.GROUP_AGAIN] * (sys.version_info >= (3, 13))
    assert task.cancellers == [Canceller.OTHER, *again]


async def test_anyios_cancellations_and_its_polling_are_known(monkeypatch):
    loop, callbacks = asyncio.get_running_loop(), []
    call_soon = loop.call_soon

    def noting(callback, *args, **options):
        callbacks.append(callback)
        return call_soon(callback, *args, **options)

    async def scoped():
        with anyio.CancelScope() as scope:
            scope.cancel()
            await asyncio.Future()

    monkeypatch.setattr(loop, "call_soon", noting)
    await (task := Watched(scoped()))
    assert task.cancellers == [Canceller.ANYIO]
    assert {compat.is_anyio_delivery(callback) for callback in callbacks} == {True, False}


async def test_an_exiting_group_shows_whether_it_aborts_and_why(spy):
    async def parent():
        async with asyncio.TaskGroup() as group:
            task = group.create_task(slow_to_fail())
            task.add_done_callback(lambda _: failed.append(seen[0][0].failed))

    async def slow_to_fail():
        try:
            await asyncio.Future()
        finally:
            for _ in range(3):
                await asyncio.sleep(0)
            raise ValueError

    def look(frame):
        assert compat.waiter(frame) is Waiter.GROUP
        group = compat.ExitingGroup(frame)
        return group, (group.aborting, group.failed, type(group.cancelled_by))

    task, failed = asyncio.create_task(parent()), []
    seen = spy("create_future", look)
    for _ in range(2):
        await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(ExceptionGroup):
        await task
    calm, cancelled = (False, False, type(None)), (True, False, asyncio.CancelledError)
    assert [state for _, state in seen] == [calm, cancelled] and failed == [True]


PRIMITIVES = {
    asyncio.Event: asyncio.Event.wait,
    asyncio.Queue: asyncio.Queue.get,
    asyncio.Lock: asyncio.Lock.acquire,
    asyncio.Semaphore: asyncio.Semaphore.acquire,
}


@pytest.mark.parametrize("kind", PRIMITIVES)
async def test_a_waiting_primitive_is_found_and_freed_of_its_loop(spy, kind):
    primitive, loop = kind(), asyncio.get_running_loop()
    if hasattr(primitive, "acquire"):
        await primitive.acquire()

    def look(frame):
        bound = loop in vars(primitive).values()
        return bound, compat.waiter(frame), compat.unbind_primitive(frame)

    seen = spy("create_future", look)
    waiting = asyncio.create_task(PRIMITIVES[kind](primitive))
    await asyncio.sleep(0)
    waiting.cancel()
    assert seen == [(True, Waiter.PRIMITIVE, primitive)] and loop not in vars(primitive).values()


async def test_wait_for_is_seen_through_whether_or_not_it_has_a_task(spy):
    def old_wait(frame):
        return compat.waiter(frame) is Waiter.OLD_WAIT_FOR and compat.awaited_by_old_wait_for(frame)

    tasks = spy("create_task", compat.is_for_old_wait_for)
    waits, timers = spy("create_future", old_wait), spy("call_at", compat.awaited_by_new_wait_for)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(given := asyncio.Event().wait(), 0.001)
    if compat.WAIT_FOR_HAS_A_TASK:
        first, _, giving_up = waits
        assert (tasks, first, giving_up.get_coro(), timers) == ([True], given, given, [None])
    else:
        assert (tasks, waits, timers) == ([], [False], [given])


async def test_gather_is_known_by_its_callbacks():
    await asyncio.gather(task := Watched(nothing()))
    task.add_done_callback(id)
    assert task.gathered == [True, False]


async def test_what_as_completed_was_given_is_found(spy):
    given, seen = [nothing(), nothing()], spy("create_task", compat.given_to_as_completed)
    for next_done in asyncio.as_completed(given):
        await next_done
    await asyncio.create_task(nothing())
    assert seen == [given, given, None]


def test_a_finalizer_knows_that_it_is_one_and_what_has_freed_its_object():
    seen, here = [], compat.frame_at()

    class Garbage:
        def __del__(self):
            in_finalizer = compat.is_in_finalizer(compat.frame_at(), here.f_code)
            seen.append((in_finalizer, compat.is_being_collected(self), compat.is_discarding(here)))

    Garbage()
    kept = Garbage()
    del kept
    cycle = Garbage()
    cycle.itself = cycle
    del cycle
    gc.collect()
    assert seen == [(True, False, True), (True, False, False), (True, True, False)]
    assert not compat.is_in_finalizer(here, here.f_code)


async def test_an_error_is_unretrieved_until_it_is_asked_for():
    await asyncio.wait([task := asyncio.create_task(fail())])
    assert compat.is_unretrieved(task) and task.exception() and not compat.is_unretrieved(task)


async def test_a_frame_shows_whether_it_is_in_a_handler_or_in_finally():
    seen = []

    async def look(where):
        caller = compat.frame_at(1)
        seen.append((where, compat.is_handling(caller), compat.is_in_finally(caller)))

    async def blocks(error):
        try:
            while await look("condition"):  # It is compiled twice too.
                pass
            async with nullcontext():
                await look("with")
            if error:
                raise error
        except KeyError:
            try:
                await look("except")
            finally:
                await look("inner finally")
        finally:
            with suppress(OSError):
                await look("finally")
        await look("after")

    plain = [("condition", False, False), ("with", False, False)]
    await blocks(KeyError)
    handled = [("except", True, False), ("inner finally", True, True)]
    assert seen == [*plain, *handled, ("finally", False, True), ("after", False, False)]
    seen.clear()
    with suppress(ValueError):
        await blocks(ValueError)
    assert seen == [*plain, ("finally", True, True)]


async def test_the_frames_of_a_waiting_coroutine_are_found():
    task = asyncio.create_task(asyncio.wait_for(asyncio.Event().wait(), None))
    await asyncio.sleep(0)
    frames = compat.suspended_frames(task.get_coro())
    task.cancel()
    assert [frame.f_code.co_name for frame in frames] == ["wait", "wait_for"]
