"""`semel start`: one run, or one for each line of a file."""

import asyncio
import shutil
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import partial
from itertools import islice
from tempfile import TemporaryFile
from types import ModuleType
from typing import IO, Any

import click

import semel
from semel.api.catalog import Catalog
from semel.cli import output
from semel.cli.exits import CommandError, Exit
from semel.cli.inputs import json_argument
from semel.cli.modules import load
from semel.cli.options import (
    attributes_option,
    database_option,
    duration_option,
    encoding_option,
    json_option,
    module_option,
)
from semel.cli.running import asynchronous
from semel.client.run import stored_result
from semel.edge.lines import name_at, read_lines
from semel.edge.text import printable
from semel.limits import PRIORITY, check_name

Call = Coroutine[Any, Any, Any]
Start = Callable[..., Awaitable[semel.Run[Any]]]
Lines = Iterator[tuple[int, tuple[Call, str]]]
"""Each line's number, call and token."""

_AT_ONCE = 500


@click.command()
@click.argument("workflow")
@click.argument("arguments", required=False)
@module_option
@click.option("--as", "parameter", metavar="NAME", help="Pass the JSON as this one parameter.")
@click.option("--token", help="With the same token again, no second run starts.")
@click.option("--wait", is_flag=True, help="Wait for the result, and print it.")
@duration_option("--timeout", help="Stop waiting after this long.")
@click.option(
    "--each", type=click.File("rb"), help="Start a run for each line of a JSON Lines file."
)
@click.option("--token-field", metavar="PATH", help="The field of each line that is its token.")
@click.option("--token-prefix", metavar="TEXT", help="Goes before each line's token.")
@encoding_option
@duration_option("--min-retention", default="30d", help="How long a token stays taken.")
@duration_option("--delay", help="Begin only after this long.")
@click.option(
    "--priority", type=click.IntRange(-PRIORITY, PRIORITY), default=0, help="Higher goes first."
)
@attributes_option
@json_option
@database_option
@asynchronous
async def start(
    workflow: str,
    arguments: str | None,
    modules: tuple[ModuleType, ...],
    parameter: str | None,
    token: str | None,
    wait: bool,
    timeout: str | None,
    each: IO[bytes] | None,
    token_field: str | None,
    token_prefix: str | None,
    encoding: str,
    as_json: bool,
    database: str | None,
    **options: Any,
) -> None:
    """Start a run of WORKFLOW, and print its id.

    WORKFLOW is MODULE:NAME, or a name in --module. ARGUMENTS is a JSON object of the arguments by
    name, or - to read it from standard input.

    With --each, every line is checked before any is started, and running it again adds nothing.

    \b
    Examples:
      semel start shop:checkout '{"order": {"id": "A1"}}' --token order:A1
      semel start shop:checkout '{"id": "A1"}' --as order --wait
      semel start shop:checkout --each orders.jsonl --as order \\
          --token-field id --token-prefix order:
    """
    if each is None and (token_field or token_prefix):
        raise click.UsageError("--token-field and --token-prefix go with --each.")
    if timeout is not None and not wait:
        raise click.UsageError("--timeout goes with --wait.")
    target, client = _Target(workflow, modules, parameter), semel.connect(database)
    start: Start = partial(client.start, on_conflict="attach", **options)
    if each is None:
        call = target.call({} if arguments is None else json_argument(arguments, "ARGUMENTS"))
        token = None if token is None else _check_token(token)
        async with client:
            run = await start(call, token=token)
            await _report(run, wait, timeout, as_json)
        return
    if arguments is not None or token is not None or wait:
        raise click.UsageError("--each takes no ARGUMENTS, --token or --wait.")
    if not token_field:
        raise click.UsageError("--each needs --token-field, so that no line can start twice.")

    def read(line: Any) -> tuple[Call, str]:
        token = _check_token(name_at(token_field, line), token_prefix or "")
        return target.call(target.without(token_field, line)), token

    with TemporaryFile() as copy:  # It is read twice, and may be a pipe.
        shutil.copyfileobj(each, copy)

        def lines() -> Lines:
            copy.seek(0)
            return read_lines(copy, encoding, read)

        _print_totals(await _start_each(lines, client, start), as_json)


class _Target:
    """A workflow, and the way from JSON to its arguments."""

    def __init__(self, name: str, modules: tuple[ModuleType, ...], parameter: str | None) -> None:
        catalog = Catalog(modules)
        module, colon, member = name.partition(":")
        if colon and name not in catalog.workflows:
            catalog, name = Catalog(load(module)), member
        elif not modules:
            raise click.UsageError(
                f"Say where {name!r} is declared: write MODULE:NAME, or give --module."
            )
        self._call_of, self._only = partial(catalog.call_of, name), parameter
        self._parameters = catalog.workflow(name).signature.annotations.keys()

    def call(self, value: Any) -> Call:
        if self._only is not None:
            return self._call_of({self._only: value})
        try:
            return self._call_of(value)
        except semel.InvalidValueError as error:
            by_name = isinstance(value, dict) and (not value or self._parameters & value.keys())
            if by_name or not self._parameters:
                raise
            hint = f"If the JSON is one argument, give --as {next(iter(self._parameters))}."
            raise semel.InvalidValueError(f"{error} {hint}") from None

    def without(self, token_field: str, line: Any) -> Any:
        """A line may carry its token beside the arguments."""
        if self._only is not None or not isinstance(line, dict):
            return line
        beside = {token_field, token_field.partition(".")[0]} - self._parameters
        return {name: value for name, value in line.items() if name not in beside}


def _check_token(given: str, prefix: str = "") -> str:
    if given != given.strip():  # Kept or trimmed, it could start a second run for one request.
        raise semel.InvalidValueError(f"The token {given!r} has space around it; remove that.")
    return check_name(prefix + given, "The token")


async def _report(run: semel.Run[Any], wait: bool, timeout: str | None, as_json: bool) -> None:
    answer = {"run_id": run.id, "duplicate": run.duplicate}
    info = await run.info()
    if run.duplicate:
        output.remark(f"The token already has a run, which is {info.status}. Nothing was started.")
    if info.waiting_on:
        output.remark(f"It waits for {info.waiting_on}.")
    if wait:
        output.remark(f"Waiting for run {run.id}.")
        result = await stored_result(run, timeout)
        output.print_json({**answer, "result": result} if as_json else result)
    elif as_json:
        output.print_json(answer)
    else:
        output.say(run.id)


async def _start_each(
    lines: Callable[[], Lines], client: semel.Client, start: Start
) -> Counter[str]:
    """Check every line, and only then open the client and start them."""

    async def outcome(number: int, call: Call, token: str) -> str:
        try:
            run = await start(call, token=token)
        except (semel.InputMismatchError, semel.InvalidValueError, semel.LimitError) as error:
            progress.print(printable(f"Line {number}: {error}"))
            return "refused"
        return "duplicates" if run.duplicate else "started"

    totals = Counter(started=0, duplicates=0, refused=0)
    with output.progress() as progress:
        bar = progress.add_task("Lines checked", total=None)
        count = sum(1 for _ in progress.track(lines(), task_id=bar))
        progress.reset(bar, description="Lines started", total=count)
        rest = lines()
        async with client:
            while page := [outcome(number, *line) for number, line in islice(rest, _AT_ONCE)]:
                totals.update(await asyncio.gather(*page))
                progress.advance(bar, len(page))
    return totals


def _print_totals(totals: Counter[str], as_json: bool) -> None:
    if as_json:
        output.print_json(dict(totals))
    else:
        started, duplicates = totals["started"], totals["duplicates"]
        output.say(f"Started {output.count(started, 'run')}; {duplicates:,} already existed.")
    if totals["refused"]:
        raise CommandError(f"{output.count(totals['refused'], 'line')} refused.", Exit.REFUSED)
