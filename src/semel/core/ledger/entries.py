"""How each thing that can happen to an effect changes its entry. Every change is kept."""

from collections.abc import Container
from itertools import takewhile
from typing import Any, assert_never

from semel.core.ledger import reports
from semel.core.ledger.outcomes import Abandoned, Absent, Applied, Outcome, Unknown
from semel.core.ledger.rules import (
    FAILED,
    IN_PROGRESS,
    NEEDS_RECONCILIATION,
    SUCCEEDED,
    TRANSITIONS,
    UNKNOWN,
    Event,
    Protection,
)
from semel.core.rows import EffectRow, HistoryLine
from semel.errors import EffectStateError, StaleRevisionError
from semel.limits import as_reason
from semel.times import SECOND, Millis
from semel.values.codec import codec_for
from semel.values.value import NULL, Value

# Lines of a history that change no state. A receipt is unchecked until a worker has read it.
_NOTED, _OLD_RECEIPT, _UNCHECKED_RECEIPT = "noted", "old_receipt", "unchecked_receipt"
_CANNOT_TELL = "the reconciler could not tell"
_TOO_EARLY = "the reconciler found no record, but it is too early to be sure"
_LOOK_UP_TAKES, _SHORTEST_CAP = 30 * SECOND, 15 * SECOND
_MANY = 100
_EVENTS: dict[type, tuple[Event, ...]] = {
    Absent: (Event.NOT_APPLIED, Event.REOPENED),
    Abandoned: (Event.ABANDONED,),
    Unknown: (Event.HANDED_BACK,),
}


class LedgerEntry:
    """Changes one entry, at one moment, in the name of a worker or a person."""

    def __init__(self, entry: EffectRow, now: Millis, by: str) -> None:
        self.entry, self.now, self.by = entry, now, by

    def enter(self, report: reports.Report) -> None:
        match report:
            case reports.Returned(attempt, receipt, compared):
                self.returned(attempt, receipt, same=compared == (self.entry.receipt, True))
            case reports.Refused(attempt, reason, retry_after, protection):
                self.refused(attempt, reason, retry_after, protection)
            case reports.Unsent(attempt):
                self.unsent(attempt)
            case reports.Raised(attempt, reason, protection, needs_operator):
                self.raised(attempt, reason, protection)
                if needs_operator:
                    self.escalate(reason)
            case reports.Overran(attempt):
                self.overran(attempt)
            case reports.Orphaned():
                self.orphaned()
            case reports.Found(receipt):
                self.found(receipt)
            case reports.NotFound(revision, begun_at, protection):
                self.not_found(revision, begun_at, protection)
            case reports.LookupFailed(revision, reason, protection):
                self.lookup_failed(revision, reason, protection)
            case reports.Escalated(reason):
                self.escalate(reason)
            case reports.ReceiptChecked(revision, problem, fitting):
                if revision == self.entry.revision:
                    self.entry.receipt_unverified = False
                    if problem is not None:
                        self.reject_receipt(problem, fitting)
            case reports.Restored(at):
                self.restored(at)
            case reports.FlagCleared(revision, reason):
                self.clear_flag(revision, reason)
            case reports.RunRetried():
                if not self.entry.abandoned:  # That it did not happen was never established.
                    self.reopen("its run was retried")
            case reports.Undone():
                self.undo()
            case reports.Resolved(outcome, revision, reason):
                self.resolve(outcome, revision, reason)
            case _:
                assert_never(report)

    def claim(self, worker: str, run_id: str, step_id: str) -> None:
        entry = self.entry
        entry.run_id, entry.step_id = run_id, step_id
        entry.claims += 1
        entry.claimed_attempt, entry.resends, entry.lookups = entry.attempt + 1, 0, 0
        entry.may_resend, entry.doubted_at = True, self.now
        self._open_attempt(Event.CLAIMED, worker, doubted=False)

    def resend(self, worker: str) -> None:
        self.entry.resends += 1
        self._open_attempt(Event.RESENT, worker, doubted=True)

    def look_up(self) -> None:
        """Others wait for this one's answer, unless that never comes."""
        self.entry.next_at = self.now + _LOOK_UP_TAKES

    def restored(self, at: Millis) -> None:
        """Neither when the lost attempt was sent is known, nor under which idempotency key."""
        entry = self.entry
        entry.reviewed_at, entry.ended_at = at, max(entry.ended_at, at)
        entry.doubted, entry.may_resend, entry.doubted_at, entry.lookups = True, False, self.now, 0
        entry.orphaned_attempt = max(entry.attempt, entry.keyed_from)
        self._doubt("the database was restored, and may have lost an attempt", 0)

    def returned(self, attempt: int, receipt: Value, *, same: bool = False) -> None:
        """A receipt is recorded however late it comes, and flagged if it surprises."""
        entry = self.entry
        surprise = entry.state == FAILED or self._superseded(attempt)
        if entry.state == SUCCEEDED and not surprise:
            surprise = not same and entry.receipt != receipt
        self._close_attempt(attempt)
        if surprise:
            entry.flagged = True
        self._apply(receipt, f"contradicts the ledger: {receipt.show()}" if surprise else "")

    def refused(
        self, attempt: int, reason: str, retry_after: Millis | None, protection: Protection
    ) -> None:
        entry = self.entry
        if not self._close_attempt(attempt) or entry.state in (SUCCEEDED, FAILED):
            self._note(f"attempt {attempt} was not applied: {reason}")
        elif entry.doubted:
            entry.may_resend = entry.may_resend and retry_after is not None
            self._doubt(f"not applied, but an earlier attempt may be: {reason}", retry_after or 0)
        else:
            self._not_applied(reason, retry_after, protection)

    def unsent(self, attempt: int) -> None:
        entry, reason = self.entry, "the claim was released before the provider was called"
        if not self._close_attempt(attempt) or entry.state in (SUCCEEDED, FAILED):
            self._note(reason)
        elif entry.doubted:
            entry.resends = max(entry.resends - 1, 0)
            self._doubt(reason, 0)
        else:
            entry.claims -= 1
            entry.next_at = self.now
            self._record(Event.NOT_APPLIED, reason)

    def raised(self, attempt: int, reason: str, protection: Protection) -> None:
        entry = self.entry
        entry.flagged = entry.flagged or self._superseded(attempt)
        # The provider would not know a resend under a new key for a repeat of this attempt.
        entry.may_resend = entry.may_resend and attempt >= entry.keyed_from
        if entry.state == SUCCEEDED or entry.abandoned:
            self._close_attempt(attempt)
            self._note(f"attempt {attempt} ended in doubt: {reason}")
        elif self._close_attempt(attempt):
            self._doubt(reason, self._pause(entry.resends, protection) if entry.resends else 0)
        else:  # It was alive after it had been given up for dead, so it may have been applied.
            entry.doubted, entry.ended_at = True, self.now
            if entry.state == IN_PROGRESS:
                self._note(f"attempt {attempt} ended late, in doubt: {reason}")
            else:
                self._doubt(f"attempt {attempt} ended late: {reason}", 0)

    def overran(self, attempt: int) -> None:
        if self.entry.state == IN_PROGRESS and self.entry.attempt == attempt:
            self._doubt("the attempt is overdue, and has not returned", 0)

    def orphaned(self) -> None:
        self._close_attempt(self.entry.attempt)
        self.entry.orphaned_attempt = self.entry.attempt
        if self.entry.state not in (SUCCEEDED, FAILED):
            self._doubt("its worker's lease ended during the attempt", 0)

    def found(self, receipt: Value) -> None:
        if self.entry.state != SUCCEEDED:
            # Another look-up has meanwhile called it absent, and a second send may be out.
            self.entry.flagged = self.entry.flagged or (
                self.entry.state in (FAILED, IN_PROGRESS) and not self.entry.doubted
            )
            self._apply(receipt, "the reconciler found it")

    def not_found(self, revision: int, begun_at: Millis, protection: Protection) -> None:
        entry = self.entry
        if entry.revision != revision:
            return
        settled_at = entry.ended_at + (protection.settle or 0)
        if entry.worker is None and begun_at >= settled_at:
            self._renew_key(by_itself=True)
            self._not_applied("the reconciler found no record", 0, protection)
        else:
            # While the attempt is open, the provider may come to show it at any time.
            entry.next_at = settled_at if entry.worker is None else self._next_look(protection)
            self._note_once(_TOO_EARLY, _TOO_EARLY)

    def lookup_failed(self, revision: int, reason: str, protection: Protection) -> None:
        entry = self.entry
        if entry.revision == revision:
            entry.lookups += 1
            spent = entry.lookups >= protection.retry.attempts and not protection.chases
            entry.next_at = self.now + (0 if spent else self._pause(entry.lookups, protection))
            entry.reason = self._note_once(_CANNOT_TELL, f"{_CANNOT_TELL}: {reason}")

    def _next_look(self, protection: Protection) -> Millis | None:
        return self.now + self._pause(_MANY, protection) if protection.chases else None

    def _pause(self, failures: int, protection: Protection) -> Millis:
        """A chased doubt is settled within a quarter of the time for which it was."""
        pause = protection.retry.backoff(failures)
        if protection.chases:
            return min(pause, max(_SHORTEST_CAP, (self.now - self.entry.doubted_at) // 4))
        return pause

    def _note_once(self, kind: str, reason: str) -> str:
        """A day of look-ups must not fill the history, nor keep making operators' forms stale."""
        history = self.entry.history
        if history and history[-1].event == _NOTED and history[-1].reason.startswith(kind):
            return as_reason(reason)
        return self._note(reason)

    def _renew_key(self, *, by_itself: bool) -> None:
        """Some providers replay a key's first answer, even an error. But only the old key lets
        them recognise an attempt that lost its worker, and that may yet arrive.
        """
        if not by_itself or self.entry.orphaned_attempt < self.entry.keyed_from:
            self.entry.keyed_from = self.entry.attempt + 1

    def escalate(self, reason: str) -> None:
        if self.entry.state == UNKNOWN:
            self._record(Event.ESCALATED, reason)

    def reject_receipt(self, problem: str, fitting: Container[Value]) -> None:
        """An operator's receipt turns out not to fit. What was known without it holds again."""
        entry, reason = self.entry, f"the operator's receipt cannot be used: {problem}"
        lines = reversed(entry.history or ())
        for line in takewhile(lambda line: line.state == SUCCEEDED, lines):
            if line.event == _OLD_RECEIPT or (line.receipt and line.receipt in fitting):
                entry.receipt = line.receipt
                self._record(Event.AMENDED, reason)
                return
        entry.receipt, entry.next_at = None, None
        self._record(Event.ESCALATED, reason)

    def reopen(self, reason: str, *, by_itself: bool = True) -> None:
        """Permit new attempts of an effect that is known not to have happened."""
        if self.entry.state == FAILED:
            self._renew_key(by_itself=by_itself)
            self.entry.claims, self.entry.next_at, self.entry.abandoned = 0, self.now, False
            self._record(Event.REOPENED, reason)

    def undo(self) -> None:
        if self.entry.state == SUCCEEDED and not self.entry.undone:
            self.entry.undone = True
            self._record(Event.UNDONE, "")

    def clear_flag(self, revision: int, reason: str) -> None:
        if self._is_repeat(revision, reason, Event.CLEARED):
            return
        if not self.entry.flagged or self.entry.state not in (SUCCEEDED, FAILED):
            raise self._refusal("has no flag that can be cleared. One in doubt must be resolved.")
        self.entry.flagged = False
        self._record(Event.CLEARED, reason)

    def _is_repeat(self, revision: int, reason: str, *events: Event) -> bool:
        """Whether this very answer is what has changed the entry since its author saw it."""
        entry = self.entry
        if revision == entry.revision:
            return False
        since = (entry.history or [])[revision:] if revision >= 0 else []
        first = next((line for line in since if line.receipt is None), None)
        if first and first.event in events and (first.by, first.reason) == (self.by, reason):
            return True
        raise StaleRevisionError(
            f"Effect {entry.key!r} has changed since revision {revision}: it is now "
            f"{entry.state}, at revision {entry.revision}. Look at it again.",
            key=entry.key,
            revision=entry.revision,
        )

    def _events_of(self, outcome: Outcome) -> tuple[Event, ...]:
        if not isinstance(outcome, Applied):
            return _EVENTS[type(outcome)]
        is_stored = self.entry.receipt and codec_for(Any).same(self.entry.receipt, outcome.receipt)
        return (Event.APPLIED, Event.AMENDED, Event.CLEARED) if is_stored else ()

    def resolve(self, outcome: Outcome, revision: int, reason: str) -> None:
        entry = self.entry
        if self._is_repeat(revision, reason, *self._events_of(outcome)):
            return
        if entry.state == SUCCEEDED:
            self._review(outcome, reason)
        elif entry.worker and not isinstance(outcome, Applied):
            raise self._refusal(
                "has an attempt that is still running and may yet be applied. "
                "Wait for it to end, or stop its worker."
            )
        elif isinstance(outcome, Applied):
            self._apply(outcome.receipt, reason)
            entry.receipt_unverified = True
        elif isinstance(outcome, Unknown):
            self._hand_back(reason)
        elif isinstance(outcome, Abandoned):
            entry.abandoned, entry.next_at = True, None
            self._record(Event.ABANDONED, reason)
        elif entry.state == FAILED:
            entry.reviewed_at = self.now
            self.reopen(reason, by_itself=False)
        else:
            entry.reviewed_at = self.now
            self._renew_key(by_itself=False)
            entry.claims, entry.next_at, entry.doubted = 0, self.now, False
            self._record(Event.NOT_APPLIED, reason)

    def _review(self, outcome: Outcome, reason: str) -> None:
        """A success stays one. An operator may amend its receipt, or confirm it to clear a flag."""
        entry = self.entry
        if not isinstance(outcome, Applied):
            raise self._refusal("has succeeded, and only its receipt can be amended.")
        if not codec_for(Any).same(entry.receipt or NULL, outcome.receipt):
            old = _UNCHECKED_RECEIPT if entry.receipt_unverified else _OLD_RECEIPT
            self._append("", old, entry.receipt or NULL)  # It may have to come back.
            entry.receipt, entry.receipt_unverified = outcome.receipt, True
            self._record(Event.AMENDED, reason)
        elif entry.flagged:
            self.clear_flag(entry.revision, reason)
        else:
            raise self._refusal("has succeeded with that receipt; there is nothing to resolve.")

    def _hand_back(self, reason: str) -> None:
        entry = self.entry
        if entry.state == FAILED:
            raise self._refusal(
                "has failed, and is not in doubt. To send it again, call it absent."
            )
        entry.resends, entry.lookups, entry.next_at, entry.doubted_at = 0, 0, self.now, self.now
        self._record(Event.HANDED_BACK, reason)

    def _refusal(self, why: str) -> EffectStateError:
        return EffectStateError(f"Effect {self.entry.key!r} {why}", key=self.entry.key)

    def _open_attempt(self, event: Event, worker: str, *, doubted: bool) -> None:
        entry = self.entry
        entry.attempt += 1
        entry.worker, entry.doubted, entry.next_at = worker, doubted, None
        self._record(event, "")

    def _close_attempt(self, attempt: int) -> bool:
        """End the attempt, and say whether it is the latest."""
        if attempt != self.entry.attempt:
            return False
        self.entry.worker, self.entry.ended_at = None, self.now
        return True

    def _superseded(self, attempt: int) -> bool:
        """Whether a fresh claim, which assumes that this attempt did nothing, came after it."""
        return attempt < self.entry.claimed_attempt

    def _apply(self, receipt: Value, reason: str) -> None:
        if self.entry.state != SUCCEEDED:
            self.entry.receipt, self.entry.abandoned = receipt, False
        self._record(Event.APPLIED, reason)

    def _not_applied(self, reason: str, retry_after: Millis | None, protection: Protection) -> None:
        entry = self.entry
        entry.doubted, entry.next_at = False, None
        if retry_after is not None and entry.claims < protection.retry.attempts:
            entry.next_at = self.now + retry_after
        self._record(Event.NOT_APPLIED, reason)

    def _doubt(self, reason: str, wait: Millis) -> None:
        self.entry.next_at = None if self.entry.state == NEEDS_RECONCILIATION else self.now + wait
        self._record(Event.DOUBTED, reason)

    def _record(self, event: Event, reason: str) -> None:
        self.entry.state = TRANSITIONS[self.entry.state, event]
        self.entry.reason = self._note(reason, event)

    def _note(self, reason: str, event: str = _NOTED) -> str:
        reason = reason and as_reason(reason)
        self._append(reason, event)
        return reason

    def _append(self, reason: str, event: str, receipt: Value | None = None) -> None:
        entry = self.entry
        entry.revision += 1
        line = HistoryLine(self.now, event, entry.state, self.by, reason, receipt)
        entry.history = [*(entry.history or ()), line]
