"""A run's journal, retold as events."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic_core import from_json

from semel.core.journal import Command, Entry, In, Out, read_entries
from semel.core.rows import TurnRow
from semel.times import to_datetime
from semel.values.failure import summary

_OUTCOMES: dict[str, str] = {
    In.VALUE: "completed",
    In.FOUND: "completed",
    In.ERROR: "failed",
    In.RETRY: "retrying",
    In.WITHDRAWN: "cancelled",
    In.TIMER: "fired",
}
_OF_THE_RUN: dict[str, str] = {
    In.CANCEL: "cancel_requested",
    In.TIMEOUT: "timed_out",
    In.REWIND: "retried",
}
_CALLS = (Out.STEP, Out.EFFECT, Out.CHILD, Out.START, Out.SEND, Out.APPROVAL, Out.HOOK, Out.TIMER)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened to a run, such as a `step` named `ship` having `completed`."""

    at: datetime
    kind: str
    """run, step, effect, child, start, send, approval, hook, timer, payload or patch."""
    action: str
    name: str = ""
    ref: int | None = None
    """With `kind`, joins the events of a call or payload. A step's id is `{run id}:{ref}`."""
    value: Any = None
    """An input, result, payload or error as JSON; an effect's key; a timer's deadline."""


def tell(workflow: str, turns: Iterable[TurnRow]) -> Iterator[Event]:
    calls: dict[int, Command] = {}
    for turn in turns:
        if turn.input is not None:
            action = "continued" if turn.n else "started"
            yield Event(to_datetime(turn.at), "run", action, workflow, value=from_json(turn.input))
            continue
        for entry in read_entries(turn):
            yield from _input(workflow, entry, calls)
            for command in entry.commands:
                if command.kind in _CALLS:
                    calls[command.ref] = command
                yield from _command(workflow, to_datetime(entry.at), command, turn, calls)


def misfits(events: Iterable[Event]) -> dict[int | None, str]:
    """Why each payload was set aside, by its `ref`."""
    return {event.ref: event.value for event in events if event.action == "set_aside"}


def _input(workflow: str, entry: Entry, calls: dict[int, Command]) -> Iterator[Event]:
    at, (kind, ref, body, channel, _) = to_datetime(entry.at), entry.input
    if kind == In.PAYLOAD:
        yield Event(at, "payload", "arrived", channel, ref, from_json(body))
    elif kind in _OF_THE_RUN:
        yield Event(at, "run", _OF_THE_RUN[kind], workflow)
    elif kind in _OUTCOMES and (call := calls.get(ref)):
        value = from_json(body) if body else None
        if value and kind not in (In.VALUE, In.FOUND):
            value = summary(value)
        yield Event(at, call.kind, _OUTCOMES[kind], call.name, ref, value)


def _command(
    workflow: str, at: datetime, command: Command, turn: TurnRow, calls: dict[int, Command]
) -> Iterator[Event]:
    kind, ref, name, detail = command
    if kind == Out.END:
        yield Event(at, "run", name, workflow, value=from_json(turn.result or "null"))
    elif kind == Out.TIMER:
        yield Event(at, kind, "set", name, ref, to_datetime(int(detail)).isoformat())
    elif kind in _CALLS:
        yield Event(
            at, kind, "called", name, ref, command.effect_key if kind == Out.EFFECT else None
        )
    elif kind == Out.CANCEL:
        yield Event(at, name, "cancel_requested", ref=ref)
    elif kind == Out.DROP:
        yield Event(at, "timer", "cancelled", calls[ref].name, ref)
    elif kind == Out.SET_ASIDE:
        yield Event(at, "payload", "set_aside", name, ref, detail)
    elif kind == Out.LATE:
        yield Event(at, "payload", "set_aside", name, ref, "It was sent after the wait's deadline.")
    elif kind == Out.TAKE:
        yield Event(at, "payload", "received", name, ref)
    elif kind in (Out.DISPOSE, Out.UNDONE, Out.PATCH):
        subject, action = _NOTES[kind]
        yield Event(at, subject, action, name)


_NOTES: dict[str, tuple[str, str]] = {
    Out.DISPOSE: ("hook", "disposed"),
    Out.UNDONE: ("effect", "undone"),
    Out.PATCH: ("patch", "applied"),
}
