"""Whether a replayed call has the arguments that its journal recorded.

A digest covers the JSON with keys and sets sorted, and arguments by position. It changes when a
type gains or renames a field, so a journal also keeps small arguments whole, and the outline of
large ones' types. With those, today's arguments can be held against what the old code would give.
"""

from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

import msgspec
from pydantic_core import from_json, to_json

from semel.values import evolution
from semel.values.compare import join_path
from semel.values.marks import NO_MARKS, Marks, notes_of
from semel.values.shapes import NO_DEFAULT, Form, Shape
from semel.values.value import Value

Outline = list[dict[str, str | None]]
"""For each record in a type: its fields, each with the JSON of its constant default, if any."""

_SHORT_HASHER = blake2b(digest_size=8)  # Copying one is quicker than setting one up.
_sorted_json = msgspec.json.Encoder(order="sorted").encode


def short_hash(text: str | bytes) -> str:
    hasher = _SHORT_HASHER.copy()
    hasher.update(text if isinstance(text, bytes) else text.encode())
    return hasher.hexdigest()


def digest_of(tree: Any) -> str:
    return short_hash(_sorted_json(tree))


def marks_of(value: Value) -> Marks:
    notes = notes_of(value)
    return (notes and notes.marks) or NO_MARKS


def canonical(value: Value) -> Any:
    """Its JSON, with each set sorted."""
    tree = from_json(value.json)
    if "unordered" in value.notes:  # Most values have no set, and their marks need not be read.
        sort_sets(tree, marks_of(value))
    return tree


def sort_sets(tree: Any, marks: Marks) -> None:
    if marks.unordered and isinstance(tree, list):
        # Marks do not say which member is which, so all are treated alike.
        kinds = {_sorted_json(inner): inner for inner in marks.parts.values()}
        for inner in [inner for text, inner in kinds.items() if b"unordered" in text]:
            for member in tree:
                sort_sets(member, inner)
        tree.sort(key=_sorted_json)
        return
    for key, inner in marks.parts.items():
        sort_sets(_part(tree, key), inner)


def payload_digest(value: Value) -> str:
    """A payload has no annotation to ask, so fields at their defaults are just left out."""

    def strip(tree: Any, marks: Marks) -> None:
        for name in marks.default if isinstance(tree, dict) else ():
            tree.pop(name, None)
        for key, inner in marks.parts.items():
            strip(_part(tree, key), inner)

    strip(tree := canonical(value), marks_of(value))
    return digest_of(tree)


def _part(tree: Any, key: str) -> Any:
    if isinstance(tree, list) and key.isdecimal():
        return tree[int(key)] if int(key) < len(tree) else None
    return tree.get(key) if isinstance(tree, dict) else None


def changed_fields(old: Any, new: Any, marks: Marks, path: str = "") -> Iterator[str]:
    """Where today's JSON differs from the recorded, other than by a new field that is unset."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if key in old and key in new:
                inner = marks.parts.get(key, NO_MARKS)
                yield from changed_fields(old[key], new[key], inner, join_path(path, key))
            elif key in old or key not in (*marks.default, *marks.unset):
                yield join_path(path, key)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for position, pair in enumerate(zip(old, new, strict=True)):
            inner = marks.parts.get(str(position), NO_MARKS)
            yield from changed_fields(*pair, inner, join_path(path, position))
    elif old != new and (old == old or new == new):
        yield path


def outline_of(records: list[Form]) -> Outline:
    def default(value: Any) -> str | None:
        if value is NO_DEFAULT:
            return None
        return to_json(value, by_alias=False, bytes_mode="base64", fallback=repr).decode()

    return [{name: default(each.default) for name, each in form.fields.items()} for form in records]


def has_dropped(records: list[Form], outline: Outline) -> bool:
    changes = (change for form in records for change in evolution.changes_in(form).items())
    return any(old in fields for old, new in changes if new is None for fields in outline)


def as_outlined(tree: Any, marks: Marks, shape: Shape, outline: Outline) -> None:
    """Change today's JSON, in place, to what the types in the outline would have written."""
    if not isinstance(tree, dict | list) or not (form := evolution.form_of(tree, marks, shape)):
        return
    for key, part in tree.items() if isinstance(tree, dict) else enumerate(tree):
        as_outlined(part, marks.parts.get(str(key), NO_MARKS), form.part(str(key)), outline)
    if not (isinstance(tree, dict) and form.fields and outline):
        return
    renames = {old: new for old, new in evolution.changes_in(form).items() if new}
    names = {*form.fields, *renames}
    fields = max(outline, key=lambda each: (len(names & each.keys()), -len(each)))
    for old, new in renames.items():
        if old in fields and new in tree and new not in fields:
            tree[old] = tree.pop(new)
    for name in (*marks.default, *marks.unset):
        if name not in fields:
            tree.pop(name, None)
    for name, default in fields.items():
        if name not in names and default is not None:
            tree[name] = from_json(default)
