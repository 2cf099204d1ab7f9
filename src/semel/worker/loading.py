"""Bringing a run's code to where its journal ends."""

import asyncio
from collections.abc import Callable

from semel.core.execution import Execution, Program
from semel.core.journal import Entry, In, Input, read_entries, read_journal
from semel.core.rows import RunRow
from semel.errors import DatabaseError
from semel.store.store import Store

_ENTRIES_PER_SLICE = 500


async def load(store: Store, program: Program, run: RunRow) -> tuple[Execution, list[Input]]:
    """Replay from cold. Also gives the inputs that a retry has left to be fed again."""
    turns = await store.turns(run, run.opening)
    if len(turns) != run.turns - run.opening:
        raise DatabaseError(f"Run {run.id} lacks part of its journal. Restore it, or terminate it.")
    entries, again = read_journal(turns[1:])
    execution = Execution(program, run, turns[0])
    execution.begins_again, execution.eager = execution.eager and len(turns) == 1, False
    await _replay(execution, entries)
    return execution, again


async def catch_up(store: Store, execution: Execution, run: RunRow, turns: int) -> bool:
    """Replay only what other workers added to `turns` turns, unless a retry took some back."""
    entries = [entry for turn in await store.turns(run, turns) for entry in read_entries(turn)]
    if any(entry.input.kind == In.REWIND for entry in entries):
        return False
    await _replay(execution, entries)
    return True


async def _replay(execution: Execution, entries: list[Entry]) -> None:
    try:
        for first in range(0, len(entries), _ENTRIES_PER_SLICE):
            await as_callback(execution.replay, entries[first : first + _ENTRIES_PER_SLICE])
    except BaseException:
        execution.close()
        raise


async def as_callback(function: Callable[..., object], *args: object) -> None:
    """Run workflow code after others have had their turn, and while no outer task is current."""
    loop = asyncio.get_running_loop()
    done: asyncio.Future[Exception | None] = loop.create_future()

    def run() -> None:
        if not done.cancelled():
            try:
                function(*args)
            except Exception as error:
                done.set_result(error)
            else:
                done.set_result(None)

    loop.call_soon(run)
    if error := await done:
        raise error
