"""Finding and claiming due work reads only the index of due runs, however many others wait."""

import re
import sqlite3
from contextlib import closing

import psycopg
import pytest

from semel.world.interface import QueueHead, Room
from semel.world.postgres.dialect import SQL as POSTGRES
from semel.world.sqlite.world import _SQL as SQLITE
from tests.world.writing import insert, run

NOW, FAR_OFF = 1000, 2**50
# Taking the first entry of an index is also shown as a scan.
_SLOW_IN_SQLITE = r"SCAN (semel_runs|t)\b(?! USING INDEX semel_runs_due)|runs_workflow"


def queries(dialect):
    lane = QueueHead(0, "w", 0)
    return [
        dialect.queue_heads(None),
        dialect.queue_heads([lane]),
        dialect.claim("me", lane, Room(10, 100, 1000), NOW),
    ]


@pytest.fixture(autouse=True)
async def many_runs(world):
    due_at = [None, FAR_OFF, 1]
    await insert(world, *(run(f"{n:05}", due_at=due_at[n % 3]) for n in range(9000)))


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_sqlite_neither_scans_nor_sorts_the_runs(url):
    with closing(sqlite3.connect(url)) as db:
        for preparation in ("SELECT 1", "ANALYZE"):
            db.execute(preparation)
            for sql, params in queries(SQLITE):
                plan = "\n".join(row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {sql}", params))
                assert "INDEX semel_runs_due" in plan
                assert not re.search(_SLOW_IN_SQLITE, plan), plan
                # A claim sorts only the few runs that it has found, to weigh them.
                assert plan.count("TEMP B-TREE") <= sql.count(" OVER "), plan


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
@pytest.mark.parametrize("preparation", ["SELECT 1", "ANALYZE"], ids=["unanalysed", "analysed"])
def test_postgresql_reads_little_more_than_the_runs_that_it_claims(url, preparation):
    def nodes(node):
        yield node
        for child in node.get("Plans", ()):
            yield from nodes(child)

    with psycopg.connect(url) as db:
        db.execute(preparation)
        for sql, params in queries(POSTGRES):
            ((plan,),) = db.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", params).fetchone()
            steps = list(nodes(plan["Plan"]))
            assert "semel_runs_due" in [step.get("Index Name") for step in steps]
            assert max(s["Actual Rows"] + s.get("Rows Removed by Filter", 0) for s in steps) < 50
