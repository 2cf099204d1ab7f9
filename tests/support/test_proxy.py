import asyncio

import psycopg
import pytest

from tests.support.waiting import eventually


@pytest.fixture
async def db(proxy, postgres_url):
    connection = await psycopg.AsyncConnection.connect(proxy.route(postgres_url), autocommit=True)
    yield connection
    await connection.close()


async def test_each_query_counts_as_one_round_trip(proxy, db):
    proxy.round_trips, proxy.delay = 0, 0.002
    await db.execute("select 1")
    await db.execute("select repeat('x', 1000000)")
    assert proxy.round_trips == 2


async def test_a_stalled_reply_arrives_once_restored(proxy, db):
    proxy.round_trips = 0
    proxy.stall("replies")
    query = asyncio.create_task(db.execute("select 1"))
    await eventually(lambda: proxy.round_trips)
    assert not query.done()
    proxy.restore()
    assert await (await query).fetchone() == (1,)


async def test_a_cut_loses_the_answer_to_a_commit_that_happened(proxy, db, postgres_url):
    proxy.stall("replies")
    query = asyncio.create_task(db.execute("create table made ()"))
    with psycopg.connect(postgres_url, autocommit=True) as direct:
        await eventually(lambda: direct.execute("select to_regclass('made')").fetchone()[0])
    proxy.cut()
    with pytest.raises(psycopg.OperationalError):
        await query


def test_connections_are_refused_until_restored(proxy, postgres_url):
    proxy.cut(refuse=True)
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(proxy.route(postgres_url))
    proxy.restore()
    psycopg.connect(proxy.route(postgres_url)).close()
