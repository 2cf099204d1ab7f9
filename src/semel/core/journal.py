"""Which of a journal's entries count, and the ids that follow from them."""

from collections.abc import Callable, Iterable

from semel.core.protocol import CallEffect, CallStep, Entry, Input, Rewound
from semel.values.wire import reader_of

read_entries: Callable[[str], list[Entry]] = reader_of(list[Entry])


def in_force(recorded: Iterable[Entry]) -> tuple[list[Entry], list[Input]]:
    """The entries that no retry has taken back, and the inputs that one has left to feed again."""
    entries: list[Entry] = []
    again: list[Input] = []
    for entry in recorded:
        if type(entry.input) is Rewound:
            again = entry.input.again
            del entries[entry.input.position :]
        else:
            again = []
            entries.append(entry)
    return entries, again


def call_id(run_id: str, ref: int | str) -> str:
    return f"{run_id}:{ref}"


def step_id(run_id: str, step: CallStep) -> str:
    return call_id(run_id, step.label or step.ref)


def effect_key(run_id: str, effect: CallEffect) -> str:
    return effect.key or call_id(run_id, effect.ref)
