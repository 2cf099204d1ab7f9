"""A World as clients and workers use it: operations in, rows out, and outages waited out."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import Any, TypeVar

from semel.core.ids import Ids
from semel.core.rows import MessageRow, RunRow, TokenRow, TurnRow
from semel.core.sizes import PAGE_BYTES
from semel.errors import ClientClosedError, DatabaseUnavailableError, UsageError
from semel.store import queries
from semel.store.committer import Committer, Invocation, Outage, Request, commit_within
from semel.store.events import Event, OthersConcerned
from semel.store.lookups import Lookups, page_size
from semel.store.ops.inbox import run_not_found
from semel.world.interface import BusyError, Notification, RowId, RowT, Select, TooSlowError, World

T = TypeVar("T")
E = TypeVar("E", bound=Event)
PATIENCE = 30.0
"""Seconds for which a client's request waits for a database that is away. A worker's never ends."""

# Nothing tells semel when a caller commits. It mostly does so soon, and polling finds the rest.
_NOTIFY_AFTER_EXTERNAL = (0.003, 0.015, 0.06, 0.25)
_LARGE_COLUMNS = {TurnRow: ("header", "entries", "input", "result"), MessageRow: ("input",)}
_SIZES_AT_ONCE = 256


class Store:
    def __init__(self, world: World, random_hex: Callable[[int], str]) -> None:
        self.world, self.now = world, world.now
        self.ids = Ids(world.now, random_hex)
        self._subscribers: defaultdict[type, list[Callable[[Any], None]]] = defaultdict(list)
        self.on_notifications: list[Callable[[Collection[Notification]], None]] = []
        self.committer = Committer(world, self.ids, self._publish)
        self._lookups = Lookups(self.read)
        self._loop = asyncio.get_running_loop()
        self._listening: asyncio.Task[None] | None = None
        self._closed = False

    async def close(self, patience: float = 5) -> None:
        try:
            await self.committer.close(patience)
        finally:
            self._closed = True
            if self._listening is not None:
                self._listening.cancel()
                await asyncio.wait([self._listening], timeout=1)
            await self.world.close()

    def subscribe(self, kind: type[E], subscriber: Callable[[E], None]) -> None:
        """Hear of what this process commits, before those who asked for it are answered."""
        self._subscribers[kind].append(subscriber)

    def listen(self) -> None:
        """Begin to hear other processes' notifications. A client that never waits need not."""
        if self._listening is None and not self._closed:
            self._listening = asyncio.create_task(
                self.world.listen(self._heard), name="semel notifications"
            )

    def submit(
        self, operation: Callable[..., T], *args: Any, size: int = 0, patience: float | None = None
    ) -> "asyncio.Future[T]":
        """Queue `operation(tx, *args)`. The future has its outcome once that is on disk."""
        future = self._loop.create_future()
        gives_up_at = None if patience is None else self._loop.time() + patience
        self.committer.submit(Request((operation, args), future, size, gives_up_at))
        return future

    def request(
        self, operation: Callable[..., T], *args: Any, size: int = 0, transaction: object = None
    ) -> Awaitable[T]:
        """`submit`, for a caller who would rather have an error than wait for ever."""
        self.check_usable()
        if transaction is not None:
            return self._within(transaction, (operation, args))
        return self.submit(operation, *args, size=size, patience=PATIENCE)

    async def _within(self, transaction: object, operation: Invocation) -> Any:
        outcome = await commit_within(self.world, self.ids, transaction, operation, PATIENCE)
        for delay in _NOTIFY_AFTER_EXTERNAL:
            self._loop.call_later(delay, self._heard, (Notification.WORK, Notification.MAIL))
            self._loop.call_later(delay, self.world.notify, (Notification.WORK, Notification.MAIL))
        return outcome

    async def count(self, *selects: Select[Any]) -> list[int]:
        return [rows[0] for rows in await self.read(*(replace(s, count=True) for s in selects))]

    async def read(self, *selects: Select[Any]) -> list[list[Any]]:
        return await self.retrying(lambda: self.world.read(selects))

    async def select(self, select: Select[RowT]) -> list[RowT]:
        return (await self.read(select))[0]

    def look_up(self, ids: Sequence[RowId], largest: int) -> Awaitable[list[Any]]:
        """See `Lookups.rows`."""
        self.check_usable()
        return self._lookups.rows(ids, largest)

    async def get(self, table: type[RowT], *key: object) -> RowT | None:
        largest = 0 if table in (RunRow, TokenRow) else PAGE_BYTES
        found: list[RowT | None] = await self.look_up([(table, *key)], largest)
        return found[0]

    async def run(self, run_id: str) -> RunRow:
        if (run := await self.get(RunRow, run_id)) is None:
            raise run_not_found(run_id)
        return run

    async def pages(self, select: Select[RowT]) -> AsyncIterator[list[RowT]]:
        """All rows, a `limit` at a time, in the order of one column that tells them apart."""
        page = await self.select(select)
        while page:
            yield page
            if len(page) != select.limit:
                return
            after = (select.order, ">", getattr(page[-1], select.order))
            page = await self.select(replace(select, where=[*select.where, after]))

    async def served_workflows(self) -> set[str]:
        live = await self.select(queries.live_workers(self.now()))
        return {workflow for worker in live if worker.accepting for workflow in worker.workflows}

    async def numbered(self, run: RunRow, prefix: RowId, numbers: range) -> AsyncIterator[Any]:
        """The run's rows whose ids are `prefix` and one of these numbers, a page at a time."""
        while numbers:
            rows, numbers = await self.page(run, prefix, numbers)
            rows.reverse()
            while rows:
                yield rows.pop()

    async def page(self, run: RunRow, prefix: RowId, numbers: range) -> tuple[list[Any], range]:
        """The first page of those rows, and the numbers that are left."""
        count, each, table = page_size(run), run.largest, prefix[0]
        if count < min(len(numbers), _SIZES_AT_ONCE) and table in _LARGE_COLUMNS:
            # One large row must not shrink every page, so ask how large these are.
            keys = [[*prefix[1:], n] for n in numbers[:_SIZES_AT_ONCE]]
            found = await self.select(Select(table, keys=keys, omit=_LARGE_COLUMNS[table]))
            sizes = {row.n: row.size for row in found}
            totals = accumulate(sizes.get(key[-1], 0) for key in keys)
            count = max(1, len(list(takewhile(PAGE_BYTES.__ge__, totals))))
            each = PAGE_BYTES // count
        rows = await self.look_up([(*prefix, n) for n in numbers[:count]], each)
        return list(filter(None, rows)), numbers[count:]

    async def turns(self, run: RunRow, numbers: range) -> list[TurnRow]:
        turns = [turn async for turn in self.numbered(run, (TurnRow, run.id), numbers)]
        if len(turns) < len(numbers):
            await self.run(run.id)  # It may just have been purged.
        return turns

    async def retrying(self, read: Callable[[], Awaitable[T]]) -> T:
        outage, gives_up_at = Outage(), self._loop.time() + PATIENCE
        while True:
            self.check_usable()
            try:
                return await read()
            except (DatabaseUnavailableError, BusyError, TooSlowError) as error:
                if self._loop.time() > gives_up_at:
                    raise DatabaseUnavailableError(str(error)) from None
                await outage.pause(error)

    def check_usable(self) -> None:
        if self._closed:
            raise ClientClosedError("This client is closed; use it inside its `async with` block.")
        if asyncio.get_running_loop() is not self._loop:
            raise UsageError(
                "A client works only on the event loop that opened it: not in a workflow's own "
                "code (call it from a step), in another thread, or after a fork (connect again)."
            )

    def _heard(self, notifications: Collection[Notification]) -> None:
        for listener in self.on_notifications:
            listener(notifications)

    def _publish(self, events: list[Event]) -> None:
        notifications, subscribers = set(), self._subscribers
        for event in events:
            if type(event) is OthersConcerned:
                notifications.add(event.notification)
            for subscriber in subscribers[type(event)]:
                subscriber(event)
        if notifications:
            self.world.notify(notifications)


async def until_set(event: asyncio.Event, at_most: float) -> None:
    """The wait of every polling loop."""
    with suppress(TimeoutError):
        async with asyncio.timeout(at_most):
            await event.wait()
