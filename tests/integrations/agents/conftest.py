import pytest

from tests.integrations.agents.shop import open_clients
from tests.support.model_server import QUIET, ModelServer


@pytest.fixture(autouse=True)
def _no_telemetry(monkeypatch):
    for name, value in QUIET.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
async def model():
    with ModelServer() as server:
        yield server
        # Left to the collector, one would close itself on the loop of some later test's workflow.
        while open_clients:
            await open_clients.pop().close()
