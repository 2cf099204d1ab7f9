"""What a worker takes from its machine: chance, a steady clock and threads."""

import asyncio
import ctypes
import secrets
import sys
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context
from types import FrameType
from typing import Any

from semel.api.calls import Definition
from semel.worker.threads import Threads


class Host:
    """Tests and simulations override these, and nothing else in the engine is left to chance."""

    def __init__(self) -> None:
        self._threads = Threads()

    def random_hex(self, size: int) -> str:
        return secrets.token_hex(size)

    def monotonic(self) -> float:
        return time.monotonic()

    def function_of(self, definition: Definition) -> tuple[Callable[..., Any], bool]:
        """What to run for an attempt of a step or an effect, and whether that is `async`."""
        return definition.function, definition.is_async

    def in_thread(self, function: Callable[[], Any]) -> "asyncio.Future[Any]":
        return self._threads.run(function)

    def thread_jobs(self) -> dict[int, Context]:
        """The variables of the call that each thread is running, or has run last."""
        return self._threads.jobs.copy()

    def thread_times(self) -> dict[int, float]:
        """The CPU time of each of those threads, where the system tells it."""
        return {thread: time.clock_gettime(clock) for thread, clock in self._threads.clocks()}

    def frame_of(self, thread: int) -> FrameType | None:
        return sys._current_frames().get(thread)

    def raise_in(self, thread: int, error: type[BaseException]) -> None:
        """It is raised when the thread next runs Python, and so ends no call into C."""
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))

    async def run_on_own_thread(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run a coroutine where a step that blocks this event loop cannot hold it up."""
        loop = asyncio.new_event_loop()
        task = loop.create_task(main())
        ended: Future[None] = Future()
        ended.set_running_or_notify_cancel()

        def run() -> None:
            try:
                with suppress(asyncio.CancelledError):
                    loop.run_until_complete(task)
                ended.set_result(None)
            except Exception as error:
                ended.set_exception(error)
            finally:
                loop.close()

        threading.Thread(target=run, name="semel-lease", daemon=True).start()
        try:
            await asyncio.wrap_future(ended)
        except asyncio.CancelledError:
            with suppress(RuntimeError):  # It has just ended by itself.
                loop.call_soon_threadsafe(task.cancel)
            await asyncio.wait([asyncio.wrap_future(ended)], timeout=5)
            raise

    def close(self) -> None:
        self._threads.close()
