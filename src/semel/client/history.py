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
    p.Forked: "forked",
}
_OUTCOMES: dict[type, str] = {p.Failed: "failed", p.Retrying: "retrying", p.Withdrawn: "cancelled"}


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened to a run, such as a `step` named `ship` having `completed`."""

    at: datetime
    kind: str
    """run, step, effect, child, start, send, approval, hook, timer, wait, payload or patch."""
    action: str
    name: str = ""
    ref: int | None = None
    """With `kind`, joins the events of a call or payload."""
    value: Any = None
    """An input, result, payload or error as JSON; a step's or child's id; a key; a deadline."""
    arguments: dict[str, Any] | None = None
    """Those of a call as JSON, unless they are large."""
    worker: str | None = None
    """The host and process that recorded the outcome of a step or an effect."""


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
    """The turns may be only the last of a journal. Calls from before them are then left out."""
    calls: dict[int, Event] = {}  # The open ones, so what a retry feeds again is not told again.
    ended: dict[int, Event] = {}
    run_id = ""  # In what a fork has copied, ids and keys are those of the run that it came from.
    for turn in turns:
        run_id = (turn.header and turn.header.origin and turn.header.origin.run_id) or run_id
        if turn.input is not None:
            action = "continued" if turn.n else "started"
            yield Event(to_datetime(turn.at), "run", action, workflow, value=turn.input.plain())
        for entry in entries_of([turn]):
            at, given = to_datetime(entry.at), entry.input
            run_id = given.run_id if type(given) is p.Forked else run_id
            if type(given) is p.Rewound:
                yield from _rewound(workflow, at, given, calls, ended)
            elif event := _input(workflow, at, given, calls):
                is_outcome = event.kind in ("step", "effect")
                yield replace(event, worker=turn.worker) if is_outcome else event
                _close(event, calls, ended)
            for command in entry.commands:
                if event := _call(run_id or turn.run_id, at, command):
                    calls[event.ref or 0] = event
                    if isinstance(command, p.Invocation) and command.arguments:
                        event = replace(event, arguments=command.arguments.plain())
                if event := event or _command(workflow, at, command, turn, calls):
                    yield event
                    _close(event, calls, ended)


def _close(event: Event, calls: dict[int, Event], ended: dict[int, Event]) -> None:
    if event.action in ("completed", "failed", "cancelled", "fired") and event.ref in calls:
        ended[event.ref] = calls.pop(event.ref)


def _rewound(
    workflow: str, at: datetime, given: p.Rewound, calls: dict[int, Event], ended: dict[int, Event]
) -> Iterator[Event]:
    if not any(type(each) is p.Forked for each in given.again):
        yield Event(at, "run", "retried", workflow)
    for ref in given.reopened:
        if call := ended.pop(ref, None) or calls.get(ref):
            calls[ref] = call
            yield _about(call, at, "reopened")
    for addresses in given.resumed:
        yield Event(at, "wait", "began", _names(addresses))


def _names(addresses: list[p.Address]) -> str:
    return " or ".join(map(str, addresses))


def misfits(events: Iterable[Event]) -> dict[int | None, str]:
    """Why each payload was set aside, by its `ref`."""
    return {event.ref: event.value for event in events if event.action == "set_aside"}


def _input(workflow: str, at: datetime, given: p.Input, calls: dict[int, Event]) -> Event | None:
    match given:
        case p.PayloadArrived(number, address, value):
            return Event(at, "payload", "arrived", str(address), number, value.plain())
        case p.PayloadNoted(number, address):
            return Event(at, "payload", "arrived", str(address), number)
        case p.CancelRequested() | p.TimedOut() | p.Forked():
            return Event(at, "run", _OF_THE_RUN[type(given)], workflow)
        case p.Completed(ref, value) if ref in calls:
            return _about(calls[ref], at, "completed", value.plain())
        case p.Failed(ref, failure) | p.Retrying(ref, failure) | p.Withdrawn(ref, failure) if (
            ref in calls
        ):
            return _about(calls[ref], at, _OUTCOMES[type(given)], failure and summary(failure))
        case p.TimerFired(ref) if ref in calls:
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
        case p.StartChild(ref, name):
            return Event(at, "child", "called", name, ref, command.run_id)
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
        case p.CancelCall(ref, abandoned) if ref in calls:
            return _about(calls[ref], at, "cancelled" if abandoned else "cancel_requested")
        case p.WaitBegan(addresses):
            return Event(at, "wait", "began", _names(addresses))
        case p.WaitEnded(addresses, number):
            return Event(at, "wait", "ended", _names(addresses), number)
        case p.TimerDropped(ref) if ref in calls:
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
