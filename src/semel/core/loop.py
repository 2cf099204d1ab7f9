"""A deterministic asyncio loop. It has no clock and no I/O, and runs only when it is fed."""

import asyncio
import heapq
import logging
import math
import sys
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import Context, copy_context
from types import CoroutineType, FrameType
from typing import Any, NoReturn, Protocol

from semel.times import LONGEST, SECOND, Millis

_BUSY_ROUNDS = 200_000
_SPARE_DEADLINES = 64
_log = logging.getLogger("semel")


class Halt(BaseException):
    """Unwinds workflow code that must not go on. `except Exception` cannot swallow it."""


_ENDINGS = (Exception, Halt, asyncio.CancelledError, BaseExceptionGroup, SystemExit)


class Owner(Protocol):
    def set_timer(self, deadline: Millis, name: str) -> tuple[int, Millis]:
        """Journal a timer; give its ref and the deadline that counts."""

    def drop_timer(self, ref: int) -> None: ...

    def refuse(self, problem: str) -> NoReturn: ...


class Callback:
    __slots__ = ("args", "context", "function")

    def __init__(self, function: Callable[..., object], args: Any, context: Context | None) -> None:
        self.function: Callable[..., object] | None = function
        self.args = args
        self.context = copy_context() if context is None else context

    def cancel(self) -> None:
        self.function = self.args = None

    def cancelled(self) -> bool:
        return self.function is None


class Timer(Callback):
    __slots__ = ("deadline", "loop", "ref")
    loop: "Loop"
    ref: int
    deadline: Millis

    def cancel(self) -> None:
        super().cancel()
        self.loop.drop(self.ref)


class Task(asyncio.Task[Any]):
    """Hashes by creation order, which makes the sets of `asyncio.wait` iterate alike each time."""

    order = 0
    shielded = False
    """Whether the end of the workflow waits for it instead of cancelling it."""
    stopping = False
    """Whether it has been cancelled, and so may be cleaning up."""
    delivered: int | None = None
    """While a cancellation is held back: how many the task's code has been told of."""
    variables: Context

    def cancelling(self) -> int:
        requested = super().cancelling()
        return requested if self.delivered is None else min(requested, self.delivered)

    def cancel(self, msg: Any = None) -> bool:
        # Before Python 3.13 a failed TaskGroup leaves its parent `cancelling()` for ever.
        if sys._getframe(1).f_code.co_qualname != "TaskGroup._on_task_done":
            self.stopping = True
        return super().cancel(msg)

    def uncancel(self) -> int:
        self.stopping = self.stopping and self.cancelling() > 1
        return super().uncancel()

    def __hash__(self) -> int:
        return self.order


class Future(asyncio.Future[Any]):
    order = 0

    def __hash__(self) -> int:
        return self.order


class Loop(asyncio.AbstractEventLoop):
    def __init__(self, owner: Owner, seed: int) -> None:
        self.owner = owner
        self.now: Millis = 0
        self.clock_was_read = False
        self.closed = False
        self._outer: asyncio.AbstractEventLoop | None = None
        self.tasks: dict[Task, None] = {}
        self._ready: deque[Callback] = deque()
        self._timers: dict[int, Timer] = {}
        self._deadlines: list[tuple[Millis, int]] = []
        self._started_early: dict[object, Task] = {}
        self._created = seed << 24  # asyncio keeps all runs' tasks in one set.

    def run(self, action: Callable[..., object], *args: object) -> None:
        """Call `action` as the running loop, then run until every task waits."""
        outer, hooks = asyncio._get_running_loop(), sys.get_asyncgen_hooks()
        self._outer = outer
        # From Python 3.14 a thread has one current task, whichever loop that belongs to.
        if outer and (caller := asyncio.current_task(outer)):
            asyncio._leave_task(outer, caller)
        asyncio._set_running_loop(self)
        sys.set_asyncgen_hooks(None, self._finalize_generator)
        try:
            action(*args)
            self._drain()
        finally:
            sys.set_asyncgen_hooks(*hooks)
            asyncio._set_running_loop(outer)
            if outer and caller:
                asyncio._enter_task(outer, caller)

    def _drain(self) -> None:
        ready = self._ready
        for _ in range(_BUSY_ROUNDS):
            if not ready:
                return
            for _ in range(len(ready)):
                callback = ready.popleft()
                if self.closed:
                    return
                if callback.function is not None:
                    try:  # noqa: SIM105
                        callback.context.run(callback.function, *callback.args)
                    except (Halt, SystemExit):  # The task that raised has recorded it.
                        pass
        with suppress(Halt):
            self.owner.refuse("The workflow spins without waiting for anything. Await an event.")

    def start_timer(
        self,
        at: float,
        name: str,
        callback: Callable[..., object],
        *args: object,
        context: Context | None = None,
    ) -> Timer:
        """`at` is in milliseconds, and `name` is that of the wait which the timer limits."""
        wanted = math.ceil(round(min(at, self.now + LONGEST), 2))
        timer = Timer(callback, args, context)
        timer.loop = self
        timer.ref, timer.deadline = self.owner.set_timer(wanted, name)
        self._timers[timer.ref] = timer
        heapq.heappush(self._deadlines, (timer.deadline, timer.ref))
        return timer

    def next_timer(self) -> tuple[Millis, int] | None:
        """The deadline and ref of the earliest timer that is still wanted."""
        deadlines = self._deadlines
        while deadlines and deadlines[0][1] not in self._timers:
            heapq.heappop(deadlines)
        return deadlines[0] if deadlines else None

    def fire(self, ref: int) -> None:
        if timer := self._timers.pop(ref, None):
            self._ready.append(timer)

    def drop(self, ref: int) -> None:
        timers = self._timers
        if timers.pop(ref, None):
            self.owner.drop_timer(ref)
            if len(self._deadlines) > 2 * len(timers) + _SPARE_DEADLINES:
                self._deadlines = sorted(pair for pair in self._deadlines if pair[1] in timers)

    def next_order(self) -> int:
        self._created += 1
        return self._created

    def close(self) -> None:
        """Drop every coroutine. Their `finally` blocks run, but can issue nothing."""
        self.closed = True
        if self.tasks and self.owner:
            self.run(self._close_tasks)
        self.owner = None  # type: ignore[assignment]  # So that both are freed at once.
        self.tasks.clear()
        self._ready.clear()
        self._timers.clear()
        self._deadlines.clear()

    def _close_tasks(self) -> None:
        for task in list(self.tasks):
            task._log_destroy_pending = False  # type: ignore[attr-defined]
            asyncio._enter_task(self, task)  # Libraries check that a scope ends in its own task.
            try:
                task.variables.run(_unwind, task.get_coro())
            finally:
                asyncio._leave_task(self, task)

    def _finalize_generator(self, generator: Any) -> None:
        if asyncio._get_running_loop() is not self:
            return
        if not self.closed:
            self.create_task(generator.aclose())
            return
        closing = generator.aclose()
        with suppress(*_ENDINGS):
            closing.send(None)
            _unwind(closing)

    # What follows is the part of asyncio's loop interface that workflows may use.

    def time(self) -> float:
        self.clock_was_read = True
        return self.now / SECOND

    def call_soon(self, callback: Any, *args: Any, context: Context | None = None) -> Any:  # type: ignore[override]
        handle = Callback(callback, args, context)
        self._ready.append(handle)
        return handle

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.call_at(self.time() + delay, callback, *args, context=context)

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.start_timer(when * SECOND, "", callback, *args, context=context)

    def create_future(self) -> Future:
        if self.closed:
            raise Halt
        future = Future(loop=self)
        future.order = self.next_order()
        return future

    def create_task(self, coro: Any, **options: Any) -> Any:
        if self._outer is not None and _is_finalizing():
            return self._outer.create_task(coro, **options)
        if self.closed:
            coro.close()
            raise Halt
        if type(coro) is CoroutineType and (frame := _as_completed_frame()):
            return self._start_in_given_order(coro, frame)
        return self.start_task(coro, options.get("name"), options.get("context"))

    def start_task(
        self, coroutine: Coroutine[Any, Any, Any], name: Any = None, context: Any = None
    ) -> Task:
        task = Task.__new__(Task)
        task.order = self.next_order()  # Before `__init__`, which puts the task in a set.
        task.variables = copy_context() if context is None else context
        Task.__init__(task, coroutine, loop=self, name=name, context=task.variables)
        self.tasks[task] = None
        task.add_done_callback(self.tasks.pop)
        return task

    def _start_in_given_order(self, coroutine: Any, as_completed: FrameType) -> Task:
        """`as_completed` puts coroutines in a set, and would start them by memory address."""
        if coroutine not in self._started_early:
            given = as_completed.f_locals.get("fs", as_completed.f_locals.get("aws"))
            if not isinstance(given, list | tuple):
                for each in given or ():
                    if type(each) is CoroutineType:
                        each.close()
                self.owner.refuse(
                    "asyncio.as_completed would start these coroutines in a random order. "
                    "Give it a list, or wrap each in asyncio.create_task."
                )
            for each in given:
                if type(each) is CoroutineType and each not in self._started_early:
                    self._started_early[each] = self.start_task(each)
        return self._started_early.pop(coroutine)

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        if not self.closed:
            _log.debug("In a workflow: %s", context["message"], exc_info=context.get("exception"))

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return not self.closed

    def is_closed(self) -> bool:
        return False

    def get_task_factory(self) -> None:
        return None

    def _refuse_io(self, *args: Any, **kwargs: Any) -> NoReturn:
        self.owner.refuse("A workflow cannot do I/O or use threads itself. Move that into a step.")

    run_in_executor = call_soon_threadsafe = getaddrinfo = _refuse_io  # type: ignore[assignment]
    create_connection = create_unix_connection = create_server = _refuse_io
    sock_connect = subprocess_exec = subprocess_shell = add_reader = _refuse_io  # type: ignore[assignment]


def _unwind(coroutine: Any) -> None:
    with suppress(*_ENDINGS):
        for _ in range(1000):  # Each `finally` that awaits survives one throw.
            coroutine.throw(Halt())


def _is_finalizing() -> bool:
    """Garbage is collected at any moment, and a step's unclosed client must not join a workflow."""
    frame: FrameType | None = sys._getframe(2)
    while frame is not None and frame.f_code is not Loop.run.__code__:
        if frame.f_code.co_name == "__del__":
            return True
        frame = frame.f_back
    return False


def _as_completed_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe(2)
    while frame is not None and frame.f_globals.get("__name__") == "asyncio.tasks":
        if frame.f_code.co_qualname in ("as_completed", "_AsCompletedIterator.__init__"):
            return frame
        frame = frame.f_back
    return None
