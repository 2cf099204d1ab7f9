"""semel with its default settings: on PostgreSQL or on a SQLite file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import semel
from benchmarks import harness
from benchmarks.engine import Engine, Handle, Json, Options, work


@semel.step
async def step(n: int) -> Json:
    return work(n)


@semel.workflow
async def sequence(order: Json) -> Json:
    return [await step(n) for n in range(order["steps"])][-1]


@semel.workflow
async def parallel(order: Json) -> Json:
    return {"n": len(await asyncio.gather(*(step(n) for n in range(order["steps"]))))}


@semel.workflow
async def wait(order: Json) -> Json:
    await step(0)
    message: Json = await semel.receive("message")
    return message


WORKFLOWS = {"sequence": sequence, "parallel": parallel, "wait": wait}


class Semel(Engine):
    def __init__(self, client: "semel.Client") -> None:
        self.client = client

    async def start(self, workflow: str, key: str, order: Json) -> Handle:
        run = await self.client.start(WORKFLOWS[workflow](order), token=key, on_conflict="attach")
        return Handle(run.result, partial(run.send, "message"))

    async def run(self, workflow: str, key: str, order: Json) -> Json:
        return await self.client.call(WORKFLOWS[workflow](order), token=key)


@asynccontextmanager
async def open_engine(options: Options) -> AsyncIterator[Semel]:
    url = options.postgres_url or str(options.folder / "semel.db")
    async with semel.connect(url, serve=list(WORKFLOWS.values())) as client:
        yield Semel(client)


if __name__ == "__main__":
    harness.main(open_engine)
