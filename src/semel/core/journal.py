"""A run's journal: the inputs that went into its code, each with the commands that came out."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

import msgspec

from semel.core.rows import TurnRow
from semel.times import Millis
from semel.values.wire import loads


class In(StrEnum):
    """The kinds of input. `ref` is the number of the command that is answered."""

    BEGIN = "begin"
    VALUE = "value"
    FOUND = "found"  # A value too, but the receipt of an effect that another call made.
    ERROR = "error"
    RETRY = "retry"  # An attempt failed, and the body says when the next is due.
    WITHDRAWN = "withdrawn"  # A cancelled call is known to have had no outcome.
    TIMER = "timer"
    PAYLOAD = "payload"  # `ref` is its number in the inbox.
    CANCEL = "cancel"
    TIMEOUT = "timeout"
    REWIND = "rewind"  # `Run.retry()`: entries from position `ref` on no longer count.
    REOPEN = "reopen"  # After a rewind, the failed call gets its attempts back.
    NUDGE = "nudge"  # Never journalled: what a call was waiting for has changed.


class Out(StrEnum):
    """The kinds of command."""

    STEP = "step"
    EFFECT = "effect"
    TIMER = "timer"
    HOOK = "hook"
    DISPOSE = "dispose"
    TAKE = "take"
    CHILD = "child"
    START = "start"
    SEND = "send"
    APPROVAL = "approval"
    ENTER = "enter"
    CANCEL = "cancel"
    UNDONE = "undone"
    CONTINUE = "continue"
    END = "end"
    PATCH = "patch"
    DROP = "drop"  # A timer is no longer wanted.
    SET_ASIDE = "set_aside"  # A payload did not fit a wait's type, and `detail` says why.
    LATE = "late"  # A payload was sent after the moment at which a wait was to end.


MARKERS = (Out.PATCH, Out.DROP, Out.SET_ASIDE, Out.LATE)
"""They ask nothing of anyone and are not matched in a replay, so code may add or lose them."""

EVERY_CALL = -1
"""The ref of a nudge that concerns all of a run's calls."""


class Input(NamedTuple):
    kind: str
    ref: int = 0
    body: str = ""
    channel: str = ""
    """Where a payload was sent; for a result that waited in the inbox, its command's stamp."""
    sent_at: Millis = 0
    """Of a payload."""


class Command(NamedTuple):
    kind: str
    ref: int
    name: str = ""
    detail: str = ""

    @property
    def stamp(self) -> str:
        return f"{self.kind} {self.name} {self.detail}"

    @property
    def effect_key(self) -> str:
        return self.detail.partition(" ")[2]

    def __str__(self) -> str:
        if self.kind in (Out.STEP, Out.EFFECT, Out.CHILD, Out.START):
            return f"{self.kind} {self.name} (arguments {self.detail})"
        if self.kind == Out.END:
            return f"the end of the run ({self.name})"
        return f"{self.kind} {self.name}".rstrip()


class Entry(NamedTuple):
    at: Millis
    input: Input
    commands: list[Command]


class RunHeader(NamedTuple):
    """The body of the turn that holds a run's input: the first, and one per `continue_as_new`."""

    first_ref: int = 0
    timeout: Millis | None = None
    trace: dict[str, str] | None = None
    eager: bool = False
    """A worker took the run as it was admitted, and may call steps before it writes a turn."""


_decode_entries = msgspec.json.Decoder(list[Entry]).decode


def read_entries(turn: TurnRow) -> list[Entry]:
    return _decode_entries(turn.body)


def read_journal(turns: Iterable[TurnRow]) -> tuple[list[Entry], list[Input]]:
    """The entries that count, and the inputs that a rewind at the very end leaves to feed again."""
    entries: list[Entry] = []
    again: list[Input] = []
    for turn in turns:
        again = []
        for entry in read_entries(turn):
            if entry.input.kind == In.REWIND:
                again = [Input(*given) for given in loads(entry.input.body)]
                del entries[entry.input.ref :]
            else:
                entries.append(entry)
    return entries, again


def hook_channel(token: str) -> str:
    return f"hook:{token}"


def event_channel(name: str) -> str:
    return f"event:{name}"


def step_id(run_id: str, ref: int) -> str:
    return f"{run_id}:{ref}"
