"""`semel worker`, `semel workers` and `semel troubles`."""

import asyncio
from contextlib import AsyncExitStack
from types import ModuleType
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.options import (
    database_option,
    modules_argument,
    with_client,
    worker_options,
)
from semel.cli.running import asynchronous, log_to_stderr, stop_signal
from semel.edge.supervision import answering_probes


@click.command()
@modules_argument
@database_option
@worker_options
@click.option("--health-port", type=click.IntRange(0, 65535), help="Answer /live and /ready here.")
@click.option("--health-host", default="127.0.0.1", help="The address for that.")
@click.option("--until-idle", is_flag=True, help="Do what is due, and then exit.")
@asynchronous
async def worker(
    modules: tuple[ModuleType, ...],
    database: str | None,
    health_port: int | None,
    health_host: str,
    until_idle: bool,
    **settings: Any,
) -> None:
    """Run the workflows of each MODULE until SIGTERM or Ctrl-C.

    A MODULE is a dotted name or a file's path. Closing lets the steps and effects that are under
    way finish, so a deploy leaves nothing in doubt.

    \b
    Examples:
      semel worker shop.workflows
      semel worker billing.py emails.py --database postgresql://db/shop
    """
    log_to_stderr()
    client = semel.connect(database, serve=modules, **settings)
    if not client.catalog.programs:
        raise semel.UsageError("These modules hold no workflow, entity or effect with a key.")
    async with AsyncExitStack() as stack:
        stop = stack.enter_context(stop_signal(client, settings["grace"]))
        if health_port is not None:
            port = stack.enter_context(answering_probes(client.health, health_host, health_port))
            output.remark(f"Probes: http://{health_host}:{port}/live and /ready")
        await stack.enter_async_context(client)
        output.remark(f"Serving {', '.join(sorted(client.catalog.programs))}.")
        endings = [stop.wait(), *([client.until_idle()] if until_idle else [])]
        tasks = list(map(asyncio.ensure_future, endings))
        for task in tasks:
            stack.callback(task.cancel)
        await next(asyncio.as_completed(tasks))
        stop.set()


@click.command()
@with_client
async def workers(client: semel.Client, as_json: bool) -> None:
    """List the workers, and what each serves.

    \b
    Example:
      semel workers
    """
    output.print_list(
        await client.workers(),
        {
            "WORKER": lambda worker: worker.id,
            "PROCESS": lambda worker: worker.label,
            "LEASE ENDS": lambda worker: worker.expires_at,
            "SERVES": lambda worker: ", ".join(worker.workflows),
        },
        as_json=as_json,
    )


@click.command()
@with_client
async def troubles(client: semel.Client, as_json: bool) -> None:
    """List stalled workers, calls that have run for long, and runs that are stuck.

    \b
    Example:
      semel troubles
    """
    output.print_list(
        await client.troubles(),
        {
            "SINCE": lambda trouble: trouble.since,
            "WORKER": lambda trouble: trouble.worker,
            "TROUBLE": lambda trouble: trouble.message,
        },
        as_json=as_json,
    )
