"""The API. Each operation is a call of the client, and its docstring is its description."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from semel.client.audit import Audit
from semel.client.client import Client
from semel.client.history import Event
from semel.client.metrics import Metrics, Period
from semel.client.records import (
    ApprovalInfo,
    Chunk,
    EffectInfo,
    HookInfo,
    RunInfo,
    Trouble,
    Undelivered,
    UnreadPayload,
    WorkerInfo,
)
from semel.client.run import Run, stored_result
from semel.client.selections import Bulk, Cause
from semel.core.answers import Decision, Delivery
from semel.edge.parsing import parse_attributes, parse_moment
from semel.errors import InvalidValueError, UsageError
from semel.web import shapes
from semel.web.access import operator_of, root_of
from semel.web.incoming import Fields, read_json
from semel.web.operations import Operation, Operations
from semel.web.outgoing import respond
from semel.web.service import service_of
from semel.web.streams import stream_response

API = Operations()
START_PATH = "/api/workflows/{workflow:semel_text}/runs"
CONTROLS = ("cancel", "terminate", "pause", "resume", "retry", "dismiss")


@API.add(
    "POST",
    START_PATH,
    {
        201: ("The run was started.", shapes.Started),
        200: ("The Idempotency-Key already has this run.", shapes.Started),
    },
)
async def start(
    request: Request, workflow: str, query: shapes.StartOptions, idempotency_key: str | None
) -> Response:
    """Start a run.

    The body holds the workflow's arguments by name. `Idempotency-Key` is the run's token: a
    repeat gives the same run, and the same key with other arguments gives 422.
    """
    service = service_of(request)
    try:
        service.catalog.workflow(workflow)
    except UsageError as error:
        raise HTTPException(404, str(error)) from None
    run = await service.client.start(
        service.catalog.call_of(workflow, await read_json(request, if_empty={})),
        token=idempotency_key,
        on_conflict="attach",
        min_retention=query.min_retention,
        delay=query.delay,
        priority=query.priority,
        attributes=parse_attributes(query.attribute),
    )
    response = respond(shapes.Started(run.id, run.duplicate), status=200 if run.duplicate else 201)
    response.headers["Location"] = f"{root_of(request)}/api/runs/{run.id}"
    return response


@API.add("GET", "/api/runs")
async def list_runs(client: Client, query: shapes.RunPage) -> list[RunInfo]:
    """List runs, newest first."""
    return await query.find(client).page(query.limit, query.after)


@API.add("GET", "/api/counts/runs")
async def count_runs(client: Client, query: shapes.RunFilter) -> shapes.Count:
    """Count the runs that match."""
    return shapes.Count(await query.find(client).count())


@API.add("GET", "/api/causes")
async def list_causes(client: Client, query: shapes.CausePage) -> list[Cause]:
    """Group the runs that match by their error, the commonest first."""
    return await query.find(client).causes(query.limit)


@API.add("GET", "/api/runs/{id}")
async def get_run(client: Client, id: str) -> RunInfo:
    """Say where a run stands."""
    return await client.run(id).info()


@API.add("DELETE", "/api/runs/{id}", {204: ("The run is deleted.", None)})
async def delete_run(client: Client, id: str) -> Response:
    """Delete an ended run.

    One whose token is still retained, or whose parent awaits it, gives 409.
    """
    await client.run(id).delete()
    return Response(status_code=204)


@API.add(
    "GET",
    "/api/runs/{id}/result",
    {200: ("The run completed.", shapes.Result), 202: ("The run has not ended.", RunInfo)},
)
async def get_result(request: Request, client: Client, id: str, query: shapes.Patience) -> Response:
    """Get a run's result.

    A run that failed or was cancelled gives 409.
    """
    run = client.run(id)
    try:
        async with service_of(request).until_closing():
            return respond(shapes.Result(await stored_result(run, query.wait)))
    except TimeoutError:
        return respond(await run.info(), status=202)


@API.add("GET", "/api/runs/{id}/history")
async def get_history(client: Client, id: str) -> list[Event]:
    """List everything that is recorded of a run, oldest first."""
    return await client.run(id).history()


@API.add("GET", "/api/runs/{id}/unread")
async def list_unread(client: Client, id: str, query: shapes.Limited) -> list[UnreadPayload]:
    """List the payloads that a run has not received, oldest first."""
    return await client.run(id).unread(query.limit)


@API.add("POST", "/api/runs/{id}/events/{name:semel_text}")
async def send_event(
    client: Client, id: str, name: str, payload: Any, idempotency_key: str | None
) -> Delivery:
    """Send an event to a run.

    The body is the payload. A repeated `Idempotency-Key` is acknowledged and not delivered again.
    """
    return await client.run(id).send(name, payload, dedupe_key=idempotency_key)


@API.add(
    "GET",
    "/api/runs/{id}/streams/{name:semel_text}",
    {
        200: ("An event for each chunk, then one named `end` with the run.", Chunk),
        204: ("The run has ended, and nothing is left to read.", None),
    },
)
async def read_stream(
    request: Request, client: Client, id: str, name: str, query: shapes.Position
) -> Response:
    """Read a stream as server-sent events.

    With `Last-Event-ID`, it goes on after that event.
    """
    return await stream_response(request, client.run(id), name, query.start)


def _control(action: str) -> Operation:
    async def control(request: Request, client: Client, id: str, query: shapes.Reasoned) -> RunInfo:
        run = client.run(id)
        await getattr(run, action)(by=name_of(request, query), reason=query.reason)
        return await run.info()

    control.__name__ = f"{action}_run"
    control.__doc__ = f"{action.capitalize()} a run.\n\n{getattr(Run, action).__doc__}"
    return Operation("POST", f"/api/runs/{{id}}/{action}", control)


def _control_all(action: str) -> Operation:
    async def control(request: Request, client: Client, query: shapes.RunAction) -> Bulk:
        _refuse_everything(query, shapes.RunFilter)
        options = query.model_dump(include={"reason", "after", "limit"})
        bulk: Bulk = await getattr(query.find(client), action)(
            by=name_of(request, query), **options
        )
        return bulk

    control.__name__ = f"{action}_runs"
    control.__doc__ = (
        f"{action.capitalize()} the runs that match.\n\n"
        "It takes `limit` of them. Until `finished`, ask again with `last` as `after`."
    )
    return Operation("POST", f"/api/bulk/runs/{action}", control)


def _refuse_everything(query: Fields, kind: type[Fields]) -> None:
    if not any(getattr(query, name) for name in kind.model_fields):
        raise InvalidValueError("Give a filter, such as status=failed.")


API.extend(map(_control, CONTROLS))
API.extend(map(_control_all, (*CONTROLS, "delete")))


@API.add("POST", "/api/runs/{id}/fork")
async def fork_run(
    request: Request, client: Client, id: str, body: shapes.ForkPoint, idempotency_key: str | None
) -> shapes.Started:
    """Start a new run from a point in an ended one.

    `Idempotency-Key` is the new run's token. It is refused if that would repeat an effect.
    """
    by = name_of(request, body)
    run = await client.run(id).fork(at=body.at, token=idempotency_key, by=by, reason=body.reason)
    return shapes.Started(run.id, run.duplicate)


@API.add("GET", "/api/hooks/{token:semel_text}")
async def get_hook(client: Client, token: str) -> HookInfo:
    """Say which run holds a token."""
    return await client.get_hook(token)


@API.add("POST", "/api/hooks/{token:semel_text}")
async def resume_hook(
    client: Client, token: str, query: shapes.Holding, payload: Any, idempotency_key: str | None
) -> Delivery:
    """Send a payload to the run that holds a token.

    The body is the payload. A repeated `Idempotency-Key` is acknowledged and not delivered again.
    """
    return await client.resume_hook(token, payload, dedupe_key=idempotency_key, hold=query.hold)


@API.add("GET", "/api/undelivered")
async def list_undelivered(client: Client, query: shapes.Limited) -> list[Undelivered]:
    """List held payloads whose token no run claimed in time, newest first."""
    return await client.undelivered(limit=query.limit)


@API.add("GET", "/api/approvals")
async def list_approvals(client: Client, query: shapes.Page) -> list[ApprovalInfo]:
    """List the approvals that wait for a decision, by token."""
    return await client.approvals(limit=query.limit, after=query.after)


@API.add("POST", "/api/approvals/{token:semel_text}")
async def decide(
    request: Request, client: Client, token: str, body: shapes.NewDecision
) -> Decision:
    """Decide one version of an approval.

    A repeat gives the recorded decision. Another version, a contrary decision or a late one
    gives 409.
    """
    by = signer(request, body)
    return await client.decide(
        token, version=body.version, approved=body.approved, by=by, comment=body.comment
    )


@API.add("GET", "/api/effects")
async def list_effects(client: Client, query: shapes.EffectPage) -> list[EffectInfo]:
    """List entries of the ledger, by key."""
    return await query.find(client).page(query.limit, query.after)


@API.add("GET", "/api/counts/effects")
async def count_effects(client: Client, query: shapes.EffectFilter) -> shapes.Count:
    """Count the entries that match."""
    return shapes.Count(await query.find(client).count())


@API.add("POST", "/api/bulk/effects/resolve")
async def resolve_effects(
    request: Request, client: Client, query: shapes.EffectPage, body: shapes.BulkResolution
) -> Bulk:
    """Give one answer for the entries that match and are in doubt.

    It takes `limit` of them. Until `finished`, ask again with `last` as `after`.
    """
    _refuse_everything(query, shapes.EffectFilter)
    return await query.find(client).resolve(
        body.as_outcome(),
        as_of=parse_moment(body.as_of),
        by=signer(request, body),
        reason=body.reason,
        after=query.after,
        limit=query.limit,
    )


@API.add("POST", "/api/audits")
async def audit(request: Request, client: Client, body: shapes.Statement) -> Audit:
    """Compare the ledger with a provider's records.

    `settle` records `applied` for each doubt that has exactly one record.
    """
    effect = service_of(request).effect(body.effect) or body.effect
    by = signer(request, body) if body.settle else None
    since, until = body.period()
    return await client.audit(
        effect, body.records, since=since, until=until, settle=body.settle, by=by
    )


@API.add("POST", "/api/restored")
async def restored(request: Request, client: Client, body: shapes.Restore) -> Metrics:
    """Say that the database has been restored, or with `done` that this is dealt with."""
    await client.restored(done=body.done, by=name_of(request, body))
    return await client.metrics()


@API.add("POST", "/api/effects/{key:semel_text}/clear-flag")
async def clear_flag(
    request: Request, client: Client, key: str, body: shapes.Clearing
) -> EffectInfo:
    """Say that an effect which may have happened twice has been dealt with."""
    by = signer(request, body)
    return await client.clear_flag(key, revision=body.revision, by=by, reason=body.reason)


@API.add("GET", "/api/effects/{key:semel_text}")
async def get_effect(client: Client, key: str) -> EffectInfo:
    """Get one entry of the ledger, with its history."""
    return await client.effect(key)


@API.add("POST", "/api/effects/{key:semel_text}/resolve")
async def resolve(
    request: Request, client: Client, key: str, body: shapes.Resolution
) -> EffectInfo:
    """Say what became of an effect.

    `applied` lets its run go on with the receipt, or amends the receipt of a success. `absent`
    lets it be sent again, `abandoned` fails it for good, and `unknown` treats it as a fresh doubt:
    it is repeated inside `dedupes`, or its reconciler is asked. If the entry has changed since
    `revision`, the answer is 409.
    """
    by = signer(request, body)
    return await client.resolve(
        key, body.as_outcome(), revision=body.revision, by=by, reason=body.reason
    )


@API.add("GET", "/api/workers")
async def list_workers(client: Client) -> list[WorkerInfo]:
    """List the workers that hold a lease."""
    return await client.workers()


@API.add("GET", "/api/troubles")
async def list_troubles(client: Client) -> list[Trouble]:
    """List stalled workers, calls that have run for long, and runs that are stuck."""
    return await client.troubles()


@API.add("GET", "/api/metrics")
async def get_metrics(client: Client) -> Metrics:
    """Count what is waiting, and what needs a person."""
    return await client.metrics()


@API.add("GET", "/api/activity")
async def get_activity(client: Client, query: shapes.Window) -> list[Period]:
    """Count completed and failed runs, by the period in which they ended."""
    return await client.activity(since=query.since, buckets=query.buckets)


def name_of(request: Request, given: shapes.Signed) -> str | None:
    return operator_of(request) or given.by.strip() or None


def signer(request: Request, given: shapes.Signed) -> str:
    if name := name_of(request, given):
        return name
    raise InvalidValueError("Say who you are, in the field `by`. It is kept with your answer.")
