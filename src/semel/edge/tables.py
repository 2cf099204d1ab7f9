"""CSV files, as providers export them and spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import IO, NamedTuple, TypeVar

from semel.errors import InvalidValueError, LimitError

T = TypeVar("T")
_DELIMITERS = ",;\t|"
_LINES_SEARCHED = 50
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")


class _Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


def read_table(
    file: IO[bytes], encoding: str, wanted: Sequence[str], read: Callable[[dict[str, str]], T]
) -> Iterator[T]:
    """What `read` makes of each row below the line that names the `wanted` columns."""
    text = io.TextIOWrapper(file, encoding, newline="")
    try:
        header = _find_header(text, wanted)
        rows = csv.reader(text, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        try:
            for row in rows:
                if any(cells := [cell.strip() for cell in row]):
                    yield read(_by_name(header.names, cells, wanted))
        except (InvalidValueError, LimitError, csv.Error) as error:
            raise InvalidValueError(f"Line {header.line + rows.line_num}: {error}") from None
    except UnicodeError:
        raise InvalidValueError(
            f"The file is not {encoding} text. Save it as UTF-8, or name its encoding with "
            "--encoding, such as utf-16 or cp1252."
        ) from None
    finally:
        if not text.closed:
            text.detach()  # The file is the caller's to close.


def _find_header(lines: Iterator[str], wanted: Sequence[str]) -> _Header:
    """The wanted names tell it from a title above it, and show which delimiter the file has."""
    widest: list[str] = []
    for number, line in enumerate(islice(lines, _LINES_SEARCHED), 1):
        line = line.removeprefix("\ufeff")[: csv.field_size_limit()]
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = _spelt_as(wanted, [cell.strip() for cell in cells])
            if set(wanted) <= set(names):
                if twice := [name for name in names if name and names.count(name) > 1]:
                    raise InvalidValueError(f"Line {number}: Two columns are named {twice[0]!r}.")
                return _Header(number, delimiter, names)
            widest = max(widest, list(filter(None, names)), key=len)
    found = ", ".join(map(repr, widest)) or "nothing"
    raise InvalidValueError(
        f"No line names the columns {' and '.join(map(repr, wanted))}; found {found:.400}."
    )


def _spelt_as(wanted: Sequence[str], names: list[str]) -> list[str]:
    """Case counts only where a column has the very name that is wanted."""
    spellings = {name.casefold(): name for name in wanted if name not in names}
    return [spellings.get(name.casefold(), name) for name in names]


def _by_name(names: list[str], cells: list[str], wanted: Sequence[str]) -> dict[str, str]:
    if len(cells) != len(names):
        raise InvalidValueError(f"It has {len(cells)} cells, and the header has {len(names)}.")
    row = {name: cell for name, cell in zip(names, cells, strict=True) if name}
    for name in wanted:
        if not row[name]:
            raise InvalidValueError(
                f"The column {name!r} is empty. If the line is no record, as a total is not, "
                "take it out."
            )
        if _ROUNDED.fullmatch(row[name]):
            raise InvalidValueError(
                f"The column {name!r} holds {row[name]:.80}, a number that a spreadsheet has "
                "rounded. Use the provider's own file."
            )
    return row
