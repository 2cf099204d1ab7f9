"""Signing in and out, and the pages that stand in for one that cannot be shown."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from semel.web.dashboard.rendering import redirect, render
from semel.web.incoming import read_form
from semel.web.problems import problem_of
from semel.web.service import service_of


async def sign_in(request: Request) -> Response:
    if request.method != "POST":  # A wrong key leaves this address in the browser's bar.
        return redirect(request, "/")
    form = await read_form(request)
    wanted = "/" + form.get("next", "").lstrip("/")  # With two slashes it would name a host.
    response = redirect(request, wanted)
    try:
        service_of(request).access.sign_in(request, form.get("key", ""), response)
    except HTTPException as refusal:
        return render(request, "sign_in", refusal, wanted=wanted, tried=True)
    return response


async def sign_out(request: Request) -> Response:
    response = redirect(request, "/")
    await service_of(request).access.sign_out(request, response)
    return response


def error_page(request: Request, path: str, error: Exception) -> Response:
    if problem_of(error).status != 401:
        return render(request, "error", error)
    query = request.scope["query_string"].decode("latin-1")
    wanted = "/" if path == "/sign-out" else f"{path}?{query}".removesuffix("?")
    return render(request, "sign_in", error, wanted=wanted, tried=False)
