"""Calls whose progress a test watches and directs, and a worker that it can crash among them."""

import os
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import semel
from tests.support.record import VARIABLE, Record, note
from tests.support.waiting import eventually

SHORT_LEASE = "600ms"


def _record() -> Record:
    return Record(os.environ[VARIABLE])


def noted() -> list:
    """What has been noted so far, without the releases."""
    return [entry for entry in _record().entries() if not str(entry).startswith("release ")]


async def seen(label: str, times: int = 1) -> None:
    await eventually(lambda: _record().count(label) >= times)


def release(label: str) -> None:
    note(f"release {label}")


def released(label: str) -> bool:
    return _record().count(f"release {label}") > 0


async def hold(label: str) -> None:
    """Note the label, and stay until the test releases it."""
    note(label)
    await eventually(lambda: released(label), timeout=100)


@semel.step
async def work(label: str) -> str:
    note(label)
    return label


@semel.step
async def held_work(label: str) -> str:
    await hold(label)
    return label


@semel.step(retry=semel.Retry(attempts=1))
async def broken_work(label: str) -> str:
    """Fails until the test releases its label."""
    note(label)
    if not released(label):
        raise OSError(f"{label} is broken")
    return label


@semel.effect(key=lambda label: label)
async def charge(label: str) -> str:
    note(label)
    return label


@semel.effect(key=lambda label: label)
async def held_charge(label: str) -> str:
    await hold(label)
    return label


async def children_of(client: semel.Client, run: semel.Run, count: int) -> list[semel.Run]:
    await eventually(lambda: _has_children(client, run, count))
    return [client.run(child.id) for child in await client.runs(parent=run.id)]


async def _has_children(client: semel.Client, run: semel.Run, count: int) -> bool:
    return len(await client.runs(parent=run.id)) == count


def serving(url: str, module: str, **options) -> semel.Client:
    return semel.connect(url, serve=[sys.modules[module]], **{"grace": 0, **options})


@asynccontextmanager
async def crashable(workers, url: str, module: str):
    """A client, and `await crash()`, which kills the only worker and brings up its successor."""
    async with AsyncExitStack() as stack:
        worker = await workers.start(url, module, lease=SHORT_LEASE)

        async def crash() -> None:
            worker.kill()
            await stack.enter_async_context(serving(url, module))

        yield await stack.enter_async_context(semel.connect(url)), crash
