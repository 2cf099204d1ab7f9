"""PostgreSQL keeps the plans of routine reads, and they suit a table that has since grown."""

import pytest

from semel.core.rows import TokenRow
from semel.world.postgres import connection
from tests.world.writing import insert, select

pytestmark = pytest.mark.parametrize("url", ["postgres"], indirect=True)


async def prepared(world):
    (count,) = await world._prepared.fetch("SELECT count(*) FROM pg_prepared_statements")
    return int(count)


async def test_a_plan_that_was_made_for_a_tiny_table_still_uses_the_key(world):
    await insert(world, TokenRow("t"))
    await world._occasional.fetch("ANALYZE semel.tokens")
    for _ in range(10):
        assert await select(world, TokenRow, keys=[["t"]], prepare=True) == [TokenRow("t")]
    (plan,) = await world._prepared.fetch("""EXPLAIN (FORMAT JSON) EXECUTE semel_0('[["t"]]')""")
    assert "tokens_pkey" in plan


async def test_a_connection_keeps_a_bounded_number_of_plans(world, monkeypatch):
    monkeypatch.setattr(connection, "_MOST_PREPARED", 3)
    await insert(world, TokenRow("t"))
    for limit in sorted(3 * list(range(1, 9))):
        assert await select(world, TokenRow, keys=[["t"]], limit=limit, prepare=True) == [
            TokenRow("t")
        ]
    assert 1 <= await prepared(world) <= 3
