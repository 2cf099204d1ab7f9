"""Figures for whoever operates semel, counted from indexes."""

import asyncio
import logging
import sys
from dataclasses import dataclass
from datetime import datetime

from semel.core.protocol import Status
from semel.core.rows import EffectState
from semel.errors import DatabaseError
from semel.store import queries
from semel.store.store import Store
from semel.times import SECOND, Millis, to_datetime

_EXPORT_EVERY = 15
_GAUGES = {
    "backlog": "{run}",
    "oldest_due_seconds": "s",
    "effects_in_doubt": "{effect}",
    "blocked": "{run}",
}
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


@dataclass(frozen=True, slots=True)
class Period:
    """Of the runs that began in a period, how many have completed and how many have failed."""

    start: datetime
    completed: int
    failed: int


async def metrics(store: Store) -> Metrics:
    queue_heads, now = await store.retrying(store.world.queue_heads), store.now()
    due = [head for head in queue_heads if head.due_at <= now]
    unknown, unresolved, blocked, *backlogs = await store.count(
        queries.effects_in_state(EffectState.UNKNOWN),
        queries.effects_in_state(EffectState.NEEDS_RECONCILIATION),
        queries.runs_with_status(Status.BLOCKED),
        *(queries.runs_due(head, now) for head in due),
    )
    oldest = max((now - head.due_at for head in due), default=0) / SECOND
    unserved = sorted({head.route for head in queue_heads} - await store.served_workflows())
    return Metrics(sum(backlogs), oldest, unknown + unresolved, unresolved, blocked, unserved)


async def activity(store: Store, span: Millis, buckets: int) -> list[Period]:
    width = max(1, -(-span // buckets))
    starts = [store.now() // width * width - width * back for back in reversed(range(buckets))]
    endings = (Status.COMPLETED, Status.FAILED)
    counts = await store.count(
        *(
            queries.runs_begun(status, start, start + width)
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
    meter = sys.modules["opentelemetry.metrics"].get_meter("semel")
    gauges = {name: meter.create_gauge(f"semel.{name}", unit) for name, unit in _GAUGES.items()}
    while True:
        try:
            figures = await metrics(store)
        except DatabaseError as error:
            _log.debug("No metrics this time. %s", error)
        else:
            for name, gauge in gauges.items():
                gauge.set(getattr(figures, name))
        await asyncio.sleep(_EXPORT_EVERY)
