"""Finding runs, and one run with its timeline and controls."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from semel.client.client import Client
from semel.client.history import misfits
from semel.client.records import RunInfo
from semel.core.protocol import Status
from semel.errors import InvalidValueError, RunNotFoundError, SemelError
from semel.web.api import CONTROLS
from semel.web.dashboard import timeline
from semel.web.dashboard.effects import effect_or_none
from semel.web.dashboard.rendering import PAGE_SIZE, parameter, redirect, render
from semel.web.incoming import read_form
from semel.web.service import service_of

_SHOWN_SPANS = 200
_SHOWN_ITEMS = 20


async def listing(request: Request) -> Response:
    service = service_of(request)
    filters = {name: parameter(request, name) for name in ("workflow", "status", "parent", "after")}
    runs = await _search(service.client, request.query_params.get("q", "").strip(), filters)
    served = [name for worker in await service.client.workers() for name in worker.workflows]
    workflows = {*served, *service.catalog.workflows, *(run.workflow for run in runs)}
    return render(
        request,
        "runs",
        runs=runs[:PAGE_SIZE],
        more=len(runs) > PAGE_SIZE,
        workflows=sorted(workflows.union(filter(None, [filters["workflow"]]))),
        statuses=list(Status),
    )


async def _search(client: Client, text: str, filters: dict[str, Any]) -> list[RunInfo]:
    """`text` may be a token, an attribute as `name=value`, a workflow's name or a run's id."""
    if not text:
        return await client.runs(limit=PAGE_SIZE + 1, **filters)
    name, _, value = (part.strip() for part in text.partition("="))
    readings: list[dict[str, Any]] = [{"token": text}]
    if name and value:
        readings.append({"attributes": {name: value}})
    if not filters["workflow"]:
        readings.append({"workflow": text})
    for reading in readings:
        if runs := await client.runs(limit=PAGE_SIZE + 1, **filters | reading):
            return runs
    with suppress(RunNotFoundError):
        return [await client.run(text).info()]
    return []


async def detail(request: Request) -> Response:
    client, refusal = service_of(request).client, None
    run = client.run(request.path_params["id"])
    if request.method == "POST":
        if (control := CONTROLS.get((await read_form(request)).get("do", ""))) is None:
            raise InvalidValueError(f"Choose one of: {', '.join(CONTROLS)}.")
        try:
            await control(run)
        except SemelError as error:
            refusal = error
        else:
            return redirect(request, f"/runs/{run.id}")
    # The history is read last, so that it has the result of a run that is shown as completed.
    info, history = await run.info(), await run.history()
    spans = timeline.spans_of(info, history)
    shown = spans[-_SHOWN_SPANS:]
    open_last = sorted(spans, key=lambda span: span.end is None)  # One of those may need a person.
    keys = list(dict.fromkeys(span.key for span in open_last if span.key))[-_SHOWN_ITEMS:]
    effects = list(
        filter(None, await asyncio.gather(*(effect_or_none(client, key) for key in keys)))
    )
    children = await client.runs(parent=run.id, limit=_SHOWN_ITEMS + 1)
    ends = [event for event in history if event.kind == "run"]
    return render(
        request,
        "run",
        refusal,
        run=info,
        rows=timeline.draw(shown, effects, info.ended_at or datetime.now(UTC)),
        earlier=len(spans) - len(shown),
        input=next((e.value for e in reversed(ends) if e.action in ("started", "continued")), None),
        result=ends[-1].value,
        effects=effects,
        children=children[:_SHOWN_ITEMS],
        more_children=len(children) > _SHOWN_ITEMS,
        misfits=misfits(history),
        unread=await run.unread(_SHOWN_ITEMS) if info.unread else [],
    )
