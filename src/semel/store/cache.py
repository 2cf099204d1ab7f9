"""Rows that this process has lately seen, which spare a batch its reads."""

from collections.abc import Iterable

from semel.core.rows import EffectRow, Row, RunRow, SlotRow, StreamAuthorRow, StreamRow, TokenRow
from semel.store.transaction import Transaction
from semel.world.interface import RowId, row_id

_ROWS_PER_GENERATION = 4096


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

    def learn(self, tx: Transaction) -> None:
        seen, worker = tx.seen, tx.worker
        for key, row in (seen | tx.written).items():
            table = key[0]
            if table is TokenRow or table is StreamRow or table is StreamAuthorRow:
                keep = row is not None
            elif table is RunRow:
                before = seen.get(key)
                keep = row is not None and worker in (row.worker, before and before.worker)
            elif table is EffectRow or table is SlotRow:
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
