"""Keeps what a default factory filled in the same on every replay.

A payload may leave out a field whose default is a new id, and a deploy may add such a field to what
is already stored. The value as it was first completed is then journalled, and read from then on.
"""

from collections.abc import Iterable
from typing import Any

from semel.core.protocol import Command, Entry, Filled, Source
from semel.values.codec import Codec, codec_for
from semel.values.value import Value

_DEFAULTS: Source = ("defaults", 0)


def is_constant(command: Command) -> bool:
    """Whether it notes only what any worker with the same code would fill in."""
    return type(command) is Filled and command.source == _DEFAULTS


def filled_in(entries: Iterable[Entry]) -> dict[Source, Value]:
    """They may be journalled long after they are needed, so a replay collects them first."""
    return {c.source: c.value for entry in entries for c in entry.commands if type(c) is Filled}


class Fillings:
    __slots__ = ("known", "unwritten")

    def __init__(self, known: dict[Source, Value]) -> None:
        self.known = known
        self.unwritten: list[Filled] = []

    def read(self, codec: Codec, stored: Value, source: Source, what: str) -> Any:
        value, filled = codec.read(stored, what)
        if not filled:
            return value
        if source in self.known:
            value, filled = codec.read(self.known[source], what, may_drop=True)
        if filled:
            self.known[source] = whole = codec.encode(value, what).as_stored()
            self.unwritten.append(Filled(source, whole))
        return value

    def defaults(self, today: Value) -> dict[str, Any]:
        """The defaults that a workflow's parameters had when its journal began, if those differ."""
        if _DEFAULTS not in self.known:
            self.known[_DEFAULTS] = today
            self.unwritten.append(Filled(_DEFAULTS, today))
        first = self.known[_DEFAULTS]
        return {} if first == today else codec_for(Any).decode(first, "A workflow's defaults")

    def agree_with(self, entry: Entry) -> bool:
        """Another worker may have filled in the same value, and written that first."""
        theirs = filled_in([entry])
        return not any(ours.source in theirs for ours in self.unwritten)
