import pytest

from tests.support.model_server import QUIET, ModelServer


@pytest.fixture(autouse=True)
def _no_telemetry(monkeypatch):
    for name, value in QUIET.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def model():
    with ModelServer() as server:
        yield server
