"""`transaction=`: a start or a payload exists if and only if the caller commits."""

import asyncio
import inspect
from contextlib import asynccontextmanager

import psycopg
import pytest
import sqlalchemy
from psycopg.rows import dict_row
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm import Session

import semel
from tests.support.waiting import eventually


@semel.workflow
async def order(amount: int) -> list[str]:
    return [await semel.create_hook("order").receive(), await semel.receive("note")]


async def done(outcome):
    return await outcome if inspect.isawaitable(outcome) else outcome


@asynccontextmanager
async def opened(kind, url):
    address = url.replace("postgresql:", "postgresql+psycopg:")
    sync = sqlalchemy.create_engine(address, poolclass=sqlalchemy.NullPool)
    asynchronous = create_async_engine(address, poolclass=sqlalchemy.NullPool)
    transaction = await done(
        {
            "psycopg": lambda: psycopg.connect(url, row_factory=dict_row),
            "async psycopg": lambda: psycopg.AsyncConnection.connect(url),
            "Connection": sync.connect,
            "Session": lambda: Session(sync),
            "AsyncConnection": asynchronous.connect,
            "AsyncSession": lambda: AsyncSession(asynchronous),
        }[kind]()
    )
    try:
        yield transaction
    finally:
        await done(transaction.close())


@pytest.fixture
async def client(postgres_url):
    async with semel.connect(postgres_url, serve=[order]) as client:
        yield client


@pytest.mark.parametrize(
    "kind", ["psycopg", "async psycopg", "Connection", "Session", "AsyncConnection", "AsyncSession"]
)
async def test_starts_and_payloads_follow_the_callers_commit(client, postgres_url, kind):
    async with opened(kind, postgres_url) as transaction:
        await client.start(order(1), token="order", transaction=transaction)
        await done(transaction.rollback())
        run = await client.start(order(2), token="order", transaction=transaction)
        assert await client.runs() == []
        await done(transaction.commit())

        for ending, text in ((transaction.rollback, "lost"), (transaction.commit, "100%s kept")):
            await client.resume_hook("order", text, dedupe_key="same", transaction=transaction)
            await run.send("note", text, transaction=transaction)
            await done(ending())
    assert await run.result() == ["100%s kept"] * 2
    assert len(await client.runs()) == 1


async def test_a_conflict_leaves_the_transaction_usable(client, postgres_url):
    owner = await client.start(order(1), token="order")
    with psycopg.connect(postgres_url) as mine:
        with pytest.raises(semel.InputMismatchError):
            await client.start(order(2), token="order", transaction=mine)
        with pytest.raises(semel.HookNotFoundError):
            await client.resume_hook("nobody", 1, transaction=mine)
        again = await client.start(order(1), token="order", on_conflict="attach", transaction=mine)
        assert again.id == owner.id
        assert mine.execute("SELECT 1").fetchone() == (1,)


@pytest.mark.parametrize("ending", ["commit", "rollback"])
async def test_a_rival_waits_for_the_open_transaction_and_others_do_not(
    client, postgres_url, ending
):
    def waiting_for_a_lock():
        with psycopg.connect(postgres_url) as looker:
            sql = "SELECT 1 FROM pg_stat_activity WHERE pid = %s AND wait_event_type = 'Lock'"
            return looker.execute(sql, [second.info.backend_pid]).fetchone()

    with psycopg.connect(postgres_url) as first, psycopg.connect(postgres_url) as second:
        options = {"token": "order", "on_conflict": "attach"}
        held = await client.start(order(1), **options, transaction=first)
        rival = asyncio.create_task(client.start(order(1), **options, transaction=second))
        await eventually(waiting_for_a_lock)
        plain = asyncio.create_task(client.start(order(1), **options))
        assert not (await client.start(order(1), token="bystander")).duplicate
        if ending == "rollback":
            plain.cancel()
            await asyncio.wait([plain])
        getattr(first, ending)()
        assert ((await rival).id == held.id) == (ending == "commit")
        second.commit()
        if ending == "commit":
            assert (await plain).id == held.id
    assert len(await client.runs(token="order")) == 1


async def test_what_is_no_postgres_transaction_is_refused_by_name(client, sqlite_url, postgres_url):
    with pytest.raises(semel.UsageError, match="got str"):
        await client.start(order(1), transaction="BEGIN")
    with (
        sqlalchemy.create_engine("sqlite://", poolclass=sqlalchemy.NullPool).connect() as wrong,
        pytest.raises(semel.UsageError, match="not to sqlite"),
    ):
        await client.start(order(1), transaction=wrong)
    async with semel.connect(sqlite_url) as on_sqlite:
        with pytest.raises(semel.UsageError, match="needs PostgreSQL"):
            await on_sqlite.start(order(1), transaction=object())
    assert await client.runs() == []
