"""The dashboard: pages made on the server, which a small script keeps up to date."""

from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from semel.web.dashboard import approvals, bulk, effects, overview, runs, session, statements

OPEN_ROUTES: list[BaseRoute] = [
    Route("/sign-in", session.sign_in, methods=["GET", "POST"]),
    Mount("/static", StaticFiles(packages=[(__name__, "static")])),
]
PAGES: list[BaseRoute] = [
    Route("/", overview.attention),
    Route("/runs", runs.listing),
    Route("/runs/{id}", runs.detail, methods=["GET", "POST"]),
    Route("/bulk/runs", bulk.runs, methods=["GET", "POST"]),
    Route("/bulk/effects", bulk.effects, methods=["GET", "POST"]),
    Route("/statement", statements.upload, methods=["GET", "POST"]),
    Route("/restored", overview.restore_is_done, methods=["POST"]),
    Route("/effects", effects.listing),
    Route("/effect", effects.detail, methods=["GET", "POST"]),
    Route("/approvals", approvals.listing, methods=["GET", "POST"]),
    Route("/workers", overview.workers),
    Route("/activity", overview.activity),
    Route("/sign-out", session.sign_out, methods=["POST"]),
]
