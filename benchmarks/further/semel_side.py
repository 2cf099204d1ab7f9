"""semel's side. Only the worker that is to be killed has other settings than the defaults."""

import asyncio
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import semel
from benchmarks.drivers import semel_driver
from benchmarks.engine import Handle, Json, expect, new_key, new_order
from benchmarks.further import semel_app as app
from benchmarks.further.side import API_KEY, WEBHOOK_SECRET, Role, Side, Site
from benchmarks.workloads import steps_reach
from semel.web import GitHub, Start, WebhookEvent, create_app, webhook
from tests.support.waiting import reaches

CALLING_THREADS = 64
DOOMED_LEASE = "3s"


class Semel(Side):
    def __init__(self, site: Site, role: Role, stack: AsyncExitStack) -> None:
        self.site, self.role, self.stack = site, role, stack
        self.listening: list[semel.Run[Any]] = []

    async def connect(self) -> None:
        holding = {"max_runs": self.role.holds, "lease": DOOMED_LEASE} if self.role.holds else {}
        opening = semel.connect(self.site.url, serve=[app] if self.role.serves else [], **holding)
        self.client = await self.stack.enter_async_context(opening)

    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        run = await self.client.start(getattr(app, workflow)(order), token=key)
        return Handle(run.result, partial(run.send, "message"))

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        return await self.client.call(getattr(app, workflow)(order), token=key)

    async def find(self, key: str) -> semel.Run[Any]:
        return self.client.run((await self.client.get_hook(key)).run_id)

    async def result(self, key: str) -> Any:
        return await (await self.find(key)).result()

    async def completed(self) -> int:
        count, last = 0, None
        while page := await self.client.runs(status="completed", limit=10_000, after=last):
            count, last = count + len(page), page[-1]
        return count

    async def busy(self) -> bool:
        # In the order in which runs move, so that none slips between two looks.
        for status in ("pending", "waiting", "running"):
            if await self.client.runs(status=status, limit=1):
                return True
        return False

    async def add_one(self, counter: str) -> int:
        return await self.client.call(app.Counter.at(counter).add_one(), token=new_key())

    async def narration(self, key: str, order: Json) -> AsyncIterator[int]:
        run = await self.client.start(app.narrate(order), token=key)
        async for chunk in run.stream(type=int):
            yield chunk.value

    async def start_in_bulk(self, file: Path) -> float:
        command = [sys.executable, "-m", "semel", "start", f"{semel_driver.__name__}:sequence"]
        options = ["--each", file, "--as=order", "--token-field=id", "--database", self.site.url]
        began = perf_counter()
        await asyncio.to_thread(subprocess.run, [*command, *options], check=True)
        return perf_counter() - began

    async def long_run(self, key: str, order: Json) -> None:
        run = await self.client.start(app.steps_then_wait(order), token=key)
        await steps_reach(order["steps"])
        await reaches(run, "waiting")

    async def cold_replay(self, key: str, order: Json) -> float:
        await self.stack.aclose()
        await self.connect()
        run, began = await self.find(key), perf_counter()
        await run.send("message", order)
        expect(await run.result(), order)
        return perf_counter() - began

    async def wake(self, key: str, turn: int) -> float:
        """Two workers take turns to send, and a worker takes the run that it wakes."""
        if not self.listening:
            self.listening.append(await self.find(key))
            app.worker_number.set(1)
            await self.connect()
            self.listening.append(await self.find(key))
        run = self.listening[turn % 2]
        while (await run.info()).status != "waiting":
            await asyncio.sleep(0)
        began = perf_counter()
        await run.send("message")
        return began

    async def take_over(self) -> None:
        workers = await self.client.workers()
        killed = min(workers, key=lambda worker: worker.started_at)
        await asyncio.sleep(killed.expires_at.timestamp() - time.time())

    def web_app(self) -> Any:
        @webhook(GitHub(WEBHOOK_SECRET))
        def github(event: WebhookEvent) -> Start:
            return Start(app.sequence(new_order(event.payload["steps"])))

        return create_app(self.client, key=API_KEY, webhooks=[github])


class BlockingSemel(Semel):
    """Runs are called through the sync client, from threads."""

    async def connect(self) -> None:
        self.blocking = await asyncio.to_thread(semel.connect_sync, self.site.url, serve=[app])
        self.stack.push_async_callback(asyncio.to_thread, self.blocking.close)
        self.threads = self.stack.enter_context(ThreadPoolExecutor(CALLING_THREADS))

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        def call() -> Json:
            return self.blocking.call(getattr(app, workflow)(order), token=key)

        return await asyncio.wrap_future(self.threads.submit(call))


@asynccontextmanager
async def open_side(site: Site, role: Role) -> AsyncIterator[Semel]:
    async with AsyncExitStack() as stack:
        side = (BlockingSemel if role.blocking else Semel)(site, role, stack)
        await side.connect()
        yield side
