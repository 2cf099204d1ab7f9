"""Large values through a process whose memory is capped. Each load has a process of its own."""

import asyncio
import resource
import subprocess
import sys
from collections.abc import Awaitable, Callable

import semel
from tests.support.connecting import waits_on
from tests.support.processes import ROOT
from tests.support.waiting import eventually

KIB, MIB = 2**10, 2**20
CAP = 600 * MIB


def blob(n: int, size: int = MIB) -> str:
    return f"{n:8}" * (size // 8)


@semel.step
async def measure(text: str) -> int:
    await asyncio.sleep(0.05)
    return len(text)


@semel.step
async def download(n: int) -> str:
    return blob(n)


@semel.workflow
async def measured(text: str) -> int:
    return await measure(text)


@semel.workflow
async def sleeper(text: str) -> int:
    await semel.receive("go")
    return len(text)


@semel.workflow
async def downloads(count: int) -> int:
    right = sum([await download(n) == blob(n) for n in range(count)])
    await semel.receive("go")
    return right


@semel.workflow
async def reader(count: int) -> int:
    hook = semel.create_hook("inbox", type=str)
    return sum([await hook.receive() == blob(n) for n in range(count)])


@semel.workflow
async def parent(count: int) -> int:
    async def child(n: int) -> int:
        return await measured(blob(n))

    return sum(await asyncio.gather(*map(child, range(count))))


def serving(url: str) -> semel.Client:
    return semel.connect(url, serve=[measured, sleeper, downloads, reader, parent])


async def results(client: semel.Client, ids: list[str]) -> set[int]:
    async def is_over() -> bool:
        assert not await client.runs(status="blocked", limit=1), "A run is blocked."
        return (await client.run(id).info()).ended_at is not None

    for id in ids:  # noqa: B007
        await eventually(is_over, timeout=600)
    return {await client.run(id).result() for id in ids}


async def due_runs(url: str, count: int) -> None:
    async with semel.connect(url) as client:
        ids = [(await client.start(measured(blob(n, 500 * KIB)))).id for n in range(count)]
    async with serving(url) as client:
        assert await results(client, ids) == {500 * KIB}


async def sleeping_runs(url: str, count: int) -> None:
    async with serving(url) as client:
        runs = [await client.start(sleeper(blob(n))) for n in range(count)]
        for run in runs:
            await waits_on(run, "go")
        await asyncio.gather(*(run.send("go") for run in runs))
        assert await results(client, [run.id for run in runs]) == {MIB}


async def replay(url: str, count: int) -> None:
    async with serving(url) as client:
        run = await client.start(downloads(count))
        await eventually(lambda: client.runs(status="waiting"), timeout=600)
    async with serving(url) as client:
        await client.run(run.id).send("go")
        assert await results(client, [run.id]) == {count}


async def held_payloads(url: str, count: int) -> None:
    async with serving(url) as client:
        for n in range(count):
            await client.resume_hook("inbox", blob(n), hold="1h")
        run = await client.start(reader(count), token="inbox")
        assert await results(client, [run.id]) == {count}


async def children(url: str, count: int) -> None:
    async with serving(url) as client:
        assert await results(client, [(await client.start(parent(count))).id]) == {count * MIB}


LOADS: dict[str, tuple[int, Callable[[str, int], Awaitable[None]]]] = {
    "due runs of 500 KiB": (2000, due_runs),
    "sleeping runs of 1 MiB": (2000, sleeping_runs),
    "steps of 1 MiB, replayed": (1000, replay),
    "held payloads of 1 MiB": (1000, held_payloads),
    "children of 1 MiB": (300, children),
}


def peak_under_cap(load: str, url: str, count: int) -> int | None:
    """The peak resident memory in MiB, or None if the load failed or ran out of it."""
    command = [sys.executable, "-m", __name__, load, url, str(count)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    sys.stderr.write(done.stderr)
    return None if done.returncode or "memory" in done.stderr else int(done.stdout)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))
    asyncio.run(LOADS[sys.argv[1]][1](sys.argv[2], int(sys.argv[3])))
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // KIB)
