"""Deleting what nothing needs any more. The ledger and entities' state are never deleted."""

from semel.core.rows import (
    ApprovalRow,
    AttributeRow,
    ChunkRow,
    DeathRow,
    DedupeKeyRow,
    HeldRow,
    MessageRow,
    RateRow,
    RunRow,
    StepCommitRow,
    StreamAuthorRow,
    StreamRow,
    TokenRow,
    TurnRow,
)
from semel.store.ops import control, hooks
from semel.store.ops.control import Signed
from semel.store.ops.inbox import get_run, live_run
from semel.store.transaction import Transaction
from semel.times import Millis
from semel.world.interface import row_id


def purge_run(
    tx: Transaction,
    run_id: str,
    before: Millis,
    belongings: list[TokenRow | DedupeKeyRow | ApprovalRow],
) -> bool:
    """`belongings` are the rows that named the run when it had already ended."""
    tx.each(belongings, lambda row: tx.prefetch(*row_id(row)))
    run = tx.get(RunRow, run_id)
    if run is None or run.ended_at is None or run.ended_at > before:
        return False
    start_token = tx.get(TokenRow, run.token) if run.token else None
    if start_token and start_token.run_id == run_id and start_token.retained_until > tx.now:
        return False
    if run.parent_ref is not None and live_run(tx, run.parent):
        return False
    for known in [*belongings, start_token] if start_token else belongings:
        row = tx.get(*row_id(known))
        if row is None or row.run_id != run_id:
            continue
        if isinstance(row, TokenRow):
            hooks.free_token(tx, row)
        elif isinstance(row, DedupeKeyRow):
            tx.edit(row).expires_at = run.ended_at + hooks.DEDUPE_KEYS_OUTLIVE_RUN
        else:
            tx.remove(row)
    for name, value in (run.attributes or {}).items():
        tx.discard(AttributeRow, name, value, run_id)
    for table in (TurnRow, StepCommitRow, MessageRow, StreamRow, StreamAuthorRow, ChunkRow):
        tx.clear(table, run_id)
    tx.remove(run)
    return True


def dismiss_unread(tx: Transaction, run_id: str, signed: Signed) -> None:
    run = get_run(tx, run_id)
    if run.ended_at is None:
        raise control.cannot("rid of its payloads", run, "It may yet receive them.")
    if run.unread:
        control.note(tx, run, "dismiss", signed)
        tx.clear(MessageRow, run_id)
        run = tx.edit(run)
        run.unread, run.undelivered_at = 0, None


def purge_expired(tx: Transaction, known: DedupeKeyRow | RateRow | DeathRow) -> None:
    row = tx.get(*row_id(known))
    if row is not None and row.expires_at is not None and row.expires_at <= tx.now:
        tx.remove(row)


def purge_held(tx: Transaction, token: str, n: int) -> None:
    row, held = tx.get(TokenRow, token), tx.get(HeldRow, token, n)
    if row is not None and held is not None and held.expires_at <= tx.now:
        tx.remove(held)
        row = tx.edit(row)
        row.held -= 1
        if row.run_id is None:
            hooks.free_token(tx, row)
