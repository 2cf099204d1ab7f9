"""Scenarios in which very many runs move at once, or one run goes very far."""

import time
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.engine import expect, new_key, new_order, step_times
from benchmarks.further.measuring import all_ended, for_each, loop
from benchmarks.further.processes import worker
from benchmarks.further.side import Figures, Role, Side, Site, doomed, heard
from benchmarks.workloads import percentiles, steps_reach

FLATNESS = "last tenth over first"


async def _finish(side: Side, keys: list[str]) -> float:
    """When the last of these runs of one step ended. Results are checked afterwards."""
    await steps_reach(len(keys))
    await all_ended(side)
    ended = perf_counter()

    async def check(key: str) -> None:
        expect((await side.result(key))["n"], 0)

    await for_each(keys, check)
    expect(len(step_times), len(keys))
    return ended


async def timers(site: Site) -> Figures:
    keys = [new_key() for _ in range(site.count(10_000, dbos=500))]
    async with site.open() as side:

        async def ring_now() -> None:
            await (await side.start("alarm", new_key(), {"at": 0})).result()

        # Whole runs take longer than their first halves, so their rate leaves time to spare.
        lead = 1 + len(keys) / (await loop(site, ring_now, share=0.3)).rate
        step_times.clear()
        due, order = perf_counter() + lead, {"at": time.time() + lead}
        await for_each(keys, lambda key: side.start("alarm", key, order))
        if perf_counter() > due:
            raise RuntimeError("The timers were due before all of them were set.")
        ended = await _finish(side, keys)
    if (early := due - step_times[0]) > 0.005:
        raise RuntimeError(f"A timer fired {early:.3f} s early.")
    figures = {("all due at once", "runs/s"): len(keys) / (ended - due)}
    if site.engine == "semel":  # Lateness grows with the count, which is not DBOS's.
        late = percentiles([at - due for at in step_times])
        figures[f"{len(keys):,} due at once", "p99 ms late"] = late["p99_ms"]
    return figures


async def _get_stuck(keys: list[str], side: Side) -> None:
    doomed.set()
    await for_each(keys, lambda key: side.start("stuck", key, new_order(1)))
    await steps_reach(len(keys))


async def takeover(site: Site) -> Figures:
    keys = [new_key() for _ in range(site.count(10_000, dbos=500))]
    async with (
        worker(site, Role(holds=len(keys)), partial(_get_stuck, keys)) as victim,
        site.open() as side,
    ):
        victim.process.kill()
        await side.take_over()
        began = perf_counter()
        expect(len(step_times), 0)
        ended = await _finish(side, keys)
    return {("a killed worker's runs, to their end", "runs/s"): len(keys) / (ended - began)}


async def wakes(site: Site) -> Figures:
    count, key, took = site.count(10_000, dbos=100), new_key(), []
    async with site.open(Role(poll=0.001)) as side:
        await side.start("listen", key, new_order(count))
        for turn in range(count):
            began = await side.wake(key, turn)
            took.append(await heard.get() - began)
        result = await side.result(key)
    expect((result["n"], heard.qsize()), (count, 0))
    figures = {("send to next step", "median ms"): median(took) * 1e3}
    if site.engine == "semel":
        tenth, what = max(1, count // 10), f"{count:,} wakes"
        figures[what, FLATNESS] = median(took[-tenth:]) / median(took[:tenth])
        figures[what, "% on the other worker"] = 100 * result["moves"] / (count - 1)
    return figures


async def long_run(site: Site) -> Figures:
    steps, key = site.count(100_000, dbos=1500), new_key()
    async with site.open() as side:
        await side.long_run(key, new_order(steps))
        replay = await side.cold_replay(key, new_order(steps))
    expect(len(step_times), steps)
    figures = {
        ("sequential steps", "steps/s"): (steps - 1) / (step_times[-1] - step_times[0]),
        ("cold replay", "steps/s"): steps / replay,
    }
    if site.engine == "semel":
        tenth = max(1, steps // 10)
        first, last = step_times[tenth] - step_times[0], step_times[-1] - step_times[-1 - tenth]
        figures[f"{steps:,} steps", FLATNESS] = last / first
    return figures
