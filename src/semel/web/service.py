"""What every route of one app shares."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from starlette.requests import Request

from semel.api.catalog import Catalog
from semel.api.effects import Effect
from semel.client.client import Client
from semel.web.access import Access


@dataclass(slots=True)
class Service:
    client: Client
    catalog: Catalog
    """The workflows that a request may start."""
    access: Access
    max_body: int
    closing: bool = False
    _waits: set[asyncio.Timeout] = field(default_factory=set)

    def effect(self, name: str) -> Effect[..., Any] | None:
        """Its declaration, if this process has that."""
        return self.client.catalog.effects.get(name) or self.catalog.effects.get(name)

    @asynccontextmanager
    async def until_closing(self) -> AsyncIterator[None]:
        """A wait that ends with `TimeoutError` rather than hold up a server that shuts down."""
        async with asyncio.timeout(0 if self.closing else None) as wait:
            self._waits.add(wait)
            try:
                yield
            finally:
                self._waits.remove(wait)

    def close(self) -> None:
        self.closing = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service
