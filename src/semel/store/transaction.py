"""The database as an operation sees it: rows that were read, under the edits made so far."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from semel.core.rows import TABLES, Row, RunRow
from semel.times import Millis
from semel.world.interface import (
    Condition,
    Room,
    RowId,
    RowT,
    Select,
    TableChanges,
    row_id,
    selects_by_key,
)

T = TypeVar("T")
_SMALLEST_PAGE = 64
_COLD = {
    table: attrgetter(
        *(name for name in table.__struct_fields__ if name not in table.HOT + table.FIXED)
    )
    for table in TABLES
    if table.HOT
}
_VERSIONED = frozenset(table for table in TABLES if "version" in table.__struct_fields__)
UNKNOWN: Any = object()


class Group(NamedTuple):
    table: type[Row]
    column: str
    value: str
    order: str
    only: tuple[Condition, ...]


class Snapshot:
    """The rows that one attempt at a batch has read, recalled or guessed, and those it lacks."""

    def __init__(
        self, recall: Callable[[RowId], Row | None] = lambda _: None, guessing: bool = False
    ) -> None:
        self._recall, self._guessing = recall, guessing
        self.first_decided_at: Millis | None = None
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
                table, [(column, "=", value), *only], order if limit else "", limit, prepare=True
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


class NeedsRead(Exception):
    """The operation needs rows that have not been read. It will be run again once they are."""


class LocalCapacity(Struct, frozen=True):
    """The worker in this process, which takes a run in the commit that makes it ready."""

    worker: str = ""
    workflows: Container[str] = ()
    room: Room = Room(0)
    is_callers: bool = False
    """The transaction is a caller's, which may keep its locks for long."""


class Transaction:
    """Optimistic: it takes no locks, and commits only if all that it has `seen` is unchanged."""

    restored_at: Millis = 0
    """As this process knows it. Were it read here, every claim would lock the same row."""

    def __init__(self, snapshot: Snapshot, now: Millis, capacity: LocalCapacity) -> None:
        self.now = now
        self.began_at = snapshot.first_decided_at = snapshot.first_decided_at or now
        """The time for making keys. One that moved with `now` would need a new read for ever."""
        self.seen: dict[RowId, Any] = {}
        self.written: dict[RowId, Any] = {}
        self.confirmed: set[str] = set()
        """Runs that this process's worker holds, but may not know of."""
        self.worker = capacity.worker
        """This process's worker, if it has one."""
        self.is_callers = capacity.is_callers
        self._snapshot, self._workflows = snapshot, capacity.workflows
        self._runs, self._light, self._bytes = capacity.room
        self._undo: dict[RowId, Any] = {}
        self._cleared: list[tuple[type[Row], str]] = []
        self._afterwards: dict[object, Callable[[], None]] = {}
        self._added: list[RowId] = []
        self._indexes: dict[tuple[type[Row], str], tuple[dict[str, list[RowId]], int]] = {}

    def run(self, operation: Callable[..., T], args: tuple[Any, ...]) -> T:
        """Apply one operation. If it raises, its edits are taken back."""
        self._undo = {}
        cleared = len(self._cleared)
        try:
            outcome = operation(self, *args)
            while self._afterwards:
                actions, self._afterwards = self._afterwards.values(), {}
                self.each(actions, lambda action: action())
        except Exception as error:
            self._afterwards = {}
            # After a miss the edits stay, so that later operations ask for what they will need.
            if not isinstance(error, NeedsRead):
                del self._cleared[cleared:]
                for key, previous in self._undo.items():
                    if previous is UNKNOWN:
                        del self.written[key]
                    else:
                        self.written[key] = previous
            raise
        return outcome

    def get(self, table: type[RowT], *key: object) -> RowT | None:
        """A row, which must be unchanged (or still absent) for the transaction to commit."""
        wanted = (table, *key)
        row = self.written.get(wanted, UNKNOWN)
        if row is UNKNOWN:
            if (row := self._snapshot.find(wanted)) is UNKNOWN:
                raise NeedsRead
            self.seen[wanted] = row
        return row  # type: ignore[no-any-return]

    def prefetch(self, table: type[Row], *key: object) -> None:
        """Ask for a row together with the next one, which saves a round trip."""
        if (wanted := (table, *key)) not in self.written:
            self._snapshot.find(wanted)

    def probably_absent(self, table: type[Row], *key: object) -> None:
        """Spare the read of a row that is most likely new. A wrong guess costs another attempt."""
        self._snapshot.guess_absent((table, *key))

    def where(
        self,
        table: type[RowT],
        column: str,
        value: str,
        order: str,
        limit: int | None = None,
        only: tuple[Condition, ...] = (),
        are_large: bool = False,
    ) -> list[RowT]:
        """The first rows that have a value.

        Nothing guards against rows that join later, so first `get` a row that changes when they do.
        `only` spares the reading of stored rows that are of no interest; some may be given anyway.
        """
        snapshot, group = self._snapshot, Group(table, column, value, order, only)
        loaded, complete = snapshot.groups.get(group, ([], False))

        def members(ids: Iterable[RowId]) -> dict[RowId, Any]:
            rows = {key: self.written.get(key, snapshot.rows.get(key)) for key in ids}
            return {key: row for key, row in rows.items() if row and getattr(row, column) == value}

        found = members(loaded)
        if not complete and (limit is None or len(found) < limit):
            page = limit and len(loaded) + limit
            page = page if are_large else page and max(_SMALLEST_PAGE, 2 * page)
            snapshot.wanted_groups[group] = page
            raise NeedsRead
        found |= members(self._added_with(table, column).get(value, ()))
        chosen = sorted(found, key=lambda key: getattr(found[key], order))[:limit]
        return [row for key in chosen if (row := self.get(table, *key[1:]))]

    def _added_with(self, table: type[Row], column: str) -> dict[str, list[RowId]]:
        index, indexed = self._indexes.get((table, column)) or (defaultdict(list), 0)
        for key in self._added[indexed:]:
            if key[0] is table and (row := self.written.get(key)):
                index[getattr(row, column)].append(key)
        self._indexes[table, column] = index, len(self._added)
        return index

    def edit(self, row: RowT) -> RowT:
        """The row's current state, as a copy to change in place."""
        key = row_id(row)
        current = self.written.get(key, UNKNOWN)
        if key not in self._undo:
            self._undo[key] = current
            current = replace(row if current is UNKNOWN else current)
            self.written[key] = current
        return current  # type: ignore[no-any-return]

    def add(self, row: RowT) -> RowT:
        """Store a row: in place of the one that was read, or else on condition that it is new."""
        key = row_id(row)
        self._write(key, row)
        self._added.append(key)
        return row

    def remove(self, row: Row) -> None:
        self._write(row_id(row), None)

    def discard(self, table: type[Row], *key: object) -> None:
        """Remove a row without reading it."""
        self._write((table, *key), None)

    def clear(self, table: type[Row], first_of_key: str) -> None:
        """Remove all stored rows whose key begins so, without reading them."""
        self._cleared.append((table, first_of_key))

    def _write(self, key: RowId, row: Row | None) -> None:
        self._undo.setdefault(key, self.written.get(key, UNKNOWN))
        self.written[key] = row

    def each(self, items: Iterable[T], action: Callable[[T], object]) -> None:
        """Act on every item, so that all which they miss is read in one go."""
        missed = False
        for item in items:
            try:
                action(item)
            except NeedsRead:
                missed = True
            except Exception:
                if not missed:  # Otherwise it may only have tripped over a half-made edit.
                    raise
        if missed:
            raise NeedsRead

    def afterwards(self, key: object, action: Callable[[], None]) -> None:
        """Do something at the end of this operation, once for each key."""
        self._afterwards[key] = action

    def can_take(self, run: RunRow) -> bool:
        fits = run.largest <= self._light or self._bytes > 0
        return self._runs > 0 and fits and run.route in self._workflows

    def take(self, run: RunRow) -> str | None:
        """This process's worker, if it will take the run."""
        if not self.can_take(run):
            return None
        self._runs -= 1
        if run.largest > self._light:
            self._bytes -= run.largest
        return self.worker

    def changes(self, first_version: int) -> dict[type[Row], TableChanges]:
        """What to commit, and on which conditions."""
        tables: dict[type[Row], TableChanges] = defaultdict(TableChanges)
        seen, written = self.seen, self.written
        for key, row in seen.items():
            if key[0] not in _VERSIONED:
                continue
            if row is not None:
                tables[key[0]].guards.append((*key[1:], row.version))
            elif written.get(key) is None:
                tables[key[0]].absent.append(key[1:])
        for key, row in written.items():
            table, before = key[0], seen.get(key)
            if row is None:
                # A row that was read as absent, added and removed again was never stored. Any
                # that has its key by now is a rival's, and must not be deleted.
                if before is not None or key not in seen:
                    tables[table].deletes.append(key[1:])
            elif before is None:
                if table in _VERSIONED:
                    row.version = first_version
                tables[table].inserts.append(row)
            else:
                row.version = before.version + 1
                cold = _COLD.get(table)
                touched = cold is not None and cold(before) == cold(row)
                (tables[table].touches if touched else tables[table].updates).append(row)
        for table, first_of_key in self._cleared:
            tables[table].clears.append((first_of_key,))
        return dict(tables)
