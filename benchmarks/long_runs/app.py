"""What the workers of the entity, children, limit and backlog scenarios serve."""

import asyncio
import os
import signal
import time

import semel
from tests.support.record import note
from tests.support.stage import hold, noted

SLOTS = 5


def die_once() -> None:
    """SIGKILL the first worker that gets here, in the middle of its step."""
    if "died" not in (entry[0] for entry in noted()):
        note(["died", os.getpid()])
        os.kill(os.getpid(), signal.SIGKILL)


@semel.step
async def publish(revision: int, deadly: bool) -> None:
    note(["published", revision])
    if deadly:
        die_once()


class Counter(semel.Entity):
    total: int = 0

    async def add(self, deadly_revision: int) -> int:
        before = self.total
        await publish(self.revision, self.revision == deadly_revision)
        self.total = before + 1
        return self.revision


@semel.step
async def worker_pid() -> int:
    return os.getpid()


@semel.workflow
async def caller(deadly_revision: int) -> tuple[int, int]:
    return await worker_pid(), await Counter.at("hot").add(deadly_revision)


@semel.workflow
async def child(number: int, waits: bool) -> int:
    if waits:
        await semel.receive("never")
    return number


@semel.workflow
async def parent(count: int, waits: bool) -> int:
    return sum(await asyncio.gather(*(child(number, waits) for number in range(count))))


@semel.step(concurrency=SLOTS)
async def occupy(role: str) -> None:
    note(["in", os.getpid()])
    if role == "deadly":
        die_once()
    elif role != "plain":
        await hold(role)
    await asyncio.sleep(0.02)
    note(["out", os.getpid()])


@semel.workflow
async def occupant(role: str) -> None:
    await occupy(role)


@semel.step
async def wall_clock() -> float:
    return time.time()


@semel.workflow(concurrency=semel.Limit(SLOTS, key=lambda tenant, waits: tenant))
async def tenant_job(tenant: str, waits: bool) -> float:
    began_at = await wall_clock()
    if waits:
        await semel.receive("never")
    return began_at
