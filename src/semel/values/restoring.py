"""Puts back into a decoded value what its `marks` say."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time, timezone
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from semel.errors import InvalidValueError
from semel.values.compare import (
    fields_set,
    is_model,
    is_record,
)
from semel.values.marks import NO_MARKS, Marks, json_key, keyed
from semel.values.shapes import (
    SEQUENCES,
    STANDARD,
    Form,
    Shape,
    full_name,
    name_of,
    subclasses,
)

_FACTORIES = {kind.__name__: kind for kind in (list, dict, set, int, float, str, bool)}
_BASES = (Enum, str, int, float, bytes, dict, *SEQUENCES)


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
        if self._sent and not marks.cls and marks is not NO_MARKS and is_record(type(copy)):
            wanted = dict if dict in shape.forms else None  # It was sent as one.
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
                keys = self._read(dict[wanted, None], dict.fromkeys(map(json_key, copy)))  # type: ignore[valid-type]
                items = list(zip(keys, copy.values(), strict=True))
                copy.clear()
                dict.update(copy, items)

    def _only_unset(self, items: list[Any], marked: dict[str, Marks]) -> bool:
        """The quick way for the usual long list: models, of which only some fields were set."""
        sorts = {id(marks): marks for marks in marked.values()}.values()
        if self._evolved or self._sent or any(m.cls or m.roots or m.parts for m in sorts):
            return False
        if not all(map(is_model, set(map(type, items)))) or len(marked) != len(items):
            return False
        for position, marks in marked.items():
            fields_set(items[int(position)]).difference_update(marks.default, marks.unset)
        return True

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
        if type(copy) is list and self._only_unset(copy, marked):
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
