"""Draws an annotation, with a way to make its values. It knows nothing of semel."""

import dataclasses
import itertools
import math
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from enum import Enum, IntEnum, StrEnum
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar, Union
from uuid import UUID, uuid4
from zoneinfo import ZoneInfo

import pydantic
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict

T = TypeVar("T")
_numbers = itertools.count()


class Kind(NamedTuple):
    annotation: Any
    make: Callable[[], Any]
    hashable: bool = False
    odd: frozenset[str] = frozenset()
    """If any: it may be refused, with one of these words in the remedy."""
    needs_annotation: bool = False
    """A payload has none, and is what its receiver's annotation makes of it."""


class Colour(Enum):
    RED, BLUE = "red", 2


class Paper(Enum):
    A4, A5 = (210, 297), (148, 210)


class Level(IntEnum):
    LOW, HIGH = 1, 2


class Mood(StrEnum):
    GLAD, SAD = "glad", "sad"


class Money:
    """Not a type that pydantic knows, and its `==` looks at only one of its parts."""

    def __init__(self, cents, currency):
        self.cents, self.currency = cents, currency

    def __eq__(self, other):
        return isinstance(other, Money) and self.cents == other.cents

    def __repr__(self):
        return f"Money({self.cents}, {self.currency})"


def _money(given):
    if isinstance(given, list) and [type(part) for part in given] == [int, str]:
        return Money(*given)
    if isinstance(given, Money):
        return given
    raise ValueError("not money")


class Box(pydantic.BaseModel, Generic[T]):
    held: T


_PARIS = ZoneInfo("Europe/Paris")
_ZONES = [None, UTC, _PARIS, timezone(timedelta(hours=-3, minutes=-30)), ZoneInfo("Asia/Tokyo")]
_ZONES += [timezone(timedelta(hours=1), "CET")]
_LEAVES = [
    (int, [0, -1, 7, 2**70]),
    (str, ["", "1", "null", "é 🧾", "2025-01-01", "abcd", 'a"\\\n\0']),
    (float, [0.0, -0.0, 1.5, 1e300, math.inf]),
    (bool, [True, False]),
    (bytes, [b"", b"ab", b"\xff\x00"]),
    (Decimal, [Decimal("1"), Decimal("1.10"), Decimal("1E+3")]),
    (UUID, [UUID(int=7)]),
    (date, [date(2024, 2, 29)]),
    (time, [time(1, 2, 3), time(23, 59, tzinfo=UTC)]),
    (timedelta, [timedelta(0), timedelta(days=-1, microseconds=1)]),
    (
        datetime,
        [datetime(2025, 10, 26, 2, 30, tzinfo=z, fold=f) for z in _ZONES for f in (0, 0, 1)],
    ),
    (Path, [Path("a/b.csv")]),
    *((kind, list(kind)) for kind in (Colour, Paper, Level, Mood)),
    (Literal["a", "b"], ["a", "b"]),
    (Literal[1, 2], [1, 2]),
]
_LOOSE = [
    # What type checkers accept under an annotation, though it is not of exactly that class.
    (float, [1, True]),
    (int, [True, Level.HIGH]),
    (str, [Mood.GLAD]),
    (Sequence[int], [(1, 2), [3]]),
    (Mapping[str, int], [OrderedDict(b=1, a=2), defaultdict(int, a=1)]),
    (
        Any,
        [
            None,
            1,
            "a",
            [1, {"b": (2, 3.0)}],
            {1, 2},
            Decimal("1.5"),
            UUID(int=1),
            b"\xff",
            Mood.SAD,
        ],
    ),
    (Any, [datetime(2025, 1, 1, tzinfo=_PARIS), {"at": date(2025, 1, 1)}]),
]
_KEYS = [_LEAVES[n] for n in (0, 1, 6, 7, 15, 17)] + [(tuple[int, str], [(1, "a"), (2, ",")])]
_MONEY = Annotated[
    Money,
    pydantic.PlainValidator(_money),
    pydantic.PlainSerializer(lambda m: [m.cents, m.currency]),
]


class Grammar:
    def __init__(self, random):
        self._random = random

    def kind(self, depth=3):
        random = self._random
        if depth == 0 or random.random() < 0.15:
            return self._leaf()
        shapes = [self._model] * 4 + [self._dataclass, self._union] * 2
        shapes += [
            self._sequence,
            self._mapping,
            self._typed_dict,
            self._named_tuple,
            self._generic,
        ]
        return random.choice(shapes)(depth - 1)

    def _leaf(self):
        chance = self._random.random()
        if chance < 0.03:
            return Kind(_MONEY, lambda: Money(5, self._random.choice("¥$")), needs_annotation=True)
        if chance < 0.04:
            return Kind(
                pydantic.SecretStr, lambda: pydantic.SecretStr("x"), odd=frozenset({"secret"})
            )
        annotation, values = self._random.choice(_LOOSE if chance < 0.16 else _LEAVES)
        is_loose = chance < 0.16
        return Kind(
            annotation, lambda: self._random.choice(values), not is_loose, needs_annotation=is_loose
        )

    def _some(self, kind):
        return [kind.make() for _ in range(self._random.choice([0, 1, 1, 2, 2, 3, 3, 9]))]

    def _sequence(self, depth):
        item, other = self.kind(depth), self._leaf()
        cls = self._random.choice(
            [list, list, tuple, deque, None, *[set, frozenset] * item.hashable]
        )
        if cls is None:
            pair = tuple[item.annotation, other.annotation]
            return _of([item, other], pair, lambda: (item.make(), other.make()))
        annotation = tuple[item.annotation, ...] if cls is tuple else cls[item.annotation]
        return _of([item], annotation, lambda: cls(self._some(item)))

    def _mapping(self, depth):
        (key, keys), item = self._random.choice(_KEYS), self.kind(depth)
        return _of(
            [item],
            dict[key, item.annotation],
            lambda: {self._random.choice(keys): each for each in self._some(item)},
        )._replace(odd=item.odd | ({"list of pairs"} if key == tuple[int, str] else set()))

    def _union(self, depth):
        kinds = [self.kind(depth), self.kind(depth), Kind(None, lambda: None, True)]
        kinds = kinds[self._random.randrange(2) : self._random.randint(2, 3) + 1]
        annotation = _union_of(*(kind.annotation for kind in kinds))
        union = _of(kinds, annotation, lambda: self._random.choice(kinds).make())
        # Two members may be written alike.
        hashable = all(kind.hashable for kind in kinds)
        return union._replace(hashable=hashable, odd=union.odd | {"If a union admits both"})

    def _fields(self, depth):
        names = self._random.sample(
            ["the_id", "name", "unit_price", "note"], self._random.randint(1, 3)
        )
        return {name: self.kind(self._random.randint(0, depth)) for name in names}

    def _given(self, fields, optional):
        chosen = [name for name in fields if name not in optional or self._random.random() < 0.5]
        return {name: fields[name].make() for name in self._random.sample(chosen, len(chosen))}

    def _default(self, kind, field):
        """A constant, an empty list to append to, or one that differs each time."""
        match self._random.randrange(6):
            case 0:
                value = kind.make()
                return kind, field(default_factory=lambda: value)
            case 1 if kind.hashable:
                return kind, field(default=kind.make())
            case 2:
                return Kind(UUID, uuid4, True), field(default_factory=uuid4)
            case 3:
                return Kind(list[int], lambda: [1]), field(default_factory=list)
        return kind, None

    def _model(self, depth):
        random, fields, declared = self._random, self._fields(depth), {}
        for name, kind in fields.items():
            fields[name], default = self._default(kind, pydantic.Field)
            declared[name] = (fields[name].annotation, ... if default is None else default)
        optional = [name for name, (_, default) in declared.items() if default is not ...]
        namespace, config, odd = {}, {"arbitrary_types_allowed": True}, set()
        match trait := random.choice(
            [*[None] * 8, "alias", "eq", "check", "extra", "private", "sub"]
        ):
            case "alias":
                config |= {"alias_generator": to_camel, "validate_by_name": True}
            case "eq":
                namespace["__eq__"] = lambda self, other: type(self) is type(other)
            case "check":
                namespace["check"] = pydantic.model_validator(mode="after")(lambda self: self)
            case "extra":
                config["extra"] = random.choice(["allow", "forbid"])
            case "private":
                namespace["_seen"], odd = pydantic.PrivateAttr(0), {"private"}
        base = type("Base", (pydantic.BaseModel,), {"model_config": config, **namespace})
        cls = made = pydantic.create_model(_name("Model"), __base__=base, **declared)
        if trait == "sub":
            made = pydantic.create_model(_name("Sub"), __base__=cls, more=(int, 1))

        def make():
            extra = {"other": [1, "a"]} if config.get("extra") == "allow" else {}
            model = _construct(made, self._given(fields, optional) | extra)
            if trait == "private":
                model._seen = random.randrange(2)
            return self._appended_to(model, fields)

        kind = _of(fields.values(), cls, make)
        return kind._replace(odd=kind.odd | odd, needs_annotation=False)

    def _appended_to(self, record, fields):
        for name, kind in fields.items():
            if kind.annotation == list[int] and self._random.random() < 0.3:
                getattr(record, name).append(9)
        return record

    def _dataclass(self, depth):
        fields, declared = self._fields(depth), []
        for name, kind in fields.items():
            compare = self._random.random() < 0.7

            def field(compare=compare, **default):
                return dataclasses.field(compare=compare, **default)

            fields[name], default = self._default(kind, field)
            declared.append((name, fields[name].annotation, default or field()))
        missing = dataclasses.MISSING
        optional = [n for n, _, f in declared if not (f.default is missing is f.default_factory)]
        options = {name: self._random.random() < 0.3 for name in ("frozen", "slots")}
        cls = dataclasses.make_dataclass(_name("Data"), declared, kw_only=True, **options)
        make = lambda: self._appended_to(cls(**self._given(fields, optional)), fields)  # noqa: E731
        hashable = options["frozen"] and all(kind.hashable for kind in fields.values())
        return _of(fields.values(), cls, make)._replace(hashable=hashable, needs_annotation=False)

    def _typed_dict(self, depth):
        fields, total = self._fields(depth), self._random.random() < 0.5
        cls = TypedDict(_name("Dict"), {n: k.annotation for n, k in fields.items()}, total=total)
        return _of(fields.values(), cls, lambda: self._given(fields, () if total else fields))

    def _named_tuple(self, depth):
        fields = self._fields(depth)
        cls = NamedTuple(_name("Tuple"), [(name, kind.annotation) for name, kind in fields.items()])
        return _of(fields.values(), cls, lambda: cls(**self._given(fields, ())))

    def _generic(self, depth):
        item = self.kind(depth)
        if item.annotation is _MONEY or self._random.random() < 0.5:
            cls = pydantic.RootModel[item.annotation]
            return _of([item], cls, lambda: cls.model_construct(item.make()))
        cls = Box[item.annotation]
        return _of([item], cls, lambda: _construct(cls, {"held": item.make()}))


def _construct(cls, given):
    """Validation would turn the values into what is easy to store."""
    return cls.model_construct(set(given), **given)


def _union_of(*annotations):
    return Union[annotations]  # noqa: UP007


def _name(stem):
    return f"{stem}{next(_numbers)}"


def _of(kinds, annotation, make):
    odd = frozenset().union(*(kind.odd for kind in kinds))
    return Kind(annotation, make, False, odd, any(kind.needs_annotation for kind in kinds))
