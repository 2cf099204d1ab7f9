"""Two ways to compare values: whether they mean the same, and whether anything tells them apart."""

import dataclasses
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime, time, timezone
from enum import Enum
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import pydantic
from pydantic_core import to_json

SCALARS = frozenset({str, int, float, bool, type(None)})
_ABSENT = object()

fields_set: Callable[[Any], set[str]] = attrgetter("__pydantic_fields_set__")


def is_model(kind: type) -> bool:
    return hasattr(kind, "__pydantic_fields_set__")


def is_record(kind: type) -> bool:
    return is_model(kind) or dataclasses.is_dataclass(kind)


def parts(value: Any) -> Mapping[Any, Any] | None:
    """The items or fields of a value by key, or None for one that has no parts."""
    kind: Any = type(value)
    read = parts_reader(kind)
    return None if read is None else read(value)


@lru_cache(maxsize=1024)
def parts_reader(kind: Any) -> Callable[[Any], Mapping[Any, Any]] | None:
    if issubclass(kind, Mapping):
        return lambda value: value
    if issubclass(kind, list | tuple | deque):
        return lambda value: dict(enumerate(value))
    if is_model(kind):
        return _model_parts
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
        return lambda value: {name: getattr(value, name, None) for name in names}
    return None


def _model_parts(model: pydantic.BaseModel) -> dict[str, Any]:
    fields = {name: getattr(model, name, None) for name in type(model).__pydantic_fields__}
    return fields | (model.__pydantic_extra__ or {}) | (model.__pydantic_private__ or {})


def in_order(members: Any) -> list[Any]:
    """A set's members, in an order that is the same in any process."""
    return sorted(members, key=lambda member: to_json(member, bytes_mode="base64", fallback=repr))


def zone_of(moment: datetime | time) -> tuple[str | None, str | None]:
    """The key of its zone, or else the name of its offset. Most moments have neither."""
    zone: Any = moment.tzinfo
    if isinstance(zone, ZoneInfo):
        return zone.key or repr(zone), None
    if zone is None or (offset := moment.utcoffset()) is None:
        return None, None
    if zone.utcoffset(None) is None and not hasattr(zone, "localize"):  # pytz's have one offset.
        in_file = getattr(zone, "_filename", "").rpartition("zoneinfo/")[2]  # As dateutil's are.
        return in_file or repr(zone), None
    name = moment.tzname()
    return None, (name if name != timezone(offset).tzname(None) else None)


def join_path(path: str, key: object) -> str:
    if isinstance(key, str) and key.isidentifier():
        return f"{path}.{key}" if path else key
    return f"{path}[{key!r:.60}]"


def differences(one: Any, other: Any, path: str = "") -> Iterator[str]:
    """The paths at which two values differ in meaning, whatever a record's own `==` overlooks.

    A tuple may stand for a list, NaN equals NaN, and an instant is the same in any zone.
    """
    mine, theirs = parts(one), parts(other)
    if mine is None or theirs is None:
        if not _same_leaf(one, other):
            yield path
    elif _family(one) is not _family(other):
        yield from [join_path(path, key) for key in mine if key not in theirs] or [path]
    else:
        for key in {**mine, **theirs}:
            part, counterpart = mine.get(key, _ABSENT), theirs.get(key, _ABSENT)
            if type(part) not in SCALARS or part != counterpart:
                yield from differences(part, counterpart, join_path(path, key))


def _family(value: object) -> type:
    if isinstance(value, Mapping):
        return dict
    return list if isinstance(value, list | tuple) else type(value)


def _same_leaf(one: Any, other: Any) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime) and one.tzinfo and other.tzinfo:
        return one.astimezone(UTC) == other.astimezone(UTC)  # `==` fails in a repeated hour.
    equal = one == other
    if hasattr(equal, "all"):  # An array compares item by item.
        return getattr(one, "shape", None) == getattr(other, "shape", None) and bool(equal.all())
    return bool(equal or (one != one and other != other))


class Distortion(NamedTuple):
    """Where a copy is not as its original."""

    keys: tuple[Any, ...]
    original: Any
    copy: Any
    holder: Any = None

    @property
    def path(self) -> str:
        path = ""
        for key in self.keys:
            path = join_path(path, key)
        return path


def distortion(original: Any, copy: Any) -> Distortion | None:
    """The first thing by which code could tell two values apart, other than their identity."""
    kind: Any = type(original)
    whole = Distortion((), original, copy)
    if original is copy:
        return None
    if kind is not type(copy):
        return _lost_part(original, copy) or whole
    if kind in SCALARS or issubclass(kind, Enum):
        return (
            None
            if (original == copy and kind is not float) or repr(original) == repr(copy)
            else whole
        )
    if issubclass(kind, datetime | time):
        facts = ((each.isoformat(), each.fold, zone_of(each)) for each in (original, copy))
        return None if len(set(facts)) == 1 else whole
    mine, theirs = _all_parts(original), _all_parts(copy)
    if mine is None or theirs is None:
        has_words = getattr(kind, "__repr__", None) is not object.__repr__
        alike = _same_leaf(original, copy) and (not has_words or repr(original) == repr(copy))
        return None if alike else whole
    if issubclass(kind, Mapping) and distortion(list(original), list(copy)):
        return _lost_part(original, copy) or whole
    for key in {**mine, **theirs}:
        if found := distortion(mine.get(key, _ABSENT), theirs.get(key, _ABSENT)):
            holder = original if not found.keys else found.holder
            return found._replace(keys=(key, *found.keys), holder=holder)
    if is_model(kind) and (changed := fields_set(original) ^ fields_set(copy)):
        return Distortion((min(changed),), "set", "unset", original)
    settings = ("default_factory", "maxlen") if issubclass(kind, dict | deque) else ()
    return whole if any(getattr(original, s, 0) != getattr(copy, s, 0) for s in settings) else None


def _lost_part(original: Any, copy: Any) -> Distortion | None:
    """Names what a subclass has and its base lacks, or the key that a dict would lose."""
    mine, theirs = parts(original), parts(copy)
    if mine and theirs is not None and isinstance(original, Mapping) == isinstance(copy, Mapping):
        for key in mine:
            if key not in theirs:
                return Distortion((key,), original, copy, original)
    return None


def _all_parts(value: Any) -> Mapping[Any, Any] | None:
    """With any other attributes. A cached property is left out, as it is worked out again."""
    if isinstance(value, set | frozenset):
        return dict(enumerate(in_order(value)))
    kind: Any = type(value)
    known = parts(value)
    if isinstance(value, str | int | float | bytes | type) or not getattr(value, "__dict__", None):
        return known
    if known is None and kind.__eq__ is not object.__eq__ and kind.__module__ != "pydantic.types":
        return None  # Its insides may be caches, and it knows best when it is equal.
    attributes = vars(value).items()
    own = {k: v for k, v in attributes if not _is_incidental(kind, k)}
    return {**own, **(known or {})}


def _is_incidental(kind: type, name: str) -> bool:
    return name == "__orig_class__" or isinstance(getattr(kind, name, None), cached_property)
