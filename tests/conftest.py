"""Fixtures that any test may use."""

from contextlib import AsyncExitStack

import pytest
from hypothesis import HealthCheck, settings

from semel.world.urls import world_at
from tests.support.postgres import Postgres, find_binaries
from tests.support.processes import Workers
from tests.support.programs import require
from tests.support.proxy import Proxy
from tests.support.record import VARIABLE, Record

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

_SLOW_FIXTURES = {"postgres", "own_postgres", "workers", "launch"}
_SLOW_FOLDERS = {"agents", "benchmarks", "docs", "examples", "faults", "typing"}
_SLOW_FILES = {"test_crashes", "test_databases", "test_demo", "test_leases", "test_stranded"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Besides those that say so, a test is slow if it needs a server or other processes."""
    for item in items:
        on_postgres = hasattr(item, "callspec") and item.callspec.params.get("url") == "postgres"
        in_slow_place = item.path.parent.name in _SLOW_FOLDERS or item.path.stem in _SLOW_FILES
        if on_postgres or in_slow_place or _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


def _running_postgres():
    require(find_binaries(), "PostgreSQL")
    # Commits stay synchronous, so they survive a crash of the server. Only a crash of the whole
    # machine needs fsync, and without it a database is made and dropped far sooner.
    with Postgres({"fsync": "off", "max_connections": 300}) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    """The server that tests share, and so must leave running."""
    yield from _running_postgres()


@pytest.fixture
def own_postgres():
    """A server for this test alone, to stop, crash or reconfigure."""
    yield from _running_postgres()


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return str(tmp_path / "semel.db")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def open_world(url):
    """Opens one more World on the test's database."""
    async with AsyncExitStack() as stack:

        async def open_world():
            world = world_at(url)
            stack.push_async_callback(world.close)
            await world.open()
            return world

        yield open_world


@pytest.fixture
async def world(open_world):
    return await open_world()


@pytest.fixture
def proxy(postgres):
    """A network in front of the shared server: connect to `proxy.route(postgres_url)`."""
    with Proxy(postgres.port) as proxy:
        yield proxy


@pytest.fixture
def record(tmp_path, monkeypatch):
    """What `tests.support.record.note` was given, in this process or in a worker."""
    path = tmp_path / "record.jsonl"
    monkeypatch.setenv(VARIABLE, str(path))
    return Record(path)


@pytest.fixture
def workers(tmp_path_factory, record):
    """`await workers.start(url, "importable.module", lease="1s")` gives a real process."""
    with Workers(tmp_path_factory.mktemp("workers")) as workers:
        yield workers
