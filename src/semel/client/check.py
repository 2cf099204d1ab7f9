"""Replays live runs against code that is about to be deployed. It only reads."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from semel.api.catalog import Catalog
from semel.core.execution import Execution, Program
from semel.core.journal import In, Input
from semel.core.rows import RunRow
from semel.errors import ReplayError, RunNotFoundError
from semel.store.statuses import LIVE
from semel.store.store import Store
from semel.worker import loading
from semel.world.interface import Select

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
            program = catalog.programs.get(run.workflow)
            problem = await _replay(store, program, run) if program else None
            yield Checked(run.id, run.workflow, program is not None, problem)


async def _live_runs(store: Store, after: str) -> list[RunRow]:
    """One statement reads every status, so a run that changes status meanwhile is not missed."""
    selects = (Select(RunRow, [("status", "=", s), ("id", ">", after)], "id", _PAGE) for s in LIVE)
    runs = [run for page in await store.read(*selects) for run in page]
    return sorted(runs, key=lambda run: run.id)[:_PAGE]


async def _replay(store: Store, program: Program, run: RunRow) -> ReplayError | None:
    execution: Execution | None = None
    try:
        execution, _ = await loading.load(store, program, run)
        if not execution.begun:  # Nothing is recorded yet, but its input must still be readable.
            await loading.as_callback(execution.feed, Input(In.BEGIN), store.now())
    except ReplayError as problem:
        return problem
    except RunNotFoundError:  # It has ended and been purged meanwhile.
        pass
    finally:
        if execution is not None:
            execution.close()
    return None
