"""The digests by which format 1 matched arguments. They were made from the objects themselves."""

import dataclasses
from collections import deque
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from typing import Any

import pydantic
from pydantic_core import to_jsonable_python

from semel.values.compare import SCALARS, parts
from semel.values.digests import short_hash

_EMPTY_FACTORIES = (list, dict, set, frozenset, tuple, str)


def digest(value: Any) -> str:
    """A short hash that ignores dict and set order, class names and fields at their default."""
    return short_hash(ascii(_canonical(value)))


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
    if not isinstance(value, deque) and (fields := parts(value)) is not None:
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
