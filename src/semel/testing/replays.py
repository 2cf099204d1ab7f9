"""Replays each run from cold after its turns, as a worker would after a restart."""

import asyncio
from collections.abc import Callable
from copy import copy

from semel.api.catalog import Catalog
from semel.api.workflows import Startable
from semel.core.execution import Execution
from semel.core.journal import read_journal
from semel.core.rows import RunRow, TurnRow
from semel.errors import ReplayError
from semel.store.store import Store
from semel.store.transaction import Transaction
from semel.testing import clock_reads
from semel.worker.loading import as_callback


class Replays:
    def __init__(self, store: Store, catalog: Catalog, fail: Callable[[Exception], None]) -> None:
        self._store, self._catalog, self._fail = store, catalog, fail
        # A replay covers all earlier turns, so one that falls behind need only do the latest.
        self._due: dict[tuple[str, int], RunRow] = {}
        self._task: asyncio.Task[None] | None = None

    def landed(self, tx: Transaction) -> None:
        for run in tx.rows(RunRow):
            before = tx.seen.get((RunRow, run.id))
            if before and run.turns > before.turns:
                if run.opening != before.opening:  # The journal that `continue_as_new` closed.
                    run = copy(run)
                    run.opening, run.turns = before.opening, run.opening
                self._due[run.id, run.opening] = run
        if self._due and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._catch_up(), name="semel replays")

    async def caught_up(self) -> None:
        if self._task is not None:
            await asyncio.shield(self._task)

    async def _catch_up(self) -> None:
        while self._due:
            run = self._due.pop(next(iter(self._due)))
            if (program := self._catalog.programs.get(run.workflow)) is None:
                continue
            turns = await self._store.turns(run, run.opening)
            try:
                if len(turns) == run.turns - run.opening:  # Or else it has been purged.
                    await as_callback(_Replay(program).check, run, turns)
            except Exception as problem:
                self._fail(problem)


class _Replay:
    """Stands for the program in one replay, to see what it returns: a journal does not check."""

    def __init__(self, program: Startable) -> None:
        self.name, self.raises, self._program = program.name, program.raises, program
        self._result: str | None = None

    async def execute(self, input: str) -> str:
        self._result = await self._program.execute(input)
        return self._result

    def check(self, run: RunRow, turns: list[TurnRow]) -> None:
        execution, (entries, _) = Execution(self, run, turns[0]), read_journal(turns[1:])
        mismatch = None
        with clock_reads.watching(self._program.__module__.partition(".")[0]) as reads:
            try:
                execution.replay(entries)
            except ReplayError as error:
                mismatch = error
            finally:
                execution.close()
        if reads:
            raise self._error(f"{reads[0]} reads the system clock. Use semel.now(), or a step.")
        if mismatch and mismatch.expected:
            where = f" at {mismatch.line}" if mismatch.line else ""
            raise self._differs(mismatch.expected, f"{mismatch.actual}{where}", mismatch.line)
        if mismatch:
            raise mismatch
        recorded = turns[-1].result
        same = self._program.signature.result.same
        if recorded and self._result and not same(recorded, self._result):
            raise self._differs(f"the result {recorded:.200}", f"{self._result:.200}")

    def _differs(self, first: str, again: str, line: str | None = None) -> ReplayError:
        return self._error(
            f"it first gave {first}, and on replay {again}. It depends on something outside its "
            "steps, such as chance, a global variable or I/O. Move that into a step.",
            expected=first,
            actual=again,
            line=line,
        )

    def _error(self, problem: str, **facts: str | None) -> ReplayError:
        return ReplayError(f"The workflow {self.name} is not deterministic: {problem}", **facts)
