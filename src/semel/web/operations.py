"""An operation is a function whose annotations give both its route and its description."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar, get_type_hints

from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from semel.web import incoming
from semel.web.outgoing import respond
from semel.web.service import service_of

F = TypeVar("F", bound=Callable[..., Awaitable[Any]])
Answers = Mapping[int, tuple[str, Any]]
"""The meaning and the type of the answer with each status."""


class _Text(PathConvertor):
    regex = "(?s:.+)"  # Tokens, keys and names may hold any character.


register_url_convertor("semel_text", _Text())


class Operation:
    """Its function asks by name for the path's parameters and for any of:

    `request`, `client`, `query` and `body` (both `Fields`), `payload` (any JSON) and
    `idempotency_key`.
    """

    def __init__(
        self,
        method: str,
        path: str,
        function: Callable[..., Awaitable[Any]],
        answers: Answers | None = None,
    ) -> None:
        """Give `answers` for a function that makes its own response."""
        self.method, self.path, self.function = method, path, function
        self.hints = get_type_hints(function)
        self._returns = self.hints.pop("return")
        self.answers = answers or {200: ("Done.", self._returns)}
        self.route = Route(path, self._respond, methods=[method], name=function.__name__)

    async def _respond(self, request: Request) -> Response:
        answer = await self.function(
            **{name: await self._read(name, request) for name in self.hints}
        )
        return answer if isinstance(answer, Response) else respond(answer, self._returns)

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
    def add(self, method: str, path: str, answers: Answers | None = None) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.append(Operation(method, path, function, answers))
            return function

        return register
