"""Effects and sagas, judged by the provider's own records."""

import asyncio

import semel
from semel.core import protocol as p
from semel.core.rows import EffectRow
from tests.simulation.evidence import grouped
from tests.simulation.machine import MOST_LAG
from tests.simulation.outside import DEDUPES, SETTLE


def in_the_gap(evidence, key):
    """Whether a request was slower than the effect's declaration allows, as a frozen one is."""
    return any(
        send.arrived > evidence.end_of(send) + SETTLE - MOST_LAG
        or (send.dedupes and send.arrived > send.began + DEDUPES / 4)
        for send in evidence.outside.applied(key)
    )


def _by_key(evidence):
    return grouped(evidence.sends, lambda send: send.key)


def _key_of(evidence, note):
    sent = (send.key for send in evidence.sends if send.label == note.label)
    return note["move"].get("key") or next(sent, None)


def an_effect_is_applied_at_most_once(evidence):
    for label, sends in grouped(evidence.sends, lambda send: send.label).items():
        applied = [send for send in sends if send.applied]
        if len(applied) > 1 and not in_the_gap(evidence, sends[0].key):
            yield f"{label}: {applied}"


def the_claim_is_on_disk_before_the_provider_is_called(evidence):
    for key, sends in _by_key(evidence).items():
        history = evidence.commits.history(EffectRow, key)
        for number, (send, *others) in grouped(sends, lambda send: send.attempt).items():
            claim = next((v for v in history if v.row.attempt == number), None)
            if others or not claim or claim.at > send.began or claim.process is not send.process:
                yield str(send)


def a_key_is_sent_with_one_payload(evidence):
    for key, sends in _by_key(evidence).items():
        if len({(send.name, send.label, send.amount) for send in sends}) > 1:
            yield key


def the_ledger_agrees_with_the_provider(evidence):
    for entry in evidence.commits.rows(EffectRow):
        receipts = [send.serial for send in evidence.outside.applied(entry.key)]
        if entry.state == "succeeded" and entry.receipt.plain() not in receipts:
            yield f"{entry.key} has the receipt {entry.receipt}, and the provider {receipts}"
        if entry.state == "failed" and receipts and not in_the_gap(evidence, entry.key):
            yield f"{entry.key} has failed, and the provider has {receipts}"


def a_late_receipt_is_recorded_and_a_second_one_flagged(evidence):
    for key, sends in _by_key(evidence).items():
        entry, now = evidence.commits.last(EffectRow, key), evidence.simulation.scheduler.now
        received = [s for s in sends if s.outcome == "returned" and s.applied and s.process.alive]
        settled = [s for s in received if s.ended < now - 1 and "cut" not in evidence.blows]
        if settled and (entry.state != "succeeded" or (len(settled) > 1 and not entry.flagged)):
            yield f"{key} is {entry.state}, after {settled}"


def a_caller_is_told_the_real_outcome(evidence):
    for note in evidence.noted["effect"]:
        move, key = note["move"], _key_of(evidence, note)
        applied = evidence.outside.applied(key)
        same = [s for s in applied if (s.name, s.amount) == (move["name"], move["amount"])]
        if note["error"] is None:
            right = note["receipt"] in [send.serial for send in same]
        elif note["error"] is semel.EffectConflictError:
            right = not same
        elif note["error"] is semel.EffectUndoneError:
            right = bool(evidence.outside.applied(f"undo:{key}"))
        elif "key" in move:  # Another caller may since have had it reopened, or may want it still.
            right = note["error"] is asyncio.CancelledError or all(
                s.began > note.at - MOST_LAG for s in applied
            )
        else:
            right = not applied
        if not right and not in_the_gap(evidence, key):
            yield f"{note}, and the provider has {applied}"


def a_run_that_ends_has_awaited_its_effects(evidence):
    answered = {note.label for note in evidence.noted["effect"]}
    for note in evidence.noted["effect called"]:
        ended = evidence.runs[note.run_id].ended_at and not evidence.terminated(note.run_id)
        if ended and note.label not in answered:
            yield str(note)


def a_cancelled_effect_is_never_sent_again(evidence):
    cancelled = evidence.commands(p.CancelCall)
    for send in evidence.sends:
        renewed = send.step_id.partition(":")[0] in evidence.retried
        if not renewed and send.step_id in cancelled and cancelled[send.step_id][0] < send.began:
            yield str(send)


def a_saga_undoes_in_reverse_what_it_did_if_and_only_if_it_fails(evidence):
    for saga in evidence.noted["saga"]:
        done = [n for n in evidence.noted["effect"] if n.label in saga["effects"] and n["receipt"]]
        undos = [send for send in evidence.sends if send.label.startswith(f"{saga.label}/")]
        undone = list(dict.fromkeys(send.key.removeprefix("undo:") for send in undos))
        owed = [_key_of(evidence, note) for note in reversed(done)] if saga["error"] else []
        shared = {note["move"].get("key") for note in done}  # Perhaps another call's to undo.
        if [k for k in owed if k in undone] != undone:
            yield f"{saga.label} owed {owed}, and undid {undone}"
        if saga["error"] is not semel.UndoError:
            for key in owed:
                if key not in shared and not evidence.outside.applied(f"undo:{key}"):
                    yield f"{saga.label} did not undo {key}, and does not say so"
