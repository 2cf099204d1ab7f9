"""What an annotation admits at each place in a value, worked out once from pydantic's schema."""

from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import PosixPath, PurePosixPath
from types import NoneType
from typing import Any, NamedTuple, cast
from uuid import UUID

from semel.values.compare import SCALARS, is_record
from semel.values.schemas import FUNCTIONS, Schema, fields_of, keeps_extras, schema_of

SEQUENCES = (list, tuple, set, frozenset, deque)
NO_DEFAULT: Any = object()
FORMER_NAMES = "__semel_former_names__"
DEFAULTS = "__semel_defaults__"
"""Gives a TypedDict's fields defaults, as those of an entity's state have."""

_CLASSES: dict[str, type] = {
    **{kind.__name__.lower(): kind for kind in (bool, int, float, str, bytes, complex, *SEQUENCES)},
    **{kind.__name__.lower(): kind for kind in (date, time, datetime, timedelta, Decimal, UUID)},
    "none": NoneType,
    "fraction": Fraction,
    "generator": list,
    "typed-dict": dict,
    "dict": dict,
    "ordered-dict": OrderedDict,
    "counter": Counter,
}
_NATIVE = {*SCALARS, list, dict}
STANDARD = {*_CLASSES.values(), defaultdict, PosixPath, PurePosixPath}
"""The classes that may stand where there is no annotation."""
_ANY: Schema = {"type": "any"}
_NO_CONSTRAINTS = {"type", "metadata", "items_schema", "keys_schema", "values_schema"}
_CONSTANT_FACTORIES = (list, dict, set, frozenset, tuple, str, int, float, bool)
_CHANGE_TEXT = ("strip_whitespace", "to_lower", "to_upper")
_UNSURE_IF_SET = ("serialization", "custom_init", "post_init", "root_model", *_CHANGE_TEXT)


class Field(NamedTuple):
    shape: "Shape"
    default: Any
    """`NO_DEFAULT` unless it is the same each time."""
    has_factory: bool
    """Its default is made anew each time, as an id or a timestamp is."""
    is_tag: bool


@dataclass(slots=True)
class Form:
    """One class at one place, and the shapes of its parts."""

    cls: type
    items: "Shape"
    keys: "Shape"
    schemas: list[Schema]
    """What admits the class here, other than `Any`."""
    positions: "list[Shape]" = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    declared_by: list[type] = field(default_factory=list)
    """The model, dataclass or TypedDict that has these fields."""
    root: "Shape | None" = None
    field_shapes: "dict[Any, Shape]" = field(default_factory=dict)

    def part(self, key: str) -> "Shape":
        if key in self.fields:
            return self.fields[key].shape
        if self.positions and key.isdecimal():
            return self.positions[min(int(key), len(self.positions) - 1)]
        return self.items


class _Leaf(NamedTuple):
    cls: type
    schema: Schema
    sure: bool
    """No code of the user's has a say in how it is written or read."""
    alone: bool = True
    """JSON cannot lead to another class here."""


class Shape:
    def __init__(self, shapes: "Shapes", schemas: tuple[Schema, ...]) -> None:
        self._shapes, self._schemas = shapes, schemas

    @cached_property
    def _leaves(self) -> list[_Leaf]:
        choices = [list(self._shapes.leaves(schema)) for schema in self._schemas]
        return list(_among(choices))

    @cached_property
    def is_open(self) -> bool:
        return any(leaf.schema is _ANY for leaf in self._leaves)

    @cached_property
    def forms(self) -> dict[type, Form]:
        schemas = defaultdict(list)
        for leaf in self._leaves:
            schemas[leaf.cls].append(leaf.schema)
        return {cls: self._shapes.form(cls, alike) for cls, alike in schemas.items()}

    @cached_property
    def plain(self) -> frozenset[type]:
        """The classes that JSON leads back to."""
        return frozenset(self.forms) - {leaf.cls for leaf in self._leaves if not leaf.alone}

    @cached_property
    def plain_scalars(self) -> frozenset[type]:
        return self.plain & SCALARS

    @cached_property
    def sure(self) -> frozenset[type]:
        """Of those, the ones that come back as they were if their parts do."""
        return self.plain - {leaf.cls for leaf in self._leaves if not leaf.sure}

    @cached_property
    def unchecked(self) -> frozenset[type]:
        """JSON's own classes, where nothing is asked of them but that their parts are valid."""
        checked = {leaf.cls for leaf in self._leaves if not _asks_nothing(leaf.schema)}
        return (self.sure & _NATIVE) - checked

    @cached_property
    def written_forms(self) -> list[Form]:
        """As the JSON shows them, where a root model is only its root."""
        forms = self.forms.values()
        return [
            each for form in forms for each in (form.root.written_forms if form.root else [form])
        ]

    @cached_property
    def record_classes(self) -> tuple[type, ...]:
        return tuple(cls for cls, form in self.forms.items() if form.fields and is_record(cls))

    def class_named(self, name: str) -> type | None:
        """Among the classes that are admitted here, and their subclasses. Any may have moved."""
        bare = name.rpartition(":")[2]

        def has_name(cls: type) -> bool:
            return bare == cls.__qualname__ or bare in vars(cls).get(FORMER_NAMES, ())

        admitted = [cls for cls in self.forms if has_name(cls)]
        if admitted and name == bare:
            return admitted[0]
        derived = (cls for base in self.record_classes for cls in subclasses(base))
        found = list(dict.fromkeys([*filter(has_name, derived), *admitted]))
        exact = [cls for cls in found if full_name(cls) == name]
        return (exact or found)[-1] if exact or len(found) == 1 else None

    def form_for(self, kind: type) -> Form:
        """A tuple may stand for a list, and an `OrderedDict` for a dict."""
        if kind in self.forms:
            return self.forms[kind]
        if issubclass(kind, self.record_classes):
            return _own_form(cast(Hashable, kind))
        family: Any = Mapping if issubclass(kind, Mapping) else SEQUENCES
        alike = (f for f in self.forms.values() if issubclass(f.cls, family))
        found = next(alike, None) if issubclass(kind, family) else None
        return found or self._shapes.of(_ANY).forms[list]


class Shapes:
    """Those of one annotation. They are made on demand, as a type may hold itself."""

    def __init__(self, schema: Schema) -> None:
        self._definitions = {each["ref"]: each for each in schema.get("definitions", ())}
        self._made: dict[tuple[int, ...], Shape] = {}
        self.top = self.of(schema).forms[tuple].positions[0]

    def of(self, *schemas: Schema) -> Shape:
        by_id = {id(schema): schema for schema in schemas or [_ANY]}
        if (key := tuple(by_id)) not in self._made:
            self._made[key] = Shape(self, tuple(by_id.values()))
        return self._made[key]

    def leaves(self, schema: Schema) -> Iterator[_Leaf]:
        changes = schema["type"] in FUNCTIONS or any(map(schema.get, _UNSURE_IF_SET))
        for leaf in self._leaves_under(schema):
            yield leaf._replace(sure=False) if changes else leaf

    def _leaves_under(self, schema: Schema) -> Iterator[_Leaf]:
        match kind := schema["type"]:
            case "any":
                yield from (_Leaf(cls, _ANY, True, cls in _NATIVE) for cls in STANDARD)
            case "definition-ref":
                yield from self.leaves(self._definitions[schema["schema_ref"]])
            case "nullable":
                yield _Leaf(NoneType, {"type": "none"}, True)
                yield from self.leaves(schema["schema"])
            case "union":
                choices = (c[0] if isinstance(c, tuple) else c for c in schema["choices"])
                yield from _among([list(self.leaves(choice)) for choice in choices])
            case "tagged-union":
                by_field = not callable(schema["discriminator"])
                for choice in {id(c): c for c in schema["choices"].values()}.values():
                    yield from (leaf._replace(alone=by_field) for leaf in self.leaves(choice))
            case "json-or-python" | "lax-or-strict" | "chain":
                inner = schema.get("json_schema") or schema.get("lax_schema") or schema["steps"][0]
                yield from (leaf._replace(sure=False) for leaf in self.leaves(inner))
            case "literal":
                for cls in dict.fromkeys(map(type, schema["expected"])):
                    yield _Leaf(cls, schema, cls in SCALARS)
            case "enum":
                is_plain = all(type(member.value) in SCALARS for member in schema["members"])
                yield _Leaf(schema["cls"], schema, is_plain)
            case "model" | "dataclass" | "named-tuple" | "typed-dict":
                yield _Leaf(_CLASSES.get(kind) or schema["cls"], schema, _is_plain_record(schema))
            case "is-instance":
                yield _Leaf(schema["cls"], schema, False)
            case _ if kind in _CLASSES:
                yield _Leaf(_CLASSES[kind], schema, True)
            case _ if "schema" in schema:
                yield from (
                    leaf._replace(sure=leaf.sure and kind != "json")
                    for leaf in self.leaves(schema["schema"])
                )

    def form(self, cls: type, schemas: list[Schema]) -> Form:
        def all_of(*keys: str) -> list[Any]:
            return [schema[key] for schema in schemas for key in keys if key in schema]

        items = [each for held in all_of("items_schema", "values_schema") for each in _listed(held)]
        items += [_ANY] if items and any(schema is _ANY for schema in schemas) else []
        declared = [schema for schema in schemas if schema is not _ANY]
        form = Form(cls, self.of(*items), self.of(*all_of("keys_schema")), declared)
        first = schemas[0]
        if first.get("root_model"):
            form.root = self.of(first["schema"])
        elif first["type"] == "named-tuple":
            form.positions = [self.of(each["schema"]) for each in first["fields"]]
        elif first["type"] == "tuple" and len(schemas) == 1:
            form.positions = list(map(self.of, first.get("items_schema", ())))
        elif records := [schema for schema in schemas if "cls" in schema and fields_of(schema)]:
            form.declared_by = [schema["cls"] for schema in records]
            named = defaultdict(list)
            for name, each in (pair for schema in records for pair in fields_of(schema).items()):
                named[name].append(each["schema"])
            defaults = getattr(records[0]["cls"], DEFAULTS, {})
            form.fields = {
                n: self._field(of, defaults.get(n, NO_DEFAULT)) for n, of in named.items()
            }
            form.field_shapes = {name: each.shape for name, each in form.fields.items()}
        return form

    def _field(self, schemas: list[Schema], default: Any) -> Field:
        schema, factory = schemas[0], schemas[0].get("default_factory")
        default = factory() if factory in _CONSTANT_FACTORIES else schema.get("default", default)
        is_tag = schema.get("schema", schema)["type"] == "literal"
        return Field(self.of(*schemas), default, bool(factory) and default is NO_DEFAULT, is_tag)


@lru_cache(maxsize=1024)
def _own_form(kind: Any) -> Form:
    return Shapes(schema_of(kind)).top.forms[kind]


def name_of(kind: type) -> str:
    """The module is left out where the annotation has the class, so that it may be moved."""
    return kind.__qualname__ if kind in STANDARD or is_record(kind) else full_name(kind)


def full_name(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"


def subclasses(base: type) -> Iterator[type]:
    kind: type
    for kind in type.__subclasses__(base):
        yield kind
        yield from subclasses(kind)


def _among(choices: list[list[_Leaf]]) -> Iterator[_Leaf]:
    """pydantic tells JSON's own scalars apart, and may confuse anything else."""
    classes = [leaf.cls for choice in choices for leaf in choice if leaf.cls is not NoneType]
    are_sure = all(leaf.sure for choice in choices for leaf in choice)
    distinct = len(choices) == 1 or (are_sure and SCALARS.issuperset(classes))
    for leaf in (leaf for choice in choices for leaf in choice):
        yield leaf if distinct or leaf.cls is NoneType else leaf._replace(alone=False)


def _asks_nothing(schema: Schema) -> bool:
    if schema["type"] == "typed-dict":  # A call's arguments are in order, and none is required.
        return getattr(schema["cls"], DEFAULTS, None) == {}
    keys = schema.get("keys_schema", _ANY)
    return keys["type"] in ("any", "str") and {*schema, *keys} <= _NO_CONSTRAINTS


def _is_plain_record(schema: Schema) -> bool:
    config, fields = schema.get("config", {}), fields_of(schema).values()
    inner = schema.get("schema", schema)
    return not (
        inner["type"] in FUNCTIONS
        or keeps_extras(schema)
        or any(config.get(f"str_{change}") for change in _CHANGE_TEXT)
        or any(f.get("serialization_exclude") or "serialization_exclude_if" in f for f in fields)
        or not all(f.get("init", True) and not f.get("init_only") for f in fields)
    )


def _listed(held: Any) -> list[Schema]:
    return held if isinstance(held, list) else [held]
