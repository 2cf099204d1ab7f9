"""Each scenario takes an empty database, asserts what must hold, and gives its figures."""

import asyncio
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import semel
from benchmarks.long_runs import app, orders
from tests.support.processes import Worker, Workers
from tests.support.stage import noted, release, seen
from tests.support.waiting import eventually

Figures = dict[str, float]
LEASE = "2s"
_STARTS_AT_ONCE = 1000
_PROBES = 20


@contextmanager
def timed(figures: Figures, name: str) -> Iterator[None]:
    """CPU time is this process's: it leaves out worker processes and PostgreSQL."""
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    figures[f"{name}_s"] = time.perf_counter() - wall
    figures[f"{name}_cpu_s"] = time.process_time() - cpu


async def three_workers(url: str, workers: Workers, **options: object) -> list[Worker]:
    return [await workers.start(url, app.__name__, lease=LEASE, **options) for _ in range(3)]


async def settled(client: semel.Client, size: int, *statuses: str) -> list[semel.RunInfo]:
    """Wait until there are `size` runs, all with one of these statuses and at rest."""
    while True:
        if not await client.runs(status="pending", limit=1):
            infos = await client.runs(limit=size)
            if len(infos) == size and all(info.status in statuses for info in infos):
                return infos
        await asyncio.sleep(0.1)


async def entity(url: str, workers: Workers, size: int) -> Figures:
    """Runs on three workers call one entity, and the worker in the middle operation is killed."""
    crew = await three_workers(url, workers, max_runs=max(2, size // 20))
    figures: Figures = {}
    async with semel.connect(url) as client:
        with timed(figures, "all"):
            calls = (client.call(app.caller(size // 2)) for _ in range(size))
            pids, revisions = zip(*await asyncio.gather(*calls), strict=True)
        total = (await client.state(app.Counter, "hot")).total
    published = [value for event, value in noted() if event == "published"]
    assert [worker.alive for worker in crew].count(False) == 1
    assert total == size
    assert sorted(revisions) == list(range(1, size + 1))
    assert published == sorted(published)
    return {
        "total": total,
        "calling_workers": len(set(pids)),
        "steps_repeated": len(published) - size,
        "all_s": figures["all_s"],
    }


async def children(url: str, workers: Workers, size: int) -> Figures:
    """One parent's children wait and are cancelled, and another's complete, in this process."""
    figures: Figures = {}
    async with semel.connect(url, serve=[app]) as client:
        run = await client.start(app.parent(size, waits=True))
        await settled(client, size + 1, "waiting")
        with timed(figures, "cancel"):
            await run.cancel()
            (outcome,) = await asyncio.gather(run.result(), return_exceptions=True)
        assert isinstance(outcome, semel.RunCancelledError)
        assert len(await client.runs(status="cancelled", limit=size + 1)) == size + 1
        with timed(figures, "complete"):
            assert await client.call(app.parent(size, waits=False)) == sum(range(size))
    return figures


async def overfill(client: semel.Client, label: str) -> None:
    """Hold every slot until as many calls again have asked for one and been queued."""

    async def the_rest_are_queued() -> bool:
        return len(await client.runs(status="waiting")) == app.SLOTS

    runs = [await client.start(app.occupant(label)) for _ in range(2 * app.SLOTS)]
    await seen(label, app.SLOTS)
    await eventually(the_rest_are_queued)
    release(label)
    await asyncio.gather(*(run.result() for run in runs))


async def limit(url: str, workers: Workers, size: int) -> Figures:
    """Three workers share a step's five slots, and one is killed while it holds some."""
    await three_workers(url, workers, max_runs=3)
    roles = ["deadly" if number == size // 2 else "plain" for number in range(size)]
    async with semel.connect(url) as client:
        await overfill(client, "before")
        await asyncio.gather(*(client.call(app.occupant(role)) for role in roles))
        await overfill(client, "after")
    inside: Counter[int] = Counter()
    peaks, lost = [0], 0
    for event, pid in (entry for entry in noted() if isinstance(entry, list)):
        if event == "died":
            lost, inside[pid] = inside[pid], 0
            peaks.append(0)
        else:
            inside[pid] += 1 if event == "in" else -1
        peaks[-1] = max(peaks[-1], inside.total())
    before, after = peaks
    assert before == after == app.SLOTS
    return {"workers": len(inside), "peak": before, "slots_lost": lost, "peak_after": after}


async def backlog(url: str, workers: Workers, size: int) -> Figures:
    """Another tenant starts runs, one at a time, while three workers drain a backlog."""
    figures: Figures = {}
    async with semel.connect(url) as client:
        with timed(figures, "enqueue"):
            for first in range(0, size, _STARTS_AT_ONCE):
                # Past the middle, runs keep their slots, so that the backlog never empties.
                numbers = range(first, min(first + _STARTS_AT_ONCE, size))
                jobs = (app.tenant_job("busy", number > size // 2) for number in numbers)
                await asyncio.gather(*map(client.start, jobs))
        await three_workers(url, workers)
        delays = []
        for _ in range(_PROBES):
            asked_at = time.time()
            delays.append(await client.call(app.tenant_job("quiet", False)) - asked_at)
        queued = len(await client.runs(status="pending", limit=size))
    assert queued >= size // 2 - app.SLOTS - 1
    return {
        "enqueue_s": figures["enqueue_s"],
        "still_queued": queued,
        "median_delay_s": statistics.median(delays),
        "longest_delay_s": max(delays),
    }


async def deploys(url: str, workers: Workers, size: int) -> Figures:
    """Runs wait at two points through a bad release, a rollback and a patched release."""

    async def deploy(release: str) -> Worker:
        return await workers.start(url, orders.__name__, env={"RELEASE": release})

    async def would_block(release: str) -> set[str]:
        return {each.run_id async for each in client.check(orders.build(release)) if each.problem}

    async def send(event: str, to: list[semel.Run], *statuses: str) -> list[semel.RunInfo]:
        await asyncio.gather(*(run.send(event) for run in to))
        return await settled(client, size, *statuses)

    figures: Figures = {}
    async with semel.connect(url) as client:
        old = await deploy("old")
        runs = await asyncio.gather(*(client.start(orders.order()) for _ in range(size)))
        await send("paid", runs[::2], "waiting")
        with timed(figures, "check"):
            predicted = await would_block("bad")

        bad = await deploy("bad")
        await old.close()
        infos = await send("reminder", runs, "waiting", "blocked")
        blocked = {info.id for info in infos if info.status == "blocked"}
        assert blocked == predicted == {run.id for run in runs[::2]}

        old = await deploy("old")
        await settled(client, size, "waiting")
        await send("reminder", runs, "waiting")
        bad.kill()

        assert await would_block("patched") == set()
        await deploy("patched")
        await send("paid", runs[1::4], "waiting")
        await send("labelled", runs, "waiting")
        await old.close()
        await send("paid", runs[3::4], "waiting")
        await send("delivered", runs, "completed")

    done = Counter(map(tuple, noted()))
    tasks = Counter(task for _, task in done)
    assert set(done.values()) == {1}
    assert tasks["reserve"] == tasks["pack"] == tasks["ship"] == size
    assert len(runs[3::4]) <= tasks["screen"] <= len(runs[1::2])
    return {
        "predicted": len(predicted),
        "blocked": len(blocked),
        "took_the_patch": tasks["screen"],
        "steps_repeated": done.total() - len(done),
        "check_s": figures["check_s"],
    }
