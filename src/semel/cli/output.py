"""What commands print: results on standard output, and remarks and progress on standard error."""

import json
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from enum import Enum
from typing import TYPE_CHECKING, TypeVar

import click
from pydantic_core import to_jsonable_python

from semel.edge.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress
    from rich.text import Text

R = TypeVar("R")
_UNBOUNDED = 100_000
_NARROWEST = 30
_GAP = "  "
_COLOURS = {
    **dict.fromkeys(["completed", "succeeded"], "green"),
    **dict.fromkeys(["failed", "blocked", "needs_reconciliation"], "red"),
    **dict.fromkeys(["paused", "unknown"], "yellow"),
}


def say(message: str) -> None:
    click.echo(printable(message))


def remark(message: str) -> None:
    click.echo(printable(message), err=True)


def print_json(value: object) -> None:
    """All in ASCII, so that no character in it can be a terminal's escape."""
    click.echo(json.dumps(to_jsonable_python(value, inf_nan_mode="strings"), indent=2))


def brief(value: object) -> str:
    """A value from a run or the ledger, as one short line of JSON."""
    return "" if value is None else clip(json.dumps(value, ensure_ascii=False))


def clip(text: str, most: int = 300) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def age(moment: datetime) -> str:
    seconds = max(0, (datetime.now(UTC) - moment).total_seconds())
    for unit, size in (("d", 86_400), ("h", 3600), ("m", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size:.0f}{unit}"
    return f"{seconds:.0f}s"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def console(*, stderr: bool = False) -> "Console":
    """A console that reads no markup, and that folds lines only for a terminal."""
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _UNBOUNDED
    return made


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Only the last column is folded, so that ids can be copied. Short of room, it goes below."""
    from rich.text import Text

    shown, table = console(), [list(map(_cell, row)) for row in rows]
    *widths, last_width = (
        max([len(heading), *(row[column].cell_len for row in table)])
        for column, heading in enumerate(headings)
    )
    indent = sum(widths) + len(_GAP) * len(widths)
    beside = shown.width - indent >= min(last_width, _NARROWEST)
    if any(headings):
        titles = headings if beside else [*headings[:-1], ""]
        table.insert(0, [Text(title, "bold") for title in titles])
    margin = indent if beside else len(_GAP)
    lines: list[Text] = []
    for *cells, last in table:
        for cell, width in zip(cells, widths, strict=True):
            cell.pad_right(width - cell.cell_len)
        folded = list(last.wrap(shown, shown.width - margin)) if last else []
        lines.append(Text(_GAP).join([*cells, folded.pop(0)] if beside and folded else cells))
        lines += [Text(" " * margin) + line for line in folded]
    for line in lines:
        line.rstrip()
    shown.print(Text("\n").join(lines), soft_wrap=True)


def print_list(
    records: Sequence[R],
    columns: Mapping[str, Callable[[R], object]],
    *,
    as_json: bool,
    limit: int | None = None,
) -> None:
    """A page of records. If it is full, the first column's last value leads to the next."""
    if as_json:
        print_json(records)
    elif not records:
        remark("None found.")
    else:
        print_table(
            list(columns), [[get(record) for get in columns.values()] for record in records]
        )
    if len(records) == limit:
        last = next(iter(columns.values()))(records[-1])
        remark(f"There may be more: add --after {shlex.quote(str(last))}")


def print_section(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if rows:
        click.echo(f"\n{title}:")
        print_table(headings, rows)


def print_fields(fields: Mapping[str, object]) -> None:
    """One record, a field a line, without the fields that are empty."""
    print_table(["", ""], [field for field in fields.items() if field[1] not in (None, "")])


def _cell(value: object) -> "Text":
    from rich.text import Text

    if isinstance(value, datetime):
        return Text(f"{value:%Y-%m-%d %H:%M:%S}Z")
    colour = _COLOURS.get(value.value, "") if isinstance(value, Enum) else ""
    return Text("" if value is None else printable(str(value)), colour)


def progress() -> "Progress":
    """Bars that a terminal shows while work lasts. Elsewhere they print nothing."""
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    shown = console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.completed:,}"),
        TimeElapsedColumn(),
        console=shown,
        transient=True,
        redirect_stdout=False,
        disable=not shown.is_terminal,
    )
