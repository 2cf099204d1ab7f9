"""What JSON cannot say of a value: found by `survey`, and put back by `Restorer`."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, time, timezone
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from typing import Any, Literal
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace
from pydantic_core import to_json, to_jsonable_python

from semel.errors import InvalidValueError
from semel.values.compare import (
    SCALARS,
    distortion,
    fields_set,
    in_order,
    is_model,
    is_record,
    parts,
    zone_of,
)
from semel.values.shapes import (
    NO_DEFAULT,
    SEQUENCES,
    STANDARD,
    Form,
    Shape,
    full_name,
    name_of,
    subclasses,
)
from semel.values.value import Value

_FACTORIES = {kind.__name__: kind for kind in (list, dict, set, int, float, str, bool)}
_BASES = (Enum, str, int, float, bytes, dict, *SEQUENCES)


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
    return _read_notes(value.notes) if value.notes else None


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
            is_plain = kinds == form.keys.forms.keys() or kinds == {str} <= form.keys.plain
            marks.keys = None if is_plain else name_of(*kinds)
        marks.maxlen = value.maxlen if isinstance(value, deque) else None
        if isinstance(value, defaultdict):
            marks.factory = getattr(value.default_factory, "__name__", None)
        for key, part in keyed(value, as_written=kind not in shape.forms or shape.is_open):
            inner = form.part(key)
            if type(part) not in inner.plain_scalars and (found := survey(part, inner)):
                marks.parts[key] = found
    return None if marks == NO_MARKS else marks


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
        return [(_json_key(key), part) for key, part in value.items()]
    return list((parts(value) or {}).items())


def _json_key(key: Any) -> str:
    with suppress(ValueError, TypeError):
        if isinstance(key, tuple):
            return to_json(key, bytes_mode="base64").decode()
        return str(next(iter(to_jsonable_python({key: None}, bytes_mode="base64"))))
    return repr(key)


class Restorer:
    """`read` decodes a part of the JSON as a class or a form, and `tree` gives all of it."""

    def __init__(
        self,
        tree: Callable[[], Any],
        read: Callable[[Any, Any], Any],
        *,
        sent: bool = False,
        evolved: bool = False,
    ) -> None:
        self._tree, self._read = tree, read
        self._sent = sent
        """It is a payload, which is what its receiver's annotation makes of it."""
        self._evolved = evolved
        """Another type wrote it, which may have had classes that this one lacks."""

    def restore(self, copy: Any, marks: Marks, shape: Shape, path: tuple[str, ...] = ()) -> Any:
        if marks.roots:
            return self._restore_root(copy, marks, shape, path)
        wanted = self._class_for(marks.cls, type(copy), shape) if marks.cls else None
        is_strict = self._evolved and not self._sent
        if wanted is None and isinstance(copy, shape.record_classes) and is_strict:
            _refuse_other_record(marks, type(copy), shape, path)
        holds_parts = wanted is not None and issubclass(wanted, (dict, *SEQUENCES))
        if wanted is not None and not (holds_parts and isinstance(copy, (dict, *SEQUENCES))):
            copy = self._recast(copy, wanted, shape, path)
            if is_record(wanted) and type(copy) is not wanted and is_strict:
                raise InvalidValueError(f"It no longer fits its class {marks.cls}{_at(path)}.")
            wanted = None
        kind = type(copy)
        if (form := shape.form_for(wanted or kind)).root:
            vars(copy)["root"] = self.restore(copy.root, marks, form.root, path)
            return copy
        if marks.keys and isinstance(copy, dict) and copy:
            self._recast_keys(copy, marks.keys, form.keys)
        if marks.parts:
            copy = self._with_parts(copy, marks.parts, form, path)
        if (marks.default or marks.unset) and is_model(kind):
            fields_set(copy).difference_update(marks.default, marks.unset)
        if marks.order and kind is dict:
            copy = {key: copy[key] for key in marks.order if key in copy} | copy
        if isinstance(copy, datetime | time):
            return _in_zone(copy, marks)
        if marks.digits and kind is Decimal and copy == Decimal(marks.digits):
            return Decimal(marks.digits)
        if marks.maxlen is not None and (wanted or kind) is deque:
            return deque(copy, marks.maxlen)
        if wanted is defaultdict or kind is defaultdict:
            return defaultdict(_FACTORIES.get(marks.factory or ""), copy)
        return copy if wanted is None else _container(wanted, copy)

    def _restore_root(self, copy: Any, marks: Marks, shape: Shape, path: tuple[str, ...]) -> Any:
        if wanted := self._class_for(marks.roots[0], type(copy), shape):
            copy = self._recast(copy, wanted, shape, path)
        inner = replace(marks, roots=marks.roots[1:])
        if (root := shape.form_for(type(copy)).root) is None:
            return self.restore(copy, inner, shape, path)
        vars(copy)["root"] = self.restore(copy.root, inner, root, path)
        return copy

    def _class_for(self, name: str, found: type, shape: Shape) -> type | None:
        """No module is imported. A class that is unknown here leaves the value as it was read."""
        if name_of(found) == name:
            return None
        if cls := shape.class_named(name):
            return None if cls is found else cls
        if self._sent and not shape.is_open:
            return None
        return _STANDARD_BY_NAME.get(name) or _loaded_class(name)

    def _recast(self, copy: Any, wanted: type, shape: Shape, path: tuple[str, ...]) -> Any:
        with suppress(ValueError, TypeError, LookupError, ArithmeticError):
            tree = self._tree()
            for key in path:
                tree = tree[int(key) if isinstance(tree, list) else key]
            if wanted in shape.forms and shape.forms[wanted].schemas:
                return self._read(shape.forms[wanted], tree)
            is_admitted = wanted in shape.forms or issubclass(wanted, shape.record_classes)
            if is_admitted or (shape.is_open and issubclass(wanted, Enum)):
                return self._read(wanted, tree)
            if isinstance(copy, Enum) and type(copy.value) is wanted and copy == copy.value:
                return copy.value
            if (cast := wanted(copy)) == copy or issubclass(wanted, PurePath):
                return cast  # Such as a StrEnum's member where `str` is asked.
        return copy

    def _recast_keys(self, copy: dict[Any, Any], name: str, shape: Shape) -> None:
        if wanted := self._class_for(name, type(next(iter(copy))), shape):
            with suppress(ValueError):
                keys = self._read(dict[wanted, None], dict.fromkeys(map(_json_key, copy)))  # type: ignore[valid-type]
                items = list(zip(keys, copy.values(), strict=True))
                copy.clear()
                dict.update(copy, items)

    def _with_parts(self, copy: Any, marked: dict[str, Marks], form: Form, path: Any) -> Any:
        if is_record(type(copy)):
            # Inside a record, even a payload has annotations.
            typed = Restorer(self._tree, self._read, evolved=self._evolved)
            for name, marks in marked.items():
                if (part := getattr(copy, name, None)) is not None:
                    restored = typed.restore(part, marks, form.part(name), (*path, name))
                    if restored is not part:
                        _set_field(copy, name, restored)
            return copy
        restored_parts = [
            self.restore(part, marked[key], form.part(key), (*path, key)) if key in marked else part
            for key, part in keyed(copy)
        ]
        if isinstance(copy, dict):
            dict.update(copy, zip(list(copy), restored_parts, strict=True))
        elif isinstance(copy, SEQUENCES):
            return _container(type(copy), restored_parts)
        return copy


def _refuse_other_record(marks: Marks, found: type, shape: Shape, path: tuple[str, ...]) -> None:
    """A `Refund` must not pass for a `Charge`, though they have the same fields."""
    if marks.cls and shape.class_named(marks.cls) is None:
        raise InvalidValueError(
            f"It is a {marks.cls}{_at(path)}, which this code does not know and would take for a "
            f"{found.__name__}. Serve it with code that does, or put "
            f"@semel.renamed({marks.cls.rpartition(':')[2]!r}) on the class that it has become."
        )


def _at(path: tuple[str, ...]) -> str:
    return f" at {'.'.join(path)}" if path else ""


def _set_field(record: Any, name: str, value: Any) -> None:
    extra = getattr(record, "__pydantic_extra__", None)
    if extra and name in extra:
        extra[name] = value
    elif dataclasses.is_dataclass(record):
        object.__setattr__(record, name, value)
    else:
        vars(record)[name] = value


def _container(kind: Any, items: Any) -> Any:
    with suppress(TypeError, ValueError):
        if isinstance(items, dict) == issubclass(kind, dict):
            return kind(*items) if hasattr(kind, "_fields") else kind(items)
    return items


def _in_zone(moment: Any, marks: Marks) -> Any:
    zone, offset = moment.tzinfo, moment.utcoffset()
    if marks.zone:
        with suppress(ValueError, KeyError):
            zone = ZoneInfo(marks.zone)
    elif marks.offset_name and offset is not None:
        zone = timezone(offset, marks.offset_name)
    placed = moment.replace(tzinfo=zone, fold=marks.fold)
    # If the zone's rules have changed since, it is the instant that counts.
    moved = isinstance(moment, datetime) and offset is not None and placed.utcoffset() != offset
    return moment.astimezone(zone) if moved and not placed.utcoffset().seconds % 60 else placed


_STANDARD_BY_NAME = {name_of(kind): kind for kind in STANDARD}
_loaded: dict[str, type] = {}


def _loaded_class(name: str) -> type | None:
    """An enum, or a subclass of a plain type, that this process has defined."""
    if name not in _loaded:
        _loaded.update((full_name(kind), kind) for base in _BASES for kind in subclasses(base))
    return _loaded.get(name)
