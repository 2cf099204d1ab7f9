"""The rows that one attempt at a batch has read, recalled or guessed, and those that it lacks."""

from collections.abc import Callable
from typing import Any, NamedTuple

from semel.model.rows import Row
from semel.world.interface import Condition, RowId, Select, row_id, selects_by_key

UNKNOWN: Any = object()


class Group(NamedTuple):
    table: type[Row]
    column: str
    value: str
    order: str
    only: tuple[Condition, ...]


class Snapshot:
    def __init__(
        self, recall: Callable[[RowId], Row | None] = lambda _: None, guessing: bool = False
    ) -> None:
        self._recall, self._guessing = recall, guessing
        self.rows: dict[RowId, Any] = {}
        self.groups: dict[Group, tuple[list[RowId], bool]] = {}
        """The first rows of each group, and whether they are all."""
        self._guessed: set[RowId] = set()
        self.likely_absent: set[RowId] = set()
        self.wanted_rows: set[RowId] = set()
        self.wanted_groups: dict[Group, int | None] = {}

    def find(self, wanted: RowId) -> Any:
        """The row, or None if there is none. One that is `UNKNOWN` is among the next to be read."""
        if wanted not in self.rows:
            if (row := self._recall(wanted)) is None:
                self.wanted_rows.add(wanted)
                return UNKNOWN
            self.rows[wanted] = row
        return self.rows[wanted]

    def guess_absent(self, wanted: RowId) -> None:
        if wanted not in self.rows and self._recall(wanted) is None:
            self.likely_absent.add(wanted)
            if self._guessing:
                self.rows[wanted] = None
                self._guessed.add(wanted)

    def selects(self) -> list[Select[Any]]:
        """What to read next. As a read is due anyway, it also replaces every guess."""
        self._guessing = False
        # Only a page needs an order, which could lead a plan to another index than the column's.
        groups = [
            Select(
                table, [(column, "=", value), *only], order if limit else "", limit, routine=True
            )
            for (table, column, value, order, only), limit in self.wanted_groups.items()
        ]
        return groups + selects_by_key(self.wanted_rows | self._guessed)

    def learn(self, answers: list[list[Any]]) -> None:
        self.rows.update(dict.fromkeys(self.wanted_rows | self._guessed))
        for rows in answers[len(self.wanted_groups) :]:
            self.rows.update((row_id(row), row) for row in rows)
        for (group, limit), rows in zip(self.wanted_groups.items(), answers, strict=False):
            self.groups[group] = [row_id(row) for row in rows], limit is None or len(rows) < limit
            for row in rows:
                self.rows.setdefault(row_id(row), row)
        self.wanted_rows, self.wanted_groups, self._guessed = set(), {}, set()
