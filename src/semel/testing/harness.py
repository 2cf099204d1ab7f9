"""Everything behind a test's client: its worker, its clock and its checks."""

import asyncio
from collections.abc import Awaitable, Coroutine
from copy import copy
from dataclasses import dataclass
from typing import Any, TypeVar

from semel.api.catalog import Catalog
from semel.client.records import RunInfo
from semel.core import rows
from semel.errors import ReplayError
from semel.store import queries
from semel.store.events import JournalGrew, RunBlocked
from semel.store.ops import ownership
from semel.store.store import Store, until_set
from semel.testing.faults import Faults
from semel.testing.process import Process
from semel.testing.replays import Replays
from semel.testing.world import Database
from semel.times import SECOND, Millis
from semel.worker.ticker import keep_ticking

T = TypeVar("T")
_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Options:
    patience: Millis
    check_replay: bool


class Harness:
    def __init__(
        self, database: Database, store: Store, catalog: Catalog, faults: Faults, options: Options
    ) -> None:
        self._database, self._store, self._catalog = database, store, catalog
        self._faults, self._options = faults, options
        self._replays = Replays(store, catalog, self._fail)
        self._processes: list[Process] = []
        self._up = asyncio.Event()
        self._failure: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self._failure_was_raised = False
        self._serving = self._spawn(self._serve())
        self._tickers: list[asyncio.Task[None]] = []
        self._skipping: asyncio.Task[None] | None = None
        self._awaited: list[str] = []

    async def open(self) -> None:
        self._restart_tickers()
        await self._unless_failed(self._up.wait())

    async def close(self) -> None:
        tasks = [self._serving, *self._tickers, *filter(None, [self._skipping])]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self._replays.caught_up()

    def check_ending(self) -> None:
        """Raise what went wrong while the test was not looking."""
        if self._failure_was_raised:
            return
        if self._failure.done():
            raise self._failure.result()
        self._faults.check_all_struck()
        self._faults.check_names_matched()

    async def crash(self) -> None:
        await self._unless_failed(self._up.wait())
        self._processes[-1].crash()
        self._up.clear()
        await self._unless_failed(self._up.wait())

    async def until_idle(self) -> Millis | None:
        return await self._unless_failed(self._idle())

    async def skip_to(self, moment: Millis) -> None:
        """Stop at everything that falls due on the way."""
        while (due_at := await self.until_idle()) is not None and due_at <= moment:
            self.jump_to(due_at)
        self.jump_to(moment)

    def jump_to(self, moment: Millis) -> None:
        self._database.jump_to(moment)
        self._processes[-1].notice_the_time()
        self._restart_tickers()

    async def result(self, run_id: str, ending: Awaitable[T]) -> T:
        """Let time skip for as long as the test awaits any run."""
        self._awaited.append(run_id)
        if self._skipping is None:
            self._skipping = self._spawn(self._keep_skipping())
        try:
            return await self._unless_failed(ending)
        finally:
            self._awaited.remove(run_id)
            if not self._awaited and self._skipping is not None:
                self._skipping.cancel()
                self._skipping = None
            self._database.announce()

    async def _unless_failed(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        either: list[asyncio.Future[Any]] = [task, self._failure]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            await self._replays.caught_up()
        finally:
            if not task.cancel() and not task.cancelled():
                task.exception()  # The failure below may take its place.
        if self._failure.done():
            self._failure_was_raised = True
            raise self._failure.result()
        return task.result()

    async def _serve(self) -> None:
        # Tickers sleep by the real clock, so they run here, where a jump can restart them.
        served = copy(self._catalog)
        served.schedules = {}
        while True:
            process = Process(self._database, served, self._faults, self._subscribe)
            self._processes.append(process)
            try:
                await process.start()
                self._up.set()
                await process.crashed.wait()
                self._up.clear()
            finally:
                stopping = asyncio.create_task(process.stop())
                try:
                    await asyncio.shield(stopping)
                finally:  # The test may end in the middle of a crash.
                    await stopping
            await self._store.request(ownership.retire, process.id)

    def _restart_tickers(self) -> None:
        for ticker in self._tickers:
            ticker.cancel()
        schedules = self._catalog.schedules.values()
        self._tickers = [self._spawn(keep_ticking(self._store, each)) for each in schedules]

    async def _keep_skipping(self) -> None:
        while True:
            due_at = await self._idle()
            changed = self._database.changed
            awaited = await self._store.select(queries.runs_by_id(self._awaited))
            if changed.is_set():
                continue
            if any(run.ended_at is not None for run in awaited):  # The test goes on from here.
                await changed.wait()
            elif due_at is not None:
                self.jump_to(due_at)
            else:
                await until_set(changed, at_most=self._options.patience / SECOND)
                if not changed.is_set():
                    raise await self._stuck()

    async def _idle(self) -> Millis | None:
        """Wait until nothing can happen before time passes. Gives when the next thing is due."""
        database, schedules = self._database, self._catalog.schedules
        while True:
            await self._up.wait()
            changed = database.changed
            runs, effects, first, ticked = await self._store.read(
                queries.any_held(rows.RunRow),
                queries.any_held(rows.EffectRow),
                queries.next_due_run(list(self._catalog.programs)),
                queries.schedules(),
            )
            moments = [run.due_at for run in first]
            moments += [schedules[row.name].next_after(row.last_tick) for row in ticked]
            due_at: Millis | None = min((at for at in moments if at is not None), default=None)
            busy = runs or effects or any(process.threads for process in self._processes)
            due = len(ticked) < len(schedules) or (due_at is not None and due_at <= database.now())
            if not (busy or due or changed.is_set()):
                return due_at
            await changed.wait()

    async def _stuck(self) -> AssertionError:
        live = await self._store.select(queries.live_runs(_SHOWN))
        waits = [
            f"  {run.workflow} ({run.id}) is {run.status}"
            + (f" on {run.waiting_on}" if run.waiting_on else "")
            for run in (RunInfo.of(row, self._catalog.programs) for row in live)
        ]
        lines = ["The test awaits a result, but no timer is set and every run waits:", *waits]
        unresolved = queries.effects_in_state(rows.EffectState.NEEDS_RECONCILIATION, _SHOWN)
        if effects := await self._store.select(unresolved):
            lines.append("These effects need a reconciler, `dedupes=` or `client.resolve`:")
            lines += [f"  {effect.key}: {effect.reason}" for effect in effects]
        return AssertionError("\n".join(lines))

    def _subscribe(self, store: Store) -> None:
        if self._options.check_replay:
            store.subscribe(JournalGrew, self._replays.journal_grew)
        store.subscribe(RunBlocked, self._blocked)

    def _blocked(self, event: RunBlocked) -> None:
        if error := event.run.error:
            self._fail(
                ReplayError(f"The workflow {event.run.workflow} is blocked. {error['message']}")
            )

    def _fail(self, problem: Exception) -> None:
        if not self._failure.done():
            self._failure.set_result(problem)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        def report(task: "asyncio.Task[None]") -> None:
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._fail(error)

        task = asyncio.create_task(work, name="semel test kit")
        task.add_done_callback(report)
        return task
