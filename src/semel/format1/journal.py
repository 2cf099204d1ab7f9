"""Format 1's inputs and commands, which were arrays of strings, as today's records."""

from ast import literal_eval
from typing import Any

from semel.core import protocol as p
from semel.core.journal import call_id
from semel.core.rows import TurnRow
from semel.policies import EntityId
from semel.values.marks import Notes
from semel.values.value import Value
from semel.values.wire import loads

_EVERY_CALL = -1
_NOTES = Notes("format 1").text()


def read(turn: TurnRow) -> list[p.Entry]:
    return [
        p.Entry(at, input_of(*given), [_command(turn.run_id, *command) for command in commands])
        for at, given, commands in loads(turn.entries or "[]")
    ]


def value_of(text: str) -> Value:
    """Records were read by their fields' names alone, and unknown fields were dropped."""
    return Value(text, _NOTES if "{" in text else "")


def input_of(kind: str, ref: int, body: str, channel: str, sent_at: int = 0) -> p.Input:
    match kind:
        case "value" | "found":
            return p.Completed(ref, value_of(body), shared=kind == "found")
        case "error":
            return p.Failed(ref, loads(body))
        case "retry":
            failure = loads(body)
            return p.Retrying(ref, failure, failure.pop("next_at"))
        case "withdrawn":
            return p.Withdrawn(ref, loads(body or "null"))
        case "reopen":
            return p.Reopened(ref)
        case "timer":
            return p.TimerFired(ref)
        case "payload":
            return p.PayloadArrived(ref, _address(channel), value_of(body), sent_at)
        case "rewind":
            return p.Rewound(ref, [input_of(*given) for given in loads(body)])
        case "nudge":
            return p.Wake(None if ref == _EVERY_CALL else ref)
        case _:
            return {"begin": p.Begin, "cancel": p.CancelRequested, "timeout": p.TimedOut}[kind]()  # type: ignore[no-any-return]


def entity_entered(answer: p.Completed) -> p.EntityEntered:
    """An operation was given its entity's state as if that were the result of its first call."""
    address, revision, state = answer.value.plain()
    return p.EntityEntered(answer.ref, entity_at(address).key, revision, value_of(state))


def entity_at(address: str) -> EntityId:
    return EntityId(*address.removeprefix("entity:").split("/", 1))


def _address(channel: str) -> p.Address:
    kind: Any
    kind, _, name = channel.partition(":")
    return p.Address(kind, name)


def _command(run_id: str, kind: str, ref: int, name: str, detail: str) -> p.Command:
    digest, _, rest = detail.partition(" ")
    match kind:
        case "step":
            return p.CallStep(ref, name, digest, None, None)
        case "effect":
            return p.CallEffect(
                ref, name, digest, None, None, None if rest == call_id(run_id, ref) else rest
            )
        case "child":
            return p.StartChild(ref, name, digest, None, None, rest or None, None)
        case "start":  # An entity's key and a token cannot be told apart. See `identity`.
            return p.StartDetached(ref, name, digest, None, None, None, rest or None)
        case "timer":
            return p.StartTimer(ref, int(detail), _address(name) if name else None)
        case "hook":
            return p.OpenHook(ref, name)
        case "send":
            return p.SendPayload(ref, name, digest)
        case "approval":
            return p.AskApproval(ref, name, literal_eval(detail))
        case "enter":
            return p.EnterEntity(ref)
        case "undone":
            return p.MarkUndone(ref, name)
        case "cancel":
            return p.CancelCall(ref, abandoned=name == "step")
        case "take":
            return p.TakePayload(ref, _address(name))
        case "dispose":
            return p.DisposeHook(name)
        case "continue":
            return p.ContinueAsNew()
        case "end":
            return p.Finish(p.Status(name), int(detail) if detail else None)
        case "patch":
            return p.Patched(name)
        case "drop":
            return p.TimerDropped(ref)
        case "set_aside":
            return p.PayloadSetAside(ref, _address(name), detail)
        case "late":
            return p.PayloadLate(ref, _address(name))
        case _:
            raise ValueError(f"Format 1 has no command {kind!r}.")
