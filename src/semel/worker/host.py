"""What a worker takes from its machine: chance, a steady clock and threads."""

import asyncio
import secrets
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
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
