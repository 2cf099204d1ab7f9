"""`python -m tests.faults`. Results go to standard output, and semel's log to standard error."""

import asyncio
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import click

from tests.faults.orders import through_faults
from tests.faults.sites import (
    BehindPgBouncer,
    OnPostgres,
    OnSmallDisk,
    OnSqlite,
    Scale,
    WithStandby,
)
from tests.faults.soak import soak
from tests.faults.takeover import time_takeovers
from tests.support.postgres import Postgres

SITES = {"postgres": WithStandby, "pgbouncer": BehindPgBouncer, "sqlite": OnSmallDisk}
PLAIN_SITES = {"postgres": OnPostgres, "sqlite": OnSqlite}
ALLOWED_BEYOND_LEASE = 2
POSITIVE = click.FloatRange(0, min_open=True)
database = click.option("--database", type=click.Choice(PLAIN_SITES), default="postgres")


def conclude(violations: list[str]) -> None:
    print(*violations[:20], "FAILED" if violations else "passed", sep="\n")
    sys.exit(bool(violations))


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.option("--orders", type=click.IntRange(300), default=6000, help="Shared among the sites.")
@click.option("--site", "names", type=click.Choice(SITES), multiple=True, default=list(SITES))
@click.pass_context
def main(context: click.Context, orders: int, names: tuple[str, ...]) -> None:
    """Send orders through real faults, and fail if any is lost, run twice or charged twice."""
    sys.stdout.reconfigure(line_buffering=True)
    if context.invoked_subcommand:
        return

    async def visit(name: str, share: int) -> list[str]:
        print(name)
        async with SITES[name](Scale(share, lease=2, settle=10)) as site:
            return await through_faults(site)

    shares = {name: len(range(n, orders, len(names))) for n, name in enumerate(names)}
    conclude([violation for item in shares.items() for violation in asyncio.run(visit(*item))])


@main.command()
@database
@click.option("--lease", type=POSITIVE, default=10, help="In seconds.")
@click.option("--kills", type=click.IntRange(1), default=5)
def takeover(database: str, lease: float, kills: int) -> None:
    """Time how long after SIGKILL runs go on, and fail if that is over the lease plus 2 s."""
    with _empty(database) as url:
        delays = asyncio.run(time_takeovers(url, lease, kills))
    print(f"lease {lease:g} s; runs went on after", ", ".join(f"{delay:.2f} s" for delay in delays))
    conclude([f"{d:.2f} s is too long." for d in delays if d > lease + ALLOWED_BEYOND_LEASE])


@main.command("soak")
@database
@click.option("--seconds", type=POSITIVE, default=600)
@click.option("--rate", type=POSITIVE, default=20, help="Orders a second.")
def soak_command(database: str, seconds: float, rate: float) -> None:
    """Send orders at a steady rate, and print throughput, CPU and memory over time."""

    async def visit() -> list[str]:
        async with PLAIN_SITES[database](Scale(round(seconds * rate), lease=10, settle=1)) as site:
            return await soak(site, seconds)

    conclude(asyncio.run(visit()))


@contextmanager
def _empty(database: str) -> Iterator[str]:
    if database == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/semel.db"
    else:
        with Postgres() as server:
            yield server.create_database()


main()
