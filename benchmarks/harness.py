"""A driver's command line: one engine, one workload, and one line of JSON at the end."""

import argparse
import asyncio
import json
import tempfile
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack
from pathlib import Path

import uvloop

from benchmarks.engine import Engine, Json, Options
from benchmarks.workloads import WORKLOADS, warm_up
from tests.support.postgres import Postgres

OpenEngine = Callable[[Options], AbstractAsyncContextManager[Engine]]


async def measure(open_engine: OpenEngine, options: Options, timeout: float) -> Json:
    async with open_engine(options) as engine, asyncio.timeout(timeout):
        await warm_up(engine)
        return await WORKLOADS[options.workload].measure(engine, options)


def main(open_engine: OpenEngine, variants: Sequence[str] = ("default",)) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workload", choices=WORKLOADS)
    parser.add_argument("--variant", choices=variants, default=variants[0])
    parser.add_argument("--callers", type=int, help="concurrent callers")
    parser.add_argument("--runs", type=int, help="runs; keys or steps where those are counted")
    parser.add_argument("--seconds", type=float, default=5, help="length of a timed loop")
    parser.add_argument("--timeout", type=float, default=180, help="give up after this long")
    store = parser.add_mutually_exclusive_group()
    store.add_argument("--postgres", action="store_true", help="start a PostgreSQL server")
    store.add_argument("--database", metavar="URL", help="use this empty PostgreSQL database")
    args = parser.parse_args()
    workload = WORKLOADS[args.workload]
    with ExitStack() as stack:
        options = Options(
            workload=args.workload,
            variant=args.variant,
            callers=args.callers or workload.callers,
            runs=args.runs or workload.runs,
            seconds=args.seconds,
            postgres_url=stack.enter_context(Postgres()).url if args.postgres else args.database,
            folder=Path(stack.enter_context(tempfile.TemporaryDirectory())),
        )
        figures = uvloop.run(measure(open_engine, options, args.timeout))
    print(json.dumps({name: round(value, 4) for name, value in figures.items()}), flush=True)
