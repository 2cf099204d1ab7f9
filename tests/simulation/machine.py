"""Virtual time, and processes with event loops that can be frozen or killed."""

import asyncio
import heapq
import inspect
import itertools
from collections import deque

from semel.worker.host import Host

EPOCH = 1_800_000_000_000
"""The database's clock, in milliseconds, when a simulation begins."""

MOST_LAG = 0.08
"""How many seconds a process's idea of the database's clock may be behind."""

_TIMER_RESOLUTION = 0.0001
_MOST_CALLBACKS = 300_000


class Spinning(Exception):
    """The engine keeps busy and gets nowhere."""


def seconds(moment):
    """A moment of the database's clock, in the simulation's time."""
    return (moment - EPOCH) / 1000


class Scheduler:
    """The one clock. Events run in the order of their times, and time passes only between them."""

    def __init__(self):
        self.now = 0.0
        self.process = None
        """The process whose code is running."""
        self.errors = []
        self.callbacks = 0
        self._events, self._order = [], itertools.count()

    def after(self, delay, function, *args):
        heapq.heappush(self._events, (self.now + delay, next(self._order), function, args))

    def run(self, until):
        events = self._events
        while events and not until():
            self.now, _, function, args = heapq.heappop(events)
            function(*args)


class Loop(asyncio.AbstractEventLoop):
    """One thread of a process. As in asyncio, its callbacks run first in, first out."""

    def __init__(self, process):
        self.process, self._scheduler = process, process.scheduler
        self.blocked_until = 0.0
        self._ready = deque()
        self._awake = False
        self._tasks = []  # Kept, so that no `finally` block of a killed process ever runs.

    def time(self):
        return self.process.monotonic()

    def call_soon(self, callback, *args, context=None):
        handle = asyncio.Handle(callback, args, self, context)
        self._enqueue(handle)
        return handle

    call_soon_threadsafe = call_soon

    def call_later(self, delay, callback, *args, context=None):
        handle = asyncio.Handle(callback, args, self, context)
        delay = max(delay, 0) / self.process.clock_rate + _TIMER_RESOLUTION
        self._scheduler.after(delay, self._enqueue, handle)
        return handle

    def call_at(self, when, callback, *args, context=None):
        return self.call_later(when - self.time(), callback, *args, context=context)

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coro, **options):
        task = asyncio.Task(coro, loop=self, **options)
        self._tasks.append(task)
        return task

    def get_debug(self):
        return False

    def is_closed(self):
        return False

    def call_exception_handler(self, context):
        if self.process.alive:
            error = context.get("exception")
            self._scheduler.errors.append(f"{self.process}: {context['message']}: {error!r}")

    def _enqueue(self, handle):
        if not handle.cancelled():
            self._ready.append(handle)
            if not self._awake:
                self._awake = True
                self._scheduler.after(0, self._drain)

    def _drain(self):
        scheduler, process, ready = self._scheduler, self.process, self._ready
        scheduler.process = process
        asyncio._set_running_loop(self)
        try:
            while ready and process.alive:
                pause = max(process.frozen_until, self.blocked_until) - scheduler.now
                if pause > 0:
                    scheduler.after(pause + _TIMER_RESOLUTION, self._drain)
                    return
                scheduler.callbacks += 1
                if scheduler.callbacks > _MOST_CALLBACKS:
                    raise Spinning
                handle = ready.popleft()
                if not handle.cancelled():
                    handle._run()
            self._awake = False
        finally:
            asyncio._set_running_loop(None)
            scheduler.process = None


class Process(Host):
    """One operating-system process, which is also the engine's `Host`."""

    def __init__(self, name, scheduler, random, *, skewed, release):
        super().__init__()
        self.name, self.scheduler, self._random = name, scheduler, random
        self.release = release
        """Which version of the workflows it runs."""
        self.lag = random.uniform(0, MOST_LAG) if skewed else 0
        self.clock_rate = random.uniform(0.98, 1.02) if skewed else 1
        self._booted_at = -random.uniform(0, 1000)
        self.alive, self.died_at = True, float("inf")
        self.frozen_until = 0.0
        self.loop = Loop(self)
        self.client = None
        """Set while it takes requests."""
        self.stopping = asyncio.Event()
        self.worlds = []
        self._loops = [self.loop]

    def __repr__(self):
        return self.name

    def kill(self):
        if self.alive:
            self.alive, self.died_at, self.client = False, self.scheduler.now, None

    def random_hex(self, size):
        return self._random.randbytes(size).hex()

    def monotonic(self):
        return (self.scheduler.now - self._booted_at) * self.clock_rate

    def in_thread(self, function):
        """A function that would block gives a coroutine instead, which nothing can cancel."""
        answer = self.loop.create_future()
        blocking = function()
        assert inspect.iscoroutine(blocking)
        self.loop.create_task(blocking).add_done_callback(lambda done: _copy(done, answer))
        return answer

    async def run_on_own_thread(self, main):
        self._loops.append(Loop(self))
        task, ended = self._loops[-1].create_task(main()), self.loop.create_future()
        task.add_done_callback(lambda done: _copy(done, ended))
        try:
            await asyncio.shield(ended)
        except asyncio.CancelledError:
            task.cancel()
            await asyncio.wait([ended], timeout=5)
            raise


def settle(future, result=None, error=None):
    """Answer a future from outside its process, unless it has been given up."""
    if future.done():
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)


def _copy(task, future):
    if task.cancelled():
        future.cancel()
    elif error := task.exception():
        settle(future, error=error)
    else:
        settle(future, task.result())
