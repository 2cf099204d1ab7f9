"""Finding runs, and one run with its timeline and controls."""

import secrets
from datetime import UTC, datetime
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from semel.client.history import misfits
from semel.client.records import RunInfo
from semel.client.run import Run, recent_history
from semel.core.protocol import Status
from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError, RunStateError, SemelError
from semel.web import api, shapes
from semel.web.dashboard import filters, timeline
from semel.web.dashboard.bulk import RUN_ACTIONS
from semel.web.dashboard.rendering import PAGE_SIZE, redirect, render
from semel.web.incoming import check_fields, read_form
from semel.web.service import service_of

_SHOWN_SPANS = 200
_SHOWN_ITEMS = 20
_ACTS = ("effect", "start", "send")
"""A fork from before one of these would repeat it, and so is not offered."""


async def listing(request: Request) -> Response:
    service, found = service_of(request), filters.runs(request)
    runs, total = await filters.page(request, found)
    served = [name for worker in await service.client.workers() for name in worker.workflows]
    workflows = {*served, *service.catalog.workflows, *(run.workflow for run in runs)}
    kept = filters.kept(request)
    is_searched = "error" in kept or "q" in kept
    is_grouped = kept.get("status") in (Status.FAILED, Status.BLOCKED) and not is_searched
    return render(
        request,
        "runs",
        runs=runs[:PAGE_SIZE],
        more=len(runs) > PAGE_SIZE,
        total=total,
        kept=kept,
        causes=await found.causes(10) if is_grouped else [],
        workflows=sorted(workflows.union(filter(None, [kept.get("workflow")]))),
        statuses=list(Status),
        actions=RUN_ACTIONS,
    )


async def detail(request: Request) -> Response:
    client, refusal, form = service_of(request).client, None, {}
    run = client.run(request.path_params["id"])
    if request.method == "POST":
        form = await read_form(request)
        try:
            return redirect(request, f"/runs/{await _act(request, run, dict(form))}")
        except SemelError as error:
            refusal = error

    # The history is read last, so that it has the result of a run that is shown as completed.
    info, history = await run.info(), await recent_history(run, 2 * _SHOWN_SPANS)
    spans = timeline.spans_of(info, history.events)
    shown = timeline.latest(spans, _SHOWN_SPANS)
    keys = [span.key for span in shown if span.key]
    keys += [wait.name for wait in info.waits if wait.kind in timeline.ON_EFFECTS]
    effects = await client.find_effects(keys=keys).page(len(keys)) if keys else []
    children = await client.runs(parent=run.id, limit=_SHOWN_ITEMS + 1)
    return render(
        request,
        "run",
        refusal,
        run=info,
        form=form,
        seen=_revision(info),
        nonce=secrets.token_hex(8),
        rows=timeline.draw(shown, effects, info.ended_at or datetime.now(UTC)),
        last_act=max((span.ref or 0 for span in spans if span.kind in _ACTS), default=-1),
        is_whole=history.is_whole and len(shown) == len(spans),
        input=history.input,
        result=history.events[-1].value if history.events else None,
        effects=sorted(effects, key=lambda entry: entry.state == "succeeded")[:_SHOWN_ITEMS],
        children=children[:_SHOWN_ITEMS],
        more_children=len(children) > _SHOWN_ITEMS,
        misfits=misfits(history.events),
        unread=await run.unread(_SHOWN_ITEMS) if info.unread else [],
    )


def _revision(run: RunInfo) -> str:
    """It changes with each thing that someone does to the run."""
    return f"{len(run.controls)} {run.controls[-1].at.isoformat()}" if run.controls else "0"


async def _act(request: Request, run: Run[Any], form: dict[str, str]) -> str:
    """Gives the id of the run to show next."""
    action, seen, nonce = (form.pop(name, "") for name in ("do", "seen", "nonce"))
    if action == "send":
        payload = (
            parse_json(form["payload"], "The payload") if form.get("payload", "").strip() else None
        )
        await run.send(form.get("name", "").strip(), payload, dedupe_key=nonce or None)
        return run.id
    if action == "fork":
        point = check_fields(form, shapes.ForkPoint, "The form", strict=False)
        token = f"fork:{run.id}:{point.at}:{nonce}"
        return (
            await api.fork_run(request, service_of(request).client, run.id, point, token)
        ).run_id
    if action not in api.CONTROLS:
        raise InvalidValueError(f"Choose one of: {', '.join(api.CONTROLS)}.")
    signed, info = check_fields(form, shapes.Reasoned, "The form"), await run.info()
    if not seen or seen == _revision(info):
        await getattr(run, action)(
            by=api.name_of(request, signed) or "the dashboard", reason=signed.reason
        )
    elif not info.controls or info.controls[-1].action != action:  # Else it is a repeat.
        raise RunStateError("Someone has just done something else to this run. Look at it again.")
    return run.id
