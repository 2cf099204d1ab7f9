"""Errors as RFC 9457 problem details."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from http import HTTPStatus

from pydantic.alias_generators import to_camel
from starlette.exceptions import HTTPException
from starlette.responses import Response

from semel.edge.categories import ErrorCategory, category_of
from semel.errors import InputMismatchError, SemelError

MEDIA_TYPE = "application/problem+json"

_STATUSES = {
    ErrorCategory.BAD_INPUT: 400,
    ErrorCategory.NOT_FOUND: 404,
    ErrorCategory.REFUSED: 409,  # A closed hook too: 410 would tell a sender to drop the endpoint.
    ErrorCategory.DATABASE: 503,
}
_FACTS = (
    "token",
    "run_id",
    "conflicting_run_id",
    "fields",
    "key",
    "revision",
    "version",
    "approved",
    "by",
)


@dataclass(frozen=True, slots=True)
class Problem:
    """An error. The facts that its detail names, such as `conflictingRunId`, are members too."""

    type: str
    title: str
    status: int
    detail: str


def problem_of(error: Exception) -> Problem:
    if isinstance(error, HTTPException):
        return _plain(error.status_code, error.detail)
    if not isinstance(error, SemelError):
        return _plain(500, "The server failed to handle the request. Its log says why.")
    status = 422 if isinstance(error, InputMismatchError) else _STATUSES[category_of(error)]
    words = re.findall("[A-Z][a-z]+", type(error).__name__.removesuffix("Error"))
    identifier = f"urn:semel:{'-'.join(words).lower()}"
    return Problem(identifier, " ".join(words).capitalize(), status, str(error))


def problem_response(error: Exception) -> Response:
    problem = problem_of(error)
    facts = {to_camel(name): fact for name, fact in vars(error).items() if name in _FACTS}
    return Response(
        json.dumps(asdict(problem) | facts), problem.status, headers_of(error), MEDIA_TYPE
    )


def headers_of(error: Exception | None) -> Mapping[str, str] | None:
    return error.headers if isinstance(error, HTTPException) else None


def _plain(status: int, detail: str) -> Problem:
    return Problem("about:blank", HTTPStatus(status).phrase, status, detail)
