"""A run's journal, retold as events."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from semel.core import protocol as p
from semel.core.journal import effect_key, step_id
from semel.core.rows import TurnRow
from semel.times import to_datetime
from semel.values.failure import summary
from semel.worker.loading import entries_of

_OF_THE_RUN: dict[type, str] = {
    p.CancelRequested: "cancel_requested",
    p.TimedOut: "timed_out",
    p.Rewound: "retried",
}
_OUTCOMES: dict[type, str] = {p.Failed: "failed", p.Retrying: "retrying", p.Withdrawn: "cancelled"}


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened to a run, such as a `step` named `ship` having `completed`."""

    at: datetime
    kind: str
    """run, step, effect, child, start, send, approval, hook, timer, payload or patch."""
    action: str
    name: str = ""
    ref: int | None = None
    """With `kind`, joins the events of a call or payload."""
    value: Any = None
    """An input, result, payload or error as JSON; a step's id; an effect's key; a deadline."""
    arguments: dict[str, Any] | None = None
    """Those of a call as JSON, unless they are large."""


def tell(workflow: str, turns: Iterable[TurnRow]) -> list[Event]:
    """A payload of a backlog is journalled when it comes and when it is read, and told once."""
    events: list[Event] = []
    arrivals: dict[int | None, int] = {}
    for event in _events(workflow, turns):
        position = len(events)
        first = arrivals.setdefault(event.ref, position) if event.action == "arrived" else position
        if first == position:
            events.append(event)
        elif event.value is not None:
            events[first] = replace(events[first], value=event.value)
    return events


def _events(workflow: str, turns: Iterable[TurnRow]) -> Iterator[Event]:
    calls: dict[int, Event] = {}
    for turn in turns:
        if turn.input is not None:
            action = "continued" if turn.n else "started"
            yield Event(to_datetime(turn.at), "run", action, workflow, value=turn.input.plain())
        for entry in entries_of([turn]):
            at = to_datetime(entry.at)
            if event := _input(workflow, at, entry.input, calls):
                yield event
            for command in entry.commands:
                if event := _call(turn.run_id, at, command):
                    calls[event.ref or 0] = event
                    if isinstance(command, p.Invocation) and command.arguments:
                        event = replace(event, arguments=command.arguments.plain())
                if event := event or _command(workflow, at, command, turn, calls):
                    yield event


def misfits(events: Iterable[Event]) -> dict[int | None, str]:
    """Why each payload was set aside, by its `ref`."""
    return {event.ref: event.value for event in events if event.action == "set_aside"}


def _input(workflow: str, at: datetime, given: p.Input, calls: dict[int, Event]) -> Event | None:
    match given:
        case p.PayloadArrived(number, address, value):
            return Event(at, "payload", "arrived", str(address), number, value.plain())
        case p.PayloadNoted(number, address):
            return Event(at, "payload", "arrived", str(address), number)
        case p.CancelRequested() | p.TimedOut() | p.Rewound():
            return Event(at, "run", _OF_THE_RUN[type(given)], workflow)
        case p.Completed(ref, value) if ref in calls:
            return _about(calls[ref], at, "completed", value.plain())
        case p.Failed(ref, failure) | p.Retrying(ref, failure) | p.Withdrawn(ref, failure):
            return _about(calls[ref], at, _OUTCOMES[type(given)], failure and summary(failure))
        case p.TimerFired(ref):
            return _about(calls[ref], at, "fired")
        case _:
            return None


def _call(run_id: str, at: datetime, command: p.Command) -> Event | None:
    match command:
        case p.StartTimer(ref, deadline, limits):
            return Event(
                at, "timer", "set", str(limits or ""), ref, to_datetime(deadline).isoformat()
            )
        case p.CallStep(ref, name):
            return Event(at, "step", "called", name, ref, step_id(run_id, command))
        case p.CallEffect(ref, name):
            return Event(at, "effect", "called", name, ref, effect_key(run_id, command))
        case p.StartRun(ref, name) | p.AtToken(ref, name):
            return Event(at, command.KIND, "called", name, ref)
        case _:
            return None


def _command(
    workflow: str, at: datetime, command: p.Command, turn: TurnRow, calls: dict[int, Event]
) -> Event | None:
    match command:
        case p.Finish(status):
            return Event(
                at, "run", str(status), workflow, value=turn.result and turn.result.plain()
            )
        case p.CancelCall(ref):
            return Event(at, calls[ref].kind, "cancel_requested", ref=ref)
        case p.TimerDropped(ref):
            return _about(calls[ref], at, "cancelled")
        case p.PayloadSetAside(number, address, why):
            return Event(at, "payload", "set_aside", str(address), number, why)
        case p.PayloadLate(number, address):
            why = "It was sent after the wait's deadline."
            return Event(at, "payload", "set_aside", str(address), number, why)
        case p.TakePayload(number, address):
            return Event(at, "payload", "received", str(address), number)
        case p.DisposeHook(token):
            return Event(at, "hook", "disposed", token)
        case p.MarkUndone(_, key):
            return Event(at, "effect", "undone", key)
        case p.Patched(name):
            return Event(at, "patch", "applied", name)
        case _:
            return None


def _about(call: Event, at: datetime, action: str, value: Any = None) -> Event:
    return Event(at, call.kind, action, call.name, call.ref, value)
