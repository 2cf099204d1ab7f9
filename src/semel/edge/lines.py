"""Files of one record a line, as people save them."""

import io
import json
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeVar

from semel.edge.parsing import parse_json
from semel.edge.tables import read_table
from semel.errors import InvalidValueError, LimitError
from semel.limits import check_name

T = TypeVar("T")
BYTE_ORDER_MARK = "\ufeff"
_ONE_A_LINE = "Each line must hold one whole record; `jq -c '.[]'` makes such lines of an array."


def read_statement(
    file: IO[bytes], encoding: str, key_field: str, receipt_field: str, *, is_csv: bool
) -> Iterator[tuple[str, Any]]:
    """Each key with its receipt."""

    def record_of(line: Any) -> tuple[str, Any]:
        return name_at(key_field, line), field_at(receipt_field, line)

    if is_csv:
        columns = [path for path in (key_field, receipt_field) if path.strip(".")]
        return read_table(file, encoding, columns, record_of)
    return (record for _, record in read_lines(file, encoding, record_of))


def read_lines(file: IO[bytes], encoding: str, read: Callable[[Any], T]) -> Iterator[tuple[int, T]]:
    """Each line's number, and what `read` makes of its JSON. Any fault is named by its line."""
    # Undecodable bytes pass as surrogates, so that the error can name their line.
    lines, number = io.TextIOWrapper(file, encoding, "surrogateescape"), 0
    try:
        for number, line in enumerate(lines, 1):
            line.encode()
            if text := line.removeprefix(BYTE_ORDER_MARK).strip():
                yield number, read(_parse_line(text))
    except (InvalidValueError, LimitError) as error:
        raise InvalidValueError(f"Line {number}: {error}") from None
    except UnicodeError:
        raise InvalidValueError(
            f"Line {number or 1}: It is not {encoding} text. Save the file as UTF-8, or name its "
            "encoding with --encoding, such as utf-16 or cp1252."
        ) from None
    finally:
        if not lines.closed:
            lines.detach()  # The file is the caller's to close.


def field_at(path: str, value: Any) -> Any:
    """The part of a value at a path such as `order.id`. The path `.` is the whole of it."""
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


def name_at(path: str, value: Any) -> str:
    """A token or key, from a field that holds text or a whole number."""
    name, what = field_at(path, value), f"The field {path!r}"
    if type(name) not in (str, int):
        raise InvalidValueError(
            f"{what} must be text or a whole number; got {json.dumps(name):.80}."
        )
    return check_name(str(name), what)


def _parse_line(text: str) -> Any:
    try:
        return parse_json(text, "It")
    except InvalidValueError as error:
        if text.startswith("{") and text.endswith("}"):
            raise
        raise InvalidValueError(f"{error} It reads {text[:60]!r}. {_ONE_A_LINE}") from None
