"""Replays live runs, and reads entities, with code that is about to be deployed. It only reads."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from semel.api.catalog import Catalog
from semel.api.entities import kind_of
from semel.core.execution import Program, Sealed
from semel.core.matching import refusal
from semel.core.protocol import Wake
from semel.core.rows import EntityRow, MessageRow, RunRow, TurnRow
from semel.errors import InvalidValueError, ReplayError, RunNotFoundError
from semel.format1 import migration
from semel.store import queries
from semel.store.statuses import LIVE
from semel.store.store import Store
from semel.worker import loading
from semel.world.interface import Select, World

_PAGE = 200


@dataclass(frozen=True, slots=True)
class Checked:
    """One live run, or one entity whose state the code cannot read.

    `problem` is None if the code can carry the run on, or does not serve it.
    """

    run_id: str | None
    workflow: str
    """Or the entity's name."""
    served: bool
    problem: ReplayError | None
    version: int = 1
    patches: frozenset[str] = frozenset()
    """Those that are false in this run, which therefore needs their old branches."""
    key: str | None = None
    """The entity's."""


async def check(store: Store, catalog: Catalog) -> AsyncIterator[Checked]:
    async def load(program: Program, run: RunRow) -> Sealed:
        execution = _fed(await loading.load(store, program, run), run)
        unread = range(run.inbox_read + 1, run.inbox_count + 1)
        try:
            async for message in store.numbered(run, (MessageRow, run.id), unread):
                if type(message.input) is not Wake:
                    execution.feed(message.input, message.at, message.stamp)
        except BaseException:
            execution.close()
            raise
        return execution

    after = ""
    while runs := await _live_runs(store, after):
        after = runs[-1].id
        for run in runs:
            yield await _check(run, catalog, partial(load, run=run))
    for name, entity in catalog.entities.items():
        async for page in store.pages(Select(EntityRow, [("kind", "=", name)], "key", _PAGE)):
            for row in page:
                try:
                    kind_of(entity).read(row)
                except InvalidValueError as error:
                    yield Checked(None, name, True, refusal(str(error), None), key=row.key)


async def check_before_upgrade(world: World, catalog: Catalog) -> AsyncIterator[Checked]:
    """The same for the runs of a database that the earlier release may still be using."""

    async def load(program: Program, run: RunRow, turns: list[TurnRow]) -> Sealed:
        return _fed(await loading.replay(program, run, turns), run)

    async for run, turns in migration.live_runs(world):
        yield await _check(run, catalog, partial(load, run=run, turns=turns))


def _fed(loaded: loading.Loaded, run: RunRow) -> Sealed:
    """Even if nothing is recorded yet, its input must be readable."""
    try:
        for given in loaded.first_inputs:
            loaded.execution.feed(given, run.updated_at)
    except BaseException:
        loaded.execution.close()
        raise
    return loaded.execution


async def _live_runs(store: Store, after: str) -> list[RunRow]:
    """One statement reads every status, so a run that changes status meanwhile is not missed."""
    selects = (queries.runs_with_status(status, after, _PAGE) for status in LIVE)
    runs = [run for page in await store.read(*selects) for run in page]
    return sorted(runs, key=lambda run: run.id)[:_PAGE]


async def _check(
    run: RunRow, catalog: Catalog, load: Callable[[Program], Awaitable[Sealed]]
) -> Checked:
    program, problem = catalog.programs.get(run.route), None
    patches: frozenset[str] = frozenset()
    try:
        if program is not None:
            with closing(await load(program)) as execution:
                patches = frozenset(name for name, taken in execution.patches.items() if not taken)
    except ReplayError as error:
        problem = error
    except RunNotFoundError:  # It has ended and been purged meanwhile.
        pass
    served = program is not None
    return Checked(run.id, run.workflow, served, problem, run.workflow_version, patches)
