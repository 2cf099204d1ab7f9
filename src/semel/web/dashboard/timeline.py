"""A run's events as spans, and the spans as bars on one scale."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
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
    arguments: dict[str, Any] | None = None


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


def spans_of(run: RunInfo, events: Iterable[Event]) -> list[Span]:
    spans: list[Span] = []
    calls: dict[int | None, Span] = {}
    payloads: dict[int | None, Span] = {}
    previous_at = idle_since = run.created_at
    for event in events:
        if event.kind == "payload":
            if event.ref not in payloads:  # It arrives again after `continue_as_new`.
                payloads[event.ref] = _arrive(event)
                spans.append(payloads[event.ref])
            _follow_payload(payloads[event.ref], event, idle_since)
        elif event.ref is None:
            if event.action == "continued":
                _cancel_open(calls.values(), event.at)
                calls.clear()
            if event.action not in ("started", run.status):  # The page's heading tells those.
                spans.append(Span(event.kind, event.name, event.at, event.at, event.action))
        elif event.action in ("called", "set"):
            calls[event.ref] = _begin(event)
            spans.append(calls[event.ref])
        elif span := calls.get(event.ref):
            _advance(span, event)
        previous_at = event.at
        if event.action not in ("arrived", "set_aside", "cancelled"):
            idle_since = event.at
    if run.ended_at is not None:
        _cancel_open(spans, run.ended_at)
    elif _waits_for_no_call(run, spans):
        spans.append(Span("wait", run.waiting_on or "", previous_at, None, "waiting"))
    return spans


def _cancel_open(spans: Iterable[Span], at: datetime) -> None:
    for span in spans:
        if span.end is None:
            span.end, span.outcome = at, "cancelled"


def _waits_for_no_call(run: RunInfo, spans: Iterable[Span]) -> bool:
    """Whether the run waits for something, such as an event, that has no span of its own."""
    if not run.waits or run.waits[0].kind is WaitKind.TIMER:
        return False
    return all(span.end or span.kind in ("timer", "timeout") for span in spans)


def _begin(event: Event) -> Span:
    if event.kind == "timer":
        until = f"{datetime.fromisoformat(event.value):%Y-%m-%d %H:%M:%S}"
        if not event.name:
            return Span("timer", f"until {until}", event.at, None, "waiting")
        limited = f"of {event.name.replace(':', ' ', 1)}"
        return Span("timeout", limited, event.at, None, "waiting", remark=f"Due at {until} UTC.")
    key = event.value if event.kind == "effect" else None
    outcome = "waiting" if event.kind in ("approval", "child") else "running"
    return Span(event.kind, event.name, event.at, None, outcome, key=key, arguments=event.arguments)


def _advance(span: Span, event: Event) -> None:
    if event.action == "retrying":
        span.failures.append(event)
    else:
        span.end, span.outcome, span.value = event.at, event.action, event.value
        if event.kind == "timer" and event.action == "cancelled":
            span.outcome = "not_needed"
        elif event.kind == "approval" and event.action == "completed":
            span.outcome = "approved" if event.value["approved"] else "rejected"
            span.remark = f"Decided by {event.value['by']}."


def _arrive(event: Event) -> Span:
    kind, _, name = event.name.partition(":")
    return Span(kind, name, event.at, event.at, event.action, event.value)


def _follow_payload(span: Span, event: Event, idle_since: datetime) -> None:
    if event.action == "set_aside":
        span.outcome, span.remark = event.action, event.value
    elif event.action == "received":
        span.start, span.end, span.outcome = min(idle_since, span.start), event.at, event.action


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
        attempts = entry.attempts if entry else len(span.failures) + 1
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
