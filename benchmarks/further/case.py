"""Run one scenario with one engine, and print its figures as a line of JSON."""

import argparse
import asyncio
import importlib
import json
import tempfile
from pathlib import Path

import uvloop

from benchmarks.further.plan import SCENARIOS
from benchmarks.further.side import Figures, Site


async def measure(name: str, site: Site, timeout: float | None) -> Figures:
    module = importlib.import_module(f"benchmarks.further.{SCENARIOS[name].module}")
    async with asyncio.timeout(timeout):
        return await getattr(module, name)(site)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("engine", choices=("semel", "dbos"))
    parser.add_argument("--database", metavar="URL", help="an empty PostgreSQL database")
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--timeout", type=float)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(args.engine, args.database or f"{folder}/runs.db", Path(folder), args.scale)
        figures = uvloop.run(measure(args.scenario, site, args.timeout))
    print(json.dumps([[*label, value] for label, value in figures.items()]), flush=True)


if __name__ == "__main__":
    main()
