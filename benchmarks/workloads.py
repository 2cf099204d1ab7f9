"""The workloads. A run counts only once its caller has checked the result."""

import asyncio
import gc
import math
import random
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import NamedTuple

import psutil

from benchmarks.engine import Engine, Handle, Json, Options, expect, new_key, new_order, step_times

STARTS_PER_KEY = 10


def percentiles(seconds: list[float]) -> Json:
    ranked = sorted(seconds)
    p50, p99 = (ranked[math.ceil(len(ranked) * q) - 1] * 1e3 for q in (0.5, 0.99))
    return {"samples": len(ranked), "p50_ms": p50, "p99_ms": p99}


async def repeat(
    action: Callable[[], Awaitable[object]], callers: int, runs: int, seconds: float = math.inf
) -> float:
    """Closed loop that stops at `runs` or `seconds`, whichever is first; return the time taken."""
    todo, began = iter(range(runs)), perf_counter()

    async def caller() -> None:
        for _ in todo:
            await action()
            if perf_counter() - began > seconds:
                return

    await asyncio.gather(*(caller() for _ in range(callers)))
    return perf_counter() - began


async def steps_reach(count: int) -> None:
    while len(step_times) < count:
        await asyncio.sleep(0.005)


async def warm_up(engine: Engine) -> None:
    await repeat(lambda: engine.run("sequence", new_key(), new_order(3)), 8, 200, seconds=1)
    step_times.clear()


async def three_steps(engine: Engine, options: Options) -> Json:
    took: list[float] = []

    async def one() -> None:
        began = perf_counter()
        expect((await engine.run("sequence", new_key(), new_order(3)))["n"], 2)
        took.append(perf_counter() - began)

    elapsed = await repeat(one, options.callers, options.runs, options.seconds)
    return {
        "runs_per_s": len(took) / elapsed,
        **percentiles(took),
        "steps_per_run": len(step_times) / len(took),
    }


async def duplicates(engine: Engine, options: Options) -> Json:
    async def join(key: str) -> None:
        run = await engine.start("sequence", key, new_order(1))
        expect((await run.result())["n"], 0)

    async def burst() -> None:
        key = new_key()
        await asyncio.gather(*(join(key) for _ in range(STARTS_PER_KEY)))

    elapsed = await repeat(burst, max(1, options.callers // STARTS_PER_KEY), options.runs)
    await asyncio.sleep(0.5)  # A late second execution must still be counted.
    expect(len(step_times), options.runs)
    return {"starts_per_s": options.runs * STARTS_PER_KEY / elapsed}


async def signal(engine: Engine, options: Options) -> Json:
    took: list[float] = []

    async def one() -> None:
        key, seen = new_key(), len(step_times)
        run = await engine.start("wait", key, new_order(1))
        await steps_reach(seen + 1)
        waiting = asyncio.ensure_future(run.result())
        # Let it park, and stay out of phase with any polling.
        await asyncio.sleep(random.uniform(0.03, 0.05))
        began = perf_counter()
        await run.send({"key": key})
        expect(await waiting, {"key": key})
        took.append(perf_counter() - began)

    await repeat(one, 1, options.runs, options.seconds)
    return percentiles(took)


async def long_run(engine: Engine, options: Options) -> Json:
    steps, began = options.runs, perf_counter()
    expect((await engine.run("sequence", new_key(), new_order(steps)))["n"], steps - 1)
    elapsed, tenth = perf_counter() - began, max(1, steps // 10)
    first, last = step_times[tenth] - step_times[0], step_times[-1] - step_times[-1 - tenth]
    return {
        "steps_per_s": steps / elapsed,
        "last_tenth_over_first": last / first,
        "step_executions": len(step_times),
    }


async def fan_out(engine: Engine, options: Options) -> Json:
    began = perf_counter()
    expect((await engine.run("parallel", new_key(), new_order(options.runs)))["n"], options.runs)
    return {"seconds": perf_counter() - began, "step_executions": len(step_times)}


async def parked(engine: Engine, options: Options) -> Json:
    processes = [psutil.Process(), engine.server] if engine.server else [psutil.Process()]
    kept: dict[str, Handle] = {}

    def rss() -> int:
        gc.collect()
        return sum(process.memory_info().rss for process in processes)

    async def one() -> None:
        key = new_key()
        run = await engine.start("wait", key, new_order(1))
        if len(kept) < 3:
            kept[key] = run

    before = rss()
    await repeat(one, options.callers, options.runs)
    await steps_reach(options.runs)
    await asyncio.sleep(options.seconds / 2)
    for process in processes:
        process.cpu_percent()
    await asyncio.sleep(options.seconds / 2)
    report = {
        "idle_cpu_percent": sum(process.cpu_percent() for process in processes),
        "base_mib": before / 2**20,
        "kib_per_run": (rss() - before) / 1024 / options.runs,
        "threads": processes[0].num_threads(),
    }
    for key, run in kept.items():  # Parked runs must still be able to wake.
        await run.send({"key": key})
        expect(await run.result(), {"key": key})
    return report


class Workload(NamedTuple):
    measure: Callable[[Engine, Options], Awaitable[Json]]
    callers: int
    runs: int


WORKLOADS = {
    "three_steps": Workload(three_steps, callers=64, runs=1_000_000),
    "latency": Workload(three_steps, callers=1, runs=100_000),
    "duplicates": Workload(duplicates, callers=64, runs=200),
    "signal": Workload(signal, callers=1, runs=1_000),
    "long_run": Workload(long_run, callers=1, runs=2_000),
    "fan_out": Workload(fan_out, callers=1, runs=1_000),
    "parked": Workload(parked, callers=16, runs=2_000),
}
