"""Plain SQL on a database of either World, with no part of semel between."""

import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import psycopg

from semel.client.upgrade import Upgrade

STORED = Path(__file__).with_name("stored")


def world_of(url):
    return "postgres" if url.startswith("postgresql:") else "sqlite"


def prefix_of(url):
    return "semel." if world_of(url) == "postgres" else "semel_"


def run_script(url, script):
    if world_of(url) == "postgres":
        with psycopg.connect(url) as db:
            db.execute(script)
    else:
        with closing(sqlite3.connect(url)) as db:
            db.executescript(script)


def query(url, sql):
    with closing(
        psycopg.connect(url) if world_of(url) == "postgres" else sqlite3.connect(url)
    ) as db:
        return db.execute(sql).fetchall()


def restore(url, format):
    run_script(url, (STORED / f"{world_of(url)}-{format}.sql").read_text(encoding="utf-8"))


async def upgrade(url, progress=lambda _: None):
    async with aclosing(Upgrade(url)) as upgrading:
        return await upgrading.run(progress)


def tables(url):
    if world_of(url) == "postgres":
        found = query(url, "SELECT 'semel.' || tablename FROM pg_tables WHERE schemaname = 'semel'")
    else:
        found = query(url, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return sorted(name for (name,) in found)


def contents(url):
    return {table: sorted(query(url, f"SELECT * FROM {table}"), key=repr) for table in tables(url)}


def definitions(url):
    """Each column and index."""
    if world_of(url) == "sqlite":
        found = query(url, "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
        return sorted("".join(sql.split()) for (sql,) in found)
    columns = """SELECT table_name, column_name, data_type, is_nullable, collation_name
        FROM information_schema.columns WHERE table_schema = 'semel' ORDER BY 1, ordinal_position"""
    indexes = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'semel' ORDER BY 1"
    functions = "SELECT proname FROM pg_proc WHERE pronamespace = 'semel'::regnamespace ORDER BY 1"
    return [row for sql in (columns, indexes, functions) for row in query(url, sql)]
