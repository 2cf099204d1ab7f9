"""The client that a test uses: the whole of `semel.Client`, with time and faults in its hands."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from semel.api.catalog import Catalog, Servable
from semel.client.client import Client
from semel.client.run import Services
from semel.client.watcher import Watcher
from semel.errors import ClientClosedError, UsageError
from semel.store.store import Store
from semel.testing.faults import Faults, Target
from semel.testing.harness import Harness, Options
from semel.testing.process import SETTINGS
from semel.testing.world import Database, KitWorld
from semel.times import Duration, from_datetime, to_datetime, to_millis
from semel.values.value import Value
from semel.worker.host import Host


class _SkippingWatcher(Watcher):
    def __init__(self, store: Store, harness: Harness) -> None:
        super().__init__(store)
        self._harness = harness

    async def result(self, run_id: str) -> Value:
        self._store.check_usable()
        return await self._harness.result(run_id, super().result(run_id))


class Kit(Client):
    """A `Client` with a clock and faults. Get one from `connect`, or the `semel_client` fixture."""

    def __init__(self, catalog: Catalog, start_at: int | None, options: Options) -> None:
        self._served, self._options, self._faults = catalog, options, Faults()
        self._exits = AsyncExitStack()
        folder = self._exits.enter_context(TemporaryDirectory(prefix="semel-"))
        self._database = Database(Path(folder, "semel.db"), start_at)
        self._opened: Harness | None = None
        # It serves nothing itself: its worker has a connection of its own, for a crash to cut.
        super().__init__(KitWorld(self._database), Catalog(()), SETTINGS, Host())

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        async with self._exits as exits:
            exits.push_async_callback(super().__aexit__)
            harness = Harness(
                self._database, self._store, self._served, self._faults, self._options
            )
            exits.push_async_callback(harness.close)
            self._opened, self._catalog = harness, self._served
            watcher = _SkippingWatcher(self._store, harness)
            self._open = Services(self._store, watcher, self._services.stream_watcher, self._served)
            await harness.open()
            self._exits = exits.pop_all()
        return self

    async def __aexit__(self, *raised: object) -> None:
        harness = self._harness
        await self._exits.aclose()
        if not any(raised):
            harness.check_ending()

    @property
    def _harness(self) -> Harness:
        if self._opened is None:
            raise ClientClosedError("Open the kit first: `async with semel.testing.connect()`.")
        self._store.check_usable()
        return self._opened

    def now(self) -> datetime:
        """The time by the clock that workflows see."""
        return to_datetime(self._database.now())

    async def until_idle(self) -> None:
        """Wait until every run has ended or is waiting, without skipping any time."""
        await self._harness.until_idle()

    async def skip(self, until: Duration | datetime, *, wait: bool = True) -> None:
        """Move the clock on by a duration or to a moment, running what falls due on the way.

        The clock does not skip while a step runs. With `wait=False` it jumps at once, in one go.
        """
        harness = self._harness
        if wait:
            await harness.until_idle()
        if not isinstance(until, datetime):
            moment = self._database.now() + to_millis(until, "The time to skip")
        elif (moment := from_datetime(until, "The moment to skip to")) < self._database.now():
            raise UsageError(f"The clock cannot go back from {self.now()} to {until}.")
        if wait:
            await harness.skip_to(moment)
        else:
            harness.jump_to(moment)

    def replace(self, step: Target, function: Callable[..., Any]) -> None:
        """Run `function`, plain or async, in place of a step's or an effect's own."""
        self._faults.replace(step, function)

    def lose_response(self, effect: Target, *, times: int = 1) -> None:
        """Let the next call do its work, and then raise as if the connection had dropped."""
        self._faults.arrange("lose_response", effect, times)

    def crash_before(self, step: Target, *, times: int = 1) -> None:
        """Crash the worker as the next call is about to begin. A new one takes over."""
        self._faults.arrange("crash_before", step, times)

    def crash_after(self, step: Target, *, times: int = 1) -> None:
        """Crash the worker when the next call has done its work, and before that is recorded."""
        self._faults.arrange("crash_after", step, times)

    async def crash(self) -> None:
        """Crash the worker now, and return once a new one has started."""
        await self._harness.crash()


def connect(
    *,
    serve: Iterable[Servable] | Servable = (),
    start_at: datetime | None = None,
    patience: Duration = "5s",
    check_replay: bool = True,
) -> Kit:
    """Run workflows on the real engine and a database that is thrown away afterwards.

        async with semel.testing.connect(serve=[process_order]) as client:
            client.lose_response(charge)
            label = await client.call(process_order(order))

    Whenever the test awaits a result and every run is waiting, the clock skips to the next timer.

    Args:
        serve: As for `semel.connect`.
        start_at: What the clock shows at first. The default is the real time.
        patience: How long, in real time, the test may await a result with every run waiting and
            no timer set, before it fails with what each run waits on.
        check_replay: Whether to replay each run from cold after its turns, and raise
            `ReplayError` if its workflow is not deterministic.
    """
    start = None if start_at is None else from_datetime(start_at, "start_at")
    return Kit(Catalog(serve), start, Options(to_millis(patience, "patience"), check_replay))


async def crash_at_every_point(
    scenario: Callable[[Kit], Awaitable[object]],
    *,
    serve: Iterable[Servable] | Servable,
    **options: Any,
) -> list[str]:
    """Run a scenario without a crash, then once for each point at which its worker could crash.

    The points are after each call of a step or an effect, and after each of the worker's commits.
    Each time, `scenario` gets a new kit, made with these options; it should make its own stand-ins
    and assert what must hold. Gives the points that were tried.
    """
    served = list(serve) if isinstance(serve, Iterator) else serve

    async def attempt(point: str | None) -> list[str]:
        kit = connect(serve=served, **options)
        kit._faults.crash_point = point
        try:
            async with kit:
                await scenario(kit)
        except BaseException as error:  # pytest's own failures are not `Exception`s.
            error.add_note(f"The worker crashed {point}." if point else "No crash had been made.")
            raise
        return kit._faults.points

    points = await attempt(None)
    if not points:
        raise UsageError("The scenario ran no workflow. Start one, and await its result.")
    # Commits are shared differently from run to run, so the last may not always be reached.
    return [point for point in points if point in await attempt(point)]
