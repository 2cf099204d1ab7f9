"""Which of a journal's entries count, and the ids that follow from them."""

from collections.abc import Callable

from semel.core.filling import filled_in
from semel.core.protocol import CallEffect, CallStep, Entry, Input, Rewound, Source, Upgraded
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
        self._upgraded_at: int | None = None
        self._count = 0

    @property
    def is_upgraded(self) -> bool:
        return self._upgraded_at in self.in_force

    def add(self, entries: list[Entry]) -> None:
        self.filled |= filled_in(entries)
        for entry in entries:
            if type(entry.input) is Rewound:
                self.again = entry.input.again
                del self.in_force[entry.input.position :]
            else:
                self.again = []
                self.in_force.append(self._count)
            if type(entry.input) is Upgraded:
                self._upgraded_at = self._count
            self._count += 1


def in_force(recorded: list[Entry]) -> list[Entry]:
    (outline := Outline()).add(recorded)
    return [recorded[position] for position in outline.in_force]


def call_id(run_id: str, ref: int | str) -> str:
    return f"{run_id}:{ref}"


def step_id(run_id: str, step: CallStep) -> str:
    return call_id(run_id, step.label or step.ref)


def effect_key(run_id: str, effect: CallEffect) -> str:
    return effect.key or call_id(run_id, effect.ref)
