"""Every reach into the insides of asyncio, anyio and CPython.

Most would fail in silence if what they reach for were renamed, so each has a canary in
`tests/core/test_asyncio_compat.py`.
"""

import asyncio
import dis
import gc
import sys
from collections import defaultdict
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

running_loop: Callable[[], asyncio.AbstractEventLoop | None] = asyncio._get_running_loop
set_running_loop = asyncio._set_running_loop
enter_task, leave_task = asyncio._enter_task, asyncio._leave_task
frame_at = sys._getframe

ONE_TASK_PER_THREAD = sys.version_info >= (3, 14)
"""Before 3.14 each loop has a current task of its own."""

_GROUP: Any = asyncio.TaskGroup
_GROUP_EXIT = getattr(_GROUP, "_aexit", _GROUP.__aexit__).__code__
_GROUP_CHILD_DONE = _GROUP._on_task_done.__code__
_ANYIO_DELIVERY = "CancelScope._deliver_cancellation"
_GATHER = asyncio.gather.__code__
_PRIMITIVES = (asyncio.locks.__file__, asyncio.queues.__file__)
_POP_TOP = dis.opmap["POP_TOP"]
# The first begins a handler. The second begins the code that leaves one by an exception.
_DEPTH_BEFORE = {dis.opmap["PUSH_EXC_INFO"]: -1, dis.opmap["COPY"]: +1}
_OF_AEXIT = 2
# From 3.12 `wait_for` is a plain `asyncio.timeout`. Before, it has a task and futures of its own.
WAIT_FOR_HAS_A_TASK = sys.version_info < (3, 12)
_OLD_WAIT_FOR: tuple[CodeType, ...] = ()
if WAIT_FOR_HAS_A_TASK:
    _OLD_WAIT_FOR = (asyncio.wait_for.__code__, asyncio.tasks._cancel_and_wait.__code__)  # type: ignore[attr-defined]


def forget_quietly(task: asyncio.Task[Any]) -> None:
    """Keep asyncio from logging that the task was destroyed before it was done."""
    task._log_destroy_pending = False  # type: ignore[attr-defined]


def is_unretrieved(task: asyncio.Task[Any]) -> bool:
    """Whether the task has raised, and nobody has asked for its error."""
    return bool(task._log_traceback)


class Canceller(Enum):
    OTHER = auto()
    ANYIO = auto()
    """A cancel scope, which asks again on every round of the loop until the task has left it."""
    GROUP = auto()
    """A `TaskGroup` one of whose tasks has failed."""
    FORGETFUL_GROUP = auto()
    """The same, but it will never take the request back, as before 3.13 once it is exiting."""
    GROUP_AGAIN = auto()
    """From 3.13, a failed `TaskGroup` that passes on a cancellation which it may have swallowed."""


def canceller(frame: FrameType) -> Canceller:
    """Who is calling `Task.cancel` from this frame."""
    code = frame.f_code
    if code is _GROUP_CHILD_DONE:
        forgets = sys.version_info < (3, 13) and frame.f_locals["self"]._exiting
        return Canceller.FORGETFUL_GROUP if forgets else Canceller.GROUP
    if code is _GROUP_EXIT:
        return Canceller.GROUP_AGAIN
    return Canceller.ANYIO if code.co_qualname == _ANYIO_DELIVERY else Canceller.OTHER


def is_anyio(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("anyio.")


def is_anyio_delivery(callback: object) -> bool:
    return getattr(callback, "__qualname__", None) == _ANYIO_DELIVERY


class Waiter(Enum):
    OTHER = auto()
    GROUP = auto()
    OLD_WAIT_FOR = auto()
    PRIMITIVE = auto()
    """A lock, semaphore, event, condition or queue."""


_WAITERS = {_GROUP_EXIT: Waiter.GROUP, **dict.fromkeys(_OLD_WAIT_FOR, Waiter.OLD_WAIT_FOR)}


def waiter(frame: FrameType) -> Waiter:
    """Who is calling `create_future` from this frame."""
    code = frame.f_code
    if code.co_filename in _PRIMITIVES:
        return Waiter.PRIMITIVE
    return _WAITERS.get(code, Waiter.OTHER)


class ExitingGroup:
    """A `TaskGroup` that is waiting for its tasks, seen from the frame in which it does."""

    def __init__(self, frame: FrameType) -> None:
        self._group = frame.f_locals["self"]
        self.cancelled_by: BaseException | None = frame.f_locals["propagate_cancellation_error"]

    @property
    def aborting(self) -> bool:
        return bool(self._group._aborting)

    @property
    def failed(self) -> bool:
        return bool(self._group._errors)


def awaited_by_old_wait_for(frame: FrameType) -> asyncio.Future[Any]:
    awaited: asyncio.Future[Any] = frame.f_locals["fut"]
    return awaited


def unbind_primitive(frame: FrameType) -> object:
    """The lock or queue that waits in this frame.

    It has just bound itself to the loop, and would raise in any other run that came to wait.
    """
    primitive = frame.f_locals["self"]
    vars(primitive).pop("_loop", None)
    return primitive


def is_gather(frame: FrameType) -> bool:
    return frame.f_code is _GATHER


def is_for_old_wait_for(frame: FrameType | None) -> bool:
    """Whether `create_task` is being called from this frame on behalf of `wait_for`."""
    while _OLD_WAIT_FOR and frame is not None and _is_in_tasks(frame):
        if frame.f_code is _OLD_WAIT_FOR[0]:
            return True
        frame = frame.f_back
    return False


def awaited_by_new_wait_for(frame: FrameType | None) -> object:
    """What `wait_for` was given, if it is what calls `call_at` from this frame. Else None."""
    while frame is not None and frame.f_globals.get("__name__") == "asyncio.timeouts":
        frame = frame.f_back
    if frame is not None and frame.f_code is asyncio.wait_for.__code__:
        return frame.f_locals["fut"]
    return None


def given_to_as_completed(frame: FrameType | None) -> Any:
    """What `as_completed` was given, if it is what calls `create_task` from here. Else None."""
    while frame is not None and _is_in_tasks(frame):
        if frame.f_code.co_qualname in ("as_completed", "_AsCompletedIterator.__init__"):
            return frame.f_locals.get("fs", frame.f_locals.get("aws"))
        frame = frame.f_back
    return None


def _is_in_tasks(frame: FrameType) -> bool:
    return frame.f_globals.get("__name__") == "asyncio.tasks"


def is_in_finalizer(frame: FrameType | None, below: CodeType) -> bool:
    """Whether a `__del__` is on the stack, between this frame and the one that runs `below`."""
    while frame is not None and frame.f_code is not below:
        if frame.f_code.co_name == "__del__":
            return True
        frame = frame.f_back
    return False


def is_being_collected(finalized: object) -> bool:
    """In its `__del__`: whether the cycle collector frees it, and not its last reference going.

    The collector marks an object as finalized before it calls `__del__`, and a reference count
    only afterwards.
    """
    return gc.is_finalized(finalized)


def is_discarding(frame: FrameType) -> bool:
    """Whether the frame is throwing away the value of an expression, as a bare call does."""
    return frame.f_code.co_code[frame.f_lasti] == _POP_TOP


def suspended_frames(coroutine: Any) -> list[FrameType]:
    """The frames of a coroutine that waits, from the inside out."""
    frames = []
    while frame := getattr(coroutine, "cr_frame", None):
        frames.append(frame)
        coroutine = coroutine.cr_await
    return frames[::-1]


def is_handling(frame: FrameType) -> bool:
    """Whether the frame is in an `except` block, or on its way out of a block with an exception."""
    return _handler_depth(frame.f_code, frame.f_lasti) > 0


def is_in_finally(frame: FrameType) -> bool:
    return frame.f_lineno in _lines_that_await_in_finally(frame.f_code)


@lru_cache(maxsize=1024)
def _lines_that_await_in_finally(code: CodeType) -> set[int | None]:
    """A `finally` block is compiled twice: as ordinary code, and as a handler.

    The source would be easier to read, but a deploy may replace it under a running worker.
    """
    depths = defaultdict(set)
    for op in dis.get_instructions(code):
        if op.opname == "GET_ANEXT" or (op.opname == "GET_AWAITABLE" and op.arg != _OF_AEXIT):
            depths[op.positions].add(_handler_depth(code, op.offset))
    return {place.lineno for place, found in depths.items() if place and len(found) > 1}


@lru_cache(maxsize=4096)
def _handler_depth(code: CodeType, offset: int) -> int:
    """How many exceptions are being handled there, going by where another would be caught."""
    for entry in dis.Bytecode(code).exception_entries:  # type: ignore[attr-defined]
        if entry.start <= offset < entry.end:
            change = _DEPTH_BEFORE.get(code.co_code[entry.target], 0)
            return _handler_depth(code, entry.target) + change
    return 0
