"""A list's filter, as its page's address holds it."""

from collections.abc import Iterable
from typing import TypeVar

from starlette.requests import Request

from semel.client.selections import Effects, Runs, Selection
from semel.web import shapes
from semel.web.dashboard.rendering import COUNTED_UP_TO, PAGE_SIZE, parameter
from semel.web.incoming import Fields, check_fields
from semel.web.service import service_of

T = TypeVar("T")
F = TypeVar("F", bound=Fields)
_RUNS = ("workflow", "status", "parent", "error", "started", "ended")
_EFFECTS = ("effect", "state", "error", "started")


def kept(request: Request) -> dict[str, str]:
    """What links to further pages, and to actions on all that match, must carry along."""
    names = {"q", *_RUNS, *_EFFECTS}
    return {name: text for name, text in request.query_params.items() if name in names and text}


def runs(request: Request, ids: list[str] | None = None) -> Runs:
    return _read(request, shapes.RunFilter, _RUNS).find(service_of(request).client, ids)


def effects(request: Request, keys: list[str] | None = None) -> Effects:
    is_flagged = parameter(request, "state") == "flagged"
    wanted = _read(request, shapes.EffectFilter, set(_EFFECTS) - {"state" * is_flagged})
    wanted.flagged = is_flagged
    return wanted.find(service_of(request).client, keys)


async def page(request: Request, found: Selection[T]) -> tuple[list[T], int]:
    """One more than a page holds, and the total. A search reads every row, so it is made once."""
    after = parameter(request, "after")
    wanted = COUNTED_UP_TO if parameter(request, "q") and not after else PAGE_SIZE + 1
    items = await found.page(wanted, after)
    has_all = not after and (len(items) < wanted or wanted == COUNTED_UP_TO)
    total = len(items) if has_all else await found.count(quickly_up_to=COUNTED_UP_TO)
    return items[: PAGE_SIZE + 1], total


def _read(request: Request, model: type[F], names: Iterable[str]) -> F:
    given = {name: (parameter(request, name) or "").strip() for name in names}
    given["text"] = request.query_params.get("q", "").strip()
    return check_fields({n: v for n, v in given.items() if v}, model, "The filter", strict=False)
