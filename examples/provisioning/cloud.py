"""A pretend cloud in the file `$CLOUD`. It has no idempotency keys, and lists new things late."""

import os
import secrets
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from typing import Any

LISTING_LAG_SECONDS = 0.5
REGIONS = ("eu-west", "us-east")


class BadRequestError(Exception):
    """The cloud refused the request, and did nothing."""


@dataclass(frozen=True)
class Database:
    id: str
    region: str


def create_database(region: str, *, tag: str) -> Database:
    """Each request makes another database. The response to a tag's first one is lost."""
    if region not in REGIONS:
        raise BadRequestError(f"There is no region {region!r}.")
    first = not _execute("SELECT id FROM databases WHERE tag = ?", tag)
    made = Database(f"db-{secrets.token_hex(4)}", region)
    _execute("INSERT INTO databases VALUES (?, ?, ?, ?)", made.id, region, tag, time.time())
    if first:
        raise TimeoutError("The cloud did not answer.")
    return made


def list_databases(*, tag: str) -> list[Database]:
    listed = "SELECT id, region FROM databases WHERE tag = ? AND created_at <= ?"
    return [Database(*row) for row in _execute(listed, tag, time.time() - LISTING_LAG_SECONDS)]


def bill() -> list[tuple[str, Database]]:
    """Every database that exists, listed yet or not, with its tag."""
    rows = _execute("SELECT tag, id, region FROM databases")
    return [(tag, Database(id, region)) for tag, id, region in rows]


def _execute(statement: str, *parameters: object) -> list[Any]:
    with closing(sqlite3.connect(os.environ["CLOUD"], isolation_level=None)) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS databases (id, region, tag, created_at)")
        return connection.execute(statement, parameters).fetchall()
