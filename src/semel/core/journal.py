"""Which of a journal's entries count, and the ids that follow from them."""

from collections.abc import Callable

from semel.core.filling import filled_in
from semel.core.protocol import (
    CallEffect,
    CallStep,
    Entry,
    Input,
    Paused,
    Resume,
    Rewound,
    Source,
    Upgraded,
)
from semel.values.value import Value
from semel.values.wire import reader_of

read_entries: Callable[[str], list[Entry]] = reader_of(list[Entry])


class Outline:
    """What a replay must know of the whole journal before it begins. It keeps no entry."""

    def __init__(self) -> None:
        self.in_force: list[int] = []
        """The positions of the entries that no retry has taken back."""
        self.again: list[Input] = []
        """The inputs that a retry has left to feed again."""
        self.filled: dict[Source, Value] = {}
        self._left: list[Input] = []
        self._upgraded_at: int | None = None
        self._count = 0

    @property
    def is_upgraded(self) -> bool:
        return self._upgraded_at in self.in_force

    def add(self, entries: list[Entry]) -> None:
        self.filled |= filled_in(entries)
        for entry in entries:
            if type(entry.input) is Rewound:
                self.again = self._left = entry.input.again
                del self.in_force[entry.input.position :]
            else:
                self._cross_off(entry)
                self.in_force.append(self._count)
            if type(entry.input) is Upgraded:
                self._upgraded_at = self._count
            self._count += 1

    def _cross_off(self, entry: Entry) -> None:
        """All that a retry has left is fed in one turn, unless the code pauses with a full page."""
        if self._left and type(entry.input) is not Resume:
            fed = (n for n, each in enumerate(self._left, 1) if _stands_for(each, entry.input))
            self._left = self._left[next(fed, len(self._left)) :]
        is_paused = self._left and entry.commands and type(entry.commands[-1]) is Paused
        self.again = self._left if is_paused else []


def _stands_for(given: Input, recorded: Input) -> bool:
    """An answer or a payload may be recorded in another form than it was given."""
    for field in ("ref", "number"):
        if hasattr(given, field):
            return bool(getattr(given, field) == getattr(recorded, field, None))
    return type(given) is type(recorded)


def in_force(recorded: list[Entry]) -> list[Entry]:
    (outline := Outline()).add(recorded)
    return [recorded[position] for position in outline.in_force]


def call_id(run_id: str, ref: int | str) -> str:
    return f"{run_id}:{ref}"


def step_id(run_id: str, step: CallStep) -> str:
    return call_id(run_id, step.label or step.ref)


def effect_key(run_id: str, effect: CallEffect) -> str:
    return effect.key or call_id(run_id, effect.ref)
