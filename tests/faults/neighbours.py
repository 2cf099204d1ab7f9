"""200 healthy runs beside each bad one, on workers with default settings."""

import asyncio
import math
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psycopg

import semel
from semel.web import create_app
from tests.faults import bad_runs
from tests.faults.platform import kept_running
from tests.support.connecting import waits_on

_HEALTHY = 200
_FINISH_WITHIN, _NAME_WITHIN = 60, 150
Names = list[str]
"""Any of these names the culprit."""
Start = Callable[[semel.Client, str, AsyncExitStack], Awaitable[Names]]


def _starting(workflow, count: int = 1) -> Start:
    async def start(client, url, stack):
        return [(await client.start(workflow())).id for _ in range(count)]

    return start


async def _open_transaction(client, url, stack) -> Names:
    """It starts a run under the healthy runs' limit, and sends to another that holds a slot."""
    await waits_on(run := await client.start(bad_runs.listening()), "go")
    connection = await psycopg.AsyncConnection.connect(url, application_name="forgetful")
    stack.push_async_callback(connection.close)
    await client.start(bad_runs.listening(), transaction=connection)
    await run.send("go", transaction=connection)
    return ["forgetful"]


async def _deadlock(client, url, stack) -> Names:
    return [run.id for run in await bad_runs.deadlock(client, "books")]


CULPRITS: dict[str, Start] = {
    "a spinning workflow": _starting(bad_runs.spinning),
    "a blocked loop": _starting(bad_runs.blocking),
    "100 hung threads": _starting(bad_runs.hanging, 100),
    "a step that kills its process": _starting(bad_runs.deadly),
    "native code that holds the GIL": _starting(bad_runs.native),
    "an open transaction": _open_transaction,
    "a deadlock": _deadlock,
}


class Seconds(NamedTuple):
    """From the culprit's start. Infinite for what did not happen."""

    healthy: float
    log: float
    attention: float

    @property
    def passes(self) -> bool:
        return self.healthy <= _FINISH_WITHIN and max(self) < math.inf


async def beside(culprit: str, url: str, workers: int) -> Seconds:
    """The first worker is alone until it holds the culprit and half of the healthy runs."""
    async with AsyncExitStack() as stack:
        log = Path(stack.enter_context(tempfile.TemporaryDirectory()), "log")
        await stack.enter_async_context(kept_running(url, bad_runs.__name__, log))
        client = await stack.enter_async_context(semel.connect(url))
        dashboard = httpx.ASGITransport(create_app(client, authorize=lambda _: True))
        http = await stack.enter_async_context(httpx.AsyncClient(transport=dashboard))

        async def start(numbers: range) -> list[semel.Run]:
            return await asyncio.gather(*(client.start(bad_runs.healthy(n)) for n in numbers))

        runs = await start(range(_HEALTHY // 2))
        began_at, names = time.monotonic(), await CULPRITS[culprit](client, url, stack)
        runs += await start(range(_HEALTHY // 2, _HEALTHY))
        for _ in range(workers - 1):
            await stack.enter_async_context(kept_running(url, bad_runs.__name__, log))

        async def finished() -> bool:
            return await asyncio.gather(*(run.result() for run in runs)) == list(range(_HEALTHY))

        async def logged() -> bool:
            return any(name in log.read_text() for name in names)

        async def shown() -> bool:
            page = (await http.get("http://dashboard/")).text
            return any(name in page for name in names)

        async def time_until(holds: Callable[[], Awaitable[bool]]) -> float:
            with suppress(TimeoutError):
                async with asyncio.timeout(_NAME_WITHIN):
                    while not await holds():
                        await asyncio.sleep(0.5)
                    return time.monotonic() - began_at
            return math.inf

        return Seconds(*await asyncio.gather(*map(time_until, (finished, logged, shown))))
