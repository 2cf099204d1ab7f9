"""A database of very many runs: a few real ones, copied by SQL over the last 29 days."""

import asyncio
import sqlite3
import time
from contextlib import closing

import psycopg

import semel
from semel.times import DAY
from tests.support.waiting import eventually, reaches
from tests.web import shop

MIX = {"completed": 940, "failed": 20, "waiting": 27, "pending": 10, "doubtful": 1, "approval": 2}
"""Of every thousand runs, how many are copies of each real one."""

_TIMES = ("created_at", "updated_at", "ended_at", "due_at", "at", "asked_at")
_CUSTOMERS = 10_000


@semel.workflow
async def send_invoice() -> None:
    """Nobody serves it, so its runs are the backlog."""


async def make_originals(url: str) -> dict[str, semel.RunInfo]:
    calls = {
        "completed": (shop.process_order(shop.an_order("first")), "completed"),
        "failed": (shop.doomed("Out of stock."), "failed"),
        "waiting": (shop.await_event(), "waiting"),
        "pending": (send_invoice(), "pending"),
        "doubtful": (shop.process_order(shop.an_order("lost", note="reset")), "waiting"),
        "approval": (shop.refund("refund", {"amount": 5}), "waiting"),
    }
    attributes = {"region": "eu", "customer": "first"}
    async with shop.opened(url) as client:
        originals = {
            kind: await reaches(await client.start(call, token=kind, attributes=attributes), status)
            for kind, (call, status) in calls.items()
        }
        await eventually(lambda: client.effects(state="needs_reconciliation"))
    return originals


def fill(url: str, runs: int) -> None:
    """Every run has `region=eu`, and one of 10,000 values of `customer`."""
    originals = asyncio.run(make_originals(url))
    postgres = url.startswith("postgresql://")
    prefix = "semel." if postgres else "semel_"
    with closing(psycopg.connect(url) if postgres else sqlite3.connect(url)) as database:
        database.execute(_plan_copies(originals, runs, postgres))
        for table in ("runs", "turns", "tokens", "attributes", "effects", "approvals"):
            name, owner = prefix + table, "id" if table == "runs" else "run_id"
            described = database.execute(f"SELECT * FROM {name} LIMIT 0").description
            columns = ", ".join(_copy_of(column[0], owner, postgres) for column in described)
            database.execute(
                f"INSERT INTO {name} SELECT {columns} "
                f"FROM copies CROSS JOIN {name} original WHERE original.{owner} = copies.original"
            )
        database.commit()
        if postgres:  # Autovacuum would have done this long ago. Nothing analyses a SQLite file.
            database.autocommit = True
            database.execute("VACUUM ANALYZE")


def _plan_copies(originals: dict[str, semel.RunInfo], runs: int, postgres: bool) -> str:
    now, apart = int(time.time() * 1000), 29 * DAY // runs
    ago = f"(CAST({runs} AS BIGINT) - n) * {apart}"
    moment = f"({now} - {ago}) * 1024"
    time_part = f"lpad(to_hex({moment}), 14, '0')" if postgres else f"printf('%014x', {moment})"
    choices, bound = [], 0
    for kind, share in MIX.items():
        bound += share
        choices.append(f"WHEN n * 7 % 1000 < {bound} THEN '{originals[kind].id}'")
    return f"""
        CREATE TEMPORARY TABLE copies AS
        WITH RECURSIVE numbers (n) AS (
            SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {runs}
        )
        SELECT n, {ago} AS ago, {time_part} || (100000000000000000 + n) AS id,
            CASE {" ".join(choices)} END AS original
        FROM numbers
    """


def _copy_of(column: str, owner: str, postgres: bool) -> str:
    customer = f"'c' || (copies.n % {_CUSTOMERS})"
    if column == owner:
        return "copies.id"
    if column in ("token", "key"):
        return f"original.{column} || ':' || copies.n"
    if column == "value":
        return f"replace(value, 'first', {customer})"
    if column == "attributes":
        text = f"replace(CAST(attributes AS TEXT), 'first', {customer})"
        return f"CAST({text} AS JSONB)" if postgres else text
    return f"original.{column} - copies.ago" if column in _TIMES else f"original.{column}"
