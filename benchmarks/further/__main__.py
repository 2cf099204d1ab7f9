"""Measure semel beside DBOS across processes, distance, interfaces, features and size."""

import json
from contextlib import nullcontext
from pathlib import Path

import click

from benchmarks.__main__ import OUTPUT, choose, describe, failures, publish
from benchmarks.further import table
from benchmarks.further.plan import SCENARIOS, cases
from benchmarks.further.side import Figures
from benchmarks.plan import STORES, Case
from benchmarks.sitting import Sitting
from tests.support.postgres import Postgres

TIMEOUT = 300


class FurtherSitting(Sitting):
    def measure(self, case: Case) -> Figures:
        printed = self.on_database(case, "benchmarks.further.case", case.workload, case.engine)
        return {(what, unit): value for what, unit, value in json.loads(printed)}


@click.command(help=__doc__)
@choose("scenario", SCENARIOS)
@choose("engine", dict.fromkeys(("semel", "dbos")))
@click.option("--store", "stores", type=click.Choice(STORES), multiple=True, default=list(STORES))
@click.option(
    "--scale",
    type=click.FloatRange(0, min_open=True),
    default=1.0,
    help="Multiplies every count and the length of every timed loop.",
)
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
@click.option("--table", "path", type=OUTPUT, help="Write the Markdown table here too.")
def main(
    scenarios: tuple[str, ...],
    engines: tuple[str, ...],
    stores: tuple[str, ...],
    scale: float,
    rounds: int,
    path: Path | None,
) -> None:
    groups = [list(cases(name, engines, stores)) for name in scenarios]
    if not any(groups):
        raise click.UsageError("None of those scenarios runs with that engine on that store.")
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    with Postgres() if "postgres" in stores else nullcontext() as postgres:
        method = f"Rounds: {rounds}, at scale {scale:g}. {describe(engines, postgres)}"
        sitting = FurtherSitting(postgres, [f"--scale={scale}"], TIMEOUT * max(1, scale))
        results = sitting.run(groups, rounds)
    publish(table.markdown(results), method, failures(results, rounds), path)


if __name__ == "__main__":
    main()
