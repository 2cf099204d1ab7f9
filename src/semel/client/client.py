"""The client: every way in which an application starts, reaches and inspects runs."""

from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from datetime import datetime
from itertools import starmap
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from semel.api.approvals import check_version
from semel.api.calls import as_call
from semel.api.catalog import Catalog, Servable, program_of
from semel.api.effects import Effect
from semel.api.entities import Entity, kind_of
from semel.api.hooks import payload_of
from semel.api.workflows import OnConflict, Workflow, attach, check_attributes, start_request
from semel.client.audit import Audit, Records, audit
from semel.client.check import Checked, check
from semel.client.metrics import Metrics, Period, activity, export_metrics, metrics, troubles
from semel.client.purge import purge
from semel.client.records import (
    ApprovalInfo,
    DeadWorker,
    EffectInfo,
    HookInfo,
    RunInfo,
    Trouble,
    Undelivered,
    WorkerInfo,
)
from semel.client.run import Run, Services, signed
from semel.client.selections import Effects, Runs, Times, member, names, part, period_of
from semel.client.stream_watcher import StreamWatcher
from semel.client.watcher import Watcher
from semel.core import rows
from semel.core.answers import Decision, Delivery, Started
from semel.core.ledger import reports
from semel.core.ledger.outcomes import Abandoned, Absent, Applied, Outcome, Unknown
from semel.core.protocol import InputDiffers, StartRequest, Status
from semel.core.rows import EffectState
from semel.errors import ClientClosedError, UsageError
from semel.format1 import migration
from semel.limits import as_note, check_count, check_name, check_words
from semel.store import listing, queries, restores
from semel.store.filters import EffectFilter, RunFilter
from semel.store.ops import approvals, effects, hooks, restoring, starts
from semel.store.store import Store
from semel.times import Duration, from_datetime, to_datetime, to_millis
from semel.values.codec import codec_for
from semel.values.payloads import encode_payload
from semel.values.signature import Signature
from semel.values.value import Value
from semel.worker.host import Host
from semel.worker.telemetry import current_trace, span
from semel.worker.watchdog import Health
from semel.worker.worker import Settings, Worker
from semel.world.interface import OldFormatError, World

R = TypeVar("R")
E = TypeVar("E", bound=Entity)
NOTHING: Any = object()


class Client:
    """Get one from `semel.connect`, and use it in `async with`."""

    def __init__(self, world: World, catalog: Catalog, settings: Settings, host: Host) -> None:
        self._world, self._catalog, self._settings, self._host = world, catalog, settings, host
        self._open: Services | None = None
        self._worker: Worker | None = None

    async def __aenter__(self) -> Self:
        if self._open is not None:
            raise UsageError("A client is opened only once. Call semel.connect again.")
        store = Store(self._world, self._host.random_hex)
        self._open = Services(store, Watcher(store), StreamWatcher(store), self._catalog)
        try:
            await self._open_world()
            if self._catalog.programs:
                worker = Worker(store, self._host, self._catalog, self._settings)
                await worker.start()
                worker.keep_running("metrics", lambda: export_metrics(store))
                self._worker, self._open.watcher.ends_here = worker, worker.run_table.drives
        except BaseException:
            await store.close(patience=0.5)
            raise
        return self

    async def _open_world(self) -> None:
        try:
            await self._world.open()
        except OldFormatError:
            # A client alone must not lock out the workers that are still serving its runs.
            if not self._catalog.programs:
                raise
            await migration.upgrade_when_free(self._world)
            await self._world.open()

    if not TYPE_CHECKING:  # Type checkers should go on refusing a plain `with`.

        def __enter__(self):
            raise UsageError("Use `async with` on this client, or connect_sync in sync code.")

        def __exit__(self, *_):
            """Python looks for this before it calls `__enter__`."""

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._worker is not None:
                await self._worker.close()
        finally:
            self._services.watcher.close()
            await self._store.close()

    @property
    def catalog(self) -> Catalog:
        """What this client serves."""
        return self._catalog

    def _borrow(self, transaction: object) -> object:
        """Take up a caller's connection in the caller's thread, for use in the client's."""
        return self._world.join_transaction(transaction)

    @property
    def _services(self) -> Services:
        if self._open is None:
            raise ClientClosedError(
                "Open the client first: `async with semel.connect() as client`."
            )
        return self._open

    @property
    def _store(self) -> Store:
        return self._services.store

    async def start(
        self,
        call: Coroutine[Any, Any, R],
        *,
        token: str | None = None,
        min_retention: Duration = "30d",
        on_conflict: OnConflict = "raise",
        send: object = NOTHING,
        dedupe_key: str | None = None,
        delay: Duration | None = None,
        priority: int = 0,
        attributes: Mapping[str, str] | None = None,
        transaction: object = None,
    ) -> Run[R]:
        """Start a run, and return once that is on disk.

        At most one run holds `token`, until it has ended and `min_retention` has passed since its
        start. Another start raises `HookConflictError`, or with `on_conflict="attach"` gives that
        run; one with other input raises `InputMismatchError` either way. `send` starts or
        attaches, and delivers a payload to the token in the same commit. With `transaction`, your
        open PostgreSQL connection or session, the run exists if and only if you commit.
        """
        services, lazy = self._services, as_call(call, "client.start")
        program, ids = program_of(lazy), services.store.ids
        services.catalog.refuse_redefined(program)
        request = start_request(
            program,
            lazy,
            token=token,
            min_retention=min_retention,
            on_conflict=on_conflict,
            delay=delay,
            priority=priority,
            attributes=attributes,
        )
        request.run_id, request.seed = ids.new(), ids.random_hex(16)
        if send is not NOTHING:
            if token is None:
                raise UsageError("send= delivers to the start token, so it needs token=.")
            request.payload, request.attach = payload_of(send, dedupe_key), True
        elif dedupe_key is not None:
            raise UsageError(
                "dedupe_key= belongs to a payload; to deduplicate a start, use token=."
            )
        with span("start", program.name, request.run_id):
            request.options.trace = current_trace()
            started = await self._admit(request, program.signature, transaction)
        return Run(services, started.id, started.duplicate, program)

    async def _admit(
        self, request: StartRequest, signature: Signature, transaction: object
    ) -> Started:
        size = request.input.size + (request.payload.value.size if request.payload else 0)
        while True:
            outcome = await self._store.request(
                starts.admit, request, size=size, transaction=transaction
            )
            if not isinstance(outcome, InputDiffers):
                return outcome
            started = attach(signature, request, outcome)
            if request.payload is None:
                return started
            request.same_as = started.id  # The payload has yet to be delivered.

    async def call(
        self,
        call: Coroutine[Any, Any, R],
        *,
        token: str | None = None,
        min_retention: Duration = "30d",
        on_conflict: OnConflict = "attach",
        delay: Duration | None = None,
        priority: int = 0,
        attributes: Mapping[str, str] | None = None,
        timeout: Duration | None = None,
    ) -> R:
        """Run a workflow, an entity's operation or an effect with a key, and give its result.

        A repeat with the same token gets the same result. `timeout` bounds only the wait.
        """
        if timeout is not None:
            as_call(call, "client.call")
            to_millis(timeout, "timeout")
        run = await self.start(
            call,
            token=token,
            min_retention=min_retention,
            on_conflict=on_conflict,
            delay=delay,
            priority=priority,
            attributes=attributes,
        )
        return await run.result(timeout)

    @overload
    def run(self, id: str) -> Run[Any]: ...
    @overload
    def run(self, id: str, workflow: Workflow[..., R]) -> Run[R]: ...
    def run(self, id: str, workflow: Workflow[..., Any] | None = None) -> Run[Any]:
        """A handle on a run. `workflow` gives the type of its result."""
        return Run(self._services, check_name(id, "A run's id"), program=workflow)

    async def runs(
        self,
        *,
        workflow: str | Workflow[..., Any] | None = None,
        status: Status | str | None = None,
        token: str | None = None,
        attributes: Mapping[str, str] | None = None,
        parent: str | None = None,
        limit: int = 100,
        after: str | RunInfo | None = None,
    ) -> list[RunInfo]:
        """Runs, newest first. For the next page, pass the last one as `after`."""
        found = self.find(
            workflow=workflow, status=status, token=token, attributes=attributes, parent=parent
        )
        return await found.page(limit, after.id if isinstance(after, RunInfo) else after)

    def find(
        self,
        *,
        workflow: str | Workflow[..., Any] | None = None,
        status: Status | str | None = None,
        token: str | None = None,
        attributes: Mapping[str, str] | None = None,
        parent: str | None = None,
        error: str | None = None,
        started: Times | None = None,
        ended: Times | None = None,
        text: str | None = None,
        ids: Iterable[str] | None = None,
    ) -> Runs:
        """The runs that match all of these, to count, go through, or act on.

        `error` is a part of a run's error, and `text` a part of its token, hook, id or attribute
        values. `started` and `ended` take how far back, or a pair of `datetime`s or None.

            await client.find(status="failed", error="ConnectionError", ended="2h").retry()
        """
        now = self._store.now()
        wanted = RunFilter(
            workflow.name if isinstance(workflow, Workflow) else workflow,
            member(Status, status),
            token,
            parent,
            check_attributes(attributes or {}),
            names(ids, "ids"),
            part(error, "error"),
            part(text, "text"),
            period_of(started, now, "started"),
            period_of(ended, now, "ended"),
        )
        return Runs(self._services, wanted)

    async def resume_hook(
        self,
        token: str,
        payload: object = None,
        *,
        dedupe_key: str | None = None,
        hold: Duration | None = None,
        transaction: object = None,
    ) -> Delivery:
        """Send a payload to the run that holds a token.

        A repeated `dedupe_key` is acknowledged and not delivered again. If no run holds the token
        yet, `hold` keeps the payload that long for the one that claims it.
        """
        token, sent = check_name(token, "The token"), payload_of(payload, dedupe_key, hold)
        return await self._store.request(
            hooks.send_to_hook, token, sent, size=sent.value.size, transaction=transaction
        )

    async def get_hook(self, token: str) -> HookInfo:
        """Which run holds a token. Raises `HookNotFoundError` if it is free."""
        store = self._store
        row = await store.get(rows.TokenRow, check_name(token, "The token"))
        run = await store.get(rows.RunRow, row.run_id) if row and row.run_id else None
        if row is None or run is None or not hooks.holds(row, run, store.now()):
            raise hooks.not_found(token)
        return HookInfo(token, run.id)

    async def undelivered(self, *, limit: int = 100) -> list[Undelivered]:
        """The payloads that were acknowledged and that no run will receive, newest first.

        Each was held for a token that no run claimed in time, or left unread by a run that ended.
        """
        held = await listing.expired_holds(self._store, limit)
        unread = await listing.left_unread(self._store, limit)
        found = [*map(Undelivered.of_held, held), *starmap(Undelivered.of_unread, unread)]
        return sorted(found, key=lambda payload: payload.expired_at, reverse=True)[:limit]

    async def decide(
        self, token: str, *, version: int | str, approved: bool, by: str, comment: str = ""
    ) -> Decision:
        """Answer one version of an approval. A repeat gives the recorded decision."""
        if not isinstance(approved, bool) or not isinstance(comment, str):
            raise UsageError("approved= must be True or False, and comment= must be text.")
        who, version = check_words(by, "The name"), check_version(version)
        decision = Decision(self._store.ids.new(), approved, who, version, as_note(comment))
        return await self._store.request(approvals.decide, check_name(token, "The token"), decision)

    async def approvals(self, *, limit: int = 100, after: str | None = None) -> list[ApprovalInfo]:
        """The approvals that wait for a decision, by token."""
        return list(map(ApprovalInfo.of, await listing.approvals(self._store, limit, after)))

    async def state(self, entity: type[E], key: str) -> E:
        """A copy of an entity, as its last operation left it."""
        kind, key = kind_of(entity), check_name(key, "An entity's key")
        row = await self._store.get(rows.EntityRow, kind.name, key) or rows.EntityRow(
            kind.name, key
        )
        return kind.read(row)  # type: ignore[return-value]

    async def effect(self, key: str) -> EffectInfo:
        """One entry of the ledger, with its history."""
        if (entry := await self._store.get(rows.EffectRow, check_name(key, "The key"))) is None:
            raise effects.not_found(key)
        return EffectInfo.of(entry)

    async def effects(
        self,
        *,
        state: EffectState | str | None = None,
        flagged: bool = False,
        limit: int = 100,
        after: str | None = None,
    ) -> list[EffectInfo]:
        """Entries of the ledger, by key. For the next page, pass the last key as `after`."""
        return await self.find_effects(state=state, flagged=flagged).page(limit, after)

    def find_effects(
        self,
        *,
        effect: str | Effect[..., Any] | None = None,
        state: EffectState | str | None = None,
        flagged: bool = False,
        error: str | None = None,
        started: Times | None = None,
        text: str | None = None,
        keys: Iterable[str] | None = None,
    ) -> Effects:
        """`find`, for the ledger. `text` is a part of an entry's key, or of its run's id."""
        wanted = EffectFilter(
            effect.name if isinstance(effect, Effect) else effect,
            member(EffectState, state),
            flagged,
            names(keys, "keys"),
            part(error, "error"),
            part(text, "text"),
            period_of(started, self._store.now(), "started"),
        )
        return Effects(self._services, wanted)

    async def resolve(
        self, key: str, outcome: Outcome, *, revision: int, by: str, reason: str
    ) -> EffectInfo:
        """Say what became of an effect, having looked at the provider and at this `revision`.

        `Applied(receipt)` lets its run go on, `Absent()` lets it be sent again, and `Abandoned()`
        fails it for good. `Unknown()` treats it as a fresh doubt: it is repeated inside `dedupes`,
        or its reconciler is asked. On an effect that has succeeded, `Applied(receipt)` amends the
        receipt for later callers; with the same receipt, it clears a flag. With revision 0, it
        records a receipt under a key that a restore has lost.
        """
        if not isinstance(outcome, Applied | Absent | Abandoned | Unknown):
            raise UsageError(
                f"Give Applied(receipt), Absent(), Abandoned() or Unknown(); got {outcome!r:.80}."
            )
        who, why = check_words(by, "The name"), check_words(reason, "The reason")
        if isinstance(outcome, Applied):
            outcome = Applied(await self._receipt(key, outcome.receipt))
        report = reports.Resolved(outcome, revision, why)
        entry = await self._store.request(effects.resolve, check_name(key, "The key"), who, report)
        return EffectInfo.of(entry)

    async def clear_flag(self, key: str, *, revision: int, by: str, reason: str) -> EffectInfo:
        """Say that an effect which may have happened twice has been dealt with."""
        report = reports.FlagCleared(revision, check_words(reason, "The reason"))
        clearing = (check_name(key, "The key"), check_words(by, "The name"), report)
        return EffectInfo.of(await self._store.request(effects.record, *clearing))

    async def restored(self, *, done: bool = False, by: str | None = None) -> None:
        """Say that the database has been restored, or with `done` that this is dealt with.

        Meanwhile each effect is looked up before it is sent, or else waits for an operator.
        """
        store = self._store
        await restores.check(store)
        saying = (restoring.end,) if done else (restoring.begin, f"{signed(by, '').by} said so")
        store.committer.note_restore(await store.request(*saying))

    async def _receipt(self, key: str, receipt: object) -> Value:
        """An operator's receipt, checked against the effect where this process knows it."""
        stored = encode_payload(receipt, "The receipt")
        entry = await self._store.get(rows.EffectRow, check_name(key, "The key"))
        if entry and (effect := self._catalog.effects.get(entry.effect)):
            effect.signature.result.decode(stored, "The receipt")
        return stored

    async def audit(
        self,
        effect: Effect[..., Any] | str,
        records: Records,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        settle: bool = False,
        by: str | None = None,
    ) -> Audit:
        """Compare the ledger with the provider's own `(key, receipt)` records, which may stream.

        Give `since` and `until` when the records cover only that period of first attempts.
        `settle` records `Applied` for each doubt that has exactly one record.
        """
        known = effect if isinstance(effect, Effect) else self._catalog.effects.get(effect)
        name = known.name if known else check_name(effect, "The effect's name")
        codec = known.signature.result if known else codec_for(Any)
        first = None if since is None else from_datetime(since, "since")
        end = None if until is None else from_datetime(until, "until")
        settler = signed(by, "").by if settle else None
        return await audit(self._store, name, codec, records, (first, end), settler)

    async def workers(self) -> list[WorkerInfo]:
        """The workers that hold a lease."""
        leased = await self._store.select(queries.workers())
        return [WorkerInfo.of(worker, self._store.now()) for worker in leased]

    async def dead_workers(self, *, limit: int = 20) -> list[DeadWorker]:
        """Those whose lease has run out in the last day, the latest first."""
        dead = await self._store.select(
            queries.deaths(self._store.now(), check_count(limit, "limit"))
        )
        return [DeadWorker(each.label, to_datetime(each.last_seen_at)) for each in dead]

    async def troubles(self, *, limit: int = 100) -> list[Trouble]:
        """Stalled workers, long calls and transactions, and runs that are stuck."""
        return await troubles(self._store, check_count(limit, "limit"))

    def health(self) -> Health:
        """For liveness and readiness probes. It reads nothing, and any thread may call it."""
        if (worker := self._worker) is None:
            is_open = self._open is not None and not self._catalog.programs
            return Health(live=True, ready=is_open, stalled=False)
        live, stalled = worker.watchdog.is_well, worker.watchdog.stall is not None
        return Health(live, live and worker.is_ready and not stalled, stalled)

    async def until_idle(self) -> None:
        """Wait until this process's worker has done all that is due."""
        if self._worker is None:
            raise UsageError("until_idle needs an open client that was given serve=.")
        await self._worker.until_idle()

    async def metrics(self) -> Metrics:
        """The backlog, the age of the oldest due run, and what needs a person."""
        return await metrics(self._store)

    async def activity(self, *, since: Duration = "24h", buckets: int = 24) -> list[Period]:
        """How many runs completed and failed in each recent period, oldest period first."""
        count = check_count(buckets, "buckets", most=500)
        return await activity(self._store, to_millis(since, "since"), count)

    def check(self, code: Iterable[Servable] | Servable) -> AsyncIterator[Checked]:
        """Replay every live run against code, which is given as to `serve=`. It only reads."""
        return check(self._store, Catalog(code))

    async def purge(
        self, *, older_than: Duration, progress: Callable[[int], None] | None = None
    ) -> int:
        """Delete the runs that ended at least this long ago, and say how many.

        It spares runs whose token is still retained or whose parent lives, and the ledger.
        """
        before = self._store.now() - to_millis(older_than, "older_than")
        return await purge(self._store, before, progress)
