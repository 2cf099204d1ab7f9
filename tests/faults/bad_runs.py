"""Runs that harm their worker or never end, and a healthy one to put beside them."""

import asyncio
import ctypes
import os
import signal
import threading
import time

import semel

ONE_AT_A_TIME = semel.Limit(1, name="one at a time")


@semel.step
async def fetch(n: int) -> int:
    await asyncio.sleep(1)
    return n


@semel.step
def store(n: int) -> int:
    return n


@semel.workflow(concurrency=semel.Limit(1000, name="healthy"))
async def healthy(n: int) -> int:
    return await store(await fetch(n))


@semel.workflow
async def spinning() -> None:
    while True:
        pass


@semel.step
async def sleep_without_await(seconds: float) -> None:
    time.sleep(seconds)


@semel.workflow
async def blocking(seconds: float = 86_400) -> None:
    await sleep_without_await(seconds)


@semel.step
def hang() -> None:
    threading.Event().wait()


@semel.step(timeout="200ms", retry=semel.Retry(attempts=1))
def hang_past_timeout() -> None:
    threading.Event().wait()


@semel.workflow
async def hanging(has_timeout: bool = False) -> None:
    await (hang_past_timeout() if has_timeout else hang())


@semel.step
async def die() -> None:
    os.kill(os.getpid(), signal.SIGKILL)


@semel.workflow
async def deadly() -> None:
    await die()


@semel.step
def hold_the_gil(seconds: int) -> None:
    ctypes.PyDLL(None).sleep(seconds)  # Unlike CDLL, it does not release the GIL.


@semel.workflow
async def native(seconds: int = 86_400) -> None:
    await hold_the_gil(seconds)


@semel.workflow(concurrency=semel.Limit(1000, name="healthy"))
async def listening() -> None:
    await semel.receive("go")


@semel.workflow(concurrency=ONE_AT_A_TIME)
async def export() -> None: ...


class Catalogue(semel.Entity):
    async def publish(self) -> None:
        await semel.sleep("1s")
        await export()

    async def add(self) -> None: ...


@semel.workflow(concurrency=ONE_AT_A_TIME, timeout="30d")
async def importing(key: str) -> None:
    await Catalogue.at(key).add()


async def deadlock(client: semel.Client, key: str) -> list[semel.Run]:
    """The entity waits for the limit, whose holder waits for the entity."""
    return [await client.start(Catalogue.at(key).publish()), await client.start(importing(key))]
