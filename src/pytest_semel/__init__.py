"""The `semel_client` fixture.

pytest loads this in every project that has semel installed, so it lives outside the `semel`
package and imports none of it until a test asks for the fixture.
"""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from semel.testing import Kit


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
def semel_client(request: pytest.FixtureRequest) -> "Kit":
    """An open `semel.testing.connect`, with the options of `@pytest.mark.semel(serve=...)`."""
    # The kit must be opened by whichever plugin owns the test's event loop.
    plugin = "anyio" if "anyio_backend" in request.fixturenames else "asyncio"
    if not request.config.pluginmanager.has_plugin(plugin):
        pytest.fail("semel_client needs pytest-asyncio, or a test marked anyio.", pytrace=False)
    kit: Kit = request.getfixturevalue(f"_semel_on_{plugin}")
    return kit


def _connect(request: pytest.FixtureRequest) -> "Kit":
    from semel.testing import connect

    marks = list(request.node.iter_markers("semel"))
    if not marks or any(mark.args for mark in marks):
        pytest.fail("semel_client needs @pytest.mark.semel(serve=[...]).", pytrace=False)
    # A test's own mark adds to its module's.
    return connect(**{name: v for mark in reversed(marks) for name, v in mark.kwargs.items()})
