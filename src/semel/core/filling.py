"""Keeps what a default factory filled in the same on every replay.

A payload may leave out a field whose default is a new id, and a deploy may add such a field to what
is already stored. The value as it was first completed is then journalled, and read from then on.
"""

from collections.abc import Iterable
from typing import Any

from semel.core.protocol import Entry, Filled, Source
from semel.values.codec import Codec
from semel.values.value import Value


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

    def agree_with(self, entry: Entry) -> bool:
        """Another worker may have filled in the same value, and written that first."""
        theirs = filled_in([entry])
        return not any(ours.source in theirs for ours in self.unwritten)
