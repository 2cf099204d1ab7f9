"""Acting on a selection, or on all that match: a confirmation, and then a batch at a time.

Each batch's page holds where the next begins, so the server keeps nothing.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response

from semel.client.records import RunInfo
from semel.client.selections import Bulk
from semel.core.ids import make_id
from semel.edge.parsing import parse_moment
from semel.errors import InvalidValueError
from semel.times import from_datetime
from semel.web import api, shapes
from semel.web.dashboard import filters
from semel.web.dashboard.rendering import parameter, render
from semel.web.incoming import check_fields, read_form

_BATCH = 200
_SKIPS_KEPT = 20
RUN_ACTIONS = {
    "retry": "Each goes on from what failed. Nothing that is recorded runs again.",
    "pause": "Calls that are under way finish, and nothing more starts.",
    "resume": "Each goes on.",
    "cancel": "Each cleans up, and its sagas undo what it did.",
    "terminate": "Each ends at once, with no clean-up, and nothing is undone.",
    "dismiss": "The payloads that each left unread are deleted for good.",
    "delete": "Each is deleted for good, with its history. The ledger stays.",
}
EFFECT_ACTIONS = {
    "absent": "Each is sent again. One that did go through will then have happened twice.",
    "abandoned": "Each is given up for good. Its run gets an error, and undoes its sagas.",
    "unknown": "Each is looked up again, or is repeated while its provider ignores repeats.",
}


class Progress(shapes.Reasoned):
    total: int
    as_of: str
    """When the confirmation was shown. It covers nothing that came or changed later."""
    after: str | None = None
    done: int = 0
    skipped: int = 0
    skips: str = ""
    """The first reasons, one to a line."""


async def runs(request: Request) -> Response:
    action, found = _action(request, RUN_ACTIONS), filters.runs(request, _chosen(request))

    async def act(so_far: Progress, limit: int, **options: Any) -> Bulk:
        as_of = parse_moment(so_far.as_of)
        newest = make_id(from_datetime(as_of, "The time") + 1, "")
        batch = await found.page(limit, so_far.after or newest)
        changed = {run.id: why for run in batch if (why := _change_since(run, as_of))}
        unchanged = filters.runs(request, [run.id for run in batch if run.id not in changed])
        bulk: Bulk = await getattr(unchanged, action)(**options)
        last = batch[-1].id if batch else None
        return Bulk(bulk.done, changed | bulk.skipped, last, finished=len(batch) < limit)

    return await _page(request, "run", action, RUN_ACTIONS[action], found.count, act)


def _change_since(run: RunInfo, as_of: datetime) -> str | None:
    """An old run may come to match only after the confirmation has counted those that do."""
    if run.controls and (done := run.controls[-1]).at > as_of:
        return f"Run {run.id} has had a {done.action} by {done.by} since you were asked."
    if run.ended_at and run.ended_at > as_of:
        return f"Run {run.id} has ended since you were asked."
    return None


async def effects(request: Request) -> Response:
    action, found = _action(request, EFFECT_ACTIONS), filters.effects(request, _chosen(request))

    def act(so_far: Progress, **options: Any) -> Awaitable[Bulk]:
        outcome, as_of = shapes.WITHOUT_RECEIPT[action], parse_moment(so_far.as_of)
        return found.resolve(outcome, as_of=as_of, after=so_far.after, **options)

    return await _page(request, "effect", action, EFFECT_ACTIONS[action], found.count, act)


def _action(request: Request, known: dict[str, str]) -> str:
    if (action := parameter(request, "do")) not in known:
        raise InvalidValueError("Go back, and choose what to do.")
    return str(action)


def _chosen(request: Request) -> list[str] | None:
    if parameter(request, "scope") == "all":
        return None
    return list(map(unquote, request.query_params.getlist("id")))


async def _page(
    request: Request,
    noun: str,
    action: str,
    consequence: str,
    count: Callable[[], Awaitable[int]],
    act: Callable[..., Awaitable[Bulk]],
) -> Response:
    facts: dict[str, Any] = {
        "noun": noun,
        "action": action,
        "consequence": consequence,
        "kept": filters.kept(request),
    }
    if request.method != "POST":
        so_far = Progress(total=await count(), asOf=datetime.now(UTC).isoformat())  # type: ignore[call-arg]
        return render(request, "bulk", so_far=so_far, stage="confirm", **facts)
    so_far = check_fields(await read_form(request), Progress, "The form", strict=False)
    bulk = await act(so_far, by=api.signer(request, so_far), reason=so_far.reason, limit=_BATCH)
    so_far.after, so_far.done = bulk.last, so_far.done + bulk.done
    so_far.skipped += len(bulk.skipped)
    so_far.skips = "\n".join([*so_far.skips.splitlines(), *bulk.skipped.values()][:_SKIPS_KEPT])
    return render(
        request, "bulk", so_far=so_far, stage="done" if bulk.finished else "going", **facts
    )
