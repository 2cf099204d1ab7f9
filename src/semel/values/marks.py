"""What JSON cannot say of a value: found by `survey`, and put back by `restoring`."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from itertools import repeat
from operator import eq
from types import NoneType
from typing import Any, Literal
from uuid import UUID

import msgspec
from msgspec import Struct, field
from pydantic_core import to_json, to_jsonable_python

from semel.values.compare import (
    SCALARS,
    distortion,
    fields_set,
    in_order,
    is_model,
    parts,
    zone_of,
)
from semel.values.promises import Promise, judge_all
from semel.values.shapes import (
    NO_DEFAULT,
    SEQUENCES,
    Form,
    Shape,
    full_name,
    name_of,
)
from semel.values.value import Value

_LONG = 8
_UNMARKED = {NoneType, UUID, Decimal, date, timedelta, bytes}


class Marks(Struct, omit_defaults=True):
    cls: str | None = None
    """Its class, where JSON might lead to another."""
    roots: list[str] = field(default_factory=list)
    """The root models around it, from the outside in, of which JSON shows nothing."""
    subclass: bool = False
    """That class derives from the annotated one, and has written its own JSON."""
    default: list[str] = field(default_factory=list)
    """Fields that are unset and equal to a constant default. Only these may be passed over."""
    unset: list[str] = field(default_factory=list)
    """Fields that are unset, and yet hold something of their own."""
    zone: str | None = None
    offset_name: str | None = None
    fold: int = 0
    digits: str | None = None
    """A `Decimal`'s, which a serializer to float would lose."""
    maxlen: int | None = None
    unordered: bool = False
    order: list[str] | None = None
    """A TypedDict's keys, if they are not in the order of its fields."""
    keys: str | None = None
    """The class of a dict's keys, where JSON's text might lead to another."""
    factory: str | None = None
    """That of a `defaultdict`."""
    parts: "dict[str, Marks]" = field(default_factory=dict)
    """By their keys or positions in the JSON."""
    alike: "list[tuple[Marks, list[int]]]" = field(default_factory=list)
    """The same for a long list, whose items mostly share their marks. `spread` makes it `parts`."""

    def spread(self) -> None:
        for inner in [*self.parts.values(), *(shared for shared, _ in self.alike)]:
            if inner.parts or inner.alike:
                inner.spread()
        for shared, positions in self.alike:
            self.parts.update(dict.fromkeys(map(str, positions), shared))
        self.alike = []


NO_MARKS = Marks()


class Notes(Struct, array_like=True, omit_defaults=True):
    origin: Literal["typed", "sent", "loose", "format 1"]
    """Written under an annotation; as a payload that holds records; as any other payload that is
    not plain JSON; or by the first release, with its fields by name and nothing else known."""
    type_id: str = ""
    marks: Marks | None = None
    tuples: dict[str, tuple[str, ...]] | None = None
    """The fields of each named tuple in the type, since JSON has only their positions."""

    def text(self) -> str:
        return msgspec.json.encode(self).decode()


_read_notes = msgspec.json.Decoder(Notes).decode


def notes_of(value: Value) -> Notes | None:
    notes = _read_notes(value.notes) if value.notes else None
    if notes and notes.marks:
        notes.marks.spread()
    return notes


def is_typed(value: Value) -> bool:
    return value.notes.startswith('["typed"')


def survey(value: Any, shape: Shape) -> Marks | None:
    kind = type(value)
    form = shape.form_for(kind)
    if form.root:
        marks = survey(value.root, form.root) or Marks()
        if marks == NO_MARKS and kind in shape.plain:
            return None
        marks.roots.insert(0, name_of(kind))
        return marks
    marks = Marks()
    if kind not in shape.plain:
        marks.subclass = kind not in shape.forms and issubclass(kind, shape.record_classes)
        marks.cls = full_name(kind) if marks.subclass else name_of(kind)
    if kind in SCALARS:
        pass
    elif isinstance(value, datetime | time):
        marks.fold, (marks.zone, marks.offset_name) = value.fold, zone_of(value)
    elif kind is Decimal:
        marks.digits = None if kind in shape.sure or shape.is_open else str(value)
    else:
        if form.fields:
            _note_fields(value, form, marks)
        marks.unordered = isinstance(value, set | frozenset)
        if isinstance(value, Mapping) and len(kinds := set(map(type, value))) == 1:
            is_sole = (
                kinds == form.keys.forms.keys() and len(form.schemas) == 1 and not shape.is_open
            )
            is_plain = is_sole or kinds == {str} <= form.keys.plain
            marks.keys = None if is_plain else name_of(*kinds)
        marks.maxlen = value.maxlen if isinstance(value, deque) else None
        if isinstance(value, defaultdict):
            marks.factory = getattr(value.default_factory, "__name__", None)
        if (
            kind is list
            and len(value) >= _LONG
            and (alike := _alike(value, form.items)) is not None
        ):
            marks.alike = [(shared, positions) for shared, positions in alike if shared]
            return None if marks == NO_MARKS else marks
        for key, part in keyed(value, as_written=kind not in shape.forms or shape.is_open):
            inner = form.part(key)
            if type(part) not in inner.plain_scalars and (found := survey(part, inner)):
                marks.parts[key] = found
    return None if marks == NO_MARKS else marks


def _alike(items: list[Any], shape: Shape) -> list[tuple[Marks | None, list[int]]] | None:
    """Sorts items by their marks, and surveys one of each sort. None if that cannot be done."""
    if (traits := _traits(items, shape)) is None:
        return None
    sorts = defaultdict(list)
    for position, sort in enumerate(zip(repeat(0), *traits) if traits else ()):
        sorts[sort].append(position)
    return [(survey(items[positions[0]], shape), positions) for positions in sorts.values()]


def _traits(items: list[Any], shape: Shape) -> list[Iterable[Hashable]] | None:
    """Columns that decide the items' marks, made so that the loops over a long list run in C."""
    kinds = set(map(type, items))
    if kinds <= shape.plain_scalars or (kinds <= shape.sure and kinds <= _UNMARKED):
        return []
    if kinds <= {datetime, NoneType}:
        zones = (getattr(item, "tzinfo", None) for item in items)
        return [map(type, items), map(id, zones), (item and item.fold for item in items)]
    kind = kinds.pop()
    if kinds or kind not in shape.sure or kind not in shape.record_classes:
        return [] if judge_all(items, shape) is Promise.KEPT else None
    traits: list[Iterable[Hashable]] = []
    if is_model(kind):
        traits.append(map(frozenset, map(fields_set, items)))
    for name, each in shape.forms[kind].fields.items():
        column = list(map(getattr, items, repeat(name), repeat(None)))
        if (inner := _traits(column, each.shape)) is None:
            return None
        traits += inner
        if each.default is not NO_DEFAULT:
            is_simple = type(each.default) in SCALARS or isinstance(each.default, Enum)
            if not (is_simple or each.default in ([], {}, ())):
                return None
            traits += [map(eq, column, repeat(each.default)), map(type, column)]
    return traits or [repeat(0, len(items))]


def _note_fields(value: Any, form: Form, marks: Marks) -> None:
    """Only a model knows what was set. In other records, a field at its default counts as unset."""
    knows, is_dict = is_model(type(value)), isinstance(value, Mapping)
    given = fields_set(value) if knows else ()
    for name, each in form.fields.items():
        if name in given or (is_dict and name not in value):
            continue
        held, default = value[name] if is_dict else getattr(value, name, None), each.default
        if default is not NO_DEFAULT and (held is default or not distortion(held, default)):
            marks.default.append(name)
        elif knows or each.has_factory:
            marks.unset.append(name)
    if is_dict and list(value) != [name for name in form.fields if name in value]:
        marks.order = list(map(str, value))


def keyed(value: Any, as_written: bool = False) -> list[tuple[str, Any]]:
    """Its parts by their keys in the JSON. A set that comes back as a set has its own order."""
    if isinstance(value, set | frozenset):
        value = list(value) if as_written else in_order(value)
    if isinstance(value, SEQUENCES):
        return [(str(position), part) for position, part in enumerate(value)]
    if isinstance(value, Mapping) and not set(map(type, value)) <= {str}:
        return [(json_key(key), part) for key, part in value.items()]
    return list((parts(value) or {}).items())


def json_key(key: Any) -> str:
    with suppress(ValueError, TypeError):
        if isinstance(key, tuple):
            return to_json(key, bytes_mode="base64").decode()
        return str(next(iter(to_jsonable_python({key: None}, bytes_mode="base64"))))
    return repr(key)
