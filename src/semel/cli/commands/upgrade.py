"""`semel upgrade`."""

from contextlib import aclosing
from types import ModuleType

import click

from semel.api.catalog import Catalog
from semel.cli import output
from semel.cli.commands.check import ignore_option, report
from semel.cli.modules import load
from semel.cli.options import database_option, json_option
from semel.cli.running import asynchronous
from semel.client.upgrade import Upgrade


@click.command()
@click.argument("modules", metavar="[MODULE]...", nargs=-1, type=load)
@click.option("--check", is_flag=True, help="Only replay live runs against each MODULE.")
@ignore_option
@json_option
@database_option
@asynchronous
async def upgrade(
    modules: tuple[ModuleType, ...],
    check: bool,
    ignored: tuple[str, ...],
    as_json: bool,
    database: str | None,
) -> None:
    """Bring a database of an earlier release up to date, in place.

    Stop that release's workers first. It may be stopped at any point, and run again. With --check
    it writes nothing, is safe beside those workers, and exits with 1 if a run would block.

    \b
    Examples:
      semel upgrade --check shop.workflows
      semel upgrade
    """
    if check != bool(modules):
        raise click.UsageError("--check and MODULE go together: semel upgrade --check MODULE.")
    async with aclosing(Upgrade(database)) as upgrading:
        if check:
            catalog = Catalog(modules)
            await report(upgrading.check(catalog), catalog, ignored, as_json=as_json)
            return
        with output.progress() as progress:
            bar = progress.add_task("Rows moved", total=None)
            upgraded = await upgrading.run(lambda rows: progress.advance(bar, rows))
    if as_json:
        output.print_json({"upgraded": upgraded})
    else:
        output.say("The database is upgraded." if upgraded else "The database is up to date.")
