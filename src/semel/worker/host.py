"""What a worker takes from its machine: chance, a steady clock and threads."""

import asyncio
import contextvars
import secrets
import sys
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from semel.authoring.calls import Definition


class Host:
    """Tests and simulations override these, and nothing else in the engine is left to chance."""

    def __init__(self) -> None:
        self._threads: ThreadPoolExecutor | None = None

    def random_hex(self, size: int) -> str:
        return secrets.token_hex(size)

    def monotonic(self) -> float:
        return time.monotonic()

    def function_of(self, definition: Definition) -> tuple[Callable[..., Any], bool]:
        """What to run for an attempt of a step or an effect, and whether that is `async`."""
        return definition.function, definition.is_async

    def in_thread(self, function: Callable[[], Any]) -> "asyncio.Future[Any]":
        if self._threads is None:  # The worker bounds how many are in use.
            self._threads = ThreadPoolExecutor(2**16, thread_name_prefix="semel-step")
        context = contextvars.copy_context()
        return asyncio.wrap_future(self._threads.submit(context.run, _as_request, function))

    async def apart(self, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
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
        if self._threads is not None:
            self._threads.shutdown(wait=False)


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
