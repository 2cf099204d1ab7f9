"""The app: a few open routes, and everything else behind the guard."""

import asyncio
from collections.abc import Iterable
from types import ModuleType

from opentelemetry import context, trace
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from semel.api.catalog import Catalog, Servable
from semel.client.client import Client
from semel.errors import SemelError
from semel.limits import check_count
from semel.web import dashboard, openapi
from semel.web.access import Access, Authorize, root_of
from semel.web.api import API
from semel.web.dashboard.session import error_page
from semel.web.problems import problem_response
from semel.web.service import Service, service_of
from semel.web.webhooks import Webhook, webhook_routes

_HEALTH_SECONDS = 5
_SAFETY_HEADERS = [
    (b"cache-control", b"no-store"),
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def create_app(
    client: Client,
    *,
    key: str | None = None,
    authorize: Authorize | None = None,
    webhooks: Iterable[Webhook | ModuleType] = (),
    workflows: Iterable[Servable] | Servable | None = None,
    max_body: int = 4 * 2**20,
) -> Starlette:
    """The API, the webhooks and the dashboard, to run alone or to mount.

    Args:
        client: It must be open, on the server's event loop, while requests come.
        key: What callers send as a bearer token, and the dashboard signs in with. Without
            `authorize`, the default is `$SEMEL_API_KEY`. One of the two is required.
        authorize: The host's own check, plain or async. It takes the request, and gives `True`
            or the person's name to admit it.
        webhooks: Webhooks, or modules that hold them.
        workflows: What the API may start, given as to `serve=`. The default is what the client
            serves.
        max_body: The most bytes that a request's body may have.
    """
    catalog = client.catalog if workflows is None else Catalog(workflows)
    access = Access(client, key, authorize)
    app = Starlette(
        routes=[Route("/healthz", _health), *webhook_routes(webhooks), *dashboard.OPEN_ROUTES],
        middleware=[Middleware(_with_safety_headers), Middleware(_in_callers_trace)],
        exception_handlers=dict.fromkeys((HTTPException, SemelError, Exception), _explain),
    )
    guarded = [Route("/api/openapi.json", _description), *(op.route for op in API)]
    app.router.redirect_slashes = False
    app.router.default = access.guard(Router(guarded + dashboard.PAGES, redirect_slashes=False))
    app.state.service = Service(client, catalog, access, check_count(max_body, "max_body"))
    return app


async def _health(request: Request) -> Response:
    try:
        async with asyncio.timeout(_HEALTH_SECONDS):
            await service_of(request).client.workers()
    except (SemelError, TimeoutError):
        raise HTTPException(503, "The database does not answer.") from None
    return JSONResponse({"status": "ok"})


def _description(request: Request) -> Response:
    return JSONResponse(openapi.describe(service_of(request).catalog, root_of(request)))


async def _explain(request: Request, error: Exception) -> Response:
    path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
    if "text/html" in request.headers.get("accept", "") and not path.startswith("/api/"):
        return error_page(request, path, error)
    return problem_response(error)


def _with_safety_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_SAFETY_HEADERS]
            await send(message)

        await app(scope, receive, send_safely)

    return wrapped


def _in_callers_trace(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        traced = b"traceparent" in dict(scope.get("headers", ()))
        # An instrumented host has already joined the trace, with a span of its own.
        if not traced or trace.get_current_span().get_span_context().is_valid:
            return await app(scope, receive, send)
        callers = TraceContextTextMapPropagator().extract(Headers(scope=scope))
        token = context.attach(callers)
        try:
            await app(scope, receive, send)
        finally:
            context.detach(token)

    return wrapped
