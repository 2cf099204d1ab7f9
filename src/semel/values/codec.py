"""Values as JSON, by their annotations. What would not come back as it went in is refused."""

import inspect
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import Any

from pydantic_core import (
    PydanticSerializationError,
    SchemaSerializer,
    SchemaValidator,
    ValidationError,
    from_json,
    to_json,
)
from typing_extensions import TypedDict

from semel import limits
from semel.errors import InvalidValueError, UnknownFieldError, UsageError
from semel.times import Duration
from semel.values import evolution, refusals, schemas
from semel.values.compare import SCALARS, differences, distortion
from semel.values.digests import short_hash
from semel.values.extent import check_extent, too_large
from semel.values.marks import NO_MARKS, Marks, Notes, Restorer, name_of, notes_of, survey
from semel.values.promises import NOT_PLAIN, Promise, judge, plain_copy
from semel.values.shapes import DEFAULTS, NO_DEFAULT, Form, Shape, Shapes
from semel.values.value import Value

_SCHEMAS_KEPT = 4096


class Codec:
    """Encodes and decodes the values of one annotation. `what` names the value in errors."""

    def __init__(self, annotation: Any) -> None:
        if isinstance(annotation, Duration):
            raise UsageError(
                f"{annotation!r:.80} is not a type. A time limit is given as timeout=."
            )
        self._annotation, self._schema = annotation, schemas.schema_of(annotation)
        self.shape = Shapes(self._schema).top
        self.records = _records_in(self.shape)
        for form in self.records:
            for holder in form.declared_by:
                evolution.check_changes(holder, form.fields)
        # A field that has not changed its name cannot be lost, whatever else has changed.
        self._type_id = short_hash(repr(_outline(self.shape, {})))[:12]
        self._notes = Notes("typed", self._type_id).text()
        self._has_changes = any(map(evolution.changes_in, self.records))
        self._has_factories = any(f.has_factory for r in self.records for f in r.fields.values())
        self._runs_users_code = any(
            each["type"] in schemas.FUNCTIONS or each.get("custom_init") or each.get("post_init")
            for each in schemas.walk(self._schema)
        )
        self._form_readers: dict[int, Any] = {}
        self._dump = _build(SchemaSerializer, schemas.for_writing(self._schema)).to_json

    @property
    def name(self) -> str:
        return inspect.formatannotation(self._annotation)

    def encode(self, value: Any, what: str) -> Value:
        """The value as it is stored, once it is known to come back as it is."""
        if (copy := plain_copy(value, self.shape)) is not NOT_PLAIN:  # Most values are these.
            return Value(
                to_json(value).decode(), "" if copy is value else self._notes, {self: copy}
            )
        if (promise := judge(value, self.shape)) is Promise.DOUBTFUL:
            check_extent(value, what)
        marks = None if promise is Promise.KEPT else survey(value, self.shape)
        json = self._write(value, what)
        notes = Notes("typed", self._type_id, marks).text() if marks else self._notes
        stored = Value(
            json, notes if marks or type(value) not in SCALARS or json[0] in "{[" else ""
        )
        try:
            copy = self._decode_own(json, marks, what)
        except InvalidValueError as error:
            is_json = self._runs_users_code or refusals.is_json(value)
            raise (error if is_json else refusals.unstorable(value, what, error)) from None
        if promise is Promise.DOUBTFUL and (found := distortion(value, copy)):
            raise refusals.distorted(what, found)
        stored.copies = {self: copy}
        return stored

    def _write(self, value: Any, what: str) -> str:
        try:
            data: bytes = self._dump((value,), round_trip=True, by_alias=False, warnings=False)
        except (PydanticSerializationError, ValueError) as error:
            raise refusals.unstorable(value, what, error) from None
        if len(data) - 2 > limits.VALUE_BYTES:
            raise too_large(what)
        return data[1:-1].decode()

    def decode(self, stored: Value, what: str) -> Any:
        """A value that nobody else holds. Raises `UnknownFieldError` rather than drop a field."""
        if stored.copies and self in stored.copies:
            return stored.copies.pop(self)
        return self.read(stored, what)[0]

    def read(self, stored: Value, what: str, *, may_drop: bool = False) -> tuple[Any, bool]:
        """Also says whether a default factory may have filled in a field that was not stored."""
        if stored.copies and self in stored.copies:
            return stored.copies.pop(self), False
        notes = notes_of(stored)
        if notes and notes.type_id == self._type_id:
            return self._decode_own(stored.json, notes.marks, what), False
        if notes is None and not (self._has_changes or self._has_factories):
            return self._validate(self._read_plain, stored.json, what), False
        origin, tree = notes and notes.origin, from_json(stored.json)
        marks = (notes and notes.marks) or NO_MARKS
        if origin in ("typed", "sent"):
            value = self._decode_tree(tree, marks, what, sent=origin == "sent")
        else:
            if self._has_changes:
                evolution.adapt(tree, marks, self.shape, omit=False)
            json, may_drop = _text_of(tree) if self._has_changes else stored.json, True
            reader = self._read_loose if origin == "loose" else self._read_plain
            value = self._validate(reader, json, what, by_alias=origin != "by_name")
            value = Restorer(lambda: tree, self._read_as, sent=True).restore(
                value, marks, self.shape
            )
        if may_drop and not self._has_factories:
            return value, False
        read = from_json(self._write(value, what))
        sent = marks if origin == "sent" else None
        if not may_drop and (fields := list(islice(evolution.lost(tree, read, sent), 5))):
            raise UnknownFieldError(
                f"{what} was stored with {', '.join(fields)}, which this code does not know and "
                "would drop. Serve it with code that does, or declare the change with "
                "@semel.renamed or @semel.dropped.",
                fields=fields,
            )
        is_typed = origin == "typed" or (sent is not None and sent.cls is not None)
        if is_typed and not self._runs_users_code and (field := evolution.retyped(tree, read)):
            raise InvalidValueError(
                f"{what} was stored with text at {field}, which this code would take for a number. "
                "Serve it with code that expects text, or convert it in a pydantic BeforeValidator."
            )
        return value, self._has_factories and any(evolution.lost(read, tree))

    def is_meant_for(self, payload: Value) -> bool:
        """Whether a payload was sent as a record that has the name of one that this reads."""
        notes = notes_of(payload)
        sent = notes and notes.origin == "sent" and notes.marks
        if sent and not sent.cls and sent.parts:  # Such as a list of them.
            sent, names = next(iter(sent.parts.values())), self.records
        else:
            names = list(self.shape.forms.values())
        return bool(sent and any(form.fields and name_of(form.cls) == sent.cls for form in names))

    def wrote(self, stored: Value) -> bool:
        notes = notes_of(stored)
        return notes is not None and notes.type_id == self._type_id

    def read_fresh(self, stored: Value, what: str) -> Any:
        """For JSON that has just come from outside, and so must pass every check."""
        return self._validate(self._read_fresh, stored.json, what)

    def same(self, one: Value, other: Value) -> bool:
        """Whether two stored values mean the same. One that does not fit equals no other."""
        try:
            values = () if one == other else (self.decode(one, ""), self.decode(other, ""))
        except InvalidValueError:
            return False
        return not values or next(differences(*values), None) is None

    def _decode_own(self, json: str, marks: Marks | None, what: str) -> Any:
        """What this very type wrote."""
        if marks is None:
            return self._validate(self._read_typed, json, what)
        if not self._runs_users_code:
            try:
                copy = self._validate(self._read_typed, json, what)
            except InvalidValueError:  # A default need not be valid, as in `count: int = None`.
                pass
            else:
                restorer = Restorer(cache(lambda: from_json(json)), self._read_as, sent=False)
                return restorer.restore(copy, marks, self.shape)
        return self._decode_tree(from_json(json), marks, what, sent=False)

    def _decode_tree(self, tree: Any, marks: Marks, what: str, *, sent: bool) -> Any:
        evolution.adapt(tree, marks, self.shape, omit=True)
        copy = self._validate(self._read_typed, _text_of(tree), what)
        return Restorer(lambda: tree, self._read_as, sent).restore(copy, marks, self.shape)

    def _validate(self, read: Any, json: str, what: str, *, by_alias: bool = True) -> Any:
        try:
            return read(f"[{json}]", by_name=True, by_alias=by_alias)[0]
        except ValidationError as error:
            raise refusals.misfit(what, error) from None
        except Exception as error:  # A validator may raise anything at the wrong shape.
            problem = f"{what} is refused by a validator, with {type(error).__name__}."
            raise InvalidValueError(problem) from error

    def _read_as(self, wanted: Any, tree: Any) -> Any:
        if not isinstance(wanted, Form):
            read = codec_for(wanted)._read_typed
        elif (read := self._form_readers.get(id(wanted))) is None:
            read = _typed_reader(schemas.narrowed(self._schema, wanted.schemas))
            self._form_readers[id(wanted)] = read
        try:
            return self._validate(read, _text_of(tree), "")
        except InvalidValueError as error:
            raise ValueError from error

    @cached_property
    def _read_typed(self) -> Any:
        return _typed_reader(self._schema)

    @cached_property
    def _read_loose(self) -> Any:
        schema = schemas.for_stored(schemas.for_writing(self._schema))
        return _build(SchemaValidator, schema).validate_json

    @cached_property
    def _read_plain(self) -> Any:
        return _build(SchemaValidator, schemas.for_stored(self._schema)).validate_json

    @cached_property
    def _read_fresh(self) -> Any:
        return _build(SchemaValidator, self._schema).validate_json


def _build(kind: Any, schema: schemas.Schema) -> Any:
    """A model's ready-made validator would know nothing of the changes to its schema."""
    return kind(schema, schemas.LOSSLESS, _use_prebuilt=False)


def _typed_reader(schema: schemas.Schema) -> Any:
    schema = schemas.for_stored(schemas.by_name(schemas.for_writing(schema)))
    return _build(SchemaValidator, schema).validate_json


def _text_of(tree: Any) -> str:
    return to_json(tree).decode()


def _parts_of(form: Form) -> list[tuple[str, Shape]]:
    named = [(name, field.shape) for name, field in form.fields.items()]
    return named or [("", shape) for shape in form.positions or [form.root or form.items]]


def _records_in(top: Shape) -> list[Form]:
    shapes, records = [top], {}
    for shape in shapes:
        for form in () if shape.is_open else shape.forms.values():
            if form.fields:
                records[id(form)] = form
            shapes += [inner for _, inner in _parts_of(form) if inner not in shapes]
    return list(records.values())


def _outline(shape: Shape, seen: dict[Shape, int]) -> object:
    if shape in seen or shape.is_open:
        return seen.get(shape)
    seen[shape] = len(seen)
    return [
        (
            form.cls.__qualname__,
            [field.default is NO_DEFAULT for field in form.fields.values()],
            [(name, _outline(inner, seen)) for name, inner in _parts_of(form)],
        )
        for form in shape.forms.values()
    ]


def codec_for(annotation: Any) -> Codec:
    try:
        # Unions that differ only in order are equal, yet decode differently.
        hash(annotation)
    except TypeError:
        return Codec(annotation)
    return _cached_codec(annotation, repr(annotation))


def can_store(annotation: Any) -> bool:
    try:
        return bool(codec_for(annotation))
    except UsageError:
        return False


@lru_cache(maxsize=_SCHEMAS_KEPT)
def _cached_codec(annotation: Any, spelling: str) -> Codec:
    return Codec(annotation)


def codec_for_fields(
    fields: Mapping[str, Any], declared_by: Any, defaults: Mapping[str, Any] | None = None
) -> Codec:
    """A codec for dicts that hold any of the annotated fields of a function or an entity."""
    changes = evolution.changes_of(declared_by)
    if changes or defaults:
        return Codec(_record(fields, declared_by.__name__, changes, defaults or {}))
    try:  # A closure's step is declared anew in each run.
        return _cached_fields(tuple(fields.items()), repr(fields))
    except TypeError:
        return Codec(_record(fields, "Fields", {}, {}))


@lru_cache(maxsize=_SCHEMAS_KEPT)
def _cached_fields(fields: tuple[tuple[str, Any], ...], spelling: str) -> Codec:
    return Codec(_record(dict(fields), "Fields", {}, {}))


def _record(fields: Mapping[str, Any], name: str, changes: Any, defaults: Any) -> Any:
    record = TypedDict(name, dict(fields), total=False)  # type: ignore[misc]  # noqa: UP013
    setattr(record, evolution.CHANGES, changes)
    setattr(record, DEFAULTS, defaults)
    return record
