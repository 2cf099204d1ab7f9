"""Threads for plain `def` steps. Unlike an executor's, they do not keep the process alive."""

import asyncio
import contextvars
import sys
import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from semel.world.threads import answer_from_thread


class Threads:
    """Starts a thread whenever none is idle. The worker bounds how many are in use."""

    def __init__(self) -> None:
        self._idle: list[SimpleQueue[Any]] = []
        self._all: list[SimpleQueue[Any]] = []
        self.jobs: dict[int, contextvars.Context] = {}
        self._clocks: dict[int, int] = {}

    def run(self, function: Callable[[], Any]) -> "asyncio.Future[Any]":
        if self._idle:
            jobs = self._idle.pop()
        else:
            jobs = SimpleQueue()
            threading.Thread(
                target=self._serve, args=[jobs], name="semel-step", daemon=True
            ).start()
            self._all.append(jobs)
        future = asyncio.get_running_loop().create_future()
        jobs.put((future, contextvars.copy_context(), function))
        return future

    def clocks(self) -> list[tuple[int, int]]:
        """Each thread with the clock of its CPU time. macOS has none."""
        return list(self._clocks.items())

    def close(self) -> None:
        self._clocks = {}
        for jobs in self._all:
            jobs.put(None)

    def _serve(self, jobs: SimpleQueue[Any]) -> None:
        def run(context: contextvars.Context, function: Callable[[], Any]) -> Any:
            try:
                return context.run(_as_request, function)
            finally:
                self._idle.append(jobs)

        thread = threading.get_ident()
        if hasattr(time, "pthread_getcpuclockid"):
            self._clocks[thread] = time.pthread_getcpuclockid(thread)
        for future, context, function in iter(jobs.get, None):
            self.jobs[thread] = context
            answer_from_thread(future, run, context, function)
            del future, context, function


def _as_request(function: Callable[[], Any]) -> Any:
    """Django keeps a connection for each thread, and relies on requests to retire old ones."""
    django = sys.modules.get("django.db")
    if django is None or not sys.modules["django.conf"].settings.configured:
        return function()
    django.close_old_connections()
    try:
        return function()
    finally:
        django.close_old_connections()


async def after_async_failure(error: BaseException) -> None:
    """Django's async ORM keeps a connection on a thread of its own, even once that is dead."""
    if (django := sys.modules.get("django.db")) and isinstance(error, django.Error):
        await sys.modules["asgiref.sync"].sync_to_async(django.close_old_connections)()
