"""Replays live runs against code that is about to be deployed. It only reads."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from semel.api.catalog import Catalog
from semel.core.execution import Program
from semel.core.rows import RunRow
from semel.errors import ReplayError, RunNotFoundError
from semel.format1 import migration
from semel.store import queries
from semel.store.statuses import LIVE
from semel.store.store import Store
from semel.worker import loading
from semel.world.interface import World

_PAGE = 200


@dataclass(frozen=True, slots=True)
class Checked:
    """One live run. `problem` is None if the code can carry it on, or does not serve it."""

    run_id: str
    workflow: str
    served: bool
    problem: ReplayError | None


async def check(store: Store, catalog: Catalog) -> AsyncIterator[Checked]:
    after = ""
    while runs := await _live_runs(store, after):
        after = runs[-1].id
        for run in runs:
            yield await _check(run, catalog, partial(loading.load, store, run=run))


async def check_before_upgrade(world: World, catalog: Catalog) -> AsyncIterator[Checked]:
    """The same, on a database that the earlier release may still be using."""
    async for run, turns in migration.live_runs(world):
        yield await _check(run, catalog, partial(loading.replay, run=run, turns=turns))


async def _live_runs(store: Store, after: str) -> list[RunRow]:
    """One statement reads every status, so a run that changes status meanwhile is not missed."""
    selects = (queries.runs_with_status(status, after, _PAGE) for status in LIVE)
    runs = [run for page in await store.read(*selects) for run in page]
    return sorted(runs, key=lambda run: run.id)[:_PAGE]


async def _check(
    run: RunRow, catalog: Catalog, load: Callable[[Program], Awaitable[loading.Loaded]]
) -> Checked:
    program, problem = catalog.programs.get(run.workflow), None
    try:
        if program is not None:
            execution, _, first_inputs = await load(program)
            with closing(execution):
                for given in first_inputs:  # If nothing is recorded, its input must be readable.
                    execution.feed(given, run.updated_at)
    except ReplayError as error:
        problem = error
    except RunNotFoundError:  # It has ended and been purged meanwhile.
        pass
    return Checked(run.id, run.workflow, program is not None, problem)
