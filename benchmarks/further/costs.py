"""What runs cost the database."""

import sqlite3
from contextlib import closing, suppress

import psutil
import psycopg

from benchmarks.further.measuring import CALLERS, Action, Loop, loop
from benchmarks.further.side import Figures, Site

COMMITS = "commits a run"
_STORED, _WAL = "stored bytes a run", "WAL bytes a run"


async def costed(
    site: Site, what: str, action: Action, callers: int = CALLERS
) -> tuple[Loop, Figures]:
    """A timed loop of runs, and the database's work for each."""
    before = _totals(site)
    runs = await loop(site, action, callers)
    grown = {unit: total - before[unit] for unit, total in _totals(site).items()}
    if site.on_postgres:
        grown[COMMITS] = _commits_since(site, before[_WAL])
    return runs, {(what, unit): growth / runs.count for unit, growth in grown.items()}


def _totals(site: Site) -> dict[str, float]:
    """Running totals, by the unit in which their growth is reported."""
    if not site.on_postgres:
        pages = "(page_count - freelist_count) * page_size"
        tables = "pragma_page_count, pragma_freelist_count, pragma_page_size"
        with closing(sqlite3.connect(site.url)) as database:
            return {_STORED: database.execute(f"SELECT {pages} FROM {tables}").fetchone()[0]}
    with psycopg.connect(site.url) as database:
        backend, stored, log = database.execute(
            "SELECT pg_backend_pid(), pg_database_size(current_database()),"
            " pg_current_wal_insert_lsn() - '0/0'"
        ).fetchone()
        cpu = _cpu_seconds(psutil.Process(backend).parent())
    return {_STORED: stored, _WAL: int(log), "database CPU ms a run": cpu * 1e3}


def _cpu_seconds(server: psutil.Process) -> float:
    own = server.cpu_times()
    total = own.user + own.system + own.children_user + own.children_system
    for backend in server.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(backend.cpu_times()[:2])
    return total


def _commits_since(site: Site, position: float) -> int:
    """Commit records in the log. Transaction ids would count subtransactions as well."""
    with psycopg.connect(site.url) as database:
        [end] = database.execute("SELECT pg_current_wal_flush_lsn()").fetchone()
        database.execute("CREATE EXTENSION IF NOT EXISTS pg_walinspect")
        [commits] = database.execute(
            "SELECT sum(count) FROM pg_get_wal_stats('0/0'::pg_lsn + %s::numeric, %s::pg_lsn, true)"
            ' WHERE "resource_manager/record_type" = %s',
            [position, end, "Transaction/COMMIT"],
        ).fetchone()
    return int(commits)
