"""An operation is a function whose annotations give both its route and its description."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from pydantic.alias_generators import to_camel
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from semel.web import incoming
from semel.web.service import service_of

_RECORDS = ConfigDict(alias_generator=to_camel, ser_json_inf_nan="strings")


class _Text(PathConvertor):
    regex = "(?s:.+)"  # Tokens, keys and names may hold any character.


register_url_convertor("semel_text", _Text())


@dataclass
class Operation:
    """Its function asks by name for the path's parameters and for any of:

    `request`, `client`, `query` and `body` (both `Fields`), `payload` (any JSON) and
    `idempotency_key`.
    """

    method: str
    path: str
    function: Callable[..., Awaitable[Any]]
    answers: Mapping[int, tuple[str, Any]] = field(default_factory=dict)
    """The meaning and type of each status, for a function that makes its own response."""

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.function)

    @property
    def route(self) -> Route:
        return Route(self.path, self._respond, methods=[self.method], name=self.function.__name__)

    async def _respond(self, request: Request) -> Response:
        arguments = {
            name: await self._read(name, request) for name in self.hints.keys() - {"return"}
        }
        answer = await self.function(**arguments)
        return answer if isinstance(answer, Response) else respond(answer, self.hints["return"])

    async def _read(self, name: str, request: Request) -> object:
        if name in request.path_params:
            return request.path_params[name]
        match name:
            case "client":
                return service_of(request).client
            case "query":
                return incoming.read_query(request, self.hints[name])
            case "body":
                given = await incoming.read_json(request)
                return incoming.check_fields(given, self.hints[name], "The body")
            case "payload":
                return await incoming.read_json(request)
            case "idempotency_key":
                return incoming.idempotency_key(request)
            case _:
                return request


class Operations(list[Operation]):
    def add(
        self, method: str, path: str, answers: Mapping[int, tuple[str, Any]] | None = None
    ) -> Callable[[Callable[..., Awaitable[Any]]], Callable[..., Awaitable[Any]]]:
        def register(function: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
            self.append(Operation(method, path, function, answers or {}))
            return function

        return register


@cache
def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    """Names the fields of semel's records in camel case, and leaves users' values as they are."""
    # pydantic refuses a config for a bare dataclass, but passes it on through a tuple.
    return TypeAdapter(tuple[annotation], config=_RECORDS)


def to_json(record: object, annotation: Any = None) -> bytes:
    annotation = annotation or type(record)
    return adapter_for(annotation).dump_json((record,), by_alias=True)[1:-1]


def respond(record: object, annotation: Any = None, status: int = 200) -> Response:
    return Response(to_json(record, annotation), status, media_type="application/json")
