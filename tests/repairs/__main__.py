"""`python -m tests.repairs`. Results go to standard output, and semel's log to standard error."""

import asyncio
import sys

import click

from benchmarks.worlds import WORLDS, database
from tests.repairs.backups import METHODS
from tests.repairs.outage import Outage, through_an_outage
from tests.repairs.restore import Restore, through_a_restore
from tests.repairs.retrying import Retrying, retry_beside_traffic

SETTLE = 10
POSITIVE = click.FloatRange(0, min_open=True)
world = click.option("--database", "world", type=click.Choice(WORLDS), default="postgres")


def conclude(figures: Outage | Restore | Retrying) -> None:
    for name, figure in vars(figures).items():
        print(f"{name.replace('_', ' '):28} {figure}")
    print("passed" if figures.passes else "FAILED")
    sys.exit(not figures.passes)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Measure a repair, and fail if the provider has charged any order twice, or never."""


@main.command()
@world
@click.option("--effects", type=click.IntRange(1), default=5000)
@click.option("--seconds", type=POSITIVE, default=600)
def outage(world: str, effects: int, seconds: float) -> None:
    """Send effects to a provider that is down, and fail if any needs an operator."""
    with database(world) as url:
        conclude(asyncio.run(through_an_outage(url, effects, seconds, SETTLE)))


@main.command()
@click.argument("method", type=click.Choice(METHODS))
@click.option("--orders", type=click.IntRange(10), default=1000, help="Each side of the backup.")
@click.option("--forget", is_flag=True, help="Leave out `semel restored`.")
@click.option("--workers-stay", is_flag=True, help="They live through a point-in-time recovery.")
def restore(method: str, orders: int, forget: bool, workers_stay: bool) -> None:
    """Back up under load, go on, restore, and have every sender repeat itself."""
    if workers_stay and method != "point-in-time":
        raise click.UsageError("Only point-in-time recovery keeps the workers' database in place.")
    with METHODS[method]() as backups:
        how = {"told": not forget, "workers_stay": workers_stay}
        conclude(asyncio.run(through_a_restore(backups, orders, SETTLE, **how)))


@main.command()
@world
@click.option("--runs", type=click.IntRange(1), default=10_000)
def retry(world: str, runs: int) -> None:
    """Retry failed runs with one command, and time live runs with and without it."""
    with database(world) as url:
        conclude(asyncio.run(retry_beside_traffic(url, runs, seconds_alone=20)))


main()
