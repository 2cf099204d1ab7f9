"""The private loop on its own: timers, callbacks, and code that resists being dropped."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest

from semel.core.loop import Halt, Loop


class Owner:
    run_id, replaying = "run", False  # Log records ask for these, once any worker has started.

    def __init__(self):
        self.refs, self.dropped = count(), []
        self.loop = Loop(self, 0)

    def set_timer(self, deadline, name):
        return next(self.refs), deadline

    def drop_timer(self, ref):
        self.dropped.append(ref)

    def task_failed(self, error):
        pass

    def when_idle(self):
        return None


@pytest.fixture
def loop():
    loop = Owner().loop
    yield loop
    loop.close()


def start(loop, coroutine):
    loop.run(loop.start_task, coroutine)


async def test_it_runs_and_closes_inside_a_task_of_another_loop(loop):
    caller = asyncio.current_task()
    start(loop, asyncio.Event().wait())
    assert len(loop.tasks) == 1
    loop.close()
    assert not loop.tasks and asyncio.current_task() is caller


def test_it_answers_what_libraries_ask_of_a_loop(loop):
    assert (loop.is_running(), loop.is_closed(), loop.get_task_factory()) == (True, False, None)


def test_a_callback_that_was_cancelled_is_not_called(loop):
    called = []
    loop.run(lambda: loop.call_soon(called.append, 1).cancel())
    assert called == []


def test_a_timer_fires_once_however_many_others_wait(loop):
    fired = []
    for n in range(200):
        loop.call_later(n, fired.append, n)
    for _ in range(2):
        loop.run(loop.fire, 0)
    assert (fired, loop.next_timer()) == ([0], (1000, 1))


def test_only_a_timer_that_is_cancelled_before_it_fires_counts_as_dropped(loop):
    timers = [loop.call_later(n, int) for n in range(200)]
    loop.run(loop.fire, 0)
    for timer in [*timers[:-1], timers[1]]:
        timer.cancel()
    assert (timers[1].cancelled(), timers[-1].cancelled()) == (True, False)
    assert (loop.owner.dropped, loop.next_timer()) == (list(range(1, 199)), (199_000, 199))


def test_an_exit_ends_only_the_task_that_asked_for_it(loop):
    async def leave():
        raise SystemExit(3)

    tasks = []
    loop.run(lambda: tasks.extend(map(loop.start_task, (leave(), asyncio.sleep(0, "on")))))
    assert (tasks[0].exception().code, tasks[1].result()) == (3, "on")


def test_an_error_that_nobody_awaits_is_kept_for_the_runs_end(loop):
    async def fail():
        raise LookupError

    start(loop, fail())
    assert list(map(type, loop.unheard_errors())) == [LookupError]


def test_as_completed_starts_coroutines_in_the_order_given_also_beside_tasks(loop):
    began = []

    async def note(n):
        began.append(n)

    async def main():
        for each in asyncio.as_completed([asyncio.create_task(note(0)), *map(note, range(1, 30))]):
            await each

    start(loop, main())
    assert began == list(range(30))


async def numbers(ended):
    try:
        yield 1
    finally:
        with suppress(Halt):
            await asyncio.sleep(0)
        ended.append(True)


def test_a_generator_that_is_left_half_read_is_closed_in_the_workflow(loop):
    ended = []

    async def main():
        await anext(numbers(ended))

    start(loop, main())
    assert ended == [True]


def test_a_generator_is_unwound_with_the_workflow_that_is_dropped(loop):
    ended = []

    async def main():
        async for _ in numbers(ended):
            await loop.create_future()

    start(loop, main())
    loop.close()
    assert ended == [True]


def test_a_generator_that_outlives_its_turn_starts_nothing(loop):
    kept = [numbers([])]

    async def main():
        await anext(kept[0])

    start(loop, main())
    kept.clear()
    assert not loop.tasks


@pytest.mark.parametrize(
    "begin", [lambda: asyncio.create_task(asyncio.sleep(0)), lambda: asyncio.Event().wait()]
)
def test_dropped_code_can_begin_nothing_new(loop, begin):
    halted = []

    async def main():
        try:
            await loop.create_future()
        finally:
            with pytest.raises(Halt):
                await begin()
            halted.append(True)

    start(loop, main())
    loop.close()
    assert halted == [True]


def test_code_that_swallows_every_halt_does_not_hang_the_worker(loop):
    swallowed = []

    async def main():
        with suppress(Halt):
            await loop.create_future()
        while True:
            try:
                await asyncio.sleep(0)
            except Halt:
                swallowed.append(True)

    start(loop, main())
    loop.close()
    assert len(swallowed) == 1000
