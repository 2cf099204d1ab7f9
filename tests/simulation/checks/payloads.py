"""Hooks, events and approvals."""

import json
import math
from typing import Any, NamedTuple

from semel.core.rows import ApprovalRow, HeldRow, MessageRow, TokenRow
from tests.simulation.evidence import grouped
from tests.simulation.machine import MOST_LAG, seconds

_ROUNDING = 0.002


class _Sent(NamedTuple):
    request: Any
    payload: str
    """As JSON."""
    channel: str
    run_id: str | None
    """The run that the sender was told has it."""
    accepted: bool


def _sent(evidence):
    sent = []
    for kind in ("hook", "event", "start"):
        for request in evidence.requests[kind]:
            if request["payload"] is None:
                continue
            channel = "event:news" if kind == "event" else f"hook:{request['token']}"
            accepted = request.acknowledged and (kind == "start" or not request.answer.duplicate)
            run_id = getattr(request.answer, "id" if kind == "start" else "run_id", None)
            sent.append(_Sent(request, json.dumps(request["payload"]), channel, run_id, accepted))
    return sent


def _places(evidence):
    """For each payload, the runs that received it or show it unread; None while it is held."""
    places = [(json.dumps(note["payload"]), note.run_id) for note in evidence.noted["payload"]]
    places += [
        (m.input.value.json, m.run_id) for m in evidence.commits.rows(MessageRow) if m.is_payload
    ]
    for history in evidence.commits.histories(HeldRow):
        for held, after in zip(history, [*history[1:], None], strict=True):
            expired = held.row and after and after.at >= seconds(held.row.expires_at)
            if held.row and (after is None or (expired and held.row.body.json not in dict(places))):
                places.append(
                    (held.row.body.json, None)
                )  # It is listed, or was until it was purged.
    return {
        body: [run for _, run in found] for body, found in grouped(places, lambda p: p[0]).items()
    }


def _may_have_it(evidence, holder, acknowledged_by):
    """A run that completes may hand a payload on to the next run of its token."""
    if acknowledged_by in (None, holder):
        return True
    first, successor = evidence.runs[acknowledged_by], evidence.runs.get(holder)
    return first.status == "completed" and successor in evidence.successors(first.token)


def a_payload_sent_with_a_start_is_not_left_by_a_run_that_completes_and_frees_its_token(evidence):
    for message in evidence.commits.rows(MessageRow):
        run = evidence.runs[message.run_id]
        if message.sender and run.status == "completed" and not run.inherits:
            token = evidence.commits.last(TokenRow, run.token, before=evidence.ended(run.id))
            if token.retained_until < run.ended_at and token.run_id == run.id:
                yield f"{run.id} left {message.input}"


def a_payload_is_received_or_shown_once_if_accepted_and_else_never(evidence):
    places = _places(evidence)
    accepted = [(s.payload, s.run_id) for s in _sent(evidence) if s.accepted]
    accepted += [(json.dumps(note.label), note["run_id"]) for note in evidence.noted["sent"]]
    for payload, run_id in accepted:
        if payload not in places or not _may_have_it(evidence, places[payload][0], run_id):
            yield f"{payload} was accepted for {run_id}, and is in {places.get(payload)}"
    for sent in _sent(evidence):
        if sent.request.answered < math.inf and not sent.accepted and sent.payload in places:
            yield f"{sent.request}, and yet it is in {places[sent.payload]}"
    yield from (f"{payload} is in {runs}" for payload, runs in places.items() if len(runs) > 1)


def a_dedupe_key_is_delivered_once(evidence):
    places = _places(evidence)
    keyed = [sent for sent in _sent(evidence) if sent.request.details.get("key")]
    for key, sends in grouped(keyed, lambda sent: sent.request["key"]).items():
        kept = [places[sent.payload][0] for sent in sends if sent.payload in places]
        if len(kept) - kept.count(None) > 1:
            yield f"{key} was delivered twice"
        if not kept and any(sent.request.acknowledged for sent in sends):
            yield f"{key} was acknowledged and never delivered"


def payloads_come_in_order_and_the_earlier_of_payload_and_deadline_wins(evidence):
    everything = {sent.payload: sent for sent in _sent(evidence)}
    fitting = [
        s for s in everything.values() if s.accepted and isinstance(s.request["payload"], str)
    ]
    for run_id, notes in evidence.notes.items():
        untaken = {sent.payload: sent for sent in fitting if sent.run_id == run_id}
        for note in notes:
            if note.what == "no payload":
                not_after = seconds(note["deadline"]) - _ROUNDING
            elif note.what == "payload" and (sent := everything.get(json.dumps(note["payload"]))):
                untaken.pop(sent.payload, None)
                not_after = sent.request.made
                if (
                    note["deadline"]
                    and not_after > seconds(note["deadline"]) + MOST_LAG + _ROUNDING
                ):
                    yield f"{run_id} got {sent.payload}, which was sent after the deadline"
            else:
                continue
            for other in untaken.values():
                if other.channel == note["channel"] and other.request.answered < not_after:
                    yield f"{note} passed over {other.payload}"


def an_acknowledged_decision_is_the_one_that_the_workflow_sees(evidence):
    seen = {(note.label, note["version"]): note["id"] for note in evidence.noted["decision"]}
    asked = grouped(evidence.requests["decide"], lambda r: (r["token"], r["version"]))
    for subject, requests in asked.items():
        answers = {r.answer.id for r in requests if r.acknowledged}
        if answers and (len(answers) > 1 or seen.get(subject, *answers) not in answers):
            yield f"{subject} was decided as {sorted(answers)}, and seen as {seen.get(subject)}"
        if seen.get(subject) and all(request.error for request in requests):
            yield f"{subject} was seen as decided, though every decision was refused"
        for request in requests:
            if request.acknowledged and request.answer.approved != request["approved"]:
                yield str(request)


def no_decision_is_taken_after_the_deadline(evidence):
    for request in evidence.requests["decide"]:
        asked = evidence.commits.last(ApprovalRow, request["token"], before=request.made)
        undecided = asked.decision is None and int(asked.subject_version) == request["version"]
        rivals = [r for r in evidence.requests["decide"] if r["token"] == request["token"]]
        too_late = seconds(asked.deadline or math.inf) + MOST_LAG + _ROUNDING
        if request.acknowledged and undecided and min(r.made for r in rivals) > too_late:
            yield str(request)
