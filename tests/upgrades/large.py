"""`python -m tests.upgrades.large` upgrades a large database of format 1, and kills that midway.

The stored completed run is copied, with its journal, token, attribute and effect.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import semel
from tests.support.postgres import Postgres
from tests.upgrades.databases import prefix_of, query, restore, run_script, tables, world_of

_RUN = "(SELECT id FROM {p}runs WHERE token = 'completed')"
_COPIED = {
    # The rows to copy, and the columns that must differ between copies.
    "turns": (f"run_id = {_RUN}", ["run_id"]),
    "tokens": ("token = 'completed'", ["token", "run_id"]),
    "attributes": (f"run_id = {_RUN}", ["run_id"]),
    "effects": ("key = 'charge:completed'", ["key", "run_id"]),
    "runs": ("token = 'completed'", ["id", "token"]),
}


class Upgraded(NamedTuple):
    seconds: float
    peak_megabytes: float


def fill(url, copies):
    restore(url, 1)
    p = prefix_of(url)
    numbers = f"WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {copies})"
    for table, (where, differing) in _COPIED.items():
        columns = [f"{c} || '-' || i" if c in differing else c for c in _columns(url, table)]
        copy = f"SELECT {', '.join(columns)} FROM c, {p}{table} WHERE {where.format(p=p)}"
        run_script(url, f"INSERT INTO {p}{table} {numbers} {copy}")


def _columns(url, table):
    if world_of(url) == "sqlite":
        return [row[1] for row in query(url, f"PRAGMA table_info(semel_{table})")]
    ours = f"table_schema = 'semel' AND table_name = '{table}' ORDER BY ordinal_position"
    found = query(url, f"SELECT column_name FROM information_schema.columns WHERE {ours}")
    return [name for (name,) in found]


def counts(url):
    p = prefix_of(url)
    return {table: query(url, f"SELECT count(*) FROM {p}{table}")[0][0] for table in _COPIED}


def upgrade_with_a_kill(url):
    """The first process gets SIGKILL while it moves journals, and a second finishes."""
    p, began = prefix_of(url), time.monotonic()
    command = [sys.executable, "-m", "semel", "upgrade", "--database", url]
    first = subprocess.Popen(command)
    while f"{p}old_turns" not in tables(url) or not query(url, f"SELECT 1 FROM {p}turns LIMIT 1"):
        assert first.poll() is None, "It ended before it could be killed."
        time.sleep(0.01)
    first.kill()
    peak = _peak(first)
    assert query(url, f"SELECT 1 FROM {p}old_turns LIMIT 1"), "It was killed too late."
    second = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    peak = max(peak, _peak(second))
    assert second.returncode == 0
    return Upgraded(time.monotonic() - began, peak)


def _peak(process):
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / 1024


async def check_copies(url, copies):
    async with semel.connect(url, create=False) as client:
        ((original,),) = query(url, _RUN.format(p=prefix_of(url))[1:-1])
        for copy in (1, copies // 2, copies):
            run = client.run(f"{original}-{copy}")
            assert await run.result() == "shipped completed for 12.50"
            assert len(await run.history()) == len(await client.run(original).history())
            assert (await client.effect(f"charge:completed-{copy}")).receipt == "receipt completed"


def trial(url, copies):
    fill(url, copies)
    before = counts(url)
    upgraded = upgrade_with_a_kill(url)
    assert counts(url) == before
    asyncio.run(check_copies(url, copies))
    return sum(before.values()), upgraded


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.upgrades.large", description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, Postgres() as server:
        for url in (f"{folder}/semel.db", server.create_database()):
            rows, (seconds, peak) = trial(url, runs)
            print(f"{world_of(url)}: {rows:,} rows, {seconds:.0f} s, {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
