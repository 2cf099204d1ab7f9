"""The ways in which real databases, and what stands in front of them, let their users down."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import ExitStack

import psycopg
import pytest

import semel
from semel.world.interface import Notification
from semel.world.urls import world_at
from tests.support.connecting import client_on
from tests.support.pgbouncer import PgBouncer, find_pgbouncer
from tests.support.processes import ROOT
from tests.support.programs import require
from tests.support.proxy import Proxy
from tests.support.standby import Standby
from tests.support.waiting import eventually
from tests.worker import app
from tests.worker.app import Order, until


@pytest.fixture
def pooled_url(postgres_url):
    require(find_pgbouncer(), "PgBouncer")
    with PgBouncer(postgres_url, pool_size=2) as pooler:
        yield pooler.url


def configure(url, setting):
    """Change what new connections to this database begin with."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"alter database {connection.info.dbname} set {setting}")


async def race_orders(url, record):
    orders = [Order(f"order {n}") for n in range(10)]
    serve = [workflow for order in orders for workflow in order.serve]
    async with semel.connect(url, serve=serve) as one, semel.connect(url, serve=serve) as other:

        async def race(order):
            runs = await asyncio.gather(order.start(one), order.start(other))
            assert sorted(run.duplicate for run in runs) == [False, True]
            await order.pay(one)
            assert [await run.result(60) for run in runs] == [order.result] * 2

        await asyncio.gather(*map(race, orders))
    done = [entry for order in orders for entry in (*order.steps, f"{order.name} charged")]
    assert sorted(record.entries()) == sorted(done)


async def test_work_goes_on_when_the_listener_is_cut_silently_and_listening_resumes(
    postgres_url, proxy, record
):
    world, listener, heard = world_at(postgres_url), world_at(proxy.route(postgres_url)), []

    async def listen_through_the_proxy(tell):
        await listener.listen(lambda hints: (heard.append(set(hints)), tell(hints)))

    world.listen = listen_through_the_proxy
    async with client_on(world, [app.echo]), semel.connect(postgres_url) as client:
        await eventually(lambda: heard)
        proxy.stall(new_connections=False)
        assert await client.call(app.echo(1), timeout=30) == 1
        heard.clear()
        await eventually(lambda: heard)
        await client.start(app.echo(2))
        await eventually(lambda: {Notification.WORK} in heard)


async def test_everything_works_through_pgbouncer_in_transaction_mode(pooled_url, record):
    await race_orders(pooled_url, record)


async def test_hints_that_pgbouncer_hands_to_other_connections_do_not_pile_up(
    pooled_url, record, monkeypatch
):
    opened, connect = [], psycopg.AsyncConnection.connect

    async def keep(*args, **kwargs):
        opened.append(await connect(*args, **kwargs))
        return opened[-1]

    monkeypatch.setattr(psycopg.AsyncConnection, "connect", keep)
    async with semel.connect(pooled_url, serve=[app.echo]), semel.connect(pooled_url) as client:
        for n in range(100):
            await client.start(app.echo(n))
        await until("echo 99")
        unread = [
            notify for raw in opened if not raw.closed for notify in iter(raw.pgconn.notifies, None)
        ]
        assert len(unread) < 10


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
async def test_the_database_s_default_isolation_level_changes_nothing(postgres_url, record, level):
    configure(postgres_url, f"default_transaction_isolation = '{level}'")
    await race_orders(postgres_url, record)


@pytest.fixture
def address(own_postgres):
    with Proxy(own_postgres.port) as address:
        yield address


async def test_a_worker_whose_server_became_read_only_reconnects(
    own_postgres, address, record, caplog
):
    url = own_postgres.create_database()
    with Standby(own_postgres) as standby:
        async with semel.connect(address.route(url), serve=[app]) as client:
            run = await client.start(app.three_steps("run"))
            await until("run began")
            with psycopg.connect(url, autocommit=True) as old_primary:
                old_primary.execute("alter system set default_transaction_read_only = on")
                old_primary.execute("select pg_reload_conf()")
            address.target = standby.port  # Open connections stay with the old primary.
            record.note("go on")
            await eventually(lambda: "read-only" in caplog.text)
            standby.promote()
            await run.result(30)
    assert record.count("run began") == record.count("run last") == 1


async def test_what_was_acknowledged_survives_a_crash_of_postgresql(own_postgres, record):
    url = own_postgres.create_database()
    configure(url, "synchronous_commit = off")  # As an application that shares it might.
    async with semel.connect(url) as client:
        run = await client.start(app.echo(1), token="t")
        await client.resume_hook("t", "hello")
        own_postgres.crash()
        own_postgres.start()
        assert [unread.payload for unread in await run.unread()] == ["hello"]


async def test_every_sqlite_commit_is_synced_to_disk(sqlite_url, record, monkeypatch):
    opened, connect = [], sqlite3.connect

    def keep(*args, **kwargs):
        opened.append(connect(*args, **kwargs | {"check_same_thread": False}))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", keep)
    async with semel.connect(sqlite_url) as client:
        await client.start(app.echo(1))
        settings = {
            tuple(
                db.execute(f"pragma {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
            )
            for db in opened
        }
    assert settings == {(2, 1)}


OPEN_ON_CUE = """
import asyncio, sys, semel, psycopg

@semel.workflow
async def hello() -> str:
    return "hello"

async def main():
    async with semel.connect(sys.argv[1], serve=[hello]) as client:
        print(await client.call(hello()))

print("ready", flush=True)
sys.stdin.read()
asyncio.run(main())
"""


def test_ten_processes_open_a_new_database_at_once(url):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-c", OPEN_ON_CUE, url]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(subprocess.Popen(command, cwd=ROOT, text=True, **pipes))
            for _ in range(10)
        ]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 10
        for process in processes:
            process.stdin.close()
        for process in processes:
            said, logged = process.stdout.read(), process.stderr.read()
            assert (said, process.wait()) == ("hello\n", 0), logged
            assert "locked" not in logged


async def test_a_spell_of_statement_timeouts_only_delays_runs_and_effects(postgres_url, record):
    url = f"{postgres_url}?options=-c+statement_timeout%3D150ms"
    async with semel.connect(url, serve=[app.slow_charge]) as client:
        run = await client.start(app.slow_charge("a"))
        await app.until("a charged")
        async with await psycopg.AsyncConnection.connect(postgres_url) as db:
            await db.execute("LOCK semel.effects, semel.turns")
            record.note("go on")
            await db.execute("SELECT pg_sleep(1)")
        assert await run.result("30s") == "receipt for a"
        await eventually(lambda: client.effects(state="succeeded"))
