"""Workflows that note what really ran, and that a test can hold up in a step or an effect."""

import asyncio
import os
import time

import semel
from tests.support.record import VARIABLE, Record, note
from tests.support.waiting import eventually


def noted(entry):
    return entry in Record(os.environ[VARIABLE]).entries()


async def until(entry):
    """Wait for any process to note this."""
    await eventually(lambda: noted(entry), timeout=90)


@semel.step
async def mark(what: str) -> int:
    note(what)
    return os.getpid()


@semel.step
async def linger(name: str) -> int:
    note(f"{name} began")
    note([name, semel.current_step().id])
    await until("go on")
    return os.getpid()


@semel.workflow
async def three_steps(name: str) -> list[int]:
    """Gives the process whose result counts for each step. The second waits for "go on"."""
    return [await mark(f"{name} first"), await linger(name), await mark(f"{name} last")]


@semel.effect(key=lambda name, slow=False: f"charge:{name}")
async def charge(name: str, slow: bool = False) -> str:
    note(f"{name} charged")
    if slow:
        await until("go on")
    return f"receipt for {name}"


@charge.reconciler(settle="50ms")
async def find_charge(name: str, slow: bool = False):
    return semel.Applied(f"receipt for {name}") if noted(f"{name} charged") else semel.Absent()


@semel.workflow
async def slow_charge(name: str) -> str:
    receipt = await charge(name, slow=True)
    await mark(f"{name} last")
    return receipt


@semel.step
async def hog(seconds: float) -> int:
    note("hogging")
    time.sleep(seconds)
    return os.getpid()


@semel.workflow
async def blocks_the_loop(seconds: float) -> list[int]:
    return [await hog(seconds), await mark("after")]


@semel.workflow
async def echo(value: int) -> int:
    await mark(f"echo {value}")
    return value


class Order:
    """An order that uses steps, branches, an effect, a timer, a payload and a child.

    Its workflows carry its name, so a worker that serves one order takes no other's runs.
    """

    def __init__(self, name):
        @semel.workflow(name=f"{name} shipping")
        async def shipping() -> str:
            await mark(f"{name} ship")
            return "shipped"

        @semel.workflow(name=name)
        async def order() -> list[str]:
            await mark(f"{name} reserve")
            await asyncio.gather(mark(f"{name} pack"), mark(f"{name} label"))
            receipt = await charge(name)
            await semel.sleep("30ms")
            return [receipt, await semel.create_hook(name).receive(), await shipping()]

        self.name, self.workflow, self.serve = name, order, [order, shipping]
        self.result = [f"receipt for {name}", "paid", "shipped"]
        self.steps = [f"{name} {step}" for step in ("reserve", "pack", "label", "ship")]

    async def start(self, client):
        return await client.start(self.workflow(), token=self.name, on_conflict="attach")

    async def pay(self, client):
        return await client.resume_hook(self.name, "paid", dedupe_key="payment")

    async def see_through(self, client):
        run = await self.start(client)
        await self.pay(client)
        assert await run.result(60) == self.result
        return run
