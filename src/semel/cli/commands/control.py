"""The commands that steer runs. Each is one method of `Run`."""

from collections.abc import Awaitable, Callable
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.commands.runs import run_named
from semel.cli.exits import CommandError, command_error
from semel.cli.options import with_client


def _command(
    act: Callable[[semel.Run[Any]], Awaitable[None]], done: str, about: str
) -> click.Command:
    name = act.__name__
    usage = (
        "RUN is an id, or the token that the run was started with.\n\n"
        f"\b\nExample:\n  semel {name} order:A1 order:A2"
    )

    @click.command(name, help=f"{about}\n\n{usage}")
    @click.argument("runs", metavar="RUN...", nargs=-1, required=True)
    @with_client
    async def command(client: semel.Client, runs: tuple[str, ...], as_json: bool) -> None:
        infos: list[semel.RunInfo] = []
        failures: list[CommandError] = []
        for given in dict.fromkeys(runs):
            try:
                run = await run_named(client, given)
                await act(run)
            except semel.DatabaseError:
                raise
            except semel.SemelError as error:  # One run that refuses must not hold up the rest.
                failures.append(command_error(error))
                failures[-1].show()
                continue
            if as_json:
                infos.append(await run.info())
            else:
                output.say(f"Run {run.id} {done}.")
        if as_json:
            output.print_json(infos)
        if failures:
            raise click.exceptions.Exit(failures[0].exit_code)

    return command


cancel = _command(
    semel.Run.cancel,
    "was asked to cancel",
    "Cancel runs, and let them clean up.\n\nA saga undoes what it did, and children follow.",
)
terminate = _command(
    semel.Run.terminate,
    "is terminated",
    "End runs now, with no clean-up.\n\nNothing is undone. Try `semel cancel` first.",
)
pause = _command(
    semel.Run.pause,
    "is paused",
    "Pause runs.\n\nCalls that are under way finish, and nothing more starts until `semel resume`.",
)
resume = _command(semel.Run.resume, "is resumed", "Let paused runs go on.")
retry = _command(
    semel.Run.retry,
    "is being retried",
    "Retry failed or blocked runs.\n\n"
    "A failed run goes on from the step that failed. An effect that succeeded is not sent again.",
)
