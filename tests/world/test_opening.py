"""Naming a database, and opening it: new, shared, newer than this release, or not one at all."""

import asyncio
import sqlite3
import traceback
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

import semel
from semel.world import schema
from semel.world.postgres.address import Address
from tests.support.ports import free_port
from tests.support.together import run_together

OPEN_AND_START = """
import asyncio, sys, semel

@semel.workflow
async def nothing(): ...

async def main():
    client = semel.connect(sys.argv[1], serve=[nothing], lease="60s")
    print("ready", flush=True)
    sys.stdin.readline()
    async with client:
        await client.call(nothing())

asyncio.run(main())
"""


@semel.workflow
async def nothing() -> None: ...


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("SEMEL_DATABASE_URL", raising=False)


async def runs_in(url, **options):
    async with semel.connect(url, **options) as client:
        return await client.runs()


async def refusal_of(url, **options):
    """Everything that Python would print of the error."""
    with pytest.raises(semel.DatabaseError) as refused:
        await runs_in(url, **options)
    return "".join(traceback.format_exception(refused.value, limit=0))


async def test_every_way_to_name_a_file_reaches_the_same_one(tmp_path, monkeypatch):
    async with semel.connect() as client:
        await client.start(nothing())
    path = tmp_path / "semel.db"
    for url in [
        *("semel.db", " semel.db\n", "~/semel.db", path, str(path), f"sqlite:///{path}"),
        *("sqlite:///semel.db", "sqlite+aiosqlite:///semel.db"),
    ]:
        assert len(await runs_in(url, create=False)) == 1
    monkeypatch.setenv("SEMEL_DATABASE_URL", "other.db")
    assert await runs_in(None) == []
    assert Path("other.db").exists()


async def test_every_spelling_of_a_postgresql_url_works(postgres_url):
    rest = postgres_url.partition("://")[2]
    for scheme in ("postgres", "postgresql", "postgresql+psycopg", "postgresql+asyncpg"):
        assert await runs_in(f"{scheme}://{rest}?sslmode=disable&connect_timeout=5") == []


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://app:hunter2@{address}/shop", "Cannot connect"),
        ("postgresql://{address}/shop?password=hunter2", "Cannot connect"),
        ("postgresql://app:hunter2@{address}/shop?pool=true", "'pool'"),
        ("postgresql://app:hunter2%zz@{address}/shop", "percent-encoded"),
        ("postgresql://app:x@hunter2@{address}/shop", "%40"),
        ("postgresql://app:hunter2/x@{address}/shop", "%2F"),
        ("postgresql:/app:hunter2@{address}/shop", "mistyped"),
        ("postgresql//app:hunter2@{address}/shop", "mistyped"),
        ('"postgresql://app:hunter2@{address}/shop"', "mistyped"),
        ("app:hunter2@{address}/shop", "mistyped"),
        ("host=127.0.0.1 password=hunter2", "mistyped"),
        ("postgress://app:hunter2@{address}/shop", "'postgress'"),
        ("mysql://app:hunter2@{address}/shop", "'mysql'"),
        ("sqlite://semel.db", "sqlite:///"),
        ("sqlite:///semel.db?mode=ro", "no options"),
        (":memory:", "needs a file"),
        ("", "needs a file"),
        ("missing/semel.db", "does not exist"),
        (".", "cannot be used"),
    ],
)
async def test_a_bad_url_names_its_cause_shows_no_password_and_makes_no_file(tmp_path, url, cause):
    printed = await refusal_of(url.format(address=f"127.0.0.1:{free_port()}"))
    assert cause in printed
    assert "hunter2" not in printed
    assert list(tmp_path.iterdir()) == []


async def test_an_unknown_database_on_a_real_server_is_named_without_the_password(postgres):
    server = urlsplit(postgres.url)
    address = f"{server.hostname}:{server.port}"
    printed = await refusal_of(f"postgresql://{server.username}:hunter2@{address}/mistyped")
    assert "mistyped" in printed
    assert "hunter2" not in printed


async def test_a_file_that_is_no_database_is_left_as_it_was(tmp_path):
    path, content = tmp_path / "orders.csv", "id,amount\n" * 100
    path.write_text(content)
    assert "not a database" in await refusal_of(path)
    assert path.read_text() == content
    assert list(tmp_path.iterdir()) == [path]


async def test_an_applications_own_tables_are_left_alone():
    with closing(sqlite3.connect("shop.db")) as db:
        db.executescript("CREATE TABLE runs (km); INSERT INTO runs VALUES (42);")
        assert await runs_in("shop.db") == []
        assert db.execute("SELECT km FROM runs").fetchall() == [(42,)]


async def test_with_create_off_an_empty_database_stays_empty(url):
    for _ in range(2):
        await refusal_of(url, create=False)
    await runs_in(url)
    assert await runs_in(url, create=False) == []


async def test_a_database_of_a_later_release_is_refused(url, monkeypatch):
    with monkeypatch.context() as next_release:
        next_release.setattr(schema, "FORMAT", schema.FORMAT + 1)
        async with semel.connect(url) as client:
            await client.start(nothing())
    assert "Upgrade semel" in await refusal_of(url)


@pytest.mark.slow
async def test_ten_processes_open_a_new_database_at_once(url, capfd):
    run_together(10, "-c", OPEN_AND_START, url)
    assert [run.status for run in await runs_in(url)] == ["completed"] * 10
    assert "locked" not in capfd.readouterr().err


@pytest.mark.parametrize(
    ("query", "understood"),
    [
        ("sslmode=require&supa=base-pooler.x", {"sslmode": "require"}),
        ("pgbouncer=true&connection_limit=1&schema=public", {}),
        ("ssl=require", {"sslmode": "require"}),
        ("ssl=false", {"sslmode": "disable"}),
        ("options=-c+search_path%3Dapp", {"options": "-c search_path=app"}),
        ("host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
    ],
)
def test_parameters_work_as_other_tools_spell_them(query, understood):
    parameters = Address(f"postgresql://app:p?w@/shop?{query}")._parameters
    assert parameters == {"user": "app", "password": "p?w", "dbname": "shop", **understood}


async def test_a_database_that_cannot_hold_all_text_is_refused(postgres):
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
        try:
            with pytest.raises(semel.DatabaseError, match="encoding LATIN1"):
                await runs_in(postgres.url.removesuffix("postgres") + "latin")
        finally:
            admin.execute("DROP DATABASE latin WITH (FORCE)")


@pytest.mark.parametrize("most", [5, 8])
async def test_a_worker_keeps_to_its_number_of_connections(postgres_url, most):
    @semel.step(transactional=True)
    async def count() -> int:
        await asyncio.sleep(0.02)
        ours = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        return (await (await semel.current_transaction().execute(ours)).fetchone())[0]

    @semel.workflow
    async def counting() -> int:
        return await count()

    async with semel.connect(postgres_url, serve=[counting], connections=most) as client:
        calls = (client.call(counting()) for _ in range(20))
        *counts, _ = await asyncio.gather(*calls, client.metrics())
    assert max(counts) <= most


async def test_a_batch_that_meets_statement_timeout_is_halved_and_only_the_slow_part_fails(
    postgres_url,
):
    slow = """
        CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';
        CREATE TRIGGER slow BEFORE INSERT ON semel.held FOR EACH ROW
            WHEN (NEW.token = 'slow') EXECUTE FUNCTION slow()"""
    await runs_in(postgres_url)
    with psycopg.connect(postgres_url) as db:
        db.execute(slow)
    async with semel.connect(f"{postgres_url}?options=-c+statement_timeout%3D500ms") as client:
        sends = (client.resume_hook(t, "x" * 2**16, hold="1h") for t in ("a", "slow", "b"))
        first, refused, last = await asyncio.gather(*sends, return_exceptions=True)
    assert first == last == semel.Delivery(None, False)
    assert "statement_timeout" in str(refused)
