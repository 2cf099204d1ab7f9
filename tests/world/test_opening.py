"""Naming a database, and opening it: new, shared, newer than this release, or not one at all."""

import sqlite3
import traceback
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import semel
from semel.world import schema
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
        ("postgresql://app:hunter2@{address}/shop?pgbouncer=true", "query parameter"),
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
