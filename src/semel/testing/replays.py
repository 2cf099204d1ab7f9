"""Replays each run from cold after its turns, as a worker would after a restart."""

import asyncio
from collections.abc import Callable

from semel.api.catalog import Catalog
from semel.api.workflows import Startable
from semel.core.journal import in_force
from semel.core.protocol import Ending, EntityEntered
from semel.core.rows import RunRow, TurnRow
from semel.errors import ReplayError
from semel.store.events import JournalGrew
from semel.store.store import Store
from semel.testing import clock_reads
from semel.values.value import Value
from semel.worker import loading


class Replays:
    def __init__(self, store: Store, catalog: Catalog, fail: Callable[[Exception], None]) -> None:
        self._store, self._catalog, self._fail = store, catalog, fail
        # A replay covers all earlier turns, so one that falls behind need only do the latest.
        self._due: dict[tuple[str, int], JournalGrew] = {}
        self._task: asyncio.Task[None] | None = None

    def journal_grew(self, event: JournalGrew) -> None:
        self._due[event.run.id, event.turns.start] = event
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._catch_up(), name="semel replays")

    async def caught_up(self) -> None:
        if self._task is not None:
            await asyncio.shield(self._task)

    async def _catch_up(self) -> None:
        while self._due:
            event = self._due.pop(next(iter(self._due)))
            run = event.run
            if (program := self._catalog.programs.get(run.route)) is None:
                continue
            turns = await self._store.turns(run, event.turns)
            try:
                if len(turns) == len(event.turns):  # Or else it has been purged.
                    _Replay(program).check(run, turns)
            except Exception as problem:
                self._fail(problem)


class _Replay:
    """Stands for the program in one replay, to see what it returns: a journal does not check."""

    def __init__(self, program: Startable) -> None:
        self.name, self.raises, self._program = program.name, program.raises, program
        self.timeout = program.timeout
        self.version = program.version
        self._result: Value | None = None

    async def execute(self, input: Value) -> Ending:
        ending = await self._program.execute(input)
        self._result = ending.result
        return ending

    def check(self, run: RunRow, turns: list[TurnRow]) -> None:
        execution = loading.begin(self, run, turns[0], lambda _: None)
        entries = in_force(loading.entries_of(turns))
        if any(type(e.input) is EntityEntered and not e.input.state for e in entries):
            return  # The state with which it began is gone by now.
        mismatch = None
        with clock_reads.watching(self._program.__module__.partition(".")[0]) as reads:
            try:
                for entry in entries:
                    execution.replay(entry)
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
            raise self._differs(f"the result {recorded.show():.200}", f"{self._result.show():.200}")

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
