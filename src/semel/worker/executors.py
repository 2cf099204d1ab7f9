"""Keeps track of what an `async` step or effect hands to threads, as with `asyncio.to_thread`.

Cancelling such a call does not stop its thread, which may still be sending. asyncio has no hook for
that, so the loop's `run_in_executor` is wrapped. Calls from outside an attempt pass through.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any

from semel.api.attempts import CURRENT


class Executors:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._run_in_executor = loop, loop.run_in_executor
        self._spare: ThreadPoolExecutor | None = None

    @classmethod
    def of(cls, loop: asyncio.AbstractEventLoop) -> "Executors":
        if not isinstance(loop.run_in_executor, cls):
            loop.run_in_executor = cls(loop)  # type: ignore[method-assign, assignment]
        return loop.run_in_executor  # type: ignore[return-value]

    def make_up_for_a_thread(self) -> None:
        """The default executor has only a few, so later calls get another."""
        self._spare = ThreadPoolExecutor(thread_name_prefix="asyncio")

    def __call__(
        self, executor: Executor | None, func: Callable[..., Any], *args: Any
    ) -> "asyncio.Future[Any]":
        if (attempt := CURRENT.get(None)) is None:
            return self._run_in_executor(executor, func, *args)
        if executor := executor or self._spare:
            attempt.track(job := executor.submit(func, *args))
            return asyncio.wrap_future(job, loop=self._loop)

        def run() -> Any:
            if job.set_running_or_notify_cancel():
                try:
                    return func(*args)
                finally:
                    job.set_result(None)
            return None

        attempt.track(job := Future())
        outcome = self._run_in_executor(None, run)
        outcome.add_done_callback(lambda _: job.cancel())  # Only one that has not begun can be.
        return outcome
