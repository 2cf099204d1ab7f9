"""The `semel_client` fixture.

pytest loads this in every project that has semel installed, so it lives outside the `semel`
package and imports none of it until a test asks for the fixture.
"""

import inspect
from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from semel.testing import Kit, SyncKit


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "semel(serve=...): the options of semel.testing.connect for `semel_client`"
    )
    if config.pluginmanager.has_plugin("asyncio"):
        import pytest_asyncio

        class OnAsyncio:
            @pytest_asyncio.fixture
            async def _semel_on_asyncio(
                self, request: pytest.FixtureRequest
            ) -> "AsyncIterator[Kit]":
                async with _connect(request) as kit:
                    yield kit

        config.pluginmanager.register(OnAsyncio(), "semel-asyncio")


@pytest.fixture
async def _semel_on_anyio(request: pytest.FixtureRequest) -> "AsyncIterator[Kit]":
    async with _connect(request) as kit:
        yield kit


@pytest.fixture
def _semel_blocking(request: pytest.FixtureRequest) -> "Iterator[SyncKit]":
    from semel.testing import connect_sync

    with connect_sync(**_options(request)) as kit:
        yield kit


@pytest.fixture
def semel_client(request: pytest.FixtureRequest) -> "Kit | SyncKit":
    """An open test kit, with the options of `@pytest.mark.semel(serve=...)`.

    An `async def` test gets `semel.testing.connect`, and a plain one `connect_sync`.
    """
    fixture = "_semel_blocking"
    if inspect.iscoroutinefunction(request.function):
        # The kit must be opened by whichever plugin owns the test's event loop.
        plugin = "anyio" if "anyio_backend" in request.fixturenames else "asyncio"
        if not request.config.pluginmanager.has_plugin(plugin):
            pytest.fail("semel_client needs pytest-asyncio, or a test marked anyio.", pytrace=False)
        fixture = f"_semel_on_{plugin}"
    kit: Kit | SyncKit = request.getfixturevalue(fixture)
    return kit


def _connect(request: pytest.FixtureRequest) -> "Kit":
    from semel.testing import connect

    return connect(**_options(request))


def _options(request: pytest.FixtureRequest) -> dict[str, Any]:
    marks = list(request.node.iter_markers("semel"))
    if not marks or any(mark.args for mark in marks):
        pytest.fail("semel_client needs @pytest.mark.semel(serve=[...]).", pytrace=False)
    # A test's own mark adds to its module's.
    return {name: value for mark in reversed(marks) for name, value in mark.kwargs.items()}
