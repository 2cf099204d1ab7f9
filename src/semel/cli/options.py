"""The options and arguments that several commands share."""

import functools
import getpass
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import click

import semel
from semel.api.workflows import check_attributes
from semel.cli.modules import load
from semel.cli.running import asynchronous
from semel.edge.parsing import check_duration, parse_attributes, parse_times

F = TypeVar("F", bound=Callable[..., Any])


def parsed_by(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            return parse(text)
        except semel.InvalidValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


def duration_option(name: str, **settings: Any) -> Callable[[F], F]:
    return click.option(name, metavar="DURATION", type=parsed_by(check_duration), **settings)


database_option = click.option(
    "--database",
    "-d",
    metavar="URL",
    help="A path, sqlite:///… or postgresql://…  [default: $SEMEL_DATABASE_URL, then semel.db]",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

modules_argument = click.argument(
    "modules", metavar="MODULE...", nargs=-1, required=True, type=load
)


def worker_options(command: F) -> F:
    """Take these as `**settings`, and hand them on to `semel.connect`."""
    return _together(
        duration_option(
            "--lease", default="10s", help="How long it may be silent before others take over."
        ),
        duration_option(
            "--grace", default="25s", help="How long closing waits for steps and effects."
        ),
        click.option("--max-runs", default=1000, help="Runs to execute at once."),
        click.option("--threads", default=64, help="Plain `def` steps to run at once."),
        click.option("--memory", metavar="SIZE", default="256MiB", help="For the values of runs."),
        click.option("--connections", default=16, help="The most to hold to PostgreSQL."),
    )(command)


module_option = click.option(
    "--module",
    "-m",
    "modules",
    metavar="MODULE",
    multiple=True,
    type=load,
    envvar="SEMEL_MODULES",
    help="The code that declares it.  [default: $SEMEL_MODULES]",
)


def page_options(position: str) -> Callable[[F], F]:
    limit = click.option("--limit", default=50, help="The most to list.")
    after = click.option("--after", help=f"The last {position} of the page before.")
    return lambda command: limit(after(command))


def _check_encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise click.BadParameter(f"No encoding is named {name!r}.") from None
    return name


encoding_option = click.option(
    "--encoding", metavar="NAME", type=_check_encoding, default="utf-8", help="The file's encoding."
)


def login() -> str | None:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # As in a container that runs under a bare number.
        return None


def _login() -> str:
    if (name := login()) is None:
        raise click.UsageError("You have no login name here, so give --by.")
    return name


by_option = click.option(
    "--by",
    metavar="NAME",
    default=_login,
    show_default=False,
    help="Who you are.  [default: your login]",
)


attributes_option = click.option(
    "--attribute",
    "attributes",
    metavar="NAME=VALUE",
    multiple=True,
    callback=lambda _, __, pairs: check_attributes(parse_attributes(pairs)),
    help="May be repeated.",
)


def with_client(command: Callable[..., Coroutine[Any, Any, None]]) -> Callable[..., None]:
    """Add `--json` and `--database`, and pass an open client first. It creates no database."""

    @json_option
    @database_option
    @asynchronous
    @functools.wraps(command)
    async def opened(database: str | None, **options: object) -> None:
        async with semel.connect(database, create=False) as client:
            await command(client, **options)

    return opened


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    return lambda command: functools.reduce(lambda made, add: add(made), options[::-1], command)


def _times_option(name: str) -> Callable[[F], F]:
    about = "Within this long, such as 2h; or FROM..UNTIL in ISO 8601."
    return click.option(name, metavar="WHEN", type=parsed_by(parse_times), help=about)


_error_option = click.option("--error", metavar="TEXT", help="A part of its error.")
run_filter_options = _together(
    click.option("--workflow", metavar="NAME"),
    click.option("--status", type=click.Choice(semel.Status, case_sensitive=False)),
    click.option("--token", help="The token that it was started with."),
    attributes_option,
    click.option("--parent", metavar="RUN", help="Only the children of this run."),
    _error_option,
    click.option("--text", help="A part of its token, hook, id or attribute values."),
    _times_option("--started"),
    _times_option("--ended"),
)
effect_filter_options = _together(
    click.option("--effect", metavar="NAME"),
    click.option("--state", type=click.Choice(semel.EffectState, case_sensitive=False)),
    click.option("--flagged", is_flag=True, help="Only those that may have happened twice."),
    _error_option,
    click.option("--text", help="A part of its key, or of its run's id."),
    _times_option("--started"),
)
count_option = click.option("--count", is_flag=True, help="Print only how many there are.")
reason_option = click.option("--reason", default="", help="It is recorded with the action.")
