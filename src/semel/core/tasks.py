"""A workflow's tasks, and where a cancellation lands.

In asyncio, `task.cancel()` is passed down to whatever the task awaits, perhaps through other tasks,
and the innermost wait is interrupted. Some of a workflow's waits must not be: an effect may be
charging a card. Such a wait *holds* the cancellation, and gives its real outcome. Then:

- the cancellation lands at the task's next wait, as if it had been asked for only then;
- but not in a `finally` or `__aexit__` entered since, which an interruption would have let run;
- if the task ends first, the task that passed it down holds it in turn;
- whoever asked may take it back with `uncancel`, as `asyncio.timeout` does when its block ends.

A cancellation that *stops the run* is also held during a clean-up, which is a wait begun while the
`CancelledError` of an earlier stop is being handled.
"""

import asyncio
from collections.abc import Coroutine, Generator, Iterable, Iterator, Set
from contextvars import Context, copy_context
from enum import Enum, auto
from types import FrameType
from typing import TYPE_CHECKING, Any

from semel.core import _asyncio_compat as compat
from semel.core._asyncio_compat import Canceller

if TYPE_CHECKING:
    from semel.core.loop import Loop

_MIXER = 0x9E3779B97F4A7C15
_POLLS_PER_INPUT = 32
_NOT_TIDYING = ("asyncio.", "anyio.", "semel.", "contextlib._AsyncGeneratorContextManager")


class Stop(Enum):
    """Why a run is being stopped."""

    CANCEL = auto()
    TIMEOUT = auto()
    END = auto()
    """The workflow's function has ended, and this task is left over."""


class Cancellation:
    """A request to cancel one task, until the task has been told or the request has lapsed."""

    __slots__ = ("absorbed", "by", "held", "lapsed", "message", "stop", "tidying", "via")

    def __init__(
        self,
        message: Any = None,
        stop: Stop | None = None,
        by: Canceller = Canceller.OTHER,
        via: "Cancellation | None" = None,
    ) -> None:
        self.message, self.stop, self.by = message, stop, by
        self.via = via
        """The request to the task that awaits this one, of which this is the continuation."""
        self.held = False
        """asyncio has not been given it, so `cancelling()` does not count it."""
        self.absorbed = False
        """It was passed down, and was still held when the task below ended."""
        self.lapsed = False
        """It is held only so that anyio can take it back."""
        self.tidying: Set[FrameType] = frozenset()
        """The frames that were already in `finally` or `__aexit__` when it came."""


class Hashes:
    """Gives hashes that repeat on replay, and so makes sets of tasks iterate alike each time.

    A hash depends on who asks, during which input, and how often they have asked during that
    input. What other tasks, earlier inputs or asyncio itself have made does not move it.
    """

    __slots__ = ("_input", "_others", "_seed", "_tasks")

    def __init__(self, seed: int) -> None:
        self._seed, self._input = seed, -1
        self._tasks = self._others = 0

    def next(self, input: int, *, task: bool) -> int:
        if input != self._input:
            self._input = input
            self._tasks = self._others = (self._seed * _MIXER + input) * _MIXER >> 32 & 2**56 - 1
        if task:
            self._tasks += 1
            return self._tasks
        self._others -= 1
        return self._others


class Future(asyncio.Future[Any]):
    loop: "Loop"
    order: int | None = None

    def __hash__(self) -> int:
        if self.order is None:  # Only now, so that futures which are in no set count for nothing.
            self.order = self.loop.next_hash()
        return self.order

    def __await__(self) -> Generator[Any, None, Any]:
        self.loop.note_wait()
        return super().__await__()

    def holds(self, request: Cancellation) -> bool:
        """Whether a wait for this future goes on in spite of the request."""
        return False


class Uninterruptible(Future):
    def holds(self, request: Cancellation) -> bool:
        return True


class GroupExit(Future):
    """A `TaskGroup`'s wait for its tasks, made to act alike on every Python.

    A group that is aborting would swallow a cancellation, and so would one that fails after it.
    """

    group: compat.ExitingGroup
    task: "Task"

    def __await__(self) -> Generator[Any, None, Any]:
        if self.group.cancelled_by is None:  # Else the group itself is handling that error.
            self.loop.note_wait()
        return asyncio.Future.__await__(self)

    def holds(self, request: Cancellation) -> bool:
        return self.group.aborting and request.by not in _GROUPS

    def set_result(self, result: Any) -> None:
        super().set_result(result)
        self.loop.call_first(self._keep_cancellation)

    def _keep_cancellation(self) -> None:
        task, error = self.task, self.group.cancelled_by
        if error is not None and error is task.interruption and self.group.failed:
            task.hold_again()
            task.displaced = True


class OldWaitFor(Future):
    """The wait of Python 3.11's `wait_for`, made to act as a direct `await` does from 3.12."""

    frame: FrameType
    task: "Task"

    def holds(self, request: Cancellation) -> bool:
        return self.done() or compat.awaited_by_old_wait_for(self.frame).done()

    def cancel(self, msg: Any = None) -> bool:
        return compat.awaited_by_old_wait_for(self.frame).cancel(msg)

    def set_result(self, result: Any) -> None:
        awaited = compat.awaited_by_old_wait_for(self.frame)
        if all(request.held for request in self.task.requests):
            super().set_result(result)
        elif not awaited.done():  # Its timeout joins a cancellation, and must not replace that.
            awaited.cancel()
        elif awaited.cancelled():
            super().cancel()  # So that the task is told, as it would be of a direct `await`.
        else:
            super().set_result(result)


_GROUPS = (Canceller.GROUP, Canceller.FORGETFUL_GROUP)


class Task(asyncio.Task[Any]):
    loop: "Loop"
    coroutine: Coroutine[Any, Any, Any]
    variables: Context
    order: int
    hashes: Hashes
    parent: "Task | None"
    """The nearest task that is not done among the one that made it, that one's maker, and so on."""
    children: "dict[Task, None]"
    inline = False
    """It stands for a direct `await` in its parent. See `OldWaitFor`."""
    cleans_up = False
    """It was made during a clean-up, and is part of that."""
    closes = False
    """It runs the `finally` blocks of an async generator that was left unfinished."""
    undoing = False
    """It is a saga's undo, or part of one."""

    awaited: object = None
    requests: tuple[Cancellation, ...] = ()
    interruption: BaseException | None = None
    """The `CancelledError` that a request raised, for as long as the task is handling it."""
    cleans_up_after: Stop | None = None
    """Why `interruption` was raised, if that was to stop the run."""
    stopped_by: Stop | None = None
    """The last stop of which the task was told."""
    put_aside: tuple[BaseException, Stop] | None = None
    """The last of those. Code may keep it over a wait and raise it again, as anyio's groups do."""
    cancelled_for: BaseException | None = None
    """The bug in another task for which this one was cancelled, as a `TaskGroup` does."""
    displaced = False
    """An error is on its way in place of a cancellation, and to handle it is a clean-up too."""
    tidying: Set[FrameType] = frozenset()
    """While it holds a cancellation: those of its frames that are in `finally` or `__aexit__`."""
    _uncounted = 0
    """Requests that `cancelling()` must count, though asyncio was never given them."""
    _polled_in = _polls = 0

    def __hash__(self) -> int:
        return self.order

    def __await__(self) -> Generator[Any, None, Any]:
        self.loop.note_wait()
        return super().__await__()

    def add_done_callback(self, callback: Any, *, context: Context | None = None) -> None:
        if compat.is_gather(compat.frame_at(1)):  # Its future is asyncio's own, and tells nobody.
            self.loop.note_wait()
        super().add_done_callback(callback, context=copy_context() if context is None else context)

    def get_coro(self) -> Any:
        return self.coroutine

    def cancel(self, msg: Any = None) -> bool:
        return self.request(msg, compat.canceller(compat.frame_at(1)))

    def request(self, message: Any, by: Canceller, stop: Stop | None = None) -> bool:
        if self.done():
            return False
        if by is Canceller.GROUP_AGAIN:  # `GroupExit` does that, and only where it is needed.
            self._uncounted += 1
            return True
        if via := self.loop.passing_down:
            stop, by = via.stop, via.by if via.by is Canceller.ANYIO else by
        (input, bug), main = self.loop.latest_bug, self.loop.main
        if stop is Stop.END and main and main.done() and not main.cancelled():
            self.cancelled_for = main.exception() or self.cancelled_for
        elif input == self.loop.inputs and stop is not Stop.END:
            self.cancelled_for = bug
        self.requests += (request := Cancellation(message, stop, by, via),)
        if stop is None:  # An `asyncio.timeout` inside a `finally` block must still bound it.
            request.tidying = _tidying(compat.suspended_frames(self.coroutine))
        if by is Canceller.ANYIO and via is None:
            self._poll(request)
        else:
            self.deliver(request)
        if by is Canceller.FORGETFUL_GROUP:
            super().uncancel()
        return True

    def _poll(self, request: Cancellation) -> None:
        """A task may catch each of anyio's cancellations and wait again, as anyio's groups do.

        On asyncio that spins until the wait is over. Here no time would pass, so the rest are held.
        """
        self._polls = self._polls + 1 if self._polled_in == self.loop.inputs else 1
        self._polled_in = self.loop.inputs
        with self.loop.waking_in_order(self):
            if self._polls > _POLLS_PER_INPUT:
                request.held = True
            else:
                self.deliver(request)

    def cancelling(self) -> int:
        return super().cancelling() + self._uncounted

    def uncancel(self) -> int:
        by_anyio = compat.is_anyio(compat.frame_at(1))  # Each takes back only what it asked for.
        for request in reversed(self.requests):
            is_callers = (request.by is Canceller.ANYIO) == by_anyio
            if request.held and request.via is None and request.stop is None and is_callers:
                self.requests = tuple(other for other in self.requests if other is not request)
                return self.cancelling()
        if self._uncounted:
            self._uncounted -= 1
        elif not super().uncancel() and self.cleans_up_after is None:
            self.leave_clean_up()  # As `asyncio.timeout` does before it raises `TimeoutError`.
        return self.cancelling()

    def deliver(self, request: Cancellation) -> None:
        awaited = self.awaited
        request.held = self._is_cleaning_up_before(request) or (
            isinstance(awaited, Future) and awaited.holds(request)
        )
        if not request.held:
            self.interrupt(request)

    def interrupt(self, request: Cancellation) -> None:
        loop = self.loop
        outer, loop.passing_down = loop.passing_down, request
        try:
            super().cancel(request.message)
        finally:
            loop.passing_down = outer

    def _is_cleaning_up_before(self, request: Cancellation) -> bool:
        if not self.tidying <= request.tidying and request.by is not Canceller.ANYIO:
            return True
        if request.stop is Stop.END:
            return self.interruption is not None
        return request.stop is not None and self.cleans_up_after is not None

    def due(self, *, anyio: bool = False) -> list[Cancellation]:
        """The held requests that would land at a wait begun now.

        anyio's are left out unless asked for: it asks again by itself, and knows its own shields.
        """
        due = [
            request
            for request in self.requests
            if request.held and not request.lapsed and not self._is_cleaning_up_before(request)
            if anyio or request.by is not Canceller.ANYIO
        ]
        return due + self.parent.due(anyio=anyio) if self.inline and self.parent else due

    def land(self, *, anyio: bool = False) -> None:
        if self.inline and self.parent:
            self.parent.land(anyio=anyio)
        due = [request for request in self.due(anyio=anyio) if request in self.requests]
        # The error gets the first one's message, by which a scope would take it for its own.
        for request in sorted(due, key=lambda request: request.by is Canceller.ANYIO):
            self.deliver(request)

    def hold_again(self) -> None:
        """The task's `interruption` has been swallowed by asyncio, and not by the workflow."""
        self.uncancel()
        self.requests += (request := Cancellation(stop=self.cleans_up_after),)
        request.held = True

    def note_wait(self, handling: BaseException | None) -> None:
        """The task begins a wait. Find out whether that is part of a clean-up."""
        frames, held = list(_own_frames()), [r for r in self.requests if r.held and not r.lapsed]
        self.tidying = _tidying(frames if held else ())
        if self.put_aside and self.interruption is None and _led_to(self.put_aside[0], handling):
            self.interruption, self.cleans_up_after = self.put_aside
        elif self.displaced and handling is not None:
            self.interruption = handling
            self.cleans_up_after = next((request.stop for request in held if request.stop), None)
        elif (error := self.interruption) is not None and not _led_to(error, handling):
            # A generator, or a coroutine that an exception has resumed, is not shown what the outer
            # frames are handling. The error's traceback begins with the frame that caught it.
            catcher = error.__traceback__ and error.__traceback__.tb_frame
            if catcher is None or catcher not in frames or not compat.is_handling(catcher):
                self.leave_clean_up()
        self.displaced = False

    def leave_clean_up(self) -> None:
        if self.interruption is not None and self.cleans_up_after is not None:
            self.put_aside = self.interruption, self.cleans_up_after
        self.interruption = self.cleans_up_after = None

    def resumed(self, error: BaseException | None) -> None:
        """The task's wait is over, and with it each request that was passed down."""
        passed = [request for request in self.requests if not request.held]
        told = []
        if isinstance(error, asyncio.CancelledError):
            told = [request for request in passed if not request.absorbed] or passed[:1]
            if scope := next((request for request in told if request.by is Canceller.ANYIO), None):
                # A scope knows its own by a message, which `gather` or another request may have
                # replaced. Since it will swallow the error, the other requests must come again.
                error.args = (scope.message,)
                for request in told:
                    request.absorbed = request.by is Canceller.OTHER
                told = [request for request in told if not request.absorbed]
        for request in passed:
            if request.absorbed and request not in told:
                request.held = True
                super().uncancel()
        self.requests = tuple(request for request in self.requests if request.held)
        self.tidying = frozenset()
        if told := [request for request in told if request.by not in _GROUPS]:
            stop = next((request.stop for request in reversed(told) if request.stop), None)
            self.stopped_by = stop or self.stopped_by
            if self.interruption is None or (stop and not self.cleans_up_after):
                self.interruption, self.cleans_up_after = error, stop
            elif error is not None and error is not self.interruption and not error.__context__:
                error.__context__ = self.interruption  # Python chains no error that is thrown in.

    def suspended(self) -> None:
        for request in self.requests:
            if request.by is Canceller.ANYIO and self.awaited is not None:
                request.lapsed = True
        if self.due():
            self.loop.call_soon(self.land)

    def ended(self) -> None:
        for request in self.requests:
            if request.held and request.via is not None:
                request.via.absorbed = True
        self.requests = ()
        self.interruption = self.cleans_up_after = self.put_aside = None


class Steps(Coroutine[Any, Any, Any]):
    """Stands between a task and its coroutine, where it sees each wait begin and end."""

    __slots__ = ("task",)

    def __init__(self, task: Task) -> None:
        self.task = task

    def send(self, value: Any, error: BaseException | None = None) -> Any:
        task = self.task
        loop, coroutine = task.loop, task.coroutine
        if task.requests:
            task.resumed(error)
        outer, loop.current, task.awaited = loop.current, task, None
        try:
            task.awaited = coroutine.send(None) if error is None else coroutine.throw(error)
        except BaseException as ending:
            if type(ending) is not StopIteration:
                loop.unawaited.excuse()
                if isinstance(ending, Exception):
                    loop.owner.task_failed(ending)
            task.ended()
            del self.task  # So that both are freed at once.
            raise
        finally:
            loop.current = outer
            if loop.unawaited.dropped:
                loop.owner.refuse_unawaited()
        if task.requests:
            task.suspended()
        return task.awaited

    def throw(self, error: Any, *_: Any) -> Any:
        self.task.loop.unawaited.excuse()
        return self.send(None, error)

    def close(self) -> None:
        self.task.coroutine.close()

    def __await__(self) -> Generator[Any, Any, Any]:
        raise NotImplementedError("Only its task drives it.")


def _own_frames() -> Iterator[FrameType]:
    """The current task's stack, from the inside out."""
    frame: FrameType | None = compat.frame_at(1)
    while frame is not None and frame.f_code is not Steps.send.__code__:
        yield frame
        frame = frame.f_back


def _tidying(frames: Iterable[FrameType]) -> set[FrameType]:
    """Give the frames from the inside out. An `__aexit__` such as a group's does more than tidy."""
    tidying, counts = set(), True
    for frame in frames:
        code = frame.f_code
        if exits := code.co_name == "__aexit__":
            name = f"{frame.f_globals.get('__name__')}.{code.co_qualname}"
            counts = counts and not name.startswith(_NOT_TIDYING)
        if (exits and counts) or compat.is_in_finally(frame):
            tidying.add(frame)
    return tidying


def _led_to(cause: BaseException, error: BaseException | None) -> bool:
    """Whether `error` is `cause`, or was raised while that was being handled."""
    seen = set()
    while error is not None and id(error) not in seen:
        if error is cause:
            return True
        seen.add(id(error))
        error = error.__context__
    return False
