"""Bringing a run's code to where its journal ends."""

import asyncio
from collections.abc import Callable, Iterable
from typing import NamedTuple

from semel import format1
from semel.core.execution import Disturbed, Execution, Program, Sealed
from semel.core.filling import filled_in
from semel.core.journal import in_force, read_entries
from semel.core.protocol import Begin, Entry, Input, Rewound, RunHeader, Upgraded
from semel.core.rows import FORMAT, RunRow, TurnRow
from semel.errors import DatabaseError, ReplayError
from semel.store.store import Store
from semel.values.value import EMPTY

_ENTRIES_PER_SLICE = 500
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
    """Replay from cold."""
    turns = await store.turns(run, range(run.opening, run.turns))
    if len(turns) != run.turns - run.opening:
        raise DatabaseError(f"Run {run.id} lacks part of its journal. Restore it, or terminate it.")
    return await replay(program, run, turns, observe, on_disturbed)


async def replay(
    program: Program,
    run: RunRow,
    turns: list[TurnRow],
    observe: Observer = _ignore,
    on_disturbed: Disturbed = _ignore,
) -> Loaded:
    header, input = turns[0].header or RunHeader(), turns[0].input or EMPTY
    entries, again = in_force(recorded := entries_of(turns))
    filled = filled_in(recorded)
    kind: type[Execution] = Execution
    if turns[0].format != FORMAT:
        kind = format1.EXECUTIONS[0]
        for other in format1.EXECUTIONS:  # Try each unobserved, as only one may match.
            if await _matches(other(program, run, header, input, _ignore, dict(filled)), entries):
                kind = other
                break
    execution = kind(program, run, header, input, on_disturbed, filled)
    await _replay(execution, entries, observe)
    first_inputs = again or ([] if entries else [Begin(again=header.eager)])
    if turns[0].format != FORMAT and not any(type(entry.input) is Upgraded for entry in entries):
        first_inputs = [Upgraded(), *first_inputs]
    return Loaded(execution, header, first_inputs)


async def catch_up(
    store: Store, execution: Sealed, run: RunRow, turns: int, observe: Observer
) -> bool:
    """Replay only what other workers added to `turns` turns, unless a retry took some back."""
    entries = entries_of(await store.turns(run, range(turns, run.turns)))
    if any(isinstance(entry.input, Rewound) for entry in entries):
        return False
    try:
        await _replay(execution, entries, observe)
    except ReplayError:  # A replay from cold has the last word.
        return False
    return True


async def _matches(execution: Sealed, entries: list[Entry]) -> bool:
    try:
        await _replay(execution, entries, _ignore)
    except ReplayError:
        return False
    execution.close()
    return True


async def _replay(execution: Sealed, entries: list[Entry], observe: Observer) -> None:
    try:
        for position, recorded in enumerate(entries, 1):
            if entry := execution.replay(recorded):
                observe(entry)
            if position % _ENTRIES_PER_SLICE == 0:
                await asyncio.sleep(0)  # A long replay must not hold up the other runs.
    except BaseException:
        execution.close()
        raise
