"""Values that have no annotation, each part of which is written by its own class."""

from functools import reduce
from operator import or_
from typing import Any

from pydantic import RootModel

from semel.values.codec import can_store, codec_for
from semel.values.compare import SCALARS, is_record
from semel.values.extent import check_extent
from semel.values.marks import Marks, Notes, keyed, notes_of
from semel.values.promises import Promise, judge
from semel.values.shapes import SEQUENCES, name_of
from semel.values.value import Value


def encode_payload(payload: Any, what: str = "The payload") -> Value:
    """Plain JSON is stored as any that comes from outside. Anything else keeps its marks."""
    if judge(payload, (plain := codec_for(Any)).shape) is Promise.KEPT:
        return Value(plain.encode(payload, what).json)
    check_extent(payload, what)
    codec = codec_for(_annotation_of([payload]))
    written = codec.encode(payload, what)
    notes = notes_of(written)
    marks = _with_classes(payload, notes.marks if notes else None)
    return Value(written.json, Notes("sent" if codec.records else "loose", "", marks).text())


def _annotation_of(values: list[Any]) -> Any:
    """One that admits them all. Lists are taken together, as are dicts, or they would compete."""
    annotations: list[Any] = []
    for kind in dict.fromkeys(map(type, values)):
        alike: list[Any] = [value for value in values if type(value) is kind]
        if kind is dict:
            keys = _annotation_of([key for value in alike for key in value])
            items = _annotation_of([part for value in alike for part in value.values()])
            annotations.append(dict[keys, items])  # type: ignore[valid-type]
        elif kind in SEQUENCES:
            items = _annotation_of([part for value in alike for part in value])
            annotations.append(tuple[items, ...] if kind is tuple else kind[items])  # type: ignore
        else:
            own = getattr(alike[0], "__orig_class__", kind)  # Such as `Box[Order]`.
            annotations.append(own if can_store(own) else Any)
    return reduce(or_, annotations) if annotations else Any


def _with_classes(value: Any, marks: Marks | None) -> Marks | None:
    """The receiver's annotation may admit several classes where the sender's had only one."""
    kind = type(value)
    if kind in SCALARS and kind is not str:
        return None
    marks = marks or Marks()
    if isinstance(value, RootModel):
        marks.roots = marks.roots or [name_of(kind)]
        return marks
    marks.cls = None if kind is dict or kind is list else name_of(kind)
    if not is_record(kind):
        found = ((key, _with_classes(part, marks.parts.get(key))) for key, part in keyed(value))
        marks.parts = {key: inner for key, inner in found if inner}
    return marks if marks.cls or marks.parts or marks.keys else None
