"""A handle on one run. It holds no state, so any number may exist in any process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar, overload

from msgspec import Struct

from semel.api.catalog import Catalog
from semel.api.hooks import payload_of
from semel.api.workflows import Startable
from semel.client import repairs
from semel.client.history import Event, tell
from semel.client.purge import purge_runs
from semel.client.records import Chunk, RunInfo, UnreadPayload
from semel.client.stream_watcher import StreamWatcher
from semel.client.watcher import Watcher
from semel.core import rows
from semel.core.answers import Delivery
from semel.core.protocol import Status
from semel.core.sizes import PAGE_BYTES
from semel.errors import RunFailedError, RunStateError, SemelError
from semel.limits import check_count, check_name, check_words
from semel.store import listing, queries
from semel.store.ops import control, hooks, purging
from semel.store.ops.inbox import run_not_found
from semel.store.ops.repairs import retry, unblock
from semel.store.store import Store, until_set
from semel.times import SECOND, Duration, to_millis
from semel.values.codec import codec_for
from semel.values.failure import recorded_by, revive
from semel.values.value import Value
from semel.worker.lease import process_label

R = TypeVar("R")
T = TypeVar("T")
_STREAM_POLL = 0.25
_TURNS_READ_FOR_INFO = 2000


class Services(Struct, frozen=True):
    """What an open client shares with its handles."""

    store: Store
    watcher: Watcher
    stream_watcher: StreamWatcher
    catalog: Catalog


class Run(Generic[R]):
    """Get one from `client.start` or `client.run`."""

    __slots__ = ("_services", "duplicate", "id", "program")

    def __init__(
        self,
        services: Services,
        id: str,
        duplicate: bool = False,
        program: Startable | None = None,
    ) -> None:
        self._services, self.program = services, program
        self.id = id
        self.duplicate = duplicate
        """Whether the start attached to a run that already existed."""

    def __repr__(self) -> str:
        return f"<semel.Run {self.id}>"

    async def result(self, timeout: Duration | None = None) -> R:
        """Wait for the result, or raise `RunFailedError`, `RunCancelledError` or one in `raises=`.

        Giving up, by `timeout` or by cancelling, does not touch the run. A handle from `client.run`
        gives plain JSON, unless it was told the workflow or this process serves it.
        """
        try:
            stored = await self._stored_result(timeout)
        except RunFailedError as error:
            failure, program = recorded_by(error), await self._program()
            if failure and program and (listed := revive(failure, program.raises)) is not None:
                raise listed from listed.__cause__
            raise
        program = self.program or await self._program()
        result: R = stored.plain() if program is None else program.signature.decode_result(stored)
        return result

    async def _program(self) -> Startable | None:
        return self.program or self._services.catalog.programs.get((await self._row()).route)

    async def _stored_result(self, timeout: Duration | None) -> Value:
        watcher = self._services.watcher
        if timeout is None:
            return await watcher.result(self.id)
        with suppress(TimeoutError):
            async with asyncio.timeout(to_millis(timeout, "timeout") / SECOND):
                return await watcher.result(self.id)
        # A short timeout may pass before the first look, at a run that ended long ago.
        state = "It goes on"
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                if (info := await self.info()).ended_at is not None:
                    return await watcher.result(self.id)
                state += f", {info.status}" + (
                    f": {why}" if (why := info.waiting_on or info.error) else ""
                )
        raise TimeoutError(f"Run {self.id} did not end within {timeout}. {state}.")

    async def info(self) -> RunInfo:
        """Where the run stands now."""
        store, row = self._services.store, await self._row()
        info = RunInfo.of(row, () if row.ended_at else await store.served_workflows())
        if row.status == Status.FAILED and row.turns - row.opening <= _TURNS_READ_FOR_INFO:
            try:
                await repairs.plan_retry(store, row)
            except RunStateError as refusal:
                return replace(info, can_retry=False, retry_refusal=str(refusal))
        return info

    async def history(self) -> list[Event]:
        """Everything that has been recorded of the run, oldest first."""
        row = await self._row()
        return tell(row.workflow, await self._services.store.turns(row, range(row.turns)))

    async def unread(self, limit: int = 100) -> list[UnreadPayload]:
        """The oldest payloads that the run has not received, whether unread or set aside."""
        found = await listing.unread(
            self._services.store, await self._row(), check_count(limit, "limit")
        )
        return list(map(UnreadPayload.of, found))

    async def send(
        self,
        name: str,
        payload: object = None,
        *,
        dedupe_key: str | None = None,
        transaction: object = None,
    ) -> Delivery:
        """Send an event, which the workflow gets from `semel.receive(name)`."""
        sent = payload_of(payload, dedupe_key)
        sending = (self.id, check_name(name, "An event's name"), sent)
        return await self._services.store.request(
            hooks.send_event, *sending, size=sent.value.size, transaction=transaction
        )

    @overload
    def stream(
        self, name: str = ..., start: int = 0, *, type: type[T]
    ) -> AsyncIterator[Chunk[T]]: ...
    @overload
    def stream(
        self, name: str = ..., start: int = 0, *, type: Any = Any
    ) -> AsyncIterator[Chunk[Any]]: ...
    async def stream(
        self, name: str = "default", start: int = 0, *, type: Any = Any
    ) -> AsyncIterator[Chunk[Any]]:
        """Read a stream from position `start`, live, until the run has ended."""
        store, codec = self._services.store, codec_for(type)
        name, position = check_name(name, "A stream's name"), check_count(start, "start", least=0)
        while True:
            news = self._services.stream_watcher.of(self.id)
            row, head = await store.look_up(
                [(rows.RunRow, self.id), (rows.StreamRow, self.id, name)], 0
            )
            if row is None:
                raise run_not_found(self.id)
            async for chunk in store.numbered(
                row, (rows.ChunkRow, self.id, name), range(position, head.length if head else 0)
            ):
                value = None if chunk.body is None else codec.decode(chunk.body, "A chunk")
                yield Chunk(chunk.n, value, chunk.step_id, chunk.attempt, chunk.body is None)
                position = chunk.n + 1
            if row.ended_at is not None:
                return
            await until_set(news, at_most=_STREAM_POLL)

    async def cancel(self, *, by: str | None = None, reason: str = "") -> None:
        """Raise `CancelledError` in the workflow. It may clean up, and its children follow.

        A repeat does not interrupt the clean-up, but reaches a workflow that has gone on.
        """
        await self._services.store.request(control.cancel, self.id, signed(by, reason))

    async def terminate(self, *, by: str | None = None, reason: str = "") -> None:
        """End the run and the children that it awaits now, running no more of their code."""
        store, parents, signature = self._services.store, [self.id], signed(by, reason)
        level = parents
        while level:
            found = await store.read(*(queries.awaited_by(id, with_children=True) for id in level))
            parents = parents + (level := [run.id for runs in found for run in runs])
        await store.request(control.terminate, self.id, signature, parents)

    async def pause(self, *, by: str | None = None, reason: str = "") -> None:
        """Let calls that are under way finish, and start nothing more until `resume`."""
        await self._services.store.request(control.pause, self.id, signed(by, reason))

    async def resume(self, *, by: str | None = None, reason: str = "") -> None:
        """Let a paused run go on."""
        await self._services.store.request(control.resume, self.id, signed(by, reason))

    async def retry(self, *, by: str | None = None, reason: str = "") -> None:
        """Go on from what failed, with the same ids; or try a blocked run again."""
        store, signature, row = self._services.store, signed(by, reason), await self._row()
        if row.status == Status.FAILED:
            await store.request(retry, await repairs.plan_retry(store, row), signature)
        else:
            await store.request(unblock, self.id, signature)

    async def fork(
        self, *, at: int, token: str | None = None, by: str | None = None, reason: str = ""
    ) -> "Run[R]":
        """Start a new run that has this ended one's results up to the call whose `ref` is `at`.

        It is refused if that would repeat an effect, or anything else that must not happen twice.
        The fork takes over: this run is retried and forked no more. A repeat gives the same fork.
        """
        token = None if token is None else check_name(token, "The token")
        forking = (check_count(at, "at", least=0), token, signed(by, reason))
        started = await repairs.fork(self._services.store, await self._row(), *forking)
        return Run(self._services, started.id, started.duplicate, self.program)

    async def dismiss(self, *, by: str | None = None, reason: str = "") -> None:
        """Delete the payloads that an ended run left unread, once someone has dealt with them."""
        await self._services.store.request(purging.dismiss_unread, self.id, signed(by, reason))

    async def delete(self) -> None:
        """Delete an ended run, as `Client.purge` would."""
        if (row := await self._row()).ended_at is None:
            raise control.cannot("deleted", row, "Terminate it first.")
        store = self._services.store
        if not await purge_runs(store, [self.id], max(row.ended_at, store.now())):
            raise control.cannot("deleted", row, "Its token is retained, or its parent awaits it.")

    async def _row(self) -> rows.RunRow:
        return await self._services.store.run(self.id)


def signed(by: str | None, reason: str) -> control.Signed:
    """Without a name, an action is recorded under its host and process."""
    who = process_label() if by is None else check_words(by, "The name")
    return control.Signed(who, check_words(reason, "The reason") if str(reason).strip() else "")


class RecentHistory(NamedTuple):
    events: list[Event]
    is_whole: bool
    input: Any
    """That of the latest journal."""


async def recent_history(run: Run[Any], turns: int) -> RecentHistory:
    """`Run.history`, from only the last turns of a journal that has more, or that is large."""
    store, row = run._services.store, await run._row()
    latest: list[rows.TurnRow] = []
    numbers, size = range(row.turns - 1, max(row.turns - turns, 0) - 1, -1), 0
    while numbers and size < PAGE_BYTES:
        page, numbers = await store.page(row, (rows.TurnRow, row.id), numbers)
        latest, size = latest + page, size + sum(turn.size for turn in page)
    opening = next((turn for turn in latest if turn.n == row.opening), None)
    opening = opening or await store.get(rows.TurnRow, row.id, row.opening)
    input = opening.input.plain() if opening and opening.input else None
    return RecentHistory(tell(row.workflow, latest[::-1]), len(latest) == row.turns, input)


async def stored_result(run: Run[Any], timeout: Duration | None) -> Any:
    """`Run.result` for those who report on any workflow: plain JSON, and one error for failure."""
    try:
        return (await run._stored_result(timeout)).plain()
    except SemelError:
        # A run that failed with one of semel's errors raises that one, which would mislead.
        if (info := await run.info()).status == Status.FAILED:
            raise RunFailedError(f"Run {run.id} failed with {info.error}", run_id=run.id) from None
        raise
