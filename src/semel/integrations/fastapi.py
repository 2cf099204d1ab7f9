"""FastAPI: a lifespan that keeps a client open, and a dependency that hands it to routes.

An app uses both:

    app = FastAPI(lifespan=lifespan(serve=[process_order]))

    @app.post("/orders")
    async def create(order: Order, client: Client) -> str:
        return (await client.start(process_order(order), token=order.id)).id
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Annotated, ParamSpec

from fastapi import Depends
from starlette.applications import Starlette
from starlette.requests import HTTPConnection

import semel

__all__ = ["Client", "get_client", "lifespan"]

P = ParamSpec("P")
Lifespan = Callable[[Starlette], AbstractAsyncContextManager[dict[str, semel.Client]]]


def _as_lifespan(connect: Callable[P, semel.Client]) -> Callable[P, Lifespan]:
    def lifespan(*args: P.args, **kwargs: P.kwargs) -> Lifespan:
        @asynccontextmanager
        async def connected(app: Starlette) -> AsyncIterator[dict[str, semel.Client]]:
            async with connect(*args, **kwargs) as app.state.semel:
                yield {"semel": app.state.semel}  # This reaches mounted apps too.

        return connected

    return lifespan


lifespan = _as_lifespan(semel.connect)
"""Takes the arguments of `semel.connect`. A lifespan of your own can enter this one."""


async def get_client(connection: HTTPConnection) -> semel.Client:
    """The client that `lifespan` opened. Tests may override this dependency."""
    client: semel.Client | None = getattr(connection.state, "semel", None)
    client = client or getattr(connection.app.state, "semel", None)
    if client is None:
        raise semel.UsageError(
            "This app has no client. Make it with FastAPI(lifespan=lifespan(...))."
        )
    return client


Client = Annotated[semel.Client, Depends(get_client)]
"""Annotate a route's parameter with this to be given the client."""
