"""Format 1's rows, in the tables whose shape has changed, as today's."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from semel.core import protocol as p
from semel.core import rows
from semel.core.journal import call_id
from semel.core.waits import Wait, WaitKind
from semel.format1.journal import entity_at, input_of, value_of
from semel.limits import VALUE_BYTES
from semel.policies import FlowControl
from semel.times import from_datetime
from semel.values.value import Value
from semel.values.wire import loads

Old = dict[str, Any]
JSON_COLUMNS = {
    "attributes",
    "gates",
    "lineage",
    "refused_by",
    "error",
    "callers",
    "history",
    "calls",
}
VALUE_COLUMNS = {"body", "input", "result", "receipt", "payload", "state"}


class Table(NamedTuple):
    key: tuple[str, ...]
    columns: str
    """The names of all of them, with spaces between."""
    convert: Callable[[Old], Iterator[rows.Row]]


def _value(text: str | None) -> Value | None:
    return None if text is None else value_of(text)


def _is_entity(limit: str | None) -> bool:
    return limit is not None and limit.startswith("entity:")


def _run(old: Old) -> Iterator[rows.RunRow]:
    gates, lineage = old.pop("gates"), old["lineage"] or ()
    entities = [entity_at(limit) for limit in lineage if _is_entity(limit)]
    flow = FlowControl(*gates) if gates else None
    if flow and flow.limit and _is_entity(flow.limit):
        flow = flow._replace(entity=entity_at(flow.limit))
    old["quarantined"] = "*" in (old["refused_by"] or ())
    old["refused_by"] = [worker for worker in old["refused_by"] or () if worker != "*"] or None
    old["claimed"], old["has_children"] = bool(old["claimed"]), bool(old["has_children"])
    changed = {
        "route": old["workflow"],
        "carryover_cursor": old.pop("carried"),
        "has_slots": bool(old.pop("has_tickets")),
        "waits": _waits(old.pop("waiting_on")),
        "calling_entity": entities[-1] if entities else None,
        "undelivered_at": old["ended_at"] if old["unread"] else None,
    }
    if changed["waits"] == [Wait(WaitKind.ITSELF)]:
        changed["stuck_at"] = old["updated_at"]
    if old["status"] == "waiting" and old["cancel_message"]:  # It may never have been told.
        old["due_at"] = old["updated_at"]
    may_have_begun = old["ended_at"] is None and old["status"] != "waiting"
    run = rows.RunRow(**old, **changed, flow=flow, steps_unsettled=may_have_begun)
    run.set_error(run.error)
    yield run


_MOMENT = r"(?P<until>\d{4}-[\d:T-]+\+00:00)"
_QUOTED = r"(?P<quoted>'.*'|\".*\")"
_WAITS = {
    WaitKind.TIMER: f"a timer at {_MOMENT}",
    WaitKind.START: f"its start at {_MOMENT}",
    WaitKind.STEP_RETRY: rf"attempt (?P<attempt>\d{1, 9}) of step (?P<name>.*) at {_MOMENT}",
    WaitKind.EFFECT_ATTEMPT: f"the attempt of effect {_QUOTED} that is under way",
    WaitKind.EFFECT_RETRY: f"the next attempt of effect {_QUOTED}",
    WaitKind.RECONCILER: f"the reconciliation of effect {_QUOTED}",
    WaitKind.OPERATOR: f"an operator to resolve effect {_QUOTED}",
    WaitKind.SLOT: "a slot of (?P<name>.*)",
    WaitKind.RATE: f"(?P<name>rate:.*), until {_MOMENT}",
    WaitKind.DATABASE: "the database|a write that failed",
    WaitKind.ITSELF: "nothing outside itself: .*",
    WaitKind.MORE: "and more",
    **{WaitKind(kind): f"{kind} (?P<name>.*)" for kind in ("hook", "event", "child", "approval")},
}
_PATTERNS = {kind: re.compile(pattern, re.DOTALL) for kind, pattern in _WAITS.items()}
_NEXT_WAIT = re.compile(
    "; (?=a timer at |attempt |the |an operator |a slot of |rate:|a write |and more$"
    "|hook |event |child |approval )"
)


def _waits(sentence: str | None) -> list[Wait] | None:
    """They were stored as English. They are only shown, and the run's next turn replaces them."""
    return [_wait(words) for words in _NEXT_WAIT.split(sentence)] if sentence else None


def _wait(words: str) -> Wait:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(words):
            parts = found.groupdict()
            name = parts["quoted"][1:-1] if "quoted" in parts else parts.get("name", "")
            with suppress(ValueError):  # A name may only look like a wait.
                until = parts.get("until") and datetime.fromisoformat(parts["until"])
                attempt = int(parts.get("attempt", 0)) or None
                return Wait(kind, name, from_datetime(until, "") if until else None, attempt)
    return Wait(WaitKind.MORE)


def _turn(old: Old) -> Iterator[rows.TurnRow]:
    body, input = old["body"], _value(old["input"])
    entries, header = (body, None) if input is None else (None, p.RunHeader(*loads(body)))
    key = old["run_id"], old["n"]
    size = sum(len(old[column] or "") for column in ("body", "input", "result"))
    yield rows.TurnRow(*key, old["at"], entries, header, input, _value(old["result"]), 1, size)


def _step_result(old: Old) -> Iterator[rows.StepCommitRow]:
    ref, _, call = old["call"].split(" ", 2)
    name, digest = call.rsplit(" ", 1)
    run_id = old["run_id"]
    yield rows.StepCommitRow(run_id, call_id(run_id, ref), name, digest, _value(old["body"]))


_STAMP = re.compile(r"(?:step|effect) (.*?) ([0-9a-f]{16})(?: .*)?", re.DOTALL)


def _message(old: Old) -> Iterator[rows.MessageRow]:
    run_id, n, at, kind, ref, channel, body = old.values()
    size = len(body or "")
    if kind == "payload":  # Its ref was when it was sent, if it had been held.
        payload = input_of(kind, n, body, channel, ref or at)
        yield rows.MessageRow(run_id, n, at, payload, True, size=size)
        return
    stamp = p.Stamp(*found.groups()) if (found := _STAMP.fullmatch(channel)) else None
    yield rows.MessageRow(run_id, n, at, input_of(kind, ref, body, ""), stamp=stamp, size=size)


def _token(old: Old) -> Iterator[rows.TokenRow]:
    listening = bool(old.pop("heard"))
    yield rows.TokenRow(**old, listening=listening, largest=VALUE_BYTES if old["held"] else 0)


def _effect(old: Old) -> Iterator[rows.EffectRow]:
    old["receipt_unverified"] = old.pop("vouched")
    for flag in ("receipt_unverified", "doubted", "abandoned", "undone", "flagged"):
        old[flag] = bool(old[flag])
    old["payload"], old["receipt"] = value_of(old["payload"]), _value(old["receipt"])
    old["callers"] = [rows.CallRef(*caller) for caller in old["callers"] or ()] or None
    old["history"] = [_history_line(*line) for line in old["history"] or ()]
    # Format 1 does not say which attempts lost their workers, so any may have.
    yield rows.EffectRow(**old, orphaned_attempt=old["attempt"], doubted_at=old["ended_at"])


def _history_line(at: int, event: str, state: str, by: str, text: str) -> rows.HistoryLine:
    if event in ("old_receipt", "unchecked_receipt"):
        return rows.HistoryLine(at, event, state, by, "", value_of(text))
    return rows.HistoryLine(at, event, state, by, text)


def _ticket(old: Old) -> Iterator[rows.SlotRow | rows.ReservationRow]:
    gate, holder, run_id, ref, queue, rank, due_at, worker, awaited, version = old.values()
    if due_at is None:
        yield rows.SlotRow(gate, holder, run_id, ref, queue, rank, worker, bool(awaited), version)
    else:
        yield rows.ReservationRow(gate, holder, run_id, ref, due_at, version)


def _entity(old: Old) -> Iterator[rows.EntityRow]:
    address, revision, calls, version, state = old.values()
    awaited = [(entity_at(other), count) for other, count in (calls or {}).items()]
    yield rows.EntityRow(*entity_at(address), revision, value_of(state), awaited, version)


def _stream(old: Old) -> Iterator[rows.StreamRow | rows.StreamAuthorRow]:
    run_id, name, step_id, length, author, version = old.values()
    if step_id:
        yield rows.StreamAuthorRow(run_id, name, step_id, author, version)
    else:
        yield rows.StreamRow(run_id, name, length, version)


def _writer(old: Old) -> Iterator[rows.WriterRow]:
    yield rows.WriterRow(**old)


TABLES = {
    # Every commit on SQLite begins with this one, so an old process can make no more.
    "writers": Table(("id",), "id serial at", _writer),
    "workers": Table(("id",), "id", lambda _: iter(())),  # None of them holds a lease any more.
    "runs": Table(
        ("id",),
        "id workflow token fingerprint seed created_at updated_at priority attributes parent "
        "parent_ref gates lineage status worker due_at queued_until ended_at blocked_at "
        "refused_by turns opening inbox_count inbox_read carried unread cancel_message "
        "crashes largest claimed has_children has_tickets waiting_on error version",
        _run,
    ),
    "turns": Table(("run_id", "n"), "run_id n at body input result", _turn),
    "step_results": Table(("run_id", "call"), "run_id call body", _step_result),
    "messages": Table(("run_id", "n"), "run_id n at kind ref channel body", _message),
    "tokens": Table(
        ("token",), "token run_id opened_by retained_until heard holds held version", _token
    ),
    "effects": Table(
        ("key",),
        "key effect fingerprint created_at run_id step_id state revision attempt worker ended_at "
        "next_at doubted claimed_attempt vouched claims resends lookups reason abandoned undone "
        "flagged callers history version receipt payload",
        _effect,
    ),
    "tickets": Table(
        ("gate", "holder"),
        "gate holder run_id ref queue rank due_at worker awaited version",
        _ticket,
    ),
    "entities": Table(("address",), "address revision calls version state", _entity),
    "streams": Table(
        ("run_id", "name", "step_id"), "run_id name step_id length author version", _stream
    ),
}
"""The others are as they were."""
