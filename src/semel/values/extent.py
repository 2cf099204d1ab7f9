"""Refuses a value that is plainly too large before it is encoded: parts that are shared multiply.

The walk takes all parts of one class at a time, so that the loops over a long list run in C.
"""

from collections import deque
from collections.abc import Collection
from itertools import chain, compress, repeat
from operator import is_
from typing import Any

from semel import limits
from semel.errors import LimitError
from semel.values.compare import SCALARS, parts_reader

_SEQUENCES = (list, tuple, set, frozenset, deque)
_FIXED_SIZE = SCALARS - {str}


def check_extent(value: Any, what: str) -> None:
    level, least_bytes = [value], 0
    for depth in range(limits.VALUE_LEVELS + 1):
        below: list[Any] = []
        kinds = list(map(type, level))
        for kind in set(kinds) - _FIXED_SIZE:
            alike = list(compress(level, map(is_, kinds, repeat(kind))))
            is_text = kind is str or kind is bytes
            containers = () if is_text else _containers(kind, alike)
            # A part takes a digit and a comma at the least.
            least_bytes += sum(map(len, alike)) if is_text else 2 * sum(map(len, containers))
            if least_bytes > limits.VALUE_BYTES:
                raise too_large(what)
            if containers and depth == limits.VALUE_LEVELS:
                raise too_deep(what)
            below += chain.from_iterable(containers)
        if not (level := below):
            return


def _containers(kind: Any, values: list[Any]) -> list[Collection[Any]]:
    """What holds the parts of these values of one class."""
    if issubclass(kind, _SEQUENCES):
        return values
    if kind is dict:
        return [*values, *map(dict.values, values)]
    if hasattr(kind, "__pydantic_fields_set__"):
        return [vars(model).values() for model in values]
    read = parts_reader(kind)
    return [] if read is None else [read(value).values() for value in values]


def too_large(what: str) -> LimitError:
    return LimitError(
        f"{what} takes more than 16 MiB as JSON, or holds itself. "
        "Store it elsewhere, and pass a reference."
    )


def too_deep(what: str) -> LimitError:
    return LimitError(
        f"{what} is nested more than {limits.VALUE_LEVELS} levels deep, or holds itself. "
        "Flatten it."
    )
