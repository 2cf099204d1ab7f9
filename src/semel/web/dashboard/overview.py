"""The pages about the whole system: what needs a person, the workers, and activity over time."""

import asyncio
from datetime import timedelta

from starlette.requests import Request
from starlette.responses import Response

from semel.core.protocol import Status
from semel.core.rows import EffectState
from semel.errors import InvalidValueError
from semel.web.dashboard.chart import chart_of
from semel.web.dashboard.rendering import parameter, redirect, render
from semel.web.service import service_of

_SHOWN = 10
_PERIODS = {"1h": 60, "24h": 48, "7d": 42, "30d": 30}  # With the number of columns of each.


async def attention(request: Request) -> Response:
    client = service_of(request).client
    metrics, workers = await asyncio.gather(client.metrics(), client.workers())
    unresolved, flagged, blocked, causes, approvals, undelivered, chased = await asyncio.gather(
        client.effects(state=EffectState.NEEDS_RECONCILIATION, limit=_SHOWN + 1),
        client.effects(flagged=True, limit=_SHOWN + 1),
        client.runs(status=Status.BLOCKED, limit=_SHOWN + 1),
        client.find(status=Status.FAILED).causes(_SHOWN),
        client.approvals(limit=_SHOWN + 1),
        client.undelivered(limit=_SHOWN + 1),
        client.effects(state=EffectState.UNKNOWN, limit=_SHOWN + 1),
    )
    return render(
        request,
        "attention",
        metrics=metrics,
        troubles=await client.troubles(limit=5 * _SHOWN),
        oldest_due=timedelta(seconds=metrics.oldest_due_seconds),
        workers=sum(worker.live for worker in workers),
        causes=causes,
        chased=chased,
        unresolved=unresolved,
        flagged=flagged,
        blocked=blocked,
        approvals=approvals,
        undelivered=undelivered,
        shown=_SHOWN,
    )


async def restore_is_done(request: Request) -> Response:
    await service_of(request).client.restored(done=True)
    return redirect(request, "/")


async def workers(request: Request) -> Response:
    client = service_of(request).client
    return render(
        request, "workers", workers=await client.workers(), dead=await client.dead_workers()
    )


async def activity(request: Request) -> Response:
    client, since = service_of(request).client, parameter(request, "since") or "1h"
    if since not in _PERIODS:
        raise InvalidValueError(f"since must be one of: {', '.join(_PERIODS)}.")
    periods, failures = await asyncio.gather(
        client.activity(since=since, buckets=_PERIODS[since]),
        client.find(status=Status.FAILED, ended=since).page(_SHOWN),
    )
    return render(
        request,
        "activity",
        since=since,
        choices=list(_PERIODS),
        width=periods[1].start - periods[0].start,
        completed=chart_of([(period.start, period.completed) for period in periods]),
        failed=chart_of([(period.start, period.failed) for period in periods]),
        failures=failures,
    )
