"""JSON as people hand it to a command: in an argument, or in a file of one value a line."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

import click

from semel.cli import output
from semel.cli.exits import Exit, Failure
from semel.model.errors import InvalidValueError, LimitError
from semel.model.limits import check_name
from semel.model.parsing import parse_json

_BYTE_ORDER_MARK = "\ufeff"
_ONE_A_LINE = "Each line must hold one whole record; `jq -c '.[]'` makes such lines of an array."


def json_argument(given: str, what: str) -> Any:
    """The value of an argument that holds JSON, or that is `-` for standard input."""
    try:
        return parse_json(sys.stdin.buffer.read() if given == "-" else given, what)
    except InvalidValueError as error:
        examples = """'{"id": 7}' or '"some text"'"""
        raise InvalidValueError(f"{error} Quote it for the shell, as in {examples}.") from None


def _check_encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise click.BadParameter(f"No encoding is named {name!r}.") from None
    return name


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    type=_check_encoding,
    default="utf-8",
    show_default=True,
    help="The file's encoding.",
)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    value: Any

    def field(self, path: str) -> Any:
        """The value at a path such as `order.id`. The path `.` is the whole line."""
        value = self.value
        if isinstance(value, dict) and path in value:
            return value[path]
        for name in filter(None, path.split(".")):
            if not isinstance(value, dict):
                raise InvalidValueError(f"Expected a JSON object with {name!r}. {_ONE_A_LINE}")
            if name not in value:
                known = ", ".join(map(repr, value)) or "none"
                raise InvalidValueError(f"The field {path!r} is missing; found {known:.200}.")
            value = value[name]
        return value

    def name(self, path: str) -> str:
        """A token or key, from a field that holds text or a whole number."""
        value, what = self.field(path), f"The field {path!r}"
        if type(value) not in (str, int):
            raise InvalidValueError(
                f"{what} must be text or a whole number; got {json.dumps(value):.80}."
            )
        return check_name(str(value), what)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Name the line in whatever is wrong with it."""
    try:
        yield
    except (InvalidValueError, LimitError) as error:
        raise Failure(f"Line {number}: {error}", Exit.BAD_INPUT) from None


def _parse_line(text: str) -> Any:
    try:
        return parse_json(text, repr(output.clip(text, 60)))
    except InvalidValueError as error:
        raise InvalidValueError(f"{error} {_ONE_A_LINE}") from None


def read_lines(file: IO[bytes], encoding: str) -> Iterator[Line]:
    """The values of a JSON Lines file, numbered as an editor numbers its lines."""
    # Undecodable bytes pass as surrogates, so that the error can name their line.
    lines, number = io.TextIOWrapper(file, encoding, "surrogateescape"), 0
    try:
        for number, line in enumerate(lines, 1):
            line.encode()
            if text := line.removeprefix(_BYTE_ORDER_MARK).strip():
                with on_line(number):
                    value = _parse_line(text)
                yield Line(number, value)
    except UnicodeError:
        raise Failure(
            f"Line {number or 1}: It is not {encoding} text. Save the file as UTF-8, or name its "
            "encoding with --encoding, such as utf-16 or cp1252.",
            Exit.BAD_INPUT,
        ) from None
    finally:
        if not lines.closed:
            lines.detach()  # The file is the caller's to close.
