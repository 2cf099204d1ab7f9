"""What every route of one app shares."""

import asyncio
from dataclasses import dataclass, field

from starlette.requests import Request

from semel.authoring.catalog import Catalog
from semel.client.client import Client
from semel.web.access import Access


@dataclass(frozen=True, slots=True)
class Service:
    client: Client
    catalog: Catalog
    """The workflows that a request may start."""
    access: Access
    max_body: int
    closing: asyncio.Event = field(default_factory=asyncio.Event)
    """Set by a server that is shutting down, so that open streams do not hold it up."""


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service
