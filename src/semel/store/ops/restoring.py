"""Entering and leaving the state in which the ledger may have lost effects that were sent."""

from semel.core.rows import DatabaseRow
from semel.store.transaction import Transaction
from semel.times import Millis


def begin(tx: Transaction, reason: str, identity: list[str] | None = None) -> DatabaseRow:
    row = _edit(tx)
    row.restored_at, row.reason = max(tx.now, row.done_at + 1, row.restored_at + 1), reason
    row.identity = identity or row.identity
    return row


def note_lost_commit(tx: Transaction, committed_at: Millis) -> DatabaseRow:
    """A process that was idle may be the last to learn of a restore, long after it."""
    if (row := _edit(tx)).restored_at > committed_at:
        return row
    return begin(tx, "it lacked a commit that it had acknowledged")


def restoring_since(tx: Transaction) -> Millis:
    """Whether it has begun is remembered, which costs no read. Whether it has ended is read."""
    row = tx.get(DatabaseRow, "") if tx.restored_at else None
    return row.restoring_since if row else tx.restored_at


def end(tx: Transaction) -> DatabaseRow:
    row = _edit(tx)
    row.done_at = max(row.done_at, row.restored_at)
    return row


def recognise(tx: Transaction, identity: list[str]) -> DatabaseRow:
    """One role may see more parts of an identity than another."""
    if (row := _edit(tx)).identity is None:
        row.identity = identity
    elif not is_same(row.identity, identity):
        begin(tx, "semel found that this database is a copy", identity)
    return row


def is_same(identity: list[str], other: list[str]) -> bool:
    return all(one == two for one, two in zip(identity, other, strict=False))


def _edit(tx: Transaction) -> DatabaseRow:
    return tx.edit(tx.get(DatabaseRow, "") or tx.add(DatabaseRow()))
