"""Runs or effects that match a filter: to count, to go through, or to act on."""

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Generic, TypedDict, TypeVar, Unpack

from semel.client.records import EffectInfo, RunInfo
from semel.client.run import Run, Services, signed
from semel.core.ledger import reports
from semel.core.ledger.outcomes import Abandoned, Absent, Unknown
from semel.core.protocol import Status
from semel.core.rows import EffectRow, EffectState, RunRow
from semel.errors import (
    ClientClosedError,
    DatabaseError,
    EffectStateError,
    InvalidValueError,
    RunStateError,
    SemelError,
    UsageError,
)
from semel.limits import check_count, check_name, check_words
from semel.store import listing, queries
from semel.store.filters import ALWAYS, EffectFilter, Period, RunFilter
from semel.store.ops import effects
from semel.times import Duration, Millis, from_datetime, to_datetime, to_millis
from semel.world.interface import Select

T = TypeVar("T")
Times = Duration | tuple[datetime | None, datetime | None]
"""How far back, such as `"2h"`; or from when, and until when."""
Progress = Callable[["Bulk"], None] | None

_PAGE, _AT_ONCE = 1000, 25
_LONGEST_WAIT_FOR_WORKERS = 5.0


@dataclass
class Bulk:
    """What an action on many has come to."""

    done: int = 0
    skipped: dict[str, str] = field(default_factory=dict)
    """Why each was refused, by its id or key."""
    last: str | None = None
    """To go on from here, after an interruption or a `limit`, pass this as `after`."""
    finished: bool = False


class BulkOptions(TypedDict, total=False):
    by: str | None
    reason: str
    after: str | None
    limit: int | None
    progress: Progress


@dataclass(frozen=True, slots=True)
class Cause:
    """The runs of a workflow that have one error, but for its ids and numbers."""

    workflow: str
    error: str
    """Pass it to `Client.find` as `error=`."""
    count: int


class Selection(ABC, Generic[T]):
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store

    @abstractmethod
    async def page(self, limit: int = 100, after: str | None = None) -> list[T]:
        """For the next page, pass the last one's id or key as `after`."""

    @abstractmethod
    async def count(self, *, quickly_up_to: int | None = None) -> int:
        """With `quickly_up_to`, a count that would take long stops there."""

    @abstractmethod
    def _name(self, item: T) -> str: ...

    async def __aiter__(self) -> AsyncIterator[T]:
        after = None
        while page := await self.page(_PAGE, after):
            for item in page:
                yield item
            after = self._name(page[-1])

    async def _each(
        self,
        act: Callable[[T], Awaitable[object]],
        after: str | None,
        limit: int | None,
        progress: Progress,
    ) -> Bulk:
        """A few at a time, and at most half of the time, so that live traffic goes on."""
        bulk, clock = Bulk(last=after), asyncio.get_running_loop().time
        left = math.inf if limit is None else check_count(limit, "limit")

        async def attempt(item: T) -> None:
            try:
                await act(item)
            except (DatabaseError, ClientClosedError):
                raise
            except SemelError as refusal:
                bulk.skipped[self._name(item)] = str(refusal)
            else:
                bulk.done += 1

        while left and not bulk.finished:
            page = await self.page(wanted := int(min(_PAGE, left)), bulk.last)
            for first in range(0, len(page), _AT_ONCE):
                began_at, few = clock(), page[first : first + _AT_ONCE]
                await asyncio.gather(*map(attempt, few))
                bulk.last = self._name(few[-1])
                if progress is not None:
                    progress(bulk)
                await asyncio.sleep(clock() - began_at)
                await self._let_workers_catch_up(few)
            left, bulk.finished = left - len(page), len(page) < wanted
        return bulk

    async def _let_workers_catch_up(self, items: list[T]) -> None:
        """Only runs come to stand in a queue."""
        return


class Runs(Selection[RunInfo]):
    """Get one from `Client.find`. `async for` gives them, newest first.

    Each action skips the runs that refuse it, and says which. Repeating one is harmless.
    """

    def __init__(self, services: Services, wanted: RunFilter) -> None:
        super().__init__(services)
        self._wanted = wanted

    def _name(self, item: RunInfo) -> str:
        return item.id

    async def page(self, limit: int = 100, after: str | None = None) -> list[RunInfo]:
        found = await listing.runs(self._store, self._wanted, limit, after)
        has_live = any(run.ended_at is None for run in found)
        served = await self._store.served_workflows() if has_live else ()
        return [RunInfo.of(run, served) for run in found]

    async def count(self, *, quickly_up_to: int | None = None) -> int:
        """With `quickly_up_to`, a count that would take long stops there."""
        if quickly_up_to is None or self._wanted.is_quick_to_count:
            return (await self._store.count(Select(RunRow, self._wanted.conditions())))[0]
        if not self._wanted.others():
            return len(await listing.runs(self._store, self._wanted, quickly_up_to, None))
        capped = Select(RunRow, self._wanted.conditions(), limit=quickly_up_to)
        return (await self._store.count(capped))[0]

    async def causes(self, limit: int = 20) -> list[Cause]:
        """Those that have an error, grouped by it, the commonest first."""
        where = replace(self._wanted, error=self._wanted.error or "").conditions()
        grouped = Select(RunRow, where, "n DESC", limit, count=True, group=["workflow", "cause"])
        return [Cause(*row) for row in (await self._store.read(grouped))[0]]

    async def retry(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.retry`. A failed child is skipped, and is retried with its parent."""

        async def retry(run: Run[object], by: str | None, reason: str) -> None:
            row = await self._store.get(RunRow, run.id)
            if row and row.status == Status.FAILED and row.parent_ref is not None:
                raise RunStateError(
                    f"Run {run.id} is a child, and run {row.parent} may have made up for its "
                    "failure. Retry that one, or this one by its id.",
                    run_id=run.id,
                )
            await run.retry(by=by, reason=reason)

        return await self._control(retry, **options)

    async def cancel(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.cancel`."""
        return await self._control(Run.cancel, **options)

    async def terminate(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.terminate`."""
        return await self._control(Run.terminate, **options)

    async def pause(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.pause`."""
        return await self._control(Run.pause, **options)

    async def resume(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.resume`."""
        return await self._control(Run.resume, **options)

    async def dismiss(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.dismiss`."""
        return await self._control(Run.dismiss, **options)

    async def delete(self, **options: Unpack[BulkOptions]) -> Bulk:
        """See `Run.delete`. Nothing is left on which to record who did it."""
        return await self._control(lambda run, **_: run.delete(), **options)

    async def _control(
        self,
        action: Callable[..., Awaitable[None]],
        by: str | None = None,
        reason: str = "",
        after: str | None = None,
        limit: int | None = None,
        progress: Progress = None,
    ) -> Bulk:
        signed(by, reason)  # A bad name is the caller's mistake, and not each run's.

        def act(info: RunInfo) -> Awaitable[None]:
            return action(Run(self._services, info.id), by=by, reason=reason)

        return await self._each(act, after, limit, progress)

    async def _let_workers_catch_up(self, items: list[RunInfo]) -> None:
        """New runs would have to queue behind all that were retried or resumed before them."""
        store = self._store
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_FOR_WORKERS):
                while True:
                    runs = await store.select(queries.runs_by_id(item.id for item in items))
                    due = {r.route for r in runs if r.due_at and r.due_at <= store.now()}
                    if not due or due.isdisjoint(await store.served_workflows()):
                        return
                    await asyncio.sleep(0.02)


class Effects(Selection[EffectInfo]):
    """Get one from `Client.find_effects`. `async for` gives them, by key."""

    def __init__(self, services: Services, wanted: EffectFilter) -> None:
        super().__init__(services)
        self._wanted = wanted

    def _name(self, item: EffectInfo) -> str:
        return item.key

    async def page(self, limit: int = 100, after: str | None = None) -> list[EffectInfo]:
        entries = await listing.effects(self._store, self._wanted, limit, after)
        return list(map(EffectInfo.of, entries))

    async def count(self, *, quickly_up_to: int | None = None) -> int:
        most = None if self._wanted.is_quick_to_count else quickly_up_to
        counting = Select(EffectRow, self._wanted.conditions(), limit=most)
        return (await self._store.count(counting))[0]

    async def resolve(
        self,
        outcome: Absent | Abandoned | Unknown,
        *,
        as_of: datetime,
        by: str,
        reason: str,
        after: str | None = None,
        limit: int | None = None,
        progress: Progress = None,
    ) -> Bulk:
        """`Client.resolve` for each that is in doubt. For receipts, use `Client.audit`.

        `as_of` is when you looked at the provider. An entry that has changed since is skipped.
        """
        if not isinstance(outcome, Absent | Abandoned | Unknown):
            raise UsageError(
                f"Give Absent(), Abandoned() or Unknown(); got {outcome!r:.80}. "
                "To record receipts, use audit with settle=True."
            )
        who, why = check_words(by, "The name"), check_words(reason, "The reason")
        looked_at = to_datetime(from_datetime(as_of, "as_of"))

        async def act(entry: EffectInfo) -> None:
            if entry.state not in (EffectState.UNKNOWN, EffectState.NEEDS_RECONCILIATION):
                raise EffectStateError(f"Effect {entry.key!r} is not in doubt.", key=entry.key)
            if entry.history[-1].at > looked_at:
                raise EffectStateError(f"Effect {entry.key!r} has changed since.", key=entry.key)
            report = reports.Resolved(outcome, entry.revision, why)
            await self._store.request(effects.record, entry.key, who, report)

        return await self._each(act, after, limit, progress)


def period_of(times: Times | None, now: Millis, what: str) -> Period:
    if times is None:
        return ALWAYS
    if not isinstance(times, tuple | list | datetime):
        return now - to_millis(times, what), None
    if isinstance(times, datetime) or len(times) != 2:
        raise InvalidValueError(
            f"{what} takes a duration, or a pair (from, until). Either may be None."
        )
    first, end = (None if at is None else from_datetime(at, what) for at in times)
    return first, end


def member(kind: type[StrEnum], value: str | None) -> str | None:
    if value is not None and value not in list(kind):
        raise InvalidValueError(f"{value!r:.80} is not one of: {', '.join(kind)}.")
    return value


def part(text: str | None, what: str) -> str | None:
    """Pages shorten an id to an ellipsis and its end, and people paste that."""
    return None if text is None else check_name(check_name(text, what).strip().strip("…"), what)


def names(given: Iterable[str] | None, what: str) -> list[str] | None:
    if isinstance(given, str):
        raise InvalidValueError(f"{what} takes a list.")
    return None if given is None else [check_name(name, what) for name in given]
