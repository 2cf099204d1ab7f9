"""Figures for whoever operates semel, counted from indexes."""

import asyncio
import functools
import logging
import sys
from dataclasses import dataclass
from datetime import datetime

from semel.client.records import Trouble
from semel.core.protocol import Status
from semel.core.rows import EffectState, TroubleKind
from semel.errors import DatabaseError
from semel.store import queries, restores
from semel.store.store import Store
from semel.times import SECOND, Millis, to_datetime

_EXPORT_EVERY = 15
_GAUGES = {
    "backlog": "{run}",
    "oldest_due_seconds": "s",
    "effects_in_doubt": "{effect}",
    "needs_reconciliation": "{effect}",
    "blocked": "{run}",
    "unserved": "{workflow}",
    "stalled_workers": "{worker}",
    "long_calls": "{call}",
    "stuck_runs": "{run}",
    "open_transactions": "{transaction}",
    "restored": "1",
}
_latest: "dict[Store, Metrics]" = {}
_log = logging.getLogger("semel")


@dataclass(frozen=True, slots=True)
class Metrics:
    """What waits for a worker or a person, across the whole database."""

    backlog: int
    """Runs that are due and that no worker has taken yet."""
    oldest_due_seconds: float
    effects_in_doubt: int
    """Effects that are `unknown` or `needs_reconciliation`."""
    needs_reconciliation: int
    blocked: int
    unserved: list[str]
    """Workflows with a run that is or will be due, and that no live worker serves."""
    stalled_workers: int
    """Workers whose event loop is blocked, that have lately frozen, or that are out of threads."""
    long_calls: int
    stuck_runs: int
    """Runs that are deadlocked, wait for themselves, or are suspected of killing workers."""
    open_transactions: int
    """Callers' transactions that have held up runs for ten seconds."""
    failed: int
    restored: bool
    """The database has been restored, and nobody has yet said that this is dealt with."""


@dataclass(frozen=True, slots=True)
class Period:
    """How many runs completed in a period, and how many failed."""

    start: datetime
    completed: int
    failed: int


async def metrics(store: Store) -> Metrics:
    queue_heads, now = await store.retrying(store.world.queue_heads), store.now()
    due = [head for head in queue_heads if head.due_at <= now]
    unknown, unresolved, blocked, failed, stuck, *backlogs = await store.count(
        queries.effects_in_state(EffectState.UNKNOWN),
        queries.effects_in_state(EffectState.NEEDS_RECONCILIATION),
        queries.runs_with_status(Status.BLOCKED),
        queries.runs_with_status(Status.FAILED),
        queries.stuck_runs(),
        *(queries.runs_due(head, now) for head in due),
    )
    oldest = max((now - head.due_at for head in due), default=0) / SECOND
    unserved = sorted({head.route for head in queue_heads} - await store.served_workflows())
    symptoms = [worker.symptoms or () for worker in await store.select(queries.live_workers(now))]
    stalled = sum(any(s.kind != TroubleKind.LONG_CALL for s in own) for own in symptoms)
    long_calls = sum(s.count for own in symptoms for s in own if s.kind == TroubleKind.LONG_CALL)
    effects = unknown + unresolved, unresolved
    trouble = stalled, long_calls, stuck, len(await store.retrying(store.world.open_transactions))
    restored = bool((await restores.read(store)).restoring_since)
    return Metrics(sum(backlogs), oldest, *effects, blocked, unserved, *trouble, failed, restored)


async def troubles(store: Store, limit: int) -> list[Trouble]:
    workers, runs, databases = await store.read(
        queries.live_workers(store.now()), queries.stuck_runs(limit), queries.database()
    )
    reported = [Trouble.of_restore(row) for row in databases if row.restoring_since]
    reported += [Trouble.of(each, worker) for worker in workers for each in worker.symptoms or ()]
    reported += map(Trouble.of_transaction, await store.retrying(store.world.open_transactions))
    return [*reported, *map(Trouble.of_run, runs)][:limit]


async def activity(store: Store, span: Millis, buckets: int) -> list[Period]:
    width = max(1, -(-span // buckets))
    end = store.now() // SECOND * SECOND + SECOND
    starts = [end - width * back for back in range(buckets, 0, -1)]
    endings = (Status.COMPLETED, Status.FAILED)
    counts = await store.count(
        *(
            queries.runs_ended(status, start, start + width)
            for start in starts
            for status in endings
        )
    )
    return [
        Period(to_datetime(start), *counts[2 * i : 2 * i + 2]) for i, start in enumerate(starts)
    ]


async def export_metrics(store: Store) -> None:
    """Keep OpenTelemetry gauges up to date, once the application has loaded its SDK."""
    while "opentelemetry.sdk.metrics" not in sys.modules:
        await asyncio.sleep(_EXPORT_EVERY)
    _create_gauges()
    try:
        while True:
            try:
                _latest[store] = await metrics(store)
            except DatabaseError as error:
                _log.debug("No metrics this time. %s", error)
            await asyncio.sleep(_EXPORT_EVERY)
    finally:
        _latest.pop(store, None)


@functools.cache
def _create_gauges() -> None:
    """Each scrape asks for their values. A gauge that was set would be in only one scrape."""
    api = sys.modules["opentelemetry.metrics"]

    def observe(name: str, _: object) -> list[object]:
        figures = [getattr(each, name) for each in list(_latest.values())]
        counts = [len(each) if isinstance(each, list) else float(each) for each in figures]
        return [api.Observation(max(counts))] if counts else []

    for name, unit in _GAUGES.items():
        observing = [functools.partial(observe, name)]
        api.get_meter("semel").create_observable_gauge(f"semel.{name}", observing, unit)
