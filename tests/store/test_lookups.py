"""Look-ups that are made together share a query, within a bound on its size."""

import asyncio

import pytest

from semel.core.rows import ScheduleRow, TokenRow
from semel.store.lookups import PAGE_BYTES, Lookups
from tests.world.writing import insert


@pytest.fixture
def queries():
    return []


@pytest.fixture
async def look_up(world, queries):
    await insert(world, TokenRow("a"), TokenRow("b"))

    async def read(*selects):
        queries.append(selects)
        return await world.read(selects)

    return Lookups(read).rows


async def test_each_caller_gets_its_own_rows_from_one_query(look_up, queries):
    one, other = await asyncio.gather(
        look_up([(TokenRow, "b"), (ScheduleRow, "none"), (TokenRow, "a")], 0),
        look_up([(TokenRow, "a")], 0),
    )
    assert (one, other) == ([TokenRow("b"), None, TokenRow("a")], [TokenRow("a")])
    assert len(queries) == 1


async def test_large_rows_do_not_share_a_query(look_up, queries):
    await asyncio.gather(*(look_up([(TokenRow, name)], PAGE_BYTES) for name in "ab"))
    assert len(queries) == 2


async def test_nobody_joins_a_query_that_has_begun(look_up, queries):
    first = asyncio.create_task(look_up([(TokenRow, "a")], 0))
    while not queries:
        await asyncio.sleep(0)
    await asyncio.gather(first, look_up([(TokenRow, "a")], 0))
    assert len(queries) == 2


async def test_a_caller_who_gives_up_takes_nothing_from_the_others(look_up):
    quitter, stayer = (asyncio.create_task(look_up([(TokenRow, name)], 0)) for name in "ab")
    await asyncio.sleep(0)
    quitter.cancel()
    assert await stayer == [TokenRow("b")]
