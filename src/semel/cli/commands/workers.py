"""`semel worker` and `semel workers`."""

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


@click.command()
@modules_argument
@database_option
@worker_options
@asynchronous
async def worker(modules: tuple[ModuleType, ...], database: str | None, **settings: Any) -> None:
    """Run the workflows of each MODULE until SIGTERM or Ctrl-C.

    A MODULE is a dotted name or a file's path. Closing lets the steps and effects that are under
    way finish, so a deploy leaves nothing in doubt.

    \b
    Examples:
      semel worker shop.workflows
      semel worker billing.py emails.py --database postgresql://db/shop
    """
    log_to_stderr()
    with stop_signal() as stop:
        client = semel.connect(database, serve=modules, **settings)
        if not client.catalog.programs:
            raise semel.UsageError("These modules hold no workflow, entity or effect with a key.")
        async with client:
            output.remark(f"Serving {', '.join(sorted(client.catalog.programs))}.")
            await stop.wait()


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
