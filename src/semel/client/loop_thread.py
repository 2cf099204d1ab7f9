"""An async client on a thread of its own, which any other thread can call into."""

import asyncio
import atexit
import contextvars
import os
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from semel.client.client import Client
from semel.core._asyncio_compat import running_loop
from semel.core.execution import running
from semel.errors import ClientClosedError, UsageError
from semel.worker.watchdog import Health

T = TypeVar("T")
_END: Any = object()
_inherited: list[object] = []
"""What a parent process had open. Freeing it would close the parent's connections."""


class LoopThread:
    """Opens at first use, and again in a forked child."""

    def __init__(self, connect: Callable[[], Client]) -> None:
        self._connect = connect
        self._pid, self._lock = os.getpid(), threading.Lock()
        self._open: tuple[asyncio.AbstractEventLoop, Client] | None = None
        self._closing = False
        # The first use may be a request, whose variables a worker would keep for all its steps.
        self._variables = contextvars.copy_context()

    def open(self) -> tuple[asyncio.AbstractEventLoop, Client]:
        self._leave_parent()
        with self._lock:
            if self._open is None:
                if self._closing:
                    raise ClientClosedError("This client is closed. Call connect_sync again.")
                _refuse_gevent()
                loop, client = asyncio.new_event_loop(), self._connect()
                loop.set_default_executor(_Executor())
                thread = threading.Thread(
                    target=self._variables.copy().run,
                    args=[_serve, loop],
                    name="semel",
                    daemon=True,
                )
                thread.start()
                try:
                    self._variables.copy().run(_wait, loop, client.__aenter__())
                except BaseException:
                    loop.call_soon_threadsafe(loop.stop)
                    raise
                self._open = loop, client
                atexit.register(self.close)
            return self._open

    def close(self) -> None:
        self._leave_parent()
        with self._lock:
            opened, again, self._closing = self._open, self._closing, True
        if opened is None or again:
            return
        loop, client = opened
        atexit.unregister(self.close)
        try:  # Steps that finish meanwhile may still use the client.
            _wait(loop, client.__aexit__())
        finally:
            self._open = None
            loop.call_soon_threadsafe(loop.stop)

    def health(self) -> Health:
        opened = self._open
        return opened[1].health() if opened else Health(live=True, ready=False, stalled=False)

    def call(self, action: Callable[[Client], Awaitable[T]]) -> T:
        loop, client = self.open()
        return _wait(loop, _awaited(action, client))

    def iterate(self, begin: Callable[[Client], AsyncIterator[T]]) -> Iterator[T]:
        items = begin(self.open()[1])
        while (item := self.call(lambda _: anext(items, _END))) is not _END:
            yield item

    def _leave_parent(self) -> None:
        if self._pid != os.getpid():
            _inherited.append(self._open)
            self._lock, self._open, self._pid = threading.Lock(), None, os.getpid()


class _Executor(ThreadPoolExecutor):
    """Python stops executors before `atexit` closes the client, whose steps may still need one."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        try:
            return super().submit(fn, *args, **kwargs)
        except RuntimeError:
            inline: Future[T] = Future()
            try:
                inline.set_result(fn(*args, **kwargs))
            except Exception as error:
                inline.set_exception(error)
            return inline


async def _awaited(action: Callable[[Client], Awaitable[T]], client: Client) -> T:
    return await action(client)


def _wait(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T]) -> T:
    if running() or running_loop() is loop:
        work.close()
        raise UsageError("A sync client would block the worker here. Use it in a plain `def` step.")
    future = asyncio.run_coroutine_threadsafe(work, loop)
    try:
        return future.result()
    except CancelledError:
        raise ClientClosedError("The client was closed during this call.") from None
    finally:
        future.cancel()  # The caller may have been interrupted.


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    """As `asyncio.run` would, but for the thread that it starts, which fails as Python exits."""
    asyncio.set_event_loop(loop)
    with closing(loop):
        loop.run_forever()
        for task in (tasks := asyncio.all_tasks(loop)):
            task.cancel()
        loop.run_until_complete(asyncio.gather(*tasks, return_exceptions=True))
        loop.run_until_complete(loop.shutdown_asyncgens())


def _refuse_gevent() -> None:
    if (monkey := sys.modules.get("gevent.monkey")) and monkey.is_module_patched("threading"):
        raise UsageError(
            "semel needs real threads, which gevent's monkey patching has replaced. Use threads "
            "(gunicorn -k gthread), or reach semel from this process through its HTTP API."
        )
