"""semel's workflows, as `side` describes them."""

import asyncio
from contextvars import ContextVar
from itertools import pairwise

import semel
from benchmarks.drivers.semel_driver import sequence, step
from benchmarks.engine import Json, new_order, work
from benchmarks.further.side import SLOTS, Document, hear, work_unless_doomed

MONTH = 30 * 24 * 3600

worker_number: ContextVar[int] = ContextVar("worker_number", default=0)


@semel.step
def sync_step(n: int) -> Json:
    return work(n)


@semel.workflow
async def sync_steps(order: Json) -> Json:
    return [await sync_step(n) for n in range(order["steps"])][-1]


@semel.effect
async def effect(n: int) -> Json:
    return work(n)


@semel.workflow
async def effects(order: Json) -> Json:
    return [await effect(n) for n in range(order["steps"])][-1]


@semel.workflow(concurrency=SLOTS)
async def limited(order: Json) -> Json:
    return [await step(n) for n in range(order["steps"])][-1]


@semel.workflow
async def family(order: Json) -> Json:
    children = (sequence(new_order(1)) for _ in range(order["steps"]))
    return {"n": sum(child["ok"] for child in await asyncio.gather(*children))}


@semel.step
async def echo(document: Document) -> Document:
    return document


@semel.workflow
async def carry(document: Document) -> Document:
    return await echo(document)


@semel.step
async def write_numbers(count: int) -> None:
    for n in range(count):
        await semel.stream().write(n)


@semel.workflow
async def narrate(order: Json) -> None:
    await write_numbers(order["steps"])


@semel.workflow
async def alarm(order: Json) -> Json:
    await semel.sleep(max(0, order["at"] - semel.now().timestamp()))
    return await step(0)


@semel.step
async def stuck_step() -> Json:
    return await work_unless_doomed()


@semel.workflow
async def stuck(order: Json) -> Json:
    return await stuck_step()


@semel.step
async def acknowledge() -> int:
    hear()
    return worker_number.get()


@semel.workflow
async def listen(order: Json) -> Json:
    workers = []
    for _ in range(order["steps"]):
        await semel.receive("message")
        workers.append(await acknowledge())
    return {"n": len(workers), "moves": sum(a != b for a, b in pairwise(workers))}


@semel.workflow
async def steps_then_wait(order: Json) -> Json:
    """Its wait has a deadline, so it stands in the index of what is due."""
    for n in range(order["steps"]):
        await step(n)
    async with asyncio.timeout(MONTH):
        message: Json = await semel.receive("message")
    return message


class Counter(semel.Entity):
    total: int = 0

    async def add_one(self) -> int:
        self.total += 1
        return self.total
