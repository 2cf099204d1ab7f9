"""The ledger's operations: `semel.ledger` decides, and these store it and wake whoever waits."""

from collections.abc import Callable

from msgspec import Struct

from semel.core.journal import In, Input, step_id
from semel.core.ledger.entries import LedgerEntry
from semel.core.ledger.rules import Move, Protection, Situation, last_resend_at, next_move
from semel.core.protocol import Wait
from semel.core.rows import EffectRow, EffectState, Status
from semel.errors import (
    EffectAbandonedError,
    EffectConflictError,
    EffectFailedError,
    EffectNotFoundError,
    EffectUndoneError,
    InvalidValueError,
)
from semel.policies import FlowControl
from semel.store.ops.flow import leave_gates, pass_gates
from semel.store.ops.inbox import answer, held_run, live_run, nudge
from semel.store.transaction import Transaction
from semel.times import Millis
from semel.values.compare import fingerprint

_WAITING_FOR = {
    EffectState.IN_PROGRESS: "the attempt of effect {!r} that is under way",
    EffectState.FAILED: "the next attempt of effect {!r}",
    EffectState.UNKNOWN: "the reconciliation of effect {!r}",
    EffectState.NEEDS_RECONCILIATION: "an operator to resolve effect {!r}",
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
    payload: str
    differences: Callable[[str, str], list[str]]
    read_receipt: Callable[[str], object]
    protection: Protection
    gates: FlowControl | None


class Permit(Struct, frozen=True):
    """Leave to call the provider, or to ask the reconciler."""

    move: Move
    attempt: int
    revision: int
    at: Millis
    good_until: Millis | None = None
    """A resend is safe only inside the provider's window, however long its commit took."""


def consult(
    tx: Transaction, caller: Caller, cancelled: bool, ready: bool
) -> Permit | Wait | Input | None:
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
    stored, own_step = tx.get(EffectRow, caller.key), step_id(run.id, caller.ref)
    if stored is not None and (conflict := _conflict(stored, caller)):
        if caller.gates:
            leave_gates(tx, run.id, caller.gates, caller.ref)
        return answer(caller.ref, conflict)
    entry = stored or EffectRow(
        caller.key,
        caller.effect,
        fingerprint(caller.payload),
        caller.payload,
        tx.now,
        run.id,
        own_step,
    )
    if entry.vouched:
        entry = _check_receipt(tx, entry, caller)
    move = next_move(Situation(entry, caller.protection, cancelled, tx.now))
    if move in (Move.CLAIM, Move.RESEND, Move.LOOK_UP) and not ready:
        return None
    if move in (Move.CLAIM, Move.RESEND):
        if caller.gates and (wait := pass_gates(tx, run, caller.gates, caller.ref)):
            return wait
        entry = tx.edit(entry) if stored else tx.add(entry)
        ledger = LedgerEntry(entry, tx.now, caller.label)
        if move is Move.CLAIM:
            ledger.claim(caller.worker, run.id, own_step)
            return Permit(move, entry.attempt, entry.revision, tx.now)
        ledger.resend(caller.worker)
        good_until = last_resend_at(entry, caller.protection)
        return Permit(move, entry.attempt, entry.revision, tx.now, good_until)
    if caller.gates:
        leave_gates(tx, run.id, caller.gates, caller.ref)
    if move is Move.ESCALATE:
        reason = f"nothing automatic can settle it; last: {entry.reason}"
        entry = record(tx, caller.key, caller.label, lambda ledger: ledger.escalate(reason))
    elif move not in (Move.WAIT, Move.LOOK_UP):
        return _outcome(entry, move, caller.ref, own_step)
    if [run.id, caller.ref] not in (callers := entry.callers or []):
        tx.edit(entry).callers = [*callers, [run.id, caller.ref]]
    if move is Move.LOOK_UP:
        return Permit(move, entry.attempt, entry.revision, tx.now)
    until = entry.next_at if entry.next_at and entry.next_at > tx.now else None
    return Wait(until, _WAITING_FOR[EffectState(entry.state)].format(entry.key))


def _check_receipt(tx: Transaction, entry: EffectRow, caller: Caller) -> EffectRow:
    def problem_with(receipt: str) -> str | None:
        try:
            caller.read_receipt(receipt)
        except InvalidValueError as error:
            return str(error)
        return None

    entry = tx.edit(entry)
    entry.vouched = False
    if problem := problem_with(entry.receipt or ""):
        ledger = LedgerEntry(entry, tx.now, caller.label)
        ledger.reject_receipt(problem, fits=lambda earlier: not problem_with(earlier))
    return entry


def _conflict(entry: EffectRow, caller: Caller) -> EffectConflictError | None:
    if entry.effect != caller.effect:
        fields, other = ["effect"], f"the effect {entry.effect}"
    elif entry.fingerprint != fingerprint(caller.payload) and (
        fields := caller.differences(entry.payload, caller.payload)
    ):
        other = f"another payload ({', '.join(fields)})"
    else:
        return None
    return EffectConflictError(
        f"The key {entry.key!r} was already used for {other}. Nothing was sent; "
        "a different action needs a different key.",
        key=entry.key,
        fields=fields,
    )


def _outcome(entry: EffectRow, move: Move, ref: int, own_step: str) -> Input:
    if move is Move.RETURN:
        return Input(In.VALUE if entry.step_id == own_step else In.FOUND, ref, entry.receipt or "")
    if move is Move.WITHDRAW:
        return Input(In.WITHDRAWN, ref)
    if move is Move.REFUSE:
        message = f"Effect {entry.key!r} was undone by a saga. To do it anew, use a new key."
        return answer(ref, EffectUndoneError(message, key=entry.key))
    how = "was abandoned, and may have happened" if entry.abandoned else "was not applied"
    message = f"Effect {entry.key!r} {how}: {entry.reason}"
    kind = EffectAbandonedError if entry.abandoned else EffectFailedError
    return answer(ref, kind(message, key=entry.key, reason=entry.reason))


def not_found(key: str) -> EffectNotFoundError:
    return EffectNotFoundError(f"The ledger has no effect with the key {key!r}.", key=key)


def record(tx: Transaction, key: str, by: str, event: Callable[[LedgerEntry], None]) -> EffectRow:
    """Enter something that happened. No fence applies: a late truth is still the truth."""
    if (stored := tx.get(EffectRow, key)) is None:
        raise not_found(key)
    revision, entry = stored.revision, tx.edit(stored)
    event(LedgerEntry(entry, tx.now, by))
    if entry.callers and entry.revision != revision:
        tx.each(entry.callers, lambda caller: nudge(tx, *caller))
        if entry.state in (EffectState.SUCCEEDED, EffectState.FAILED):
            entry.callers = None
    return entry


def escalate_if_deserted(tx: Transaction, key: str, by: str) -> None:
    """An entry in doubt that no live run will come back to goes to an operator."""
    entry = tx.get(EffectRow, key)
    if entry is not None and entry.state == EffectState.UNKNOWN:
        run_ids = [entry.run_id, *(run_id for run_id, _ in entry.callers or ())]
        if not any(live_run(tx, run_id) for run_id in run_ids):
            record(tx, key, by, lambda ledger: ledger.escalate("no live run is waiting for it"))
