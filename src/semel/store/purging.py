"""Deleting what nothing needs any more. The ledger and entities' state are never deleted."""

from semel.model.rows import (
    Approval,
    Attribute,
    Chunk,
    DedupeKey,
    Held,
    Message,
    Rate,
    Run,
    StepResult,
    Stream,
    Token,
    Turn,
)
from semel.model.time import Millis
from semel.store import hooks
from semel.store.draft import Draft
from semel.store.inbox import live_run
from semel.world.interface import row_id


def purge_run(
    draft: Draft, run_id: str, before: Millis, belongings: list[Token | DedupeKey | Approval]
) -> bool:
    """`belongings` are the rows that named the run when it had already ended."""
    draft.each(belongings, lambda row: draft.prefetch(*row_id(row)))
    run = draft.get(Run, run_id)
    if run is None or run.ended_at is None or run.ended_at > before:
        return False
    start_token = draft.get(Token, run.token) if run.token else None
    if start_token and start_token.run_id == run_id and start_token.retained_until > draft.now:
        return False
    if run.parent_ref is not None and live_run(draft, run.parent):
        return False
    for known in [*belongings, start_token] if start_token else belongings:
        row = draft.get(*row_id(known))
        if row is None or row.run_id != run_id:
            continue
        if isinstance(row, Token):
            hooks.free_token(draft, row)
        elif isinstance(row, DedupeKey):
            draft.edit(row).expires_at = run.ended_at + hooks.DEDUPE_KEYS_OUTLIVE_RUN
        else:
            draft.remove(row)
    for name, value in (run.attributes or {}).items():
        draft.discard(Attribute, name, value, run_id)
    for table in (Turn, StepResult, Message, Stream, Chunk):
        draft.clear(table, run_id)
    draft.remove(run)
    return True


def purge_expired(draft: Draft, known: DedupeKey | Rate) -> None:
    row = draft.get(*row_id(known))
    if row is not None and row.expires_at is not None and row.expires_at <= draft.now:
        draft.remove(row)


def purge_held(draft: Draft, token: str, n: int) -> None:
    row, held = draft.get(Token, token), draft.get(Held, token, n)
    if row is not None and held is not None and held.expires_at <= draft.now:
        draft.remove(held)
        row = draft.edit(row)
        row.held -= 1
        if row.run_id is None:
            hooks.free_token(draft, row)
