"""Replays live runs, and reads entities, with code that is about to be deployed. It only reads."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from semel.api.catalog import Catalog
from semel.api.entities import kind_of
from semel.core.matching import refusal
from semel.core.protocol import Wake
from semel.core.rows import EntityRow, MessageRow, RunRow, TurnRow
from semel.core.sealed import Program, Sealed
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
    """A live run, an entity that the code cannot read, or the first of a kind that it lacks.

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
    async def load(program: Program, run: RunRow) -> frozenset[str]:
        loaded = await loading.load(store, program, run)
        with closing(loaded.execution) as execution:
            _begin(loaded, run)
            unread = range(run.inbox_read + 1, run.inbox_count + 1)
            async for message in store.numbered(run, (MessageRow, run.id), unread):
                if type(message.input) is not Wake:
                    execution.feed(message.input, message.at, message.stamp)
            return _old_branches(execution)

    after = ""
    while runs := await _live_runs(store, after):
        after = runs[-1].id
        for run in runs:
            yield await _check(run, catalog, partial(load, run=run))
    name = ""
    while stored := await store.select(queries.first_entity_after(name)):
        name = stored[0].kind
        if (entity := catalog.entities.get(name)) is None:
            yield Checked(None, name, False, None, key=stored[0].key)
            continue
        async for page in store.pages(Select(EntityRow, [("kind", "=", name)], "key", _PAGE)):
            for row in page:
                try:
                    kind_of(entity).read(row)
                except InvalidValueError as error:
                    yield Checked(None, name, True, refusal(str(error), None), key=row.key)


async def check_before_upgrade(world: World, catalog: Catalog) -> AsyncIterator[Checked]:
    """The same for the runs of a database that the earlier release may still be using."""

    async def load(program: Program, run: RunRow, turns: list[TurnRow]) -> frozenset[str]:
        loaded = await loading.replay(program, run, turns)
        with closing(loaded.execution) as execution:
            _begin(loaded, run)
            return _old_branches(execution)

    async for run, turns in migration.live_runs(world):
        yield await _check(run, catalog, partial(load, run=run, turns=turns))


def _begin(loaded: loading.Loaded, run: RunRow) -> None:
    """Even if nothing is recorded yet, its input must be readable."""
    for given in loaded.first_inputs:
        loaded.execution.feed(given, run.updated_at)


def _old_branches(execution: Sealed) -> frozenset[str]:
    return frozenset(name for name, taken in execution.patches.items() if not taken)


async def _live_runs(store: Store, after: str) -> list[RunRow]:
    """One statement reads every status, so a run that changes status meanwhile is not missed."""
    selects = (queries.runs_with_status(status, after, _PAGE) for status in LIVE)
    runs = [run for page in await store.read(*selects) for run in page]
    return sorted(runs, key=lambda run: run.id)[:_PAGE]


async def _check(
    run: RunRow, catalog: Catalog, load: Callable[[Program], Awaitable[frozenset[str]]]
) -> Checked:
    program, problem = catalog.programs.get(run.route), None
    patches: frozenset[str] = frozenset()
    try:
        if program is not None:
            patches = await load(program)
    except ReplayError as error:
        problem = error
    except RunNotFoundError:  # It has ended and been purged meanwhile.
        pass
    served = program is not None
    return Checked(run.id, run.workflow, served, problem, run.workflow_version, patches)
