"""Run scenarios at full size, each on an empty database, and print a line of JSON for each."""

import argparse
import asyncio
import json
import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.long_runs import scenarios
from tests.support.postgres import Postgres
from tests.support.processes import Workers
from tests.support.record import VARIABLE

SIZES = {
    "entity": [1000],
    "children": [2500, 10_000],
    "limit": [200],
    "backlog": [100_000],
    "deploys": [1000],
}
WORLDS = ["sqlite", "postgres"]


def measure(scenario: str, world: str, size: int) -> scenarios.Figures:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = str(folder / "semel.db") if world == "sqlite" else stack.enter_context(Postgres()).url
        os.environ[VARIABLE] = str(folder / "record.jsonl")
        workers = stack.enter_context(Workers(folder))
        return asyncio.run(getattr(scenarios, scenario)(url, workers, size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-s", "--scenario", action="append", choices=SIZES)
    parser.add_argument("-w", "--world", action="append", choices=WORLDS)
    parser.add_argument("--size", action="append", type=int, help="instead of the full size")
    args = parser.parse_args()
    for scenario in args.scenario or SIZES:
        for world in args.world or WORLDS:
            for size in args.size or SIZES[scenario]:
                figures = {name: round(v, 3) for name, v in measure(scenario, world, size).items()}
                case = {"scenario": scenario, "world": world, "size": size}
                print(json.dumps(case | figures), flush=True)


if __name__ == "__main__":
    main()
