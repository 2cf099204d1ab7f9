"""Import this fixture into a test module, for a client that serves the module's own workflows."""

import pytest

from tests.support.stage import serving


@pytest.fixture
async def client(url, record, request):
    async with serving(url, request.module.__name__) as client:
        yield client
