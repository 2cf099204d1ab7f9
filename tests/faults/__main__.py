"""`python -m tests.faults`. Results go to standard output, and semel's log to standard error."""

import asyncio
import math
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from tests.faults.loads import LOADS, peak_under_cap
from tests.faults.namespaces import may_make_namespaces
from tests.faults.neighbours import CULPRITS, beside
from tests.faults.orders import through_faults
from tests.faults.sites import (
    BehindPgBouncer,
    InNamespaces,
    OnPostgres,
    OnSmallDisk,
    OnSqlite,
    Scale,
    WithStandby,
)
from tests.faults.soak import soak
from tests.faults.takeover import time_takeovers
from tests.support.postgres import Postgres

SITES = {
    "postgres": WithStandby,
    "pgbouncer": BehindPgBouncer,
    "namespaces": InNamespaces,
    "sqlite": OnSmallDisk,
}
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

    if "namespaces" in names and not may_make_namespaces():
        print("The namespaces are left out, as they take root on Linux, and iproute2.")
        names = tuple(name for name in names if name != "namespaces")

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


@main.command()
@database
@click.option("--workers", type=click.IntRange(1), default=2)
@click.option("--only", default="", help="A part of a culprit's name.")
def neighbours(database: str, workers: int, only: str) -> None:
    """Put 200 healthy runs beside each bad one, all at once in databases of their own."""
    has_transactions = database == "postgres"
    culprits = [c for c in CULPRITS if only in c and (has_transactions or "transaction" not in c)]

    async def visit(place: int, culprit: str, url: str) -> list[str]:
        await asyncio.sleep(3 * place)  # Not all processes start at once.
        took = await beside(culprit, url, workers)
        print(f"{culprit:32} {took.healthy:8.0f} {took.log:4.0f} {took.attention:10.0f}")
        return [] if took.passes else [f"Beside {culprit}: {took}"]

    async def visit_all(urls: list[str]) -> list[str]:
        visits = (visit(n, *each) for n, each in enumerate(zip(culprits, urls, strict=True)))
        return [violation for found in await asyncio.gather(*visits) for violation in found]

    print(f"{'seconds until':32}  healthy  log  attention")
    with ExitStack() as stack:
        violations = asyncio.run(
            visit_all([stack.enter_context(_empty(database)) for _ in culprits])
        )
    conclude(violations)


@main.command()
@database
@click.option("--share", type=click.FloatRange(0, 1, min_open=True), default=1.0)
@click.option("--only", default="", help="A part of a load's name.")
def memory(database: str, share: float, only: str) -> None:
    """Put large values through a process that is capped at 600 MiB."""
    failed = []
    for load, (full, _) in LOADS.items():
        if only in load:
            with _empty(database) as url:
                peak = peak_under_cap(load, url, count := math.ceil(full * share))
            print(f"{count:5,} {load:26} {peak} MiB at the peak")
            failed += [f"{load} failed."] * (peak is None)
    conclude(failed)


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
