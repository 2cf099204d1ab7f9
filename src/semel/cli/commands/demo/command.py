"""Stages both trials side by side, and prints what the provider recorded."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import semel
from semel.cli import output
from semel.cli.commands.demo import shop
from semel.cli.commands.demo.trial import WORKERS, Tally, Trial
from semel.cli.commands.serve import listen_on, serve_until
from semel.cli.exits import CommandError, Exit
from semel.cli.options import json_option
from semel.cli.running import asynchronous, stop_signal

_COPIES = 3
_TRIALS = {"effect": shop.demo_with_effect.name, "step": shop.demo_with_step.name}
_ROWS = {
    "orders": "Orders",
    "requests": "Requests",
    "runs": "Runs",
    "killed": "Workers killed",
    "lost_requests": "Calls lost on the way to the provider",
    "dropped_responses": "Responses dropped after charging",
    "late_records": "  of those, charges that showed late",
    "charges": "Charges in the provider's records",
    "reconciled": "Reconciled: found, not sent again",
    "lost": "Orders lost",
    "charged_twice": "Orders charged twice",
}


@click.command()
@click.option(
    "--database", "-d", metavar="URL", help="Keep the runs here, not in a temporary file."
)
@click.option("--orders", type=click.IntRange(1, 10_000), default=300)
@click.option("--dashboard", is_flag=True, help="Then serve the dashboard, until Ctrl-C.")
@json_option
@asynchronous
async def demo(database: str | None, orders: int, dashboard: bool, as_json: bool) -> None:
    """See repeated orders and a killed worker cause no double charge.

    Each order is sent three times at once to real worker processes, and one of those is killed
    in the middle of a charge. The provider has no idempotency keys; it loses requests, drops
    responses and shows some charges late. The same orders also go through a plain retried step.

    Exits with 1 if the effect lost an order or charged one twice.

    \b
    Examples:
      semel demo
      semel demo --dashboard
      semel demo --database postgresql://localhost/scratch
    """
    began = time.monotonic()
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen_on()) if dashboard else None
        if database is None:
            folder = stack.enter_context(TemporaryDirectory(prefix="semel-demo-"))
            database = str(Path(folder, "demo.db"))
        clients = [await stack.enter_async_context(semel.connect(database)) for _ in range(_COPIES)]
        await _refuse_company(clients[0])
        tallies = await _harness(database, clients, orders)
        if as_json:
            output.print_json(tallies)
        else:
            _print(tallies["effect"], tallies["step"], time.monotonic() - began)
        if listener:
            with stop_signal(clients[0]) as stop:
                await serve_until(stop, clients[0], listener)
        if not tallies["effect"].sound:
            raise CommandError("An order was lost, run twice or charged twice.", Exit.PROBLEM)


async def _refuse_company(client: semel.Client) -> None:
    """Another demo's workers would take these orders to another provider."""
    for worker in await client.workers():
        if worker.live and shop.CHECKOUTS.keys() & worker.workflows:
            raise CommandError("Another demo is using this database. Let it finish.", Exit.REFUSED)


async def _harness(database: str, clients: Sequence[semel.Client], count: int) -> dict[str, Tally]:
    batch = secrets.token_hex(4)  # Orders of its own let the demo use one database again.
    orders = [f"{batch}-{number}" for number in range(1, count + 1)]
    output.remark(
        f"Sending {count:,} orders, each {_COPIES} times at once, to {WORKERS} workers that charge "
        f"in an effect and to {WORKERS} that charge in a plain step."
    )
    with output.progress() as progress:

        def trial(kind: str) -> Trial:
            bar = progress.add_task(f"Orders finished, {kind}", total=count)
            killed = f"Killed worker {{}} ({kind}) with SIGKILL in the middle of a charge."
            return Trial(
                _TRIALS[kind],
                orders,
                clients,
                on_finished=lambda: progress.advance(bar),
                on_killed=lambda pid: progress.print(killed.format(pid)),
            )

        try:
            async with asyncio.TaskGroup() as tasks:
                running = {kind: tasks.create_task(trial(kind).run(database)) for kind in _TRIALS}
        except* semel.SemelError as errors:
            raise CommandError(f"The demo stopped. {_first(errors)}", Exit.PROBLEM) from None
    return {kind: task.result() for kind, task in running.items()}


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def _print(effect: Tally, step: Tally, seconds: float) -> None:
    output.say("")
    output.print_table(
        ["", "@semel.effect", "plain retried step"],
        [
            (label, f"{getattr(effect, field):>13,}", f"{getattr(step, field):>18,}")
            for field, label in _ROWS.items()
        ],
    )
    output.say("")
    output.say(
        f"Charged twice: {effect.charged_twice:,} with the effect, {step.charged_twice:,} with "
        f"the plain step. It took {seconds:.1f} s."
    )
