"""The ledger's rules: what a caller does with an entry, and where each event takes the entry."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from semel.core.rows import EffectRow, EffectState
from semel.policies import Retry
from semel.times import DAY, Millis
from semel.values.digests import short_hash

IN_PROGRESS, SUCCEEDED, FAILED, UNKNOWN, NEEDS_RECONCILIATION = EffectState

USABLE_SHARE_OF_WINDOW = 0.75
"""A request may be slow to arrive, so none is sent again near the end of `dedupes`."""
CHASED_FOR = DAY


@dataclass(frozen=True, slots=True)
class Protection:
    """What an effect was declared with. `settle` is None when it has no reconciler."""

    retry: Retry
    dedupes: Millis | None = None
    settle: Millis | None = None
    chases: bool = False
    """It has no `retry=` of its own, so time bounds its look-ups and resends, and no count does."""


class Situation(NamedTuple):
    entry: EffectRow
    protection: Protection
    cancelled: bool
    now: Millis
    restored_at: Millis = 0
    """When the database was restored, until that is dealt with."""


class Move(StrEnum):
    DOUBT = "treat it as in doubt"
    CLAIM = "claim it and call the provider"
    RESEND = "call the provider again with the same key"
    LOOK_UP = "ask the reconciler"
    ESCALATE = "hand it to an operator"
    WAIT = "wait"
    RETURN = "get the stored receipt"
    REFUSE = "get EffectUndoneError"
    FAIL = "get EffectFailedError"
    WITHDRAW = "get CancelledError"


def always(_: Situation) -> bool:
    """otherwise"""
    return True


def undone(s: Situation) -> bool:
    """a saga has undone it"""
    return s.entry.undone


def final(s: Situation) -> bool:
    """no retry is owed"""
    return s.entry.next_at is None


def cancelled(s: Situation) -> bool:
    """the caller was cancelled"""
    return s.cancelled


def maybe_lost(s: Situation) -> bool:
    """the database was restored, and may have lost an attempt"""
    return s.entry.reviewed_at < s.restored_at


def not_due(s: Situation) -> bool:
    """the next move is not due yet"""
    return s.entry.next_at is None or s.entry.next_at > s.now


def deduplicated(s: Situation) -> bool:
    """well inside `dedupes`, with a resend owed, no attempt open and the caller not cancelled"""
    return _inside_window(s) and s.entry.worker is None


def deduplicated_once_ended(s: Situation) -> bool:
    """as above, but an attempt is still open and there is no reconciler"""
    return _inside_window(s) and s.protection.settle is None


def reconcilable(s: Situation) -> bool:
    """there is a reconciler, with time or attempts left"""
    if s.protection.chases:
        has_more = s.now < s.entry.doubted_at + CHASED_FOR + (s.protection.settle or 0)
    else:
        has_more = s.entry.lookups < s.protection.retry.attempts
    return s.protection.settle is not None and has_more


def idempotency_key(entry: EffectRow) -> str:
    if entry.keyed_from <= 1:
        return entry.key
    return f"{entry.key}:{short_hash(f'{entry.keyed_from} {entry.key}')}"


def last_resend_at(entry: EffectRow, protection: Protection) -> Millis:
    return entry.created_at + int((protection.dedupes or 0) * USABLE_SHARE_OF_WINDOW)


def _inside_window(s: Situation) -> bool:
    entry, protection = s.entry, s.protection
    # After the first few, each look-up that fails earns a resend. One that answers is believed.
    owed = protection.retry.attempts + entry.lookups * protection.chases
    has_no_other_way = protection.chases and protection.settle is None
    return (
        protection.dedupes is not None
        and entry.may_resend
        and not s.cancelled
        and (entry.resends + 1 < owed or has_no_other_way)
        and s.now < last_resend_at(entry, protection)
    )


MOVES: dict[str, tuple[tuple[Callable[[Situation], bool], Move], ...]] = {
    # The first condition that holds decides. A new key counts as failed, with a retry due.
    FAILED: (
        (final, Move.FAIL),
        (maybe_lost, Move.DOUBT),
        (cancelled, Move.WITHDRAW),
        (not_due, Move.WAIT),
        (always, Move.CLAIM),
    ),
    IN_PROGRESS: ((always, Move.WAIT),),
    SUCCEEDED: (
        (undone, Move.REFUSE),
        (always, Move.RETURN),
    ),
    UNKNOWN: (
        (maybe_lost, Move.DOUBT),
        (not_due, Move.WAIT),
        (deduplicated, Move.RESEND),
        (deduplicated_once_ended, Move.WAIT),
        (reconcilable, Move.LOOK_UP),
        (always, Move.ESCALATE),
    ),
    NEEDS_RECONCILIATION: ((always, Move.WAIT),),
}


def next_move(situation: Situation) -> Move:
    return next(move for holds, move in MOVES[situation.entry.state] if holds(situation))


class Event(StrEnum):
    CLAIMED = "claimed"
    RESENT = "resent"
    APPLIED = "applied"
    NOT_APPLIED = "not_applied"
    DOUBTED = "doubted"
    ESCALATED = "escalated"
    HANDED_BACK = "handed_back"
    ABANDONED = "abandoned"
    REOPENED = "reopened"
    AMENDED = "amended"
    UNDONE = "undone"
    CLEARED = "flag_cleared"


TRANSITIONS: dict[tuple[str, Event], EffectState] = {  # A pair that is missing is illegal.
    (FAILED, Event.CLAIMED): IN_PROGRESS,
    (FAILED, Event.REOPENED): FAILED,
    (FAILED, Event.DOUBTED): UNKNOWN,  # An attempt given up for dead turned out to be alive.
    (FAILED, Event.APPLIED): SUCCEEDED,
    (FAILED, Event.ABANDONED): FAILED,
    (IN_PROGRESS, Event.APPLIED): SUCCEEDED,
    (IN_PROGRESS, Event.NOT_APPLIED): FAILED,
    (IN_PROGRESS, Event.DOUBTED): UNKNOWN,
    (UNKNOWN, Event.RESENT): IN_PROGRESS,
    (UNKNOWN, Event.APPLIED): SUCCEEDED,
    (UNKNOWN, Event.NOT_APPLIED): FAILED,
    (UNKNOWN, Event.DOUBTED): UNKNOWN,
    (UNKNOWN, Event.ESCALATED): NEEDS_RECONCILIATION,
    (UNKNOWN, Event.HANDED_BACK): UNKNOWN,
    (UNKNOWN, Event.ABANDONED): FAILED,
    (NEEDS_RECONCILIATION, Event.APPLIED): SUCCEEDED,
    (NEEDS_RECONCILIATION, Event.NOT_APPLIED): FAILED,
    (NEEDS_RECONCILIATION, Event.DOUBTED): NEEDS_RECONCILIATION,
    (NEEDS_RECONCILIATION, Event.HANDED_BACK): UNKNOWN,
    (NEEDS_RECONCILIATION, Event.ABANDONED): FAILED,
    (SUCCEEDED, Event.APPLIED): SUCCEEDED,
    (SUCCEEDED, Event.AMENDED): SUCCEEDED,
    (SUCCEEDED, Event.ESCALATED): NEEDS_RECONCILIATION,  # An operator's receipt did not fit.
    (SUCCEEDED, Event.UNDONE): SUCCEEDED,
    (SUCCEEDED, Event.CLEARED): SUCCEEDED,
    (FAILED, Event.CLEARED): FAILED,
}
