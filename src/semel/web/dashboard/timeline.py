"""A run's events as spans, and the spans as bars on one scale."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from math import log1p
from typing import Any, NamedTuple

from semel.client.history import Event
from semel.client.records import EffectInfo, RunInfo
from semel.core.waits import WaitKind

_MILLISECOND = timedelta(milliseconds=1)


@dataclass(slots=True)
class Span:
    kind: str
    name: str
    start: datetime
    end: datetime | None
    """None while it lasts."""
    outcome: str
    value: Any = None
    key: str | None = None
    """An effect's key in the ledger."""
    remark: str | None = None
    """Why a payload was set aside, when a timeout is due, or who decided."""
    failures: list[Event] = field(default_factory=list)
    """The attempts that were followed by another."""
    attempts: int = 1
    """One that follows a back-off counts from its outcome, as no journal has its beginning."""
    arguments: dict[str, Any] | None = None
    ref: int | None = None
    run_id: str | None = None
    """A child's."""
    worker: str | None = None
    began_earlier: bool = False
    """Its beginning is not among the events that were read."""


class Bar(NamedTuple):
    """A stretch of a span in one state. Both measures are percentages of the scale."""

    state: str
    left: float
    width: float


class Row(NamedTuple):
    span: Span
    state: str
    attempts: int
    length: timedelta
    bars: list[Bar]
    entry: EffectInfo | None


ON_EFFECTS = (
    WaitKind.EFFECT_ATTEMPT,
    WaitKind.EFFECT_RETRY,
    WaitKind.RECONCILER,
    WaitKind.OPERATOR,
)
_SPAN_OF_WAIT = {
    **dict.fromkeys((WaitKind.HOOK, WaitKind.EVENT), "wait"),
    WaitKind.CHILD: "child",
    WaitKind.APPROVAL: "approval",
    WaitKind.STEP_RETRY: "step",
    **dict.fromkeys(ON_EFFECTS, "effect"),
}


def spans_of(run: RunInfo, events: Sequence[Event]) -> list[Span]:
    spans: list[Span] = []
    calls: dict[int | None, Span] = {}
    payloads: dict[int | None, Span] = {}
    waits: dict[str, list[Span]] = defaultdict(list)
    for event in events:
        if event.kind == "payload":
            if event.action == "arrived":
                kind, _, name = event.name.partition(":")
                payloads[event.ref] = Span(kind, name, event.at, event.at, "arrived", event.value)
                spans.append(payloads[event.ref])
            elif span := payloads.get(event.ref):
                span.outcome = event.action
                span.remark = event.value if event.action == "set_aside" else None
        elif event.kind == "wait":
            _follow_wait(event, waits[event.name], payloads.get(event.ref), spans)
        elif event.ref is None:
            if event.action == "continued":
                _cancel_open(spans, event.at)
                waits.clear()
            is_the_end = event.action == run.status and event.at == events[-1].at
            if event.action != "started" and not is_the_end:  # The page's heading tells those.
                spans.append(Span(event.kind, event.name, event.at, event.at, event.action))
        elif event.action in ("called", "set"):
            _cancel_open(filter(None, [calls.get(event.ref)]), event.at)  # It has begun afresh.
            calls[event.ref] = _begin(event)
            spans.append(calls[event.ref])
        elif span := calls.get(event.ref):
            _advance(span, event)
    if run.ended_at is not None:
        _cancel_open(spans, run.ended_at)
    spans = _from_earlier(run, spans) + spans
    # An effect's attempts are in the ledger, where one that is to be repeated counts as failed.
    backing_off = {wait.name for wait in run.waits if wait.kind == WaitKind.EFFECT_RETRY}
    for span in spans:
        if span.end is None and span.key in backing_off:
            span.outcome = "retrying"
    return spans


def latest(spans: list[Span], most: int) -> list[Span]:
    """Those that are still open are the last to be left out."""
    ranked = sorted(enumerate(spans), key=lambda each: (each[1].end is None, each[0]))
    return [span for _, span in sorted(ranked[-most:], key=lambda each: each[0])]


def _cancel_open(spans: Iterable[Span], at: datetime) -> None:
    for span in spans:
        if span.end is None:
            span.end, span.outcome = at, "cancelled"


def _from_earlier(run: RunInfo, spans: list[Span]) -> list[Span]:
    """What the run's row says that it waits for, and that began before these events."""
    told = {(span.kind, span.key or span.name) for span in spans if span.end is None}
    found = []
    for wait in run.waits:
        kind = _SPAN_OF_WAIT.get(wait.kind)
        name = f"{wait.kind} {wait.name}" if kind == "wait" else wait.name
        is_told = any(k == kind and f" or {name} or " in f" or {text} or " for k, text in told)
        if kind is not None and not is_told:
            began = spans[0].start if spans else run.updated_at
            key = name if kind == "effect" else None
            found.append(Span(kind, name, began, None, "waiting", key=key, began_earlier=True))
    return found


def _follow_wait(event: Event, alike: list[Span], payload: Span | None, spans: list[Span]) -> None:
    if event.action == "began":
        name = " or ".join(part.replace(":", " ", 1) for part in event.name.split(" or "))
        alike.append(Span("wait", name, event.at, None, "waiting"))
        spans.append(alike[-1])
    elif alike:
        wait = alike.pop(0)
        wait.end, wait.outcome = event.at, "given_up" if event.ref is None else "received"
        if payload is not None:  # One row tells both.
            wait.kind, wait.name, wait.value = payload.kind, payload.name, payload.value
            spans[:] = [span for span in spans if span is not payload]


def _begin(event: Event) -> Span:
    if event.kind == "timer":
        until = f"{datetime.fromisoformat(event.value):%Y-%m-%d %H:%M:%S}"
        if not event.name:
            return Span("timer", f"until {until}", event.at, None, "waiting")
        limited = f"of {event.name.replace(':', ' ', 1)}"
        return Span("timeout", limited, event.at, None, "waiting", remark=f"Due at {until} UTC.")
    span = Span(event.kind, event.name, event.at, None, _open_state(event.kind), ref=event.ref)
    span.arguments = event.arguments
    span.key = event.value if event.kind == "effect" else None
    span.run_id = event.value if event.kind == "child" else None
    return span


def _open_state(kind: str) -> str:
    return "running" if kind in ("step", "effect") else "waiting"


def _advance(span: Span, event: Event) -> None:
    span.worker = event.worker or span.worker
    if event.action in ("retrying", "failed", "completed"):
        span.attempts = len(span.failures) + 1
    if event.action == "retrying":
        span.failures.append(event)
        span.outcome = "retrying"
    elif event.action == "reopened":
        if span.outcome == "failed":
            span.failures.append(replace(event, at=span.end or event.at, value=span.value))
            span.attempts += 1
        span.end, span.outcome, span.value = None, _open_state(span.kind), None
    elif event.action == "cancel_requested":
        span.outcome = "cancelling"
    else:
        span.end, span.outcome, span.value = event.at, event.action, event.value
        if event.kind == "timer" and event.action == "cancelled":
            span.outcome = "not_needed"
        elif event.kind == "hook" and event.action == "completed":
            span.outcome = "taken" if event.value else "opened"
        elif event.kind == "approval" and event.action == "completed":
            span.outcome = "approved" if event.value["approved"] else "rejected"
            span.remark = f"Decided by {event.value['by']}."


def draw(spans: Sequence[Span], effects: Iterable[EffectInfo], now: datetime) -> list[Row]:
    ledger = {effect.key: effect for effect in effects}
    ends = [span.end or max(now, span.start) for span in spans]
    entries = [ledger.get(span.key or "") for span in spans]
    changes = [_changes(*each) for each in zip(spans, entries, ends, strict=True)]
    place = _scale({*ends, *(at for of_span in changes for at, _ in of_span)})
    rows = []
    for span, entry, end, of_span in zip(spans, entries, ends, changes, strict=True):
        bars = [
            Bar(state, place[start], round(place[until] - place[start], 2))
            for (start, state), (until, _) in pairwise([*of_span, (end, "")])
        ]
        state = entry.state if entry and span.end is None else span.outcome
        state = "retrying" if state == "failed" and span.outcome == "retrying" else state
        state = "given_up" if entry and entry.abandoned and state == "failed" else state
        attempts = entry.attempts if entry else span.attempts
        rows.append(Row(span, state, attempts, end - span.start, bars, entry))
    return rows


def _changes(span: Span, entry: EffectInfo | None, end: datetime) -> list[tuple[datetime, str]]:
    """When the span entered each of its states."""
    moves = [(t.at, str(t.state)) for t in (entry.history if entry else ()) if t.event != "noted"]
    moves = [(at, state) for at, state in moves if span.start <= at <= end]
    if any(state in ("unknown", "failed") for _, state in moves):
        return moves
    starts = [span.start, *(failure.at for failure in span.failures)]
    return list(zip(starts, ["failed"] * len(span.failures) + [span.outcome], strict=True))


def _scale(moments: set[datetime]) -> dict[datetime, float]:
    """Gaps grow slowly, so that a step of 50 ms still shows beside a wait of a week."""
    ordered = sorted(moments)
    gaps = [log1p((b - a) / _MILLISECOND) ** 2 for a, b in pairwise(ordered)]
    total = sum(gaps) or 1
    places = accumulate(gaps, initial=0.0)
    return {at: round(100 * place / total, 2) for at, place in zip(ordered, places, strict=False)}
