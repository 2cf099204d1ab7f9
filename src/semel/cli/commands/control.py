"""The commands that steer runs. Each is one method of `Run`, or of all that match."""

from functools import partial
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.bulk import act_on_all, bulk_options
from semel.cli.commands.runs import find, run_named
from semel.cli.exits import CommandError, command_error
from semel.cli.options import login, reason_option, run_filter_options, with_client


def _signing_options(command: Any) -> Any:
    by = click.option("--by", metavar="NAME", help="Who you are.  [default: your login]")
    return by(reason_option(command))


def _command(
    name: str, done: str, about: str, *, verb: str = "", keeps_run: bool = True
) -> click.Command:
    usage = (
        "RUN is an id, or the token that the run was started with. Without one, it acts on all "
        "the runs that match a filter.\n\n"
        f"\b\nExamples:\n  semel {name} order:A1 order:A2\n"
        f"  semel {name} --workflow checkout --started 2h"
    )

    @click.command(name, help=f"{about}\n\n{usage}")
    @click.argument("runs", metavar="[RUN]...", nargs=-1)
    @run_filter_options
    @bulk_options
    @with_client
    async def command(
        client: semel.Client,
        runs: tuple[str, ...],
        yes: bool,
        after: str | None,
        as_json: bool,
        by: str | None = None,
        reason: str = "",
        **filters: Any,
    ) -> None:
        signed = {"by": by or login(), "reason": reason} if keeps_run else {}
        if bool(runs) == any(filters.values()) or (runs and after):
            raise click.UsageError("Give either each RUN, or a filter such as --status failed.")
        if runs:
            await act_on_each(client, runs, signed, as_json)
            return
        found = await find(client, filters)
        count, rest = await found.count(), " the rest of" if after else ""
        question = f"{verb or name.capitalize()}{rest} {output.count(count, 'run')}?"
        act = partial(getattr(found, name), after=after, **signed)
        await act_on_all(count, question, act, yes=yes, as_json=as_json)

    async def act_on_each(
        client: semel.Client, runs: tuple[str, ...], signed: dict[str, Any], as_json: bool
    ) -> None:
        infos: list[semel.RunInfo] = []
        failures: list[CommandError] = []
        for given in dict.fromkeys(runs):
            try:
                run = await run_named(client, given)
                before = None if keeps_run else await run.info()
                await getattr(run, name)(**signed)
            except semel.DatabaseError:
                raise
            except semel.SemelError as error:  # One run that refuses must not hold up the rest.
                failures.append(command_error(error))
                failures[-1].show()
                continue
            if as_json:
                infos.append(before or await run.info())
            else:
                output.say(f"Run {run.id} {done}.")
        if as_json:
            output.print_json(infos)
        if failures:
            raise click.exceptions.Exit(failures[0].exit_code)

    return _signing_options(command) if keeps_run else command


cancel = _command(
    "cancel",
    "was asked to cancel",
    "Cancel runs, and let them clean up.\n\nA saga undoes what it did, and children follow.",
)
terminate = _command(
    "terminate",
    "is terminated",
    "End runs now, with no clean-up.\n\nNothing is undone. Try `semel cancel` first.",
)
pause = _command(
    "pause",
    "is paused",
    "Pause runs.\n\nCalls that are under way finish, and nothing more starts until `semel resume`.",
)
resume = _command("resume", "is resumed", "Let paused runs go on.")
retry = _command(
    "retry",
    "is being retried",
    "Retry failed or blocked runs.\n\n"
    "A failed run goes on from what failed. An effect that succeeded is not sent again.",
)
dismiss = _command(
    "dismiss",
    "has no unread payloads",
    "Delete the payloads that ended runs left unread.",
    verb="Delete the unread payloads of",
)
delete = _command(
    "delete",
    "is deleted",
    "Delete ended runs.\n\nIt refuses one whose token is still retained.",
    keeps_run=False,
)


@click.command()
@click.argument("run")
@click.option("--at", type=int, required=True, help="A call's REF, as `semel show` lists it.")
@click.option("--token", help="The new run's, which makes a repeat harmless.")
@_signing_options
@with_client
async def fork(
    client: semel.Client, run: str, by: str | None, as_json: bool, **options: Any
) -> None:
    """Start a new run from a point in an ended one.

    It is refused if that would repeat an effect.

    \b
    Example:
      semel fork order:A1 --at 2
    """
    forked = await (await run_named(client, run)).fork(by=by or login(), **options)
    if as_json:
        output.print_json(await forked.info())
    else:
        output.say(forked.id)
