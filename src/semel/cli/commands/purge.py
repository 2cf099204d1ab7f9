"""`semel purge`."""

import click

import semel
from semel.cli import output
from semel.cli.options import duration_option, with_client


@click.command()
@duration_option("--older-than", required=True, help="Time since a run ended.")
@with_client
async def purge(client: semel.Client, older_than: str, as_json: bool) -> None:
    """Delete runs that ended long ago.

    It spares the ledger, and runs whose token is still retained or whose parent lives. It is safe
    beside live traffic, and may be stopped at any point.

    \b
    Example:
      semel purge --older-than 90d
    """
    with output.progress() as progress:
        bar = progress.add_task("Runs deleted", total=None)
        purged = await client.purge(
            older_than=older_than, progress=lambda done: progress.update(bar, completed=done)
        )
    if as_json:
        output.print_json({"purged": purged})
    else:
        output.say(f"Deleted {output.count(purged, 'run')}.")
