"""Waiting for a condition rather than for a length of time."""

import asyncio
import inspect
import time
from collections.abc import Callable
from typing import Any

_POLL_SECONDS = 0.01


async def eventually(check: Callable[[], Any], timeout: float = 30) -> Any:
    """Call `check`, plain or async, until it gives something true, and return that."""
    return await _poll(check, bool, timeout, f"{check!r} to hold")


async def reaches(run: Any, status: str, timeout: float = 30) -> Any:
    """Wait until `run` has `status`, and return its info."""
    return await _poll(run.info, lambda info: info.status == status, timeout, f"status '{status}'")


async def _poll(
    look: Callable[[], Any], accept: Callable[[Any], bool], timeout: float, wanted: str
) -> Any:
    deadline = time.monotonic() + timeout
    while True:
        seen = look()
        if inspect.isawaitable(seen):
            seen = await seen
        if accept(seen):
            return seen
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout} s for {wanted}; last saw {seen!r}")
        await asyncio.sleep(_POLL_SECONDS)
