"""A workflow that leans on everything in asyncio that is kept in a set."""

import asyncio

import semel
from tests.support.record import note

NAMES = [f"item-{number}" for number in range(12)]


@semel.step
async def echo(name: str) -> str:
    return name


@semel.step
async def count(names: set[str]) -> int:
    return len(names)


async def twice(name: str) -> str:
    return await echo(await echo(name))


@semel.workflow
async def shuffle() -> int:
    done, _ = await asyncio.wait([asyncio.create_task(echo(name)) for name in NAMES])
    order = [await echo(task.result()) for task in done]
    for make in (echo, twice, lambda name: asyncio.create_task(twice(name))):
        order += [await echo(await each) for each in asyncio.as_completed(list(map(make, NAMES)))]
    counted = await count(set(NAMES))
    note(order)
    await semel.receive("end")
    return counted
