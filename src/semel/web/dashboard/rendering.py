"""From a template to a response. Every value is escaped on its way in."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from semel.web.access import operator_of, root_of
from semel.web.dashboard import wording
from semel.web.problems import headers_of, problem_of
from semel.web.service import service_of

PAGE_SIZE = 50
COUNTED_UP_TO = 1000
"""Where an exact total would take long. A confirmation always has the exact one."""

_TEMPLATES = Environment(
    loader=PackageLoader("semel.web.dashboard"),
    autoescape=True,
    finalize=wording.visible,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    name: getattr(wording, name)
    for name in ("as_json", "duration", "relative", "exact", "label", "grouped")
} | {"action_label": wording.action_label, "raw_text": escape}


def render(request: Request, page: str, refusal: Exception | None = None, **facts: Any) -> Response:
    """`refusal` is why the request was not carried out, which the page then says."""
    problem = problem_of(refusal) if refusal else None
    html = _TEMPLATES.get_template(f"{page}.html").render(
        link=partial(link, request),
        query=request.query_params,
        operator=operator_of(request),
        signed_in=service_of(request).access.is_signed_in(request),
        problem=problem,
        counted_up_to=COUNTED_UP_TO,
        **facts,
    )
    return HTMLResponse(html, problem.status if problem else 200, headers_of(refusal))


def link(request: Request, path: str, /, **query: object) -> str:
    """Keys and tokens go in the query, where no browser takes a `..` in them for a folder."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return root_of(request) + path + (f"?{urlencode(given)}" if given else "")


def redirect(request: Request, path: str, /, **query: object) -> Response:
    return RedirectResponse(link(request, path, **query), 303)


def parameter(request: Request, name: str) -> str | None:
    """A form sends its empty fields too."""
    return request.query_params.get(name) or None
