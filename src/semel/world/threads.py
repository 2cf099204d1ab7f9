"""Handing a thread's outcome to the event loop that waits for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def answer_from_thread(future: "asyncio.Future[Any]", work: Callable[..., Any], *args: Any) -> None:
    """Do the work in this thread, and settle the future in its own."""
    result, error = None, None
    try:
        result = work(*args)
    except BaseException as raised:
        error = raised
    with suppress(RuntimeError):  # The loop has closed, and nobody waits any more.
        future.get_loop().call_soon_threadsafe(settle, future, result, error)


def settle(future: Any, result: Any, error: BaseException | None) -> None:
    if future.done():
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)
