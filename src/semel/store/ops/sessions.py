"""The dashboard's sessions that have been signed out, kept until they would have ended anyway."""

from semel.core.rows import DedupeKeyRow
from semel.store.transaction import Transaction
from semel.times import Millis

SCOPE = "signed out"


def end(tx: Transaction, session: str, lifetime: Millis) -> None:
    if tx.get(DedupeKeyRow, SCOPE, session) is None:
        tx.add(DedupeKeyRow(SCOPE, session, None, tx.now + lifetime))
