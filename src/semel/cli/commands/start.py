"""`semel start`: one run, or one for each line of a file."""

import asyncio
import shutil
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from tempfile import TemporaryFile
from types import ModuleType
from typing import IO, Any

import click

import semel
from semel.authoring.catalog import Catalog
from semel.cli import output
from semel.cli.exits import Exit, Failure, failure_of
from semel.cli.inputs import Line, encoding_option, json_argument, on_line, read_lines
from semel.cli.modules import load
from semel.cli.options import (
    attributes_option,
    database_option,
    duration_option,
    json_option,
    module_option,
)
from semel.cli.running import asynchronous
from semel.model.limits import check_name

Call = Coroutine[Any, Any, Any]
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
@click.option("--token-prefix", metavar="TEXT", default="", help="Goes before each line's token.")
@encoding_option
@duration_option("--min-retention", default="30d", help="How long a token stays taken.")
@duration_option("--delay", help="Begin only after this long.")
@click.option("--priority", default=0, help="Higher goes first.")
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
    token_prefix: str,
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
    starter = _Starter.of(workflow, modules, parameter, options)
    if each is None:
        call = starter.call({} if arguments is None else json_argument(arguments, "ARGUMENTS"))
        async with semel.connect(database) as client:
            run = await starter.start(client, call, token)
            await _report(client.run(run.id), run.duplicate, wait, timeout, as_json)
        return
    if arguments is not None or token is not None or wait:
        raise click.UsageError("--each takes no ARGUMENTS, --token or --wait.")
    if not token_field:
        raise click.UsageError("--each needs --token-field, so that no line can start twice.")
    with TemporaryFile() as copy:  # It is read twice, and may be a pipe.
        shutil.copyfileobj(each, copy)
        await _Batch(starter, copy, encoding, token_field, token_prefix).admit(database, as_json)


@dataclass(frozen=True)
class _Starter:
    catalog: Catalog
    name: str
    parameter: str | None
    options: Mapping[str, Any]

    @classmethod
    def of(
        cls,
        workflow: str,
        modules: tuple[ModuleType, ...],
        parameter: str | None,
        options: Mapping[str, Any],
    ) -> "_Starter":
        catalog = Catalog(modules)
        module, colon, name = workflow.partition(":")
        if colon and workflow not in catalog.workflows:
            catalog, workflow = Catalog(load(module)), name
        elif not modules:
            raise click.UsageError(
                f"Say where {workflow!r} is declared: write MODULE:NAME, or give --module."
            )
        return cls(catalog, catalog.workflow(workflow).name, parameter, options)

    def takes(self, name: str) -> bool:
        """Whether a field of the JSON reaches the workflow."""
        parameters = self.catalog.workflow(self.name).signature.annotations
        return self.parameter is not None or name in parameters

    def call(self, value: Any) -> Call:
        if self.parameter:
            return self.catalog.call_of(self.name, {self.parameter: value})
        try:
            return self.catalog.call_of(self.name, value)
        except semel.InvalidValueError as error:
            parameters = self.catalog.workflow(self.name).signature.annotations
            if not parameters or (
                isinstance(value, dict) and (not value or parameters.keys() & value)
            ):
                raise
            hint = f"If the JSON is one argument, give --as {next(iter(parameters))}."
            raise semel.InvalidValueError(f"{error} {hint}") from None

    async def start(self, client: semel.Client, call: Call, token: str | None) -> semel.Run[Any]:
        return await client.start(call, token=token, on_conflict="attach", **self.options)


async def _report(
    run: semel.Run[Any], duplicate: bool, wait: bool, timeout: str | None, as_json: bool
) -> None:
    answer = {"run_id": run.id, "duplicate": duplicate}
    info = await run.info()
    if duplicate:
        output.remark(f"The token already has a run, which is {info.status}. Nothing was started.")
    if info.waiting_on:
        output.remark(f"It waits for {info.waiting_on}.")
    if wait:
        output.remark(f"Waiting for run {run.id}.")
        result = await run.result(timeout)
        output.print_json({**answer, "result": result} if as_json else result)
    elif as_json:
        output.print_json(answer)
    else:
        output.say(run.id)


@dataclass(frozen=True)
class _Batch:
    starter: _Starter
    file: IO[bytes]
    encoding: str
    token_field: str
    token_prefix: str

    async def admit(self, database: str | None, as_json: bool) -> None:
        totals = Counter(started=0, duplicates=0, refused=0)
        with output.progress() as progress:
            bar = progress.add_task("Lines checked", total=None)
            lines = sum(1 for _ in progress.track(self._requests(), task_id=bar))
            progress.reset(bar, description="Lines admitted", total=lines)
            requests = self._requests()
            async with semel.connect(database) as client:
                while page := list(islice(requests, _AT_ONCE)):
                    starts = (self._start(client, *request, progress.print) for request in page)
                    totals.update(await asyncio.gather(*starts))
                    progress.advance(bar, len(page))
        if as_json:
            output.print_json(dict(totals))
        else:
            started, duplicates = totals["started"], totals["duplicates"]
            output.say(f"Started {output.count(started, 'run')}; {duplicates:,} already existed.")
        if totals["refused"]:
            raise Failure(f"{output.count(totals['refused'], 'line')} refused.", Exit.REFUSED)

    def _requests(self) -> Iterator[tuple[int, Call, str]]:
        self.file.seek(0)
        for line in read_lines(self.file, self.encoding):
            with on_line(line.number):
                token = self._token(line)
                call = self.starter.call(self._arguments(line))
            yield line.number, call, token

    def _token(self, line: Line) -> str:
        name = line.name(self.token_field)
        if name != name.strip():  # Kept or trimmed, it could start a second run for one request.
            raise semel.InvalidValueError(f"The token {name!r} has space around it; remove that.")
        return check_name(self.token_prefix + name, "The token")

    def _arguments(self, line: Line) -> Any:
        """A line may carry its token beside the arguments."""
        if self.starter.takes(self.token_field) or not isinstance(line.value, dict):
            return line.value
        return {name: value for name, value in line.value.items() if name != self.token_field}

    async def _start(
        self, client: semel.Client, line: int, call: Call, token: str, warn: Callable[[str], None]
    ) -> str:
        try:
            run = await self.starter.start(client, call, token)
        except semel.InputMismatchError as error:
            warn(f"Line {line}: {failure_of(error).message}")
            return "refused"
        return "duplicates" if run.duplicate else "started"
