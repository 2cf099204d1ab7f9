"""Acting on all that match a filter: a question, then progress, then what was skipped."""

import shlex
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import click

from semel.cli import output
from semel.cli.exits import Exit
from semel.client.selections import Bulk

F = TypeVar("F", bound=Callable[..., Any])
_SKIPS_SHOWN = 20


def bulk_options(command: F) -> F:
    yes = click.option("--yes", is_flag=True, help="Act on all that match, without asking.")
    after = click.option("--after", help="Go on after this one, where an earlier command stopped.")
    return yes(after(command))


async def act_on_all(
    count: int, question: str, act: Callable[..., Awaitable[Bulk]], *, yes: bool, as_json: bool
) -> None:
    if count and not yes:
        _confirm(question)
    reached = Bulk()
    try:
        with output.progress() as progress:
            bar = progress.add_task("Done", total=count)

            def show(so_far: Bulk) -> None:
                reached.last = so_far.last
                progress.update(bar, completed=so_far.done + len(so_far.skipped))

            bulk = await act(progress=show)
    except BaseException:
        if reached.last is not None:
            output.remark(f"Stopped. To go on, add --after {shlex.quote(reached.last)}")
        raise
    if as_json:
        output.print_json(bulk)
    else:
        output.say(f"{bulk.done:,} done; {len(bulk.skipped):,} skipped.")
        reasons = [(why,) for why in bulk.skipped.values()]
        rest = [("… --json lists the rest",)] * (len(reasons) > _SKIPS_SHOWN)
        output.print_section("Skipped", [""], reasons[:_SKIPS_SHOWN] + rest)
    if bulk.skipped:
        raise click.exceptions.Exit(Exit.REFUSED)


def _confirm(question: str) -> None:
    if not sys.stdin.isatty():
        raise click.UsageError(f"{question} To say so, add --yes.")
    # The event loop's handler only cancels the task, which would go on waiting for a line.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        click.confirm(question, abort=True, err=True)
    finally:
        signal.signal(signal.SIGINT, before)
