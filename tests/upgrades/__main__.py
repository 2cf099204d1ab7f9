"""`python -m tests.upgrades` stores a database of each World in today's format.

Once a format has been released, its files must never be made again.
"""

import asyncio
import logging
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import semel
from semel.core.rows import FORMAT
from semel.world.urls import world_at
from tests.support.connecting import client_on, waits_on
from tests.support.postgres import Postgres
from tests.support.processes import ROOT
from tests.support.waiting import eventually, reaches
from tests.upgrades.workflows import SERVED, Order, order, outside, process_order
from tests.worker.storage import Mortal

# So that every stored lease, timer and `settle` has passed, whenever the tests run.
_SHIFT = round((datetime(2025, 1, 1, tzinfo=UTC) - datetime.now(UTC)).total_seconds() * 1000)


def in_the_past(world):
    now, clone = world.now, world.clone
    world.now = lambda: now() + _SHIFT
    world.clone = lambda *args, **kwargs: in_the_past(clone(*args, **kwargs))
    return world


@semel.workflow(name="process_order")
async def bad_deploy(order: Order) -> None:
    await semel.sleep("1s")


async def start(client, name):
    return await client.start(process_order(order(name)), token=name, attributes={"case": name})


async def effect_reaches(client, name, state):
    async def reached():
        return f"charge:{name}" in [entry.key for entry in await client.effects(state=state)]

    await eventually(reached)


async def populate(url):
    def connect(serve=()):
        return client_on(in_the_past(world_at(url)), serve)

    async with connect(SERVED) as client:
        await (await start(client, "completed")).result()
        for name in ("failed", "declined"):
            await reaches(await start(client, name), "failed")
        waits = {"sleeping": "", "approval": "manager", "parent": "pack", "queued": "pack"}
        waits |= {name: name for name in ("waiting", "paused", "blocked", "cancelled")}
        runs = {}
        for name, what in waits.items():
            runs[name] = await start(client, name)
            await waits_on(runs[name], what)
        await client.resume_hook("waiting", "set aside, as it is no int", dedupe_key="first")
        await client.resume_hook("pending", "held", hold="1d")
        await runs["paused"].pause()
        await runs["cancelled"].cancel()
        await reaches(runs["cancelled"], "cancelled")
        for name in ("unknown", "needs_reconciliation"):
            run = await start(client, name)
            await effect_reaches(client, name, name)
            await reaches(run, "waiting")

    async def die_at_work(client):
        for name, call in (("running", "ship running"), ("in_progress", "charge in_progress")):
            await start(client, name)
            await eventually(lambda call=call: call in outside.calls)
        await mortal.die()

    mortal = Mortal()
    await mortal.live(in_the_past(world_at(url)), SERVED, die_at_work, lease="2s")
    async with connect([bad_deploy]) as client:
        await client.resume_hook("blocked", 1)
        await reaches(client.run(runs["blocked"].id), "blocked")
    async with connect() as client:
        await start(client, "pending")


def dump_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(populate(path := f"{folder}/semel.db"))
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump())


def dump_postgres():
    with Postgres() as server:
        asyncio.run(populate(url := server.create_database()))
        command = [server.binaries / "pg_dump", "--schema=semel", "--no-owner", "--inserts", url]
        dump = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    # Comments, psql's own commands and session settings all vary with PostgreSQL's version.
    varying = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    return [line for line in dump.splitlines() if line and not line.startswith(varying)]


def main():
    logging.getLogger("semel").setLevel(logging.ERROR)
    outside.troubled = True
    for world, dump in (("sqlite", dump_sqlite), ("postgres", dump_postgres)):
        outside.calls.clear()
        with mock.patch("socket.gethostname", return_value="host"):
            # Without its identity, what is loaded from this stands for the database, not a copy.
            lines = [each for each in dump() if not re.match(r"INSERT INTO \S+databases\W", each)]
        text = "\n".join(["-- Made by `python -m tests.upgrades`.", *lines, ""])
        for folder in (ROOT, sys.prefix, sys.base_prefix):  # They appear in tracebacks.
            text = text.replace(f"{folder}/", "")
        path = Path(__file__).with_name("stored") / f"{world}-{FORMAT}.sql"
        path.write_text(text, encoding="utf-8")
        print(f"Wrote {path.relative_to(ROOT)}")


main()
