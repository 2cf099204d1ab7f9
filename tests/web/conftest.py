import pytest

from semel.web import create_app
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling


@pytest.fixture
async def client(sqlite_url, monkeypatch):
    monkeypatch.delenv("SEMEL_API_KEY", raising=False)
    async with shop.opened(sqlite_url) as client:
        yield client


@pytest.fixture
async def http(client):
    """A caller who has the key."""
    async with calling(create_app(client, key=KEY), WITH_KEY) as http:
        yield http
