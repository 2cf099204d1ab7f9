"""Says cheaply whether a value is just what its shape promises to bring back.

The walk takes all parts at one place together, so that the loops over a long list run in C.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from datetime import datetime, time
from enum import Enum, auto
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any
from uuid import UUID

from semel import limits
from semel.values.compare import SCALARS, fields_set, is_model, zone_of
from semel.values.shapes import NO_DEFAULT, SEQUENCES, Form, Shape

_Column = tuple[list[Any], Shape]
NOT_PLAIN: Any = object()
_FEW_PARTS, _LONGEST, _LARGEST = 16, 2048, 2**64


class Promise(Enum):
    KEPT = auto()
    KEPT_WITH_MARKS = auto()
    DOUBTFUL = auto()
    """It may need marks, come back changed, or be past a limit."""


class _Doubt(Exception):
    pass


def plain_copy(value: Any, shape: Shape, levels: int = 3) -> Any:
    """A copy of a little JSON that no validator would check or change, and else `NOT_PLAIN`."""
    kind = type(value)
    if kind not in shape.unchecked:
        return NOT_PLAIN
    if kind is int:
        return value if -_LARGEST < value < _LARGEST else NOT_PLAIN
    if kind is str:  # Other text may hold a lone surrogate.
        return value if len(value) < _LONGEST and value.isascii() else NOT_PLAIN
    if kind is not dict and kind is not list:
        return value
    if not levels or len(value) > _FEW_PARTS:
        return NOT_PLAIN
    form, copy = shape.forms[kind], value.copy()
    shapes, others = form.field_shapes, form.items
    for key, part in value.items() if kind is dict else enumerate(value):
        if (
            kind is dict
            and key not in shapes
            and (shapes or type(key) is not str or not key.isascii())
        ):
            return NOT_PLAIN
        if (inner := plain_copy(part, shapes.get(key, others), levels - 1)) is not part:
            if inner is NOT_PLAIN:
                return inner
            copy[key] = inner
    return copy


def judge(value: Any, shape: Shape) -> Promise:
    return judge_all([value], shape)


def judge_all(values: list[Any], shape: Shape) -> Promise:
    walk = _Walk()
    columns = [(values, shape)]
    try:
        for _ in range(limits.VALUE_LEVELS):
            if not (columns := [below for column in columns for below in walk.under(*column)]):
                return Promise.KEPT_WITH_MARKS if walk.needs_marks else Promise.KEPT
    except (_Doubt, UnicodeError, AttributeError, IndexError):  # The last two: a part is missing.
        pass
    return Promise.DOUBTFUL


class _Walk:
    needs_marks, _least_bytes = False, 0

    def under(self, values: list[Any], shape: Shape) -> Iterator[_Column]:
        kinds = set(map(type, values))
        _require(kinds <= shape.sure)
        for kind in kinds:
            if kind in SCALARS and kind is not str:
                continue
            alike: list[Any] = (
                values if len(kinds) == 1 else [each for each in values if type(each) is kind]
            )
            form = shape.forms[kind]
            if kind is str or kind is bytes:
                self._count(alike)
            elif kind is datetime or kind is time:
                for moment in {(id(each.tzinfo), each.fold): each for each in alike}.values():
                    _require(not (any(zone_of(moment)) or moment.fold))
            elif form.fields:
                yield from self._records(alike, form)
            elif issubclass(kind, Mapping):
                self._count(alike)
                keys = list(chain.from_iterable(alike))
                _require(_are_plain_keys(set(map(type, keys)), form.keys))
                if keys and type(keys[0]) is str:  # pydantic would replace a lone surrogate.
                    "".join(keys).encode()
                yield keys, form.keys
                yield list(chain.from_iterable(each.values() for each in alike)), form.items
            elif issubclass(kind, SEQUENCES):
                yield from self._sequences(alike, form)

    def _count(self, sized: list[Any]) -> None:
        """Before going into them, since parts that are shared multiply."""
        self._least_bytes += sum(map(len, sized))
        _require(self._least_bytes < limits.VALUE_BYTES // 2)

    def _sequences(self, alike: list[Any], form: Form) -> Iterator[_Column]:
        self._count(alike)
        self.needs_marks |= issubclass(form.cls, set | frozenset | deque)
        if len(form.positions) > 1:
            _require(set(map(len, alike)) == {len(form.positions)})
            yield from ((list(map(itemgetter(i), alike)), s) for i, s in enumerate(form.positions))
        elif items := list(chain.from_iterable(alike)):
            yield items, form.part("0")

    def _records(self, alike: list[Any], form: Form) -> Iterator[_Column]:
        fields, in_all = form.fields, len(form.fields) * len(alike)
        self._least_bytes += in_all
        _require(self._least_bytes < limits.VALUE_BYTES // 2)
        if any(f.default is not NO_DEFAULT or f.has_factory for f in fields.values()):
            are_set = is_model(form.cls) and sum(map(len, map(fields_set, alike))) == in_all
            self.needs_marks |= not are_set
        if form.cls is dict:
            for keys in set(map(tuple, alike)):
                _require(keys == tuple(name for name in fields if name in keys))
            for name, field in fields.items():
                if column := [each[name] for each in alike if name in each]:
                    yield column, field.shape
            return
        if hasattr(alike[0], "__dict__") and not is_model(form.cls):  # A model takes no others.
            _require(sum(map(len, map(vars, alike))) == in_all)
        yield from ((list(map(attrgetter(name), alike)), f.shape) for name, f in fields.items())


def _are_plain_keys(kinds: set[type], shape: Shape) -> bool:
    """JSON's keys are text, which leads back to a class only if no other is admitted."""
    if shape.is_open:
        return kinds <= {str}
    return len(shape.forms) == 1 and kinds <= {str, int, UUID}


def _require(condition: bool) -> None:
    if not condition:
        raise _Doubt
