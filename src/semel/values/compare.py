"""What it means for two values to be the same: field by field, and as a digest."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from enum import Enum
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import pydantic
from pydantic_core import to_jsonable_python

SCALARS = frozenset({str, int, float, bool, type(None)})
_EMPTY_FACTORIES = (list, dict, set, frozenset, tuple, str)
_ABSENT = object()
_SHORT_HASHER = blake2b(digest_size=8)  # Copying one is quicker than setting one up.


def parts(value: Any) -> Mapping[Any, Any] | None:
    """The items or fields of a value by key, or None for one that has no parts."""
    kind: Any = type(value)
    read = parts_reader(kind)
    return None if read is None else read(value)


@lru_cache(maxsize=1024)
def parts_reader(kind: Any) -> Callable[[Any], Mapping[Any, Any]] | None:
    if issubclass(kind, Mapping):
        return lambda value: value
    if issubclass(kind, list | tuple):
        return lambda value: dict(enumerate(value))
    if issubclass(kind, pydantic.BaseModel):
        return _model_parts
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
        return lambda value: {name: getattr(value, name, None) for name in names}
    return None


def _model_parts(model: pydantic.BaseModel) -> dict[str, Any]:
    fields = {name: getattr(model, name, None) for name in type(model).model_fields}
    return fields | (model.__pydantic_extra__ or {}) | (model.__pydantic_private__ or {})


def join_path(path: str, key: object) -> str:
    if isinstance(key, str) and key.isidentifier():
        return f"{path}.{key}" if path else key
    return f"{path}[{key!r:.60}]"


def differences(one: Any, other: Any, path: str = "") -> Iterator[str]:
    """The paths at which two values differ. A tuple may stand for a list, and NaN equals NaN."""
    if one == other:
        return
    mine, theirs = parts(one), parts(other)
    if mine is None or theirs is None:
        if not _same_leaf(one, other):
            yield path
    elif _shape(one) is not _shape(other):
        yield from [join_path(path, key) for key in mine if key not in theirs] or [path]
    else:
        for key in {**mine, **theirs}:
            inner = join_path(path, key)
            yield from differences(mine.get(key, _ABSENT), theirs.get(key, _ABSENT), inner)


def _shape(value: object) -> type:
    if isinstance(value, Mapping):
        return dict
    return list if isinstance(value, list | tuple) else type(value)


def _same_leaf(one: Any, other: Any) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime) and one.tzinfo and other.tzinfo:
        return one.astimezone(UTC) == other.astimezone(UTC)  # `==` fails in a repeated hour.
    return bool(one != one and other != other)


def digest(value: Any) -> str:
    """A short hash that ignores dict and set order, class names and fields at their default."""
    return short_hash(ascii(_canonical(value)))


def short_hash(text: str) -> str:
    hasher = _SHORT_HASHER.copy()
    hasher.update(text.encode())
    return hasher.hexdigest()


def _canonical(value: Any) -> object:
    kind: Any = type(value)
    if kind in SCALARS:
        return value
    if kind is dict:
        pairs = []
        for key, item in value.items():
            name = ascii(key if type(key) is str else _canonical(key))
            pairs.append((name, item if type(item) in SCALARS else _canonical(item)))
        pairs.sort()
        return pairs
    if isinstance(value, list | tuple):
        return [item if type(item) in SCALARS else _canonical(item) for item in value]
    if (layout := _layout(kind)) is not None and not getattr(value, "__pydantic_extra__", None):
        return [
            (key, item if type(item) in SCALARS else _canonical(item))
            for key, name, default in layout
            if (item := getattr(value, name, None)) != default
        ]
    if isinstance(value, set | frozenset):
        return sorted(ascii(_canonical(item)) for item in value)
    if isinstance(value, Enum):
        return _canonical(value.value)
    if (fields := parts(value)) is not None:
        return _canonical(without_defaults(fields, _defaults(kind)))
    leaf = to_jsonable_python(value, bytes_mode="base64", fallback=lambda v: type(v).__name__)
    return _canonical(leaf)


def without_defaults(fields: Mapping[Any, Any], defaults: Mapping[str, Any]) -> dict[Any, Any]:
    return {k: v for k, v in fields.items() if k not in defaults or defaults[k] != v}


@lru_cache(maxsize=1024)
def _layout(kind: Any) -> list[tuple[str, str, Any]] | None:
    """A record class's fields in canonical order, worked out once: a value may hold thousands."""
    if not (defaults := _defaults(kind)) or getattr(kind, "__private_attributes__", None):
        return None
    return sorted((ascii(name), name, default) for name, default in defaults.items())


@lru_cache(maxsize=1024)
def _defaults(kind: Any) -> dict[str, Any]:
    fields: Mapping[str, Any] = {}
    if dataclasses.is_dataclass(kind):
        fields = {field.name: field for field in dataclasses.fields(kind)}
    elif issubclass(kind, pydantic.BaseModel):
        fields = kind.model_fields
    # Any other factory may read the clock, and a digest must not change with the day.
    return {
        name: field.default_factory()
        if field.default_factory in _EMPTY_FACTORIES
        else field.default
        for name, field in fields.items()
    }
