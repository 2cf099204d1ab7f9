"""The approvals that wait, each with its form."""

from starlette.requests import Request
from starlette.responses import Response

from semel.core.answers import Decision
from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError, SemelError
from semel.web import api
from semel.web.dashboard.rendering import PAGE_SIZE, parameter, redirect, render
from semel.web.incoming import check_fields, read_form
from semel.web.service import service_of
from semel.web.shapes import NewDecision


async def listing(request: Request) -> Response:
    client, after = service_of(request).client, parameter(request, "after")
    token, verdict = request.query_params.get("token", ""), parameter(request, "verdict")
    # What follows a decision is a page with no form, where a second click can decide nothing.
    if request.method == "POST":
        try:
            decision, is_theirs = await _decide(request, token)
        except SemelError as error:
            return render(request, "decision", error, token=token)
        verdict = "approved" if decision.approved else "rejected"
        return redirect(
            request,
            "/approvals",
            after=after,
            token=token,
            version=decision.version,
            verdict=verdict,
            first=None if is_theirs else decision.by,
        )
    if verdict in ("approved", "rejected"):
        return render(request, "decision", token=token, verdict=verdict)
    approvals = await client.approvals(limit=PAGE_SIZE + 1, after=after)
    more = len(approvals) > PAGE_SIZE
    return render(request, "approvals", approvals=approvals[:PAGE_SIZE], more=more)


async def _decide(request: Request, token: str) -> tuple[Decision, bool]:
    form = await read_form(request)
    if form.get("decision") not in ("approve", "reject"):
        raise InvalidValueError("Choose to approve or to reject.")
    given = {
        # As JSON, so that 1 and "1" stay apart.
        "version": parse_json(request.query_params.get("version", ""), "The version"),
        "approved": form.pop("decision") == "approve",
    }
    decision = check_fields(form | given, NewDecision, "The form")
    made = await api.decide(request, service_of(request).client, token, decision)
    return made, made.by == api.signer(request, decision)
