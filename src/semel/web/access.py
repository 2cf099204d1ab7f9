"""Who may make a request: whoever has the key, signed in with it, or passes the host's check."""

import hmac
import inspect
import os
import time
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from semel.client.client import Client
from semel.core.rows import DedupeKeyRow
from semel.errors import UsageError
from semel.store.ops import sessions
from semel.times import SECOND

KEY_VARIABLE = "SEMEL_API_KEY"
SESSION_SECONDS = 12 * 3600

Authorize = Callable[[Request], Awaitable[bool | str | None] | bool | str | None]
"""Admits a request by giving `True`, or the name to record with that person's decisions."""


class Access:
    def __init__(self, client: Client, key: str | None, authorize: Authorize | None) -> None:
        self._client = client
        if key is None and authorize is None:
            key = os.environ.get(KEY_VARIABLE)
        self._key, self._authorize = (key or "").strip().encode(), authorize
        if not self._key and authorize is None:
            raise UsageError(
                "The app can start, stop and read every run, so it must be told whom to admit. "
                f"Give it key=, set {KEY_VARIABLE}, or give authorize= your own check."
            )
        # Ports share their cookies, so two dashboards on one host need different names.
        self._cookie = f"semel_{self._sign('cookie')[:8]}"

    def guard(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] == "http":
                request = Request(scope)
                refuse_cross_site(request)
                scope["semel.operator"] = await self._admit(request)
            await app(scope, receive, send)

        return guarded

    def sign_in(self, request: Request, key: str, response: Response) -> None:
        """Begin a session. The cookie holds only its end, signed, and never the key."""
        refuse_cross_site(request)
        if not self._is_key(key.encode()):
            raise _unauthorized("That is not this server's key.")
        self._set_cookie(request, response, self._session(time.time_ns() + SESSION_SECONDS * 10**9))

    async def sign_out(self, request: Request, response: Response) -> None:
        """It is kept in the database, so that a copy of the cookie works in no process."""
        if self.is_signed_in(request):
            await self._client._store.request(
                sessions.end, self._id_of(request), SESSION_SECONDS * SECOND
            )
        self._set_cookie(request, response, "")

    async def _was_signed_out(self, request: Request) -> bool:
        return bool(
            await self._client._store.get(DedupeKeyRow, sessions.SCOPE, self._id_of(request))
        )

    def _id_of(self, request: Request) -> str:
        return request.cookies[self._cookie].partition(".")[0]

    def is_signed_in(self, request: Request) -> bool:
        session = request.cookies.get(self._cookie, "")
        ends_at = session.partition(".")[0]
        return (
            bool(self._key)
            and hmac.compare_digest(session.encode(), self._session(ends_at).encode())
            and int(ends_at) > time.time_ns()
        )

    async def _admit(self, request: Request) -> str | None:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        has_key = scheme.lower() == "bearer" and self._is_key(bearer.encode("latin-1"))
        if has_key or (self.is_signed_in(request) and not await self._was_signed_out(request)):
            return None
        verdict = self._authorize(request) if self._authorize else None
        if inspect.isawaitable(verdict):
            verdict = await verdict
        if verdict is True:
            return None
        if isinstance(verdict, str) and verdict:
            return verdict
        if self._key:
            raise _unauthorized("Send the server's key, as `Authorization: Bearer KEY`.")
        raise HTTPException(403, "The application did not admit this request. Sign in to it.")

    def _is_key(self, given: bytes) -> bool:
        return bool(self._key) and hmac.compare_digest(given.strip(), self._key)

    def _session(self, ends_at: object) -> str:
        return f"{ends_at}.{self._sign(f'session {ends_at}')}"

    def _sign(self, text: str) -> str:
        return hmac.digest(self._key, text.encode(), "sha256").hex()

    def _set_cookie(self, request: Request, response: Response, session: str) -> None:
        response.set_cookie(
            self._cookie,
            session,
            max_age=SESSION_SECONDS if session else 0,
            path=root_of(request) or "/",
            secure=request.scope["scheme"] == "https",
            httponly=True,
        )


def operator_of(request: Request) -> str | None:
    """The name that the host's check gave to whoever made the request."""
    name: str | None = request.scope.get("semel.operator")
    return name


def root_of(request: Request) -> str:
    """The path at which the app is mounted."""
    return quote(request.scope.get("root_path", "").rstrip("/"))


def refuse_cross_site(request: Request) -> None:
    """Browsers say where a request comes from. Other clients carry nobody else's cookies."""
    if request.method in ("GET", "HEAD"):
        return
    headers = request.headers
    if site := headers.get("sec-fetch-site"):
        ours = site in ("same-origin", "none")
    else:
        origin = headers.get("origin")
        ours = origin is None or origin.partition("://")[2] == headers.get("host")
    if not ours:
        raise HTTPException(403, "A page of another site cannot act here.")


def _unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
