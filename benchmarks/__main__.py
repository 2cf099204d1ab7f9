"""Measure semel beside its peers, interleaved, and report medians and ratios."""

import os
import platform
import subprocess
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path
from sqlite3 import sqlite_version
from typing import Any

import click

from benchmarks import chart, plan, table
from benchmarks.results import Results
from benchmarks.sitting import Sitting
from tests.support.postgres import Postgres

PACKAGES = {"restate": "restate-sdk", "absurd": "absurd-sdk"}
OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


def choose(name: str, choices: dict[str, Any]) -> Any:
    return click.option(
        f"-{name[0]}",
        f"--{name}",
        f"{name}s",
        type=click.Choice(list(choices)),
        multiple=True,
        default=list(choices),
        help="May be repeated. Default: all.",
    )


@click.command(help=__doc__)
@choose("workload", plan.METRICS)
@choose("engine", plan.ENGINES)
@choose("store", plan.STORES)
@click.option("--rounds", type=click.IntRange(1), default=5, show_default=True)
@click.option("--seconds", default=5.0, show_default=True, help="Length of a timed loop.")
@click.option("--runs", type=click.IntRange(2), help="Runs, keys or steps; see the README.")
@click.option("--timeout", default=180.0, show_default=True, help="Seconds allowed to a case.")
@click.option("--table", "table_path", type=OUTPUT, help="Write the Markdown table here too.")
@click.option("--chart", "chart_path", type=OUTPUT, help="Write an SVG chart here.")
def main(
    workloads: tuple[str, ...],
    engines: tuple[str, ...],
    stores: tuple[str, ...],
    rounds: int,
    seconds: float,
    runs: int | None,
    timeout: float,
    table_path: Path | None,
    chart_path: Path | None,
) -> None:
    groups = [list(plan.cases(workload, engines, stores)) for workload in workloads]
    if not any(groups):
        raise click.UsageError("None of those engines runs on that store.")
    for path in filter(None, (table_path, chart_path)):
        path.parent.mkdir(parents=True, exist_ok=True)
    needs_postgres = any(case.store == "postgres" for group in groups for case in group)
    arguments = [f"--seconds={seconds}", *([f"--runs={runs}"] if runs else [])]
    with Postgres() if needs_postgres else nullcontext() as postgres:
        setting = describe(engines, postgres)
        results = Sitting(postgres, arguments, timeout).run(groups, rounds)

    method = f"Rounds: {rounds}, with `{' '.join(arguments)}`. {setting}"
    if chart_path and any(results.values()):
        chart.draw(results, chart_path)
    publish(table.markdown(results), method, failures(results, rounds), table_path)


def publish(figures: str, method: str, failed: list[str], path: Path | None) -> None:
    report = "\n".join([figures, method, *failed, ""])
    click.echo(report, nl=False)
    if path:
        path.write_text(report)
    if failed:
        raise SystemExit(1)


def describe(engines: tuple[str, ...], postgres: Postgres | None) -> str:
    parts = [
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}",
        f"Python {platform.python_version()}",
        f"SQLite {sqlite_version}",
    ]
    if postgres:
        banner = subprocess.check_output([postgres.binaries / "postgres", "--version"], text=True)
        parts.append(f"PostgreSQL {banner.split()[2]}")
    packages = (PACKAGES.get(engine, engine) for engine in engines)
    return "; ".join([*parts, *(f"{name} {version(name)}" for name in packages)]) + "."


def failures(results: Results, rounds: int) -> list[str]:
    return [
        f"- Failed in {rounds - len(finished)} of {rounds} rounds: {case}"
        for case, finished in results.items()
        if len(finished) < rounds
    ]


if __name__ == "__main__":
    main()
