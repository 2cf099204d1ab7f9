"""What an effect costs beside a step when nothing goes wrong: commits, and time.

python -m benchmarks.effect_cost [--calls 200] [--rounds 15] [--world sqlite]
"""

import argparse
import asyncio
import time
from statistics import median
from typing import Any
from unittest.mock import patch

import semel
from benchmarks.worlds import WORLDS, database
from semel.world.urls import world_at


async def _work(n: int) -> dict[str, int]:
    return {"n": n}


CALLS = {"step": semel.step(_work), "effect": semel.effect(_work)}


@semel.workflow
async def sequence(kind: str, calls: int) -> None:
    for n in range(calls):
        await CALLS[kind](n)


async def commits(url: str, kind: str, calls: int) -> int:
    """How many commits one run of sequential calls takes, from its start to its result."""
    world, counted = world_at(url), []
    commit = world.commit

    async def counting(changes: Any) -> bool:
        counted.append(changes)
        return await commit(changes)

    # On a busy machine the first turn would otherwise be written before its step has ended.
    patient = patch("semel.worker.driver._FIRST_TURN_WRITTEN_WITHIN", 60)
    with patient, patch("semel.client.connect.world_at", return_value=world):
        async with semel.connect(url, serve=[sequence]) as client:
            with patch.object(world, "commit", counting):
                await client.call(sequence(kind, calls))
    return len(counted)


async def timings(url: str, calls: int, runs: int, rounds: int) -> dict[str, float]:
    """Medians for `runs` runs at once. The kinds take turns, and ratios are taken in a round."""
    seconds: dict[str, list[float]] = {kind: [] for kind in CALLS}
    async with semel.connect(url, serve=[sequence]) as client:
        for round in range(1 + rounds):
            for kind in sorted(CALLS, reverse=bool(round % 2)):
                began = time.perf_counter()
                await asyncio.gather(*(client.call(sequence(kind, calls)) for _ in range(runs)))
                if round:  # The first warms up.
                    seconds[kind].append(time.perf_counter() - began)
    ratios = [e / s for e, s in zip(seconds["effect"], seconds["step"], strict=True)]
    each = {f"{kind}_ms": median(taken) * 1000 / (calls * runs) for kind, taken in seconds.items()}
    return {**each, "ratio": median(ratios), "least": min(ratios), "most": max(ratios)}


async def main(options: argparse.Namespace) -> None:
    for world in options.world or WORLDS:
        with database(world) as url:
            for calls in (1, options.calls):
                counts = {kind: await commits(url, kind, calls) for kind in CALLS}
                print(f"{world}, commits of a run with {calls} calls: {counts}")
            for calls, runs in ((options.calls, 1), (10, 64)):
                figures = await timings(url, calls, runs, options.rounds)
                shown = ", ".join(f"{name} {figure:.2f}" for name, figure in figures.items())
                print(f"{world}, {runs} at once with {calls} calls each: {shown}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--world", choices=WORLDS, action="append")
    asyncio.run(main(parser.parse_args()))
