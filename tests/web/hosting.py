"""An app on a real loopback port, and a caller of it."""

from contextlib import asynccontextmanager

import httpx

from semel.web.server import listen, running
from tests.support.ports import HOST

KEY = "a-key-for-tests"
WITH_KEY = {"Authorization": f"Bearer {KEY}"}


@asynccontextmanager
async def calling(app, headers=None):
    async with (
        running(app, listen(HOST, 0)) as address,
        # Loopback needs no certificates, which are slow to load, and no proxy.
        httpx.AsyncClient(
            base_url=address, headers=headers, timeout=30, verify=False, trust_env=False
        ) as http,
    ):
        yield http


def problem(response, status):
    """The response's problem details, which must be well formed and have this status."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    details = response.json()
    assert details["status"] == status
    assert details["type"] and details["title"] and details["detail"]
    return details
