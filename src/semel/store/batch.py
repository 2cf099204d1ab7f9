"""Decides what a batch of operations writes, asking for rows until none is missing."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from semel.model.rows import Effect, Row, Run, Ticket, Token
from semel.model.time import Millis
from semel.store.draft import Draft, Missing, Snapshot, Taker, row_id
from semel.world.interface import Changes, Plan, RowId

Operation = tuple[Callable[..., Any], tuple[Any, ...]]
_ROWS_PER_GENERATION = 4096


class Batch:
    """One attempt at committing some operations."""

    def __init__(
        self,
        operations: Sequence[Operation],
        snapshot: Snapshot,
        now: Callable[[], Millis],
        taker: Taker,
    ) -> None:
        self._operations, self.snapshot, self._now, self.taker = operations, snapshot, now, taker
        self.draft = Draft(snapshot, 0, taker)
        self.outcomes: list[tuple[Any, Exception | None]] = []
        self.changes: Changes | None = None
        """Set once they may have been sent."""

    def plan(self, writer: str, serial: int, first_version: int) -> Plan:
        snapshot = self.snapshot
        while True:
            if snapshot.wanted_rows or snapshot.wanted_groups:
                snapshot.learn((yield snapshot.selects()))
            if self._decide():
                tables = self.draft.changes(first_version)
                self.changes = Changes(writer, serial, self.draft.now, tables)
                return self.changes

    def _decide(self) -> bool:
        self.draft = draft = Draft(self.snapshot, self._now(), self.taker)
        outcomes = self.outcomes
        outcomes.clear()
        for operation, args in self._operations:
            try:
                outcomes.append((draft.run(operation, args), None))
            except Missing:
                pass
            except Exception as error:
                outcomes.append((None, error))
        return len(outcomes) == len(self._operations)


class RowCache:
    """Recent rows that others seldom change. One that is stale costs a second attempt, no more."""

    def __init__(self) -> None:
        self._new: dict[RowId, Row] = {}
        self._old: dict[RowId, Row] = {}

    def recall(self, key: RowId) -> Row | None:
        return self._new.get(key) or self._old.get(key)

    def remember(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._keep(row_id(row), row)

    def learn(self, draft: Draft, worker: str) -> None:
        seen = draft.seen
        for key, row in (seen | draft.written).items():
            table = key[0]
            if table is Token:
                keep = row is not None
            elif table is Run:
                before = seen.get(key)
                keep = row is not None and worker in (row.worker, before and before.worker)
            elif table is Effect or table is Ticket:
                keep = row is not None and row.worker == worker
            else:
                continue
            if keep:
                self._keep(key, row)
            elif self.recall(key) is not row:
                self._new.pop(key, None)
                self._old.pop(key, None)

    def _keep(self, key: RowId, row: Row) -> None:
        self._new[key] = row
        if len(self._new) >= _ROWS_PER_GENERATION:
            self._old, self._new = self._new, {}
