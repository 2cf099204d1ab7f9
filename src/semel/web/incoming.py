"""Reading what a request carries. Whatever is malformed or ambiguous is refused by name."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError
from semel.web.service import service_of

_REPEATABLE = "attribute"
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])*)"')


class Fields(BaseModel):
    """The base of queries and bodies, in which a stray name is a mistake."""

    model_config = ConfigDict(
        alias_generator=to_camel, extra="forbid", use_attribute_docstrings=True
    )


F = TypeVar("F", bound=Fields)


async def read_body(request: Request) -> bytes:
    limit, body = service_of(request).max_body, bytearray()
    try:
        async for part in request.stream():
            body += part
            if len(body) > limit:
                raise HTTPException(
                    413, f"The body is over this server's limit (max_body) of {limit:,} bytes."
                )
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut short.") from None
    return bytes(body)


async def read_json(request: Request, if_empty: object = None) -> Any:
    body = await read_body(request)
    return parse_json(body, "The body") if body.strip() else if_empty


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await read_body(request)).decode(errors="replace")))


def read_query(request: Request, model: type[F]) -> F:
    given: dict[str, Any] = {}
    for name, value in request.query_params.multi_items():
        if name == _REPEATABLE:
            given.setdefault(name, []).append(value)
        elif name in given:
            raise InvalidValueError(f"The query gives {name!r:.80} more than once.")
        else:
            given[name] = value
    return check_fields(given, model, "The query", strict=False)


def check_fields(given: object, model: type[F], what: str, *, strict: bool = True) -> F:
    if not isinstance(given, Mapping):
        raise InvalidValueError(f"{what} must be a JSON object.")
    try:
        return model.model_validate(given, strict=strict)
    except ValidationError as error:
        problems = [
            f"{'.'.join(map(str, problem['loc'])):.80}: "
            + problem["msg"].removeprefix("Value error, ")
            for problem in error.errors()[:5]
        ]
        raise InvalidValueError(f"{what} does not fit ({'; '.join(problems)}).") from None


def idempotency_key(request: Request) -> str | None:
    """The header's standard puts the key in double quotes, and most clients send it bare."""
    keys = {_unquote(value) for value in request.headers.getlist("idempotency-key")}
    if len(keys) > 1 or "" in keys:
        raise InvalidValueError("Idempotency-Key must be given once, and must not be empty.")
    return keys.pop() if keys else None


def _unquote(header: str) -> str:
    try:
        key = header.encode("latin-1").decode().strip(" \t")
    except UnicodeDecodeError:
        raise InvalidValueError("Idempotency-Key must be UTF-8.") from None
    if not key.startswith('"'):
        return key
    if quoted := _QUOTED.fullmatch(key):
        return re.sub(r"\\(.)", r"\1", quoted[1])
    raise InvalidValueError("Idempotency-Key begins with a quote, but is not one quoted string.")
