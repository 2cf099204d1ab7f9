"""A user's value as the engine holds it."""

from hashlib import blake2b
from typing import Any

from pydantic_core import from_json


class Value:
    """Opaque outside this package, so that how values are stored can change in one place."""

    __slots__ = ("copies", "json", "notes", "size")

    def __init__(self, json: str, notes: str = "", copies: dict[object, Any] | None = None) -> None:
        self.json, self.size = json, len(json) + len(notes)
        self.notes = notes
        """`marks.Notes` as JSON. Plain JSON from outside has none, and neither needs a scalar."""
        self.copies = copies
        """What a codec got when it checked the value. The next to decode it is given that."""

    @classmethod
    def from_text(cls, text: str) -> "Value":
        notes, _, json = text.rpartition("\n")
        return cls(json, notes)

    def to_text(self) -> str:
        """One JSON document to a line."""
        return f"{self.notes}\n{self.json}" if self.notes else self.json

    def __eq__(self, other: object) -> bool:
        """Equal values mean the same. Unequal ones may too, which only a codec can tell."""
        return type(other) is Value and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self.json)

    def __repr__(self) -> str:
        return f"Value({self.json!r:.200})"

    def fingerprint(self) -> str:
        """A short stand-in, which is equal when the values are."""
        return blake2b(self._meaning().encode(), digest_size=16).hexdigest()

    def _meaning(self) -> str:
        """Two members of a union may have the same JSON."""
        return self.to_text() if '"cls"' in self.notes or '"roots"' in self.notes else self.json

    def as_stored(self) -> "Value":
        """The value without any decoded copy, for a reader that must see what a replay will."""
        return Value(self.json, self.notes)

    def plain(self) -> Any:
        """As dicts, lists and scalars, for whoever has no annotation."""
        return from_json(self.json)

    def show(self) -> str:
        return self.json


NULL = Value("null")
EMPTY = Value("{}")
