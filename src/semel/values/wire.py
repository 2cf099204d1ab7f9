"""The JSON of semel's own records. A user's value is only ever text inside one."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from semel.values.value import Value

T = TypeVar("T")


class Unrecorded(Generic[T]):
    """A field that travels with its record in memory, and is neither stored nor compared."""

    __slots__ = ("content",)

    def __init__(self, content: T) -> None:
        self.content = content

    def __eq__(self, other: object) -> bool:
        return type(other) is Unrecorded

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "…"


NOT_RECORDED: Unrecorded[Any] = Unrecorded.__new__(Unrecorded)
"""What such a field is once it has been read back. It has no `content`."""


def _to_json(part: Any) -> str | None:
    if type(part) is Value:
        return part.to_text() if part.notes else part.json
    return None if type(part) is Unrecorded else str.__str__(part)  # A subclass of str.


def _from_json(kind: type, part: Any) -> Any:
    return Value.from_text(part) if kind is Value else NOT_RECORDED


_encode = msgspec.json.Encoder(enc_hook=_to_json).encode
loads: Callable[[str], Any] = msgspec.json.Decoder().decode


def dumps(record: object) -> str:
    return _encode(record).decode()


def reader_of(kind: Any) -> Callable[[str], Any]:
    """Reads what `dumps` wrote of this type. It is lax, as SQLite writes booleans as numbers."""
    return msgspec.json.Decoder(kind, dec_hook=_from_json, strict=False).decode


def as_value(record: object) -> Value:
    """One of semel's own answers, for a workflow to decode like any other value."""
    return Value(dumps(record))
