"""The ledger's operations: `core.ledger` decides, and these store it and wake whoever waits.

Only an effect's annotations can say whether two values mean the same, or whether a receipt fits.
Those may run users' code, so an operation that needs to know asks its caller, and is called again.
"""

from msgspec import Struct

from semel.core.journal import call_id
from semel.core.ledger import reports
from semel.core.ledger.entries import LedgerEntry
from semel.core.ledger.outcomes import Applied
from semel.core.ledger.rules import (
    Move,
    Protection,
    Situation,
    idempotency_key,
    last_resend_at,
    next_move,
)
from semel.core.protocol import Completed, Failed, Status, Withdrawn
from semel.core.rows import CallRef, EffectRow, EffectState, RunRow
from semel.core.waits import Wait, WaitKind
from semel.errors import (
    EffectAbandonedError,
    EffectConflictError,
    EffectFailedError,
    EffectNotFoundError,
    EffectUndoneError,
)
from semel.policies import FlowControl
from semel.store.ops import flow, rates
from semel.store.ops.inbox import answer, held_run, live_run, wake
from semel.store.ops.restoring import restoring_since
from semel.store.transaction import Transaction
from semel.times import Millis
from semel.values.value import NULL, Value

_WAITING_FOR: dict[str, WaitKind] = {
    EffectState.IN_PROGRESS: WaitKind.EFFECT_ATTEMPT,
    EffectState.FAILED: WaitKind.EFFECT_RETRY,
    EffectState.UNKNOWN: WaitKind.RECONCILER,
    EffectState.NEEDS_RECONCILIATION: WaitKind.OPERATOR,
}


class Caller(Struct):
    run_id: str
    ref: int
    worker: str
    label: str
    """The worker as people know it, which outlives its id."""
    turns: int
    """How many turns the run has once the one that made this call is committed."""
    key: str
    effect: str
    payload: Value
    protection: Protection
    flow: FlowControl | None
    chaser: str = ""
    """See `EffectRow.chaser`."""
    differences: list[str] | None = None
    """Where `payload` differs from the entry's, once `ComparePayloads` has been answered."""


class Permit(Struct, frozen=True):
    """Leave to call the provider, or to ask the reconciler."""

    move: Move
    attempt: int
    revision: int
    at: Millis
    idempotency_key: str = ""
    good_until: Millis | None = None
    """A resend is safe only inside the provider's window, however long its commit took."""


class ComparePayloads(Struct):
    stored: Value


class CompareReceipts(Struct):
    stored: Value


class CheckReceipt(Struct):
    """Does the operator's receipt fit, and if not, which of the earlier ones do?"""

    revision: int
    receipt: Value
    earlier: list[Value]


Outcome = Completed | Failed | Withdrawn
Advice = Permit | Wait | Outcome | ComparePayloads | CheckReceipt


def consult(tx: Transaction, caller: Caller, cancelled: bool, ready: bool) -> Advice | None:
    """Ask the ledger what to do. A permit to send is itself the claim.

    A caller that is not `ready` to act on a permit gets None in place of one.
    """
    run = held_run(tx, caller.run_id, caller.worker)
    if (
        run is None
        or run.status != Status.RUNNING
        or run.turns < caller.turns
        or run.cancel_message > run.inbox_read  # The workflow must hear of that first.
    ):
        return Wait.again(tx.now)
    tx.probably_absent(EffectRow, caller.key)
    stored, own_id = tx.get(EffectRow, caller.key), call_id(run.id, caller.ref)
    if stored is not None and not stored.run_id:  # It was made by hand, and is this call's.
        stored = _adopt(tx, stored, caller)
    if stored is not None:
        if conflict := _conflict(stored, caller):
            _leave_flow(tx, caller)
            return answer(caller.ref, conflict)
        if caller.differences is None and stored.fingerprint != caller.payload.fingerprint():
            return ComparePayloads(stored.payload.as_stored())
        if stored.receipt_unverified:
            earlier = [line.receipt for line in stored.history or () if line.receipt]
            return CheckReceipt(stored.revision, stored.receipt or NULL, earlier)
    payload = caller.payload
    entry = stored or EffectRow(
        caller.key, caller.effect, payload.fingerprint(), payload, tx.now, run.id, own_id
    )
    situation = Situation(entry, caller.protection, cancelled, tx.now, restoring_since(tx))
    if (move := next_move(situation)) is Move.DOUBT:
        _note_caller(tx.edit(entry) if stored else tx.add(entry), caller)
        entry = record(tx, caller.key, caller.label, reports.Restored(situation.restored_at))
        stored, move = entry, next_move(situation._replace(entry=entry))
    if move in (Move.CLAIM, Move.RESEND, Move.LOOK_UP) and not ready:
        return None
    if move in (Move.CLAIM, Move.RESEND):
        if caller.flow and (wait := flow.pass_through(tx, run, caller.flow, caller.ref)):
            return wait
        return _send(tx, tx.edit(entry) if stored else tx.add(entry), move, caller)
    if move is Move.ESCALATE:
        escalated = reports.Escalated(f"nothing automatic can settle it; last: {entry.reason}")
        entry = record(tx, caller.key, caller.label, escalated)
    elif move not in (Move.WAIT, Move.LOOK_UP):
        _leave_flow(tx, caller)
        return _outcome(entry, move, caller.ref, own_id)
    if (call := CallRef(run.id, caller.ref)) not in (callers := entry.callers or []):
        tx.edit(entry).callers = [*callers, call]
    if move is Move.LOOK_UP:
        return _wait_for_rate(tx, run, caller) or _look_up(tx, entry)
    _leave_flow(tx, caller)
    until = entry.next_at if entry.next_at and entry.next_at > tx.now else None
    return Wait(_WAITING_FOR[entry.state], entry.key, until)


def _adopt(tx: Transaction, entry: EffectRow, caller: Caller) -> EffectRow:
    if entry.effect not in ("", caller.effect):
        return entry
    entry = tx.edit(entry)
    entry.effect, entry.fingerprint = caller.effect, caller.payload.fingerprint()
    entry.run_id, entry.step_id = caller.run_id, call_id(caller.run_id, caller.ref)
    return entry


def _send(tx: Transaction, entry: EffectRow, move: Move, caller: Caller) -> Permit:
    ledger, good_until = LedgerEntry(entry, tx.now, caller.label), None
    if move is Move.CLAIM:
        ledger.claim(caller.worker, caller.run_id, call_id(caller.run_id, caller.ref))
        entry.ref = caller.ref
        _note_caller(entry, caller)
    else:
        ledger.resend(caller.worker)
        good_until = last_resend_at(entry, caller.protection)
    return Permit(move, entry.attempt, entry.revision, tx.now, idempotency_key(entry), good_until)


def _note_caller(entry: EffectRow, caller: Caller) -> None:
    """What it takes to go on looking the entry up once the caller has ended."""
    entry.chaser = caller.chaser
    entry.rate = caller.flow._replace(limit=None) if caller.flow and caller.flow.rate else None


def _wait_for_rate(tx: Transaction, run: RunRow, caller: Caller) -> Wait | None:
    """A look-up counts against the effect's rate, and takes no slot of its limit."""
    if caller.flow is None:
        return None
    flow.leave(tx, run.id, caller.flow._replace(rate=None), caller.ref)
    return flow.pass_through(tx, run, caller.flow._replace(limit=None), caller.ref)


def _look_up(tx: Transaction, entry: EffectRow) -> Permit:
    LedgerEntry(tx.edit(entry), tx.now, "").look_up()
    return Permit(Move.LOOK_UP, entry.attempt, entry.revision, tx.now, idempotency_key(entry))


def _leave_flow(tx: Transaction, caller: Caller) -> None:
    if caller.flow:
        flow.leave(tx, caller.run_id, caller.flow, caller.ref)


def _conflict(entry: EffectRow, caller: Caller) -> EffectConflictError | None:
    if entry.effect != caller.effect:
        fields, other = ["effect"], f"the effect {entry.effect}"
    elif entry.payload == NULL and entry.fingerprint != caller.payload.fingerprint():
        fields, other = [], "another payload"
    elif caller.differences:
        fields, other = caller.differences, f"another payload ({', '.join(caller.differences)})"
    else:
        return None
    return EffectConflictError(
        f"The key {entry.key!r} was already used for {other}. Nothing was sent; "
        "a different action needs a different key.",
        key=entry.key,
        fields=fields,
    )


def _outcome(entry: EffectRow, move: Move, ref: int, own_id: str) -> Outcome:
    if move is Move.RETURN:
        return Completed(ref, (entry.receipt or NULL).as_stored(), shared=entry.step_id != own_id)
    if move is Move.WITHDRAW:
        return Withdrawn(ref)
    if move is Move.REFUSE:
        message = f"Effect {entry.key!r} was undone by a saga. To do it anew, use a new key."
        return answer(ref, EffectUndoneError(message, key=entry.key))
    how = "was abandoned, and may have happened" if entry.abandoned else "was not applied"
    message = f"Effect {entry.key!r} {how}: {entry.reason}"
    kind = EffectAbandonedError if entry.abandoned else EffectFailedError
    return answer(ref, kind(message, key=entry.key, reason=entry.reason))


def not_found(key: str) -> EffectNotFoundError:
    return EffectNotFoundError(f"The ledger has no effect with the key {key!r}.", key=key)


def record(tx: Transaction, key: str, by: str, report: reports.Report) -> EffectRow:
    """Enter something that happened. No fence applies: a late truth is still the truth."""
    if (stored := tx.get(EffectRow, key)) is None:
        raise not_found(key)
    before, entry = (stored.revision, stored.next_at), tx.edit(stored)
    LedgerEntry(entry, tx.now, by).enter(report)
    if isinstance(report, reports.Resolved) and entry.worker and entry.ref is not None:
        wake(tx, entry.run_id, entry.ref)  # Its sender is not among the callers, and hangs.
    if entry.callers and (entry.revision, entry.next_at) != before:
        tx.each(entry.callers, lambda caller: wake(tx, caller.run_id, caller.ref))
        if entry.state in (EffectState.SUCCEEDED, EffectState.FAILED):
            entry.callers = None
    return entry


def record_receipt(
    tx: Transaction, key: str, by: str, report: reports.Returned
) -> CompareReceipts | None:
    """`record`, unless the entry has another receipt, with which this is yet to be compared."""
    entry = tx.get(EffectRow, key)
    other = entry.receipt if entry and entry.state == EffectState.SUCCEEDED else None
    if other is not None and other not in (report.receipt, report.compared and report.compared[0]):
        return CompareReceipts(other.as_stored())
    record(tx, key, by, report)
    return None


def resolve(
    tx: Transaction, key: str, by: str, report: reports.Resolved, effect: str = ""
) -> EffectRow:
    """`record`. At revision 0, a receipt may also be given for a key that the ledger has lost."""
    if not report.revision and isinstance(report.outcome, Applied) and not tx.get(EffectRow, key):
        tx.add(EffectRow(key, effect, "", NULL, tx.now, "", ""))
    return record(tx, key, by, report)


def settle(tx: Transaction, key: str, by: str, effect: str, receipt: Value) -> EffectRow | None:
    """A record at the provider is true at any revision, unless the entry has a receipt by now."""
    entry = tx.get(EffectRow, key)
    if entry is not None and entry.state == EffectState.SUCCEEDED:
        return None
    why = "it is in the provider's records"
    return resolve(
        tx, key, by, reports.Resolved(Applied(receipt), entry.revision if entry else 0, why), effect
    )


def chase(tx: Transaction, key: str, by: str, protection: Protection | None) -> Permit | None:
    """See to an entry in doubt that no live run will come back to.

    `protection` is that of its effect, if this worker can ask the reconciler.
    """
    entry = tx.get(EffectRow, key)
    if entry is None or entry.state != EffectState.UNKNOWN:
        return None
    run_ids = [entry.run_id, *(caller.run_id for caller in entry.callers or ())]
    if any(live_run(tx, run_id) for run_id in run_ids):
        return None
    if protection is not None and entry.chaser:
        situation = Situation(entry, protection, True, tx.now, restoring_since(tx))
        if (move := next_move(situation)) is Move.DOUBT:
            record(tx, key, by, reports.Restored(situation.restored_at))
        elif move is Move.LOOK_UP and rates.start_if_free(tx, entry.rate):
            return _look_up(tx, entry)
        if move is not Move.ESCALATE:
            return None
    record(tx, key, by, reports.Escalated("no live run is waiting for it"))
    return None
