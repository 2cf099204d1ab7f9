"""Absurd: its schema in PostgreSQL, with workers in this process."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import cast

import psycopg
from absurd_sdk import AsyncAbsurd, AsyncTaskContext
from absurdctl import BUNDLED_SCHEMA_SQL

from benchmarks import harness
from benchmarks.engine import Engine, Handle, Json, Options, expect, work


async def do_work(n: int) -> Json:
    return work(n)


async def step(ctx: AsyncTaskContext, n: int) -> Json:
    return await ctx.step(f"step-{n}", partial(do_work, n))


async def sequence(order: Json, ctx: AsyncTaskContext) -> Json:
    return [await step(ctx, n) for n in range(order["steps"])][-1]


async def parallel(order: Json, ctx: AsyncTaskContext) -> Json:
    return {"n": len(await asyncio.gather(*(step(ctx, n) for n in range(order["steps"]))))}


async def wait(order: Json, ctx: AsyncTaskContext) -> Json:
    await step(ctx, 0)
    return cast(Json, await ctx.await_event(order["key"]))


def connect(url: str) -> AsyncAbsurd:
    """One client is one connection, so several are needed to overlap commits."""
    client = AsyncAbsurd(url)
    for task in (sequence, parallel, wait):
        client.register_task(task.__name__)(task)
    return client


class Absurd(Engine):
    def __init__(self, clients: list[AsyncAbsurd], poll: float) -> None:
        self.clients, self.poll = itertools.cycle(clients), poll

    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        params = order | {"key": key} if workflow == "wait" else order
        spawned = await next(self.clients).spawn(workflow, params, idempotency_key=key)
        return Handle(partial(self.result, spawned["task_id"]), partial(self.send, key))

    async def result(self, task_id: str) -> Json:
        """Poll at a fixed short interval; the SDK's own wait backs off from 50 ms."""
        while True:
            await asyncio.sleep(self.poll)
            task = await next(self.clients).fetch_task_result(task_id)
            if task and task.state in ("completed", "failed", "cancelled"):
                expect(task.state, "completed")
                return cast(Json, task.result)

    async def send(self, key: str, message: Json) -> None:
        await next(self.clients).emit_event(key, message)


@asynccontextmanager
async def open_engine(options: Options) -> AsyncIterator[Absurd]:
    url = options.postgres_url
    if not url:
        raise SystemExit("Absurd needs --postgres or --database.")
    connections, claim_poll = (8, 0.02) if options.callers > 1 else (1, 0.001)
    if options.workload == "parked":
        claim_poll = 0.25
    one_long_run = options.workload in ("long_run", "fan_out")
    result_poll = 0.01 if one_long_run else max(0.001, options.callers * 0.0005)
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(BUNDLED_SCHEMA_SQL)
    callers, workers = ([connect(url) for _ in range(connections)] for _ in range(2))
    for client in callers:  # This also opens each connection before it is shared.
        await client.create_queue()
    working = [
        asyncio.create_task(worker.start_worker(concurrency=32, poll_interval=claim_poll))
        for worker in workers
    ]
    try:
        yield Absurd(callers, result_poll)
    finally:
        for worker in workers:
            worker.stop_worker()
        await asyncio.wait(working, timeout=5)
        for client in callers + workers:
            await client.close()


if __name__ == "__main__":
    harness.main(open_engine)
