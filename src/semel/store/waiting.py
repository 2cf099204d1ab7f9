"""The wait of every polling loop."""

import asyncio
from contextlib import suppress


async def until_set(event: asyncio.Event, at_most: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(at_most):
            await event.wait()
