"""Whether the database has been restored, and may have lost effects that were sent."""

import logging

from semel.core.rows import DatabaseRow
from semel.store import queries
from semel.store.ops import restoring
from semel.store.store import Store

_log = logging.getLogger("semel")


async def read(store: Store) -> DatabaseRow:
    return (await store.select(queries.database()) or [DatabaseRow()])[0]


async def check(store: Store) -> DatabaseRow:
    """The same, after noticing if the database is a copy."""
    identity = await store.retrying(store.world.identity)
    row = await read(store)
    if row.identity is None or not restoring.is_same(row.identity, identity):
        row = await store.request(restoring.recognise, identity)
    if row.restoring_since > store.committer.restore.restored_at:
        _log.warning("%s", explanation(row))
    store.committer.note_restore(row)
    return row


def explanation(row: DatabaseRow) -> str:
    return (
        f"The database counts as restored: {row.reason}. Each effect is looked up first, or waits "
        "for an operator. Audit the provider's records, and then run `semel restored --done`."
    )
