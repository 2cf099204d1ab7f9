"""Bringing a run's code to where its journal ends."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from functools import partial
from itertools import count
from typing import NamedTuple

from semel import format1
from semel.core.execution import Execution
from semel.core.journal import Outline, read_entries
from semel.core.protocol import Begin, EntityEntered, Entry, Input, Rewound, RunHeader, Upgraded
from semel.core.rows import FORMAT, EntityRow, RunRow, TurnRow
from semel.core.sealed import Disturbed, Program, Sealed
from semel.core.sizes import unload
from semel.errors import DatabaseError, ReplayError, RunNotFoundError
from semel.store import queries
from semel.store.store import Store
from semel.values.value import EMPTY, Value
from semel.world.interface import Select

_ENTRIES_PER_SLICE = 1000
Observer = Callable[[Entry], None]


class Loaded(NamedTuple):
    execution: Sealed
    header: RunHeader
    first_inputs: list[Input]
    """What to feed before anything else: the beginning, or what a retry has left."""


def _ignore(_: object) -> None:
    pass


def entries_of(turns: Iterable[TurnRow]) -> list[Entry]:
    return [
        entry
        for turn in turns
        if turn.entries is not None
        for entry in (read_entries(turn.entries) if turn.format == FORMAT else format1.read(turn))
    ]


def begin(program: Program, run: RunRow, opening: TurnRow, on_disturbed: Disturbed) -> Sealed:
    return Execution(
        program, run, opening.header or RunHeader(), opening.input or EMPTY, on_disturbed
    )


async def load(
    store: Store,
    program: Program,
    run: RunRow,
    observe: Observer = _ignore,
    on_disturbed: Disturbed = _ignore,
) -> Loaded:
    """Replay from cold. A journal of more than a page is read twice, and never held whole."""
    numbers = range(run.opening, run.turns)
    turns, rest = await store.page(run, (TurnRow, run.id), numbers)

    async def journal() -> AsyncIterator[TurnRow]:
        count = len(turns)
        for turn in turns:
            yield turn
        async for turn in store.numbered(run, (TurnRow, run.id), rest):
            count += 1
            yield turn
        if count != len(numbers):
            await store.run(run.id)  # It may just have been purged.
            raise DatabaseError(
                f"Run {run.id} lacks part of its journal. Restore it, or terminate it."
            )

    return await _load(program, run, journal, partial(_state, store, run), observe, on_disturbed)


async def replay(program: Program, run: RunRow, turns: list[TurnRow]) -> Loaded:
    """The same for a journal of format 1 that is in memory."""

    async def journal() -> AsyncIterator[TurnRow]:
        for turn in turns:
            yield turn

    return await _load(program, run, journal, None, _ignore, _ignore)


async def _load(
    program: Program,
    run: RunRow,
    journal: Callable[[], AsyncIterator[TurnRow]],
    state: Callable[[], Awaitable[Value]] | None,
    observe: Observer,
    on_disturbed: Disturbed,
) -> Loaded:
    outline, opening = Outline(), None
    async for turn in journal():
        opening = opening or turn
        outline.add(entries_of([turn]))
    assert opening is not None
    header, input = opening.header or RunHeader(), opening.input or EMPTY

    async def entries() -> AsyncIterator[Entry]:
        positions, in_force = count(), set(outline.in_force)
        async for turn in journal():
            for entry in entries_of([turn]):
                if next(positions) in in_force:
                    if type(entry.input) is EntityEntered and not entry.input.state and state:
                        entry.input.state = await state()
                    yield entry

    kind: type[Execution] = Execution
    if opening.format != FORMAT:
        kind = format1.EXECUTIONS[0]
        for other in format1.EXECUTIONS:  # Try each unobserved, as only one may match.
            trial = other(program, run, header, input, _ignore, dict(outline.filled))
            if await _matches(trial, entries()):
                kind = other
                break
    execution = kind(program, run, header, input, on_disturbed, outline.filled)
    await _replay(execution, entries(), observe)
    first_inputs = outline.again or ([] if outline.in_force else [Begin(again=header.eager)])
    if opening.format != FORMAT and not outline.is_upgraded:
        first_inputs = [Upgraded(), *first_inputs]
    return Loaded(execution, header, first_inputs)


async def _state(store: Store, run: RunRow) -> Value:
    """An entity still has the state with which its operation began, for as long as that lives."""
    (entity,), runs = await store.read(
        Select(EntityRow, keys=[run.entity or ()]), queries.runs_by_id([run.id])
    )
    if not runs or runs[0].ended_at is not None:
        raise RunNotFoundError(f"Run {run.id} has just ended.", run_id=run.id)
    state: Value = entity.state
    return state


async def catch_up(
    store: Store, execution: Sealed, run: RunRow, turns: int, observe: Observer
) -> bool:
    """Replay only what other workers added to `turns` turns, if that is a page without a retry."""
    added, rest = await store.page(run, (TurnRow, run.id), range(turns, run.turns))
    entries = entries_of(added)
    if rest or any(isinstance(entry.input, Rewound | EntityEntered) for entry in entries):
        return False

    async def each() -> AsyncIterator[Entry]:
        for entry in entries:
            yield entry

    try:
        await _replay(execution, each(), observe)
    except ReplayError:  # A replay from cold has the last word.
        return False
    return True


async def _matches(execution: Sealed, entries: AsyncIterator[Entry]) -> bool:
    try:
        await _replay(execution, entries, _ignore)
    except ReplayError:
        return False
    execution.close()
    return True


async def _replay(execution: Sealed, entries: AsyncIterator[Entry], observe: Observer) -> None:
    work = 0
    try:
        async for recorded in entries:
            if entry := execution.replay(recorded):
                observe(entry)
                unload(entry)
            if (work := work + 1 + len(recorded.commands)) >= _ENTRIES_PER_SLICE:
                work = 0
                await asyncio.sleep(0)  # A long replay must not hold up the other runs.
    except BaseException:
        execution.close()
        raise
