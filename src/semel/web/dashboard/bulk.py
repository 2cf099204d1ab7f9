"""Acting on a selection, or on all that match: a confirmation, and then a batch at a time.

Each batch's page holds where the next begins, so the server keeps nothing and a reload is harmless.
"""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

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

    async def act(so_far: Progress, **options: Any) -> Bulk:
        newest = make_id(from_datetime(parse_moment(so_far.as_of), "The time") + 1, "")
        bulk: Bulk = await getattr(found, action)(after=so_far.after or newest, **options)
        return bulk

    return await _page(request, "run", action, RUN_ACTIONS[action], found.count, act)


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
    return None if parameter(request, "scope") == "all" else request.query_params.getlist("id")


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
