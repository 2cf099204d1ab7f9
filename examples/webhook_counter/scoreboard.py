"""The destination: a store outside semel that refuses to go back to an old revision."""

import json
import os
import sqlite3
from collections.abc import Generator
from contextlib import closing, contextmanager


@contextmanager
def _database() -> Generator[sqlite3.Connection, None, None]:
    path = os.environ.get("SCOREBOARD", "scoreboard.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "CREATE TABLE IF NOT EXISTS scores"
            " (campaign TEXT PRIMARY KEY, revision INTEGER, counts TEXT)"
        )
        yield database


def write(campaign: str, revision: int, counts: dict[str, int]) -> bool:
    """Store the counts and say so, unless a later revision is already there."""
    with _database() as database:
        written = database.execute(
            "INSERT INTO scores VALUES (?, ?, ?) ON CONFLICT (campaign) DO UPDATE"
            " SET revision = excluded.revision, counts = excluded.counts"
            " WHERE excluded.revision >= revision",
            (campaign, revision, json.dumps(counts, sort_keys=True)),
        )
        return written.rowcount == 1


def read(campaign: str) -> dict[str, int]:
    with _database() as database:
        found = database.execute("SELECT counts FROM scores WHERE campaign = ?", (campaign,))
        counts: dict[str, int] = json.loads((found.fetchone() or ["{}"])[0])
        return counts
