"""Decides what a batch of operations writes, asking for rows until none is missing."""

from collections.abc import Callable, Sequence
from typing import Any

from semel.model.time import Millis
from semel.store.draft import Draft, Missing, Taker
from semel.store.snapshot import Snapshot
from semel.world.interface import Changes, Read

Invocation = tuple[Callable[..., Any], tuple[Any, ...]]
"""An operation, and its arguments after the draft."""


class Batch:
    """One attempt at committing some operations."""

    draft: Draft

    def __init__(
        self,
        operations: Sequence[Invocation],
        snapshot: Snapshot,
        now: Callable[[], Millis],
        taker: Taker,
    ) -> None:
        self._operations, self._snapshot, self._now, self._taker = operations, snapshot, now, taker
        self.outcomes: list[tuple[Any, Exception | None]] = []
        self.changes: Changes | None = None
        """Set once they may have been sent."""

    async def plan(self, writer: str, serial: int, first_version: int, read: Read) -> Changes:
        snapshot = self._snapshot
        while True:
            if snapshot.wanted_rows or snapshot.wanted_groups:
                snapshot.learn(await read(snapshot.selects()))
            if self._decide():
                tables = self.draft.changes(first_version)
                self.changes = Changes(writer, serial, self.draft.now, tables)
                return self.changes

    def _decide(self) -> bool:
        self.draft = draft = Draft(self._snapshot, self._now(), self._taker)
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
