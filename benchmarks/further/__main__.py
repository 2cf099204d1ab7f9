"""Measure semel beside DBOS across processes, distance, interfaces, features and size."""

import json
import time
from contextlib import ExitStack, nullcontext
from pathlib import Path

import click

from benchmarks.__main__ import OUTPUT, choose, describe
from benchmarks.further import table
from benchmarks.further.plan import SCENARIOS, cases
from benchmarks.further.side import Figures
from benchmarks.plan import STORES, Case
from benchmarks.sitting import Sitting
from tests.support.postgres import Postgres


class FurtherSitting(Sitting):
    def figures(self, case: Case) -> Figures:
        arguments = [case.workload, case.engine, *self.driver_arguments]
        with ExitStack() as stack:
            if self.postgres and case.store == "postgres":
                arguments.append(f"--database={stack.enter_context(self.postgres.database())}")
            printed = self._python("-m", "benchmarks.further.case", *arguments)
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
@click.option("--timeout", type=float, help="Seconds allowed to a case. Default: by scenario.")
@click.option("--table", "path", type=OUTPUT, help="Rewrite the table here after every case.")
def main(
    scenarios: tuple[str, ...],
    engines: tuple[str, ...],
    stores: tuple[str, ...],
    scale: float,
    timeout: float | None,
    path: Path | None,
) -> None:
    planned = list(cases(scenarios, engines, stores))
    if not planned:
        raise click.UsageError("None of those scenarios runs with that engine on that store.")
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    measured: dict[Case, Figures | None] = {}
    with Postgres() if "postgres" in stores else nullcontext() as postgres:
        method = f"One round, at scale {scale:g}. {describe(engines, postgres)}\n"
        for case in planned:
            allowed = timeout or SCENARIOS[case.workload].timeout * max(1, scale)
            sitting, began = FurtherSitting(postgres, [f"--scale={scale}"], allowed), time.time()
            try:
                measured[case] = sitting.figures(case)
                click.echo(f"{case}: {time.time() - began:.0f} s", err=True)
            except RuntimeError as error:
                measured[case] = None
                click.echo(f"{case} FAILED\n{error}", err=True)
            report = f"{table.markdown(measured)}\n{method}"
            if path:
                path.write_text(report)
    click.echo(report, nl=False)
    if None in measured.values():
        raise SystemExit(1)


if __name__ == "__main__":
    main()
