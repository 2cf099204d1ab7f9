"""What plain asyncio makes of a program."""

import asyncio
from itertools import pairwise
from random import Random

from tests.programs.engine import give_up
from tests.programs.interpreter import Deliberate, Interpreter
from tests.programs.record import CANCELLED, SLACK, Record
from tests.programs.tree import DURABLE, TIMERS, has, parts
from tests.simulation.machine import Loop, Process, Scheduler, Spinning

_MOST_CALLBACKS = 500
_CANCELLERS = (*TIMERS, "group", "nursery", "wait", "reap")


def consult(program, cancel_at=None):
    """The record of a program under one cancel or none, or None where the engine may differ."""
    if has(program, *DURABLE):
        return None
    record, times = play(program, cancel_at)
    tied = any(later - earlier < SLACK for earlier, later in pairwise(sorted(times)))
    quirks = (_crowds_a_group, _loses_a_message, _loses_its_cancel)
    return None if record is None or tied or any(quirk(record) for quirk in quirks) else record


def play(program, cancel_at):
    """Gives the record up to the function's end, and the time for which each timer was set."""
    scheduler, record = Scheduler(), Record(program)
    loop = _Loop(Process("oracle", scheduler, Random(0), skewed=False, release=None))
    interpreter = Interpreter(_Calls, lambda n, what: record.note(n, what, scheduler.now))
    main = loop.create_task(interpreter.perform(program))
    if cancel_at is not None:
        record.cancels.append(cancel_at)
        loop.call_later(cancel_at, main.cancel)
    try:
        scheduler.run(until=main.done)
    except Spinning:
        return None, []
    finally:
        loop.process.kill()
    return record, loop.times


def _crowds_a_group(record):
    """Whether a TaskGroup may have had two reasons to abort. Pythons differ on what follows."""
    for span, _, path in record.reached("group"):
        cancels = sum(at <= span.ended for at in record.cancels)
        if span.failed + cancels + sum(above["do"] in _CANCELLERS for above in path) > 1:
            return True
    return False


def _loses_a_message(record):
    """anyio knows its cancellation by a message, which `gather` takes from its last child."""
    return any(
        span.outcome == CANCELLED
        and record.span(parts(node)[-1]).outcome != CANCELLED
        and any(above["do"] in ("scope", "nursery") for above in path)
        for span, node, path in record.reached("gather", "bounded")
    )


def _loses_its_cancel(record):
    """anyio's groups may take back a request that is not theirs, so that a timeout ends it."""
    return has(record.program, "nursery") and any(
        span.outcome == "ok" and any(abs(span.ended - at) < SLACK for at in record.cancels)
        for span, _, _ in record.reached("timeout", "wait_for")
    )


class _Loop(Loop):
    def __init__(self, process):
        super().__init__(process)
        self.times = []

    def call_later(self, delay, callback, *args, context=None):
        self.times.append(self.process.scheduler.now + delay)
        return super().call_later(delay, callback, *args, context=context)

    def call_soon(self, callback, *args, context=None):
        if self.process.scheduler.callbacks > _MOST_CALLBACKS:
            give_up(self.process)  # anyio polls until a cancelled scope has been left.
        return super().call_soon(callback, *args, context=context)

    def get_task_factory(self):
        return None


class _Calls:
    @staticmethod
    async def call(node, seen):
        if node["do"] == "forever":
            await asyncio.Event().wait()
        await asyncio.sleep(node["seconds"])
        if node.get("fails"):
            raise Deliberate

    @staticmethod
    async def wait_for(awaitable, seconds):
        """As from Python 3.12 on. The one before could lose a cancellation."""
        async with asyncio.timeout(seconds):
            return await awaitable
