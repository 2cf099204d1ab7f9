"""A deterministic asyncio loop. It has no clock and no I/O, and runs only when it is fed."""

import asyncio
import heapq
import logging
import math
import sys
import weakref
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context, copy_context
from threading import local
from types import CoroutineType, FrameType
from typing import Any, NoReturn, Protocol

from semel.core import _asyncio_compat as compat
from semel.core._asyncio_compat import Canceller, Waiter
from semel.core.mistakes import UnawaitedCalls, global_name_of, shared_between_runs
from semel.core.protocol import Address
from semel.core.tasks import Cancellation, Future, GroupExit, Hashes, OldWaitFor, Steps, Stop, Task
from semel.times import LONGEST, SECOND, Millis

_BUSY_ROUNDS = 200_000
_SPARE_DEADLINES = 64
_HAIR = 1e-6
_log = logging.getLogger("semel")


class _ThisThread(local):
    """asyncio knows which loop is running too, but before 3.12 each look costs a system call."""

    loop: "Loop | None" = None


this_thread = _ThisThread()


class Halt(BaseException):
    """Unwinds workflow code that must not go on. `except Exception` cannot swallow it."""


_ENDINGS = (Exception, Halt, asyncio.CancelledError, BaseExceptionGroup, SystemExit)


class Owner(Protocol):
    def set_timer(self, deadline: Millis, limits: Address | None) -> tuple[int, Millis]:
        """Journal a timer; give its ref and the deadline that counts."""

    def drop_timer(self, ref: int) -> None: ...

    def refuse(self, problem: str) -> NoReturn: ...

    def refuse_unawaited(self) -> None: ...

    def task_failed(self, error: Exception) -> None: ...

    def when_idle(self) -> Callable[[], object] | None:
        """What to call next, now that every task waits."""

    def disturbed(self) -> None:
        """Something outside the run has woken one of its tasks."""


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
    __slots__ = ("asked_for", "deadline", "loop", "ref", "set_at")
    loop: "Loop"
    ref: int
    deadline: Millis
    asked_for: float
    set_at: Millis | None
    """None if it was set for a moment, and not for a duration."""

    def cancel(self) -> None:
        super().cancel()
        self.loop.drop(self.ref)

    def when(self) -> float:
        return self.deadline / SECOND


class Loop(asyncio.AbstractEventLoop):
    task_class = Task
    now: Millis = 0
    inputs = 0
    """How many inputs the run's journal has had."""
    clock_was_read = closed = stops_the_rest = False
    paused = False
    """It runs no further callback until it is run again."""
    main: Task | None = None
    current: Task | None = None
    passing_down: Cancellation | None = None
    """The request that a task is just passing on to what it awaits."""
    latest_bug: tuple[int, Exception | None] = (0, None)
    """The last one that ended a task, and the input during which it did."""
    _running = _has_anyio = _was_disturbed = False
    is_for_a_moment = False
    """The next timer stands for a moment, which a clock that is set back does not move."""
    _least_time = 0.0
    _outer: asyncio.AbstractEventLoop | None = None
    _own_primitive = 0

    def __init__(self, owner: Owner, seed: int) -> None:
        self.owner = owner
        self.tasks: dict[Task, None] = {}
        self.unawaited = UnawaitedCalls()
        self.late_errors: list[BaseException] = []
        self.generators: dict[int, Callable[[], Any]] = {}
        """The async generators that have begun and are not known to have ended, by id."""
        self._ready: deque[Callback] = deque()
        self._timers: dict[int, Timer] = {}
        self._deadlines: list[tuple[Millis, int]] = []
        self._hashes = Hashes(seed)  # Runs differ, as asyncio keeps all their tasks in one set.
        self._started_early: dict[object, Task] = {}
        self._urgent: set[int] = set()
        """The ids of the futures whose callbacks go before all others. See `_start_inline`."""
        self._unordered: list[tuple[int, list[Callback]]] = []
        self._failed: list[Task] = []

    def run(self, action: Callable[..., object] | None, *args: object) -> None:
        """Call `action` as the running loop, then run until neither tasks nor owner can go on."""
        outer, hooks, enclosing = compat.running_loop(), sys.get_asyncgen_hooks(), this_thread.loop
        caller = asyncio.current_task(outer) if outer and compat.ONE_TASK_PER_THREAD else None
        if outer and caller:
            compat.leave_task(outer, caller)
        self._outer, self._running, this_thread.loop = outer, True, self
        self.paused = False
        compat.set_running_loop(self)
        sys.set_asyncgen_hooks(self._track_generator, self._finalize_generator)
        try:
            while action is not None:
                try:  # noqa: SIM105
                    action(*args)
                except Halt:  # The owner has recorded why.
                    pass
                if self._ready or self._unordered:
                    self._drain()
                action, args = None if self.paused else self.owner.when_idle(), ()
        finally:
            self._running, this_thread.loop = False, enclosing
            sys.set_asyncgen_hooks(*hooks)
            compat.set_running_loop(outer)
            if outer and caller:
                compat.enter_task(outer, caller)

    def _drain(self) -> None:
        ready, polled = self._ready, False
        for _ in range(_BUSY_ROUNDS):
            if self._has_anyio:
                self._wake_in_order()
                # A scope asks for ever while a task holds its cancellation. Once a round has
                # done nothing else, it may ask again after the next input.
                polls = all(compat.is_anyio_delivery(callback.function) for callback in ready)
                if polls and polled:
                    return
                polled = polls
            if not ready:
                return
            for _ in range(len(ready)):
                if self.closed or self.paused:
                    return
                callback = ready.popleft()
                if callback.function is not None:
                    try:  # noqa: SIM105
                        callback.context.run(callback.function, *callback.args)
                    except (Halt, SystemExit):  # The task that raised has recorded it.
                        pass
        with suppress(Halt):
            self.owner.refuse("The workflow spins without waiting for anything. Await an event.")

    @contextmanager
    def waking_in_order(self, task: Task) -> Iterator[None]:
        """anyio cancels its scopes by memory address, so hold back what each one wakes."""
        self._has_anyio, woken = True, deque[Callback]()
        ready, self._ready = self._ready, woken
        try:
            yield
        finally:
            self._ready = ready
            self._unordered.append((task.order, list(woken)))

    def _wake_in_order(self) -> None:
        for _, callbacks in sorted(self._unordered, key=lambda woken: woken[0]):
            self._ready += callbacks
        self._unordered.clear()

    def anyio_is_cancelling(self) -> bool:
        """A scope may be about to reach a task that has just left a shield."""
        return any(compat.is_anyio_delivery(callback.function) for callback in self._ready)

    def call_first(self, callback: Callable[[], object]) -> None:
        self._ready.appendleft(Callback(callback, (), None))

    def note_wait(self) -> None:
        """Called from inside a coroutine as it begins a wait, where its exception can be seen."""
        handling, task = sys.exception(), self.current
        if handling is not None:
            self.unawaited.excuse()
        if task and (task.requests or task.interruption is not None or handling is not None):
            task.note_wait(handling)

    def next_hash(self) -> int:
        return (self.current.hashes if self.current else self._hashes).next(self.inputs, task=False)

    # Timers.

    def start_timer(
        self,
        at: float,
        limits: Address | None,
        callback: Callable[..., object],
        *args: object,
        context: Context | None = None,
    ) -> Timer:
        """`at` is in milliseconds, and `limits` is the wait whose timeout the timer is."""
        wanted = math.ceil(round(min(at, self.now + LONGEST), 2))
        timer = Timer(callback, args, context)
        timer.loop, timer.asked_for = self, at
        timer.set_at, self.is_for_a_moment = None if self.is_for_a_moment else self.now, False
        timer.ref, timer.deadline = self.owner.set_timer(wanted, limits)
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
            # Rounding may leave the clock a hair short of what was asked for. A caller that checks,
            # as anyio does, would then set the same timer again for ever.
            if timer.asked_for < self.now + 1:
                self._least_time = max(self._least_time, timer.asked_for / SECOND + _HAIR)

    def set_back(self, now: Millis) -> None:
        """Each duration that began in what is now the future begins again."""
        self.now, self._least_time = now, 0.0
        for timer in self._timers.values():
            if timer.set_at is not None and (ahead := timer.set_at - now) > 0:
                timer.deadline, timer.asked_for = timer.deadline - ahead, timer.asked_for - ahead
                timer.set_at = now
        self._deadlines = sorted((timer.deadline, ref) for ref, timer in self._timers.items())

    def drop(self, ref: int) -> None:
        timers = self._timers
        if timers.pop(ref, None):
            self.owner.drop_timer(ref)
            if len(self._deadlines) > 2 * len(timers) + _SPARE_DEADLINES:
                self._deadlines = sorted(pair for pair in self._deadlines if pair[1] in timers)

    # Tasks.

    def start_task(
        self,
        coroutine: Coroutine[Any, Any, Any],
        context: Context | None = None,
        *,
        inline: bool = False,
        **options: Any,
    ) -> Task:
        if not asyncio.iscoroutine(coroutine):
            raise TypeError(f"a coroutine was expected, got {coroutine!r}")
        task, parent = self.task_class.__new__(self.task_class), self.current
        task.loop, task.coroutine, task.parent, task.children = self, coroutine, parent, {}
        task.variables = copy_context() if context is None else context
        self.number(task, inline=inline)  # Before `__init__`, which puts the task in a set.
        self.tasks[task] = None
        if parent is not None:
            parent.children[task] = None
            if parent.interruption is not None:
                parent.note_wait(sys.exception())
            task.cleans_up = parent.cleans_up or parent.interruption is not None
            task.undoing = parent.undoing
        Task.__init__(task, Steps(task), loop=self, context=task.variables, **options)
        asyncio.Task.add_done_callback(task, self._task_done)
        return task

    def number(self, task: Task, *, inline: bool) -> None:
        if inline and task.parent:
            task.inline, task.order, task.hashes = True, task.parent.order, task.parent.hashes
        else:
            hashes = task.parent.hashes if task.parent else self._hashes
            task.order = hashes.next(self.inputs, task=True)
            task.hashes = Hashes(task.order)

    def _task_done(self, task: Task) -> None:
        del self.tasks[task]
        if task is not self.main and not task.cancelled():
            self._note_failure(task)
        parent, orphans, task.children = task.parent, task.children, {}
        for child in orphans:
            child.parent = parent
        if parent is not None:
            del parent.children[task]
            parent.children |= orphans
            task.parent = None
        elif self.main is not None and self.main.done():
            self.stop_left_over(None if task is self.main else list(orphans))

    def _note_failure(self, task: Task) -> None:
        if self.main is not None and self.main.done():
            if error := task.exception():
                self.late_errors.append(error)
        elif compat.is_unretrieved(task):
            self._failed.append(task)
            if (count := len(self._failed)) & (count - 1) == 0:  # At each power of two.
                self._failed = list(filter(compat.is_unretrieved, self._failed))

    def unheard_errors(self) -> list[BaseException]:
        """Those of tasks that nobody awaited, or that ended after the workflow's function."""
        errors = [task.exception() for task in self._failed if compat.is_unretrieved(task)]
        return [*filter(None, errors), *self.late_errors]

    def stop_left_over(self, among: list[Task] | None = None) -> None:
        """First the tasks whose maker has ended, so that each may cancel its own as it sees fit."""
        for task in list(self.tasks) if among is None else among:
            if task.parent is None and not task.closes:
                task.request(None, Canceller.OTHER, Stop.END)
        if among is None and self.tasks:
            self.stops_the_rest = True

    def stop_the_rest(self) -> None:
        """Then, once all tasks wait, the others that are no part of a clean-up."""
        self.stops_the_rest = False
        for task in list(self.tasks):
            if task.parent is not None and not (task.cleans_up or task.undoing or task.inline):
                task.request(None, Canceller.OTHER, Stop.END)

    def _start_inline(self, coroutine: Any) -> Task:
        """On 3.11 `wait_for` has a task, which must not let others overtake it: 3.12's has none."""
        assert self.current is not None
        task = self.start_task(coroutine, self.current.variables, inline=True)
        self._ready.rotate()
        self._hurry(task)
        return task

    def _hurry(self, future: asyncio.Future[Any]) -> None:
        self._urgent.add(id(future))
        future.add_done_callback(lambda future: self._urgent.discard(id(future)))

    def _start_in_given_order(self, coroutine: Any, given: Any) -> Task:
        """`as_completed` puts coroutines in a set, and would start them by memory address."""
        if coroutine not in self._started_early:
            if not isinstance(given, list | tuple):
                for each in given:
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

    def new_future(self, caller: FrameType) -> Future:
        waiter, task = compat.waiter(caller), self.current
        if waiter is Waiter.OTHER or task is None:
            return Future(loop=self)
        if waiter is Waiter.PRIMITIVE:
            self._refuse_if_shared(compat.unbind_primitive(caller), caller)
            return Future(loop=self)
        if waiter is Waiter.GROUP:
            exit = GroupExit(loop=self)
            exit.group, exit.task = compat.ExitingGroup(caller), task
            return exit
        wait = OldWaitFor(loop=self)
        wait.frame, wait.task = caller, task
        self._hurry(wait)
        return wait

    def _refuse_if_shared(self, primitive: object, caller: FrameType) -> None:
        if id(primitive) != self._own_primitive:  # Many tasks in a row wait for the same one.
            if name := global_name_of(primitive, caller):
                self.owner.refuse(shared_between_runs(f"The {type(primitive).__name__} {name}"))
            self._own_primitive = id(primitive)

    # Dropping a workflow.

    def close(self) -> None:
        """Drop every coroutine. Their `finally` blocks run, but can issue nothing."""
        self.closed = True
        if self.tasks and self.owner:
            self.run(self._close_tasks)
        self.owner = self.main = None  # type: ignore[assignment]  # So that all are freed at once.
        self.tasks.clear()
        self._ready.clear()
        self._timers.clear()
        self._deadlines.clear()
        self._failed, self.late_errors, self.generators = [], [], {}

    def _close_tasks(self) -> None:
        for task in list(self.tasks):
            compat.forget_quietly(task)
            compat.enter_task(self, task)  # Libraries check that a scope ends in its own task.
            try:
                # A shared lock that the task has just been given must pass to its next waiter.
                first = asyncio.CancelledError() if self._was_disturbed else Halt()
                task.variables.run(_unwind, task.coroutine, first)
            finally:
                compat.leave_task(self, task)

    # Async generators.

    def _track_generator(self, generator: Any) -> None:
        generators, key = self.generators, id(generator)
        generators[key] = weakref.ref(generator, lambda _: generators.pop(key, None))

    def close_generators(self) -> None:
        """The workflow has ended, and this is their last chance, as in `asyncio.run`."""
        left = [generator for find in self.generators.values() if (generator := find())]
        self.generators.clear()
        for generator in left:
            self._close_generator(generator)

    def _close_generator(self, generator: Any) -> None:
        task = self.start_task(generator.aclose())
        task.closes = task.cleans_up = True

    def _finalize_generator(self, generator: Any) -> None:
        by_chance = this_thread.loop is not self or compat.is_being_collected(generator)
        if not self.closed:
            if by_chance:  # The garbage collector must not decide when a call is made.
                self.generators[id(generator)] = lambda: generator
            else:
                self._close_generator(generator)
            return
        if this_thread.loop is not self:
            return
        closing = generator.aclose()
        with suppress(*_ENDINGS):
            closing.send(None)
            _unwind(closing, Halt())

    # What follows is the part of asyncio's loop interface that workflows may use.

    def time(self) -> float:
        self.clock_was_read = True
        return max(self.now / SECOND, self._least_time)

    def call_soon(self, callback: Any, *args: Any, context: Context | None = None) -> Any:  # type: ignore[override]
        handle = Callback(callback, args, context)
        if self._urgent and args and id(args[0]) in self._urgent:
            self._ready.appendleft(handle)
        else:
            self._ready.append(handle)
        if not self._running and not self.closed:
            self._was_disturbed = True
            self.owner.disturbed()
        return handle

    def call_later(self, delay: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.call_at(self.time() + delay, callback, *args, context=context)

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        return self.start_timer(when * SECOND, None, callback, *args, context=context)

    def create_future(self) -> Future:
        if self.closed:
            raise Halt
        future = self.new_future(compat.frame_at(1))
        future.loop = self
        return future

    def create_task(self, coro: Any, *, eager_start: bool | None = None, **options: Any) -> Any:
        caller = compat.frame_at(1)
        # Garbage is collected at any moment, and a step's unclosed client must not join a workflow.
        if self._outer is not None and compat.is_in_finalizer(caller, Loop.run.__code__):
            return self._outer.create_task(coro, **options)
        if self.closed:
            coro.close()
            raise Halt
        if type(coro) is CoroutineType and (given := compat.given_to_as_completed(caller)):
            return self._start_in_given_order(coro, given)
        return self.new_task(
            coro, caller, options | {"eager_start": True} if eager_start else options
        )

    def new_task(self, coroutine: Any, caller: FrameType, options: dict[str, Any]) -> Task:
        if self.current is not None and compat.is_for_old_wait_for(caller):
            return self._start_inline(coroutine)
        return self.start_task(coroutine, **options)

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

    def set_task_factory(self, factory: object) -> None:
        if factory is not None:
            self.owner.refuse(
                "A workflow cannot set a task factory, as semel makes its tasks. "
                "For an eager task, pass eager_start=True to create_task."
            )

    def _refuse_io(self, *args: Any, **kwargs: Any) -> NoReturn:
        self.owner.refuse("A workflow cannot do I/O or use threads itself. Move that into a step.")

    run_in_executor = call_soon_threadsafe = getaddrinfo = _refuse_io  # type: ignore[assignment]
    create_connection = create_unix_connection = create_server = _refuse_io
    sock_connect = subprocess_exec = subprocess_shell = add_reader = _refuse_io  # type: ignore[assignment]


def _unwind(coroutine: Any, first: BaseException) -> None:
    with suppress(*_ENDINGS):
        coroutine.throw(first)
        for _ in range(1000):  # Each `finally` that awaits survives one throw.
            coroutine.throw(Halt())
