"""Rows and changes for tests that talk to a World directly."""

import secrets

from semel.core.rows import RunRow
from semel.world.interface import Changes, Select, TableChanges


def run(id, workflow="w", **columns):
    return RunRow(id, workflow, None, "fingerprint", "seed", 0, 0, route=workflow, **columns)


def changes(table, **writes):
    return Changes(secrets.token_hex(8), 1, 0, {table: TableChanges(**writes)})


async def insert(world, *rows):
    assert await world.commit(changes(type(rows[0]), inserts=list(rows)))


async def select(world, table, *where, **options):
    (rows,) = await world.read([Select(table, where, **options)])
    return rows
