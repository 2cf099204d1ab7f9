from contextlib import AsyncExitStack

import pytest

from semel.world.urls import world_at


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
