"""Values as JSON, by their annotations. What would not come back as it went in is refused."""

import inspect
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import Any

from pydantic import RootModel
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
from semel.errors import InvalidValueError, UsageError
from semel.times import Duration
from semel.values import evolution, refusals, schemas
from semel.values.compare import SCALARS, differences, distortion, is_record
from semel.values.digests import short_hash
from semel.values.extent import check_extent, too_large
from semel.values.marks import NO_MARKS, Marks, Notes, keyed, notes_of, survey
from semel.values.promises import NOT_PLAIN, Promise, judge, plain_copy
from semel.values.restoring import Restorer
from semel.values.shapes import DEFAULTS, NO_DEFAULT, Form, Shape, Shapes
from semel.values.value import Value

_SCHEMAS_KEPT = 4096
# Such text is noted as typed, so that a later annotation cannot take it for a number.
_SEEMS_A_NUMBER = re.compile(r"[\d\s_.+-]+|y(es)?|no?|t(rue)?|f(alse)?|on|off", re.I).fullmatch
_HAS_SUBCLASS = '"subclass":true'


class Codec:
    """Encodes and decodes the values of one annotation. `what` names the value in errors."""

    def __init__(self, annotation: Any) -> None:
        if isinstance(annotation, Duration):
            raise UsageError(
                f"{annotation!r:.80} is not a type. A time limit is given as timeout=."
            )
        self._annotation, self._schema = annotation, schemas.schema_of(annotation)
        self.shape = Shapes(self._schema).top
        forms = _forms_in(self.shape)
        self.records = [form for form in forms if form.fields]
        self._tuples: list[Any] = [form.cls for form in forms if hasattr(form.cls, "_fields")]
        for form in self.records:
            for holder in form.declared_by:
                evolution.check_changes(holder, form.fields)
        # A field that has not changed its name cannot be lost, whatever else has changed.
        self._type_id = short_hash(repr(_outline(self.shape, {})))[:12]
        self._notes = self._notes_with(None)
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

    @cached_property
    def id(self) -> str:
        """It changes with the annotation's name and its fields."""
        return short_hash(f"{self.name} {self._type_id}")

    def encode(self, value: Any, what: str, *, exactly: bool = True) -> Value:
        """The value as it is stored, once it is known to come back as it is, or at least equal."""
        if (copy := plain_copy(value, self.shape)) is not NOT_PLAIN:  # Most values are these.
            is_clear = copy is value and not (type(value) is str and _SEEMS_A_NUMBER(value))
            notes = "" if is_clear else self._notes
            return Value(to_json(value).decode(), notes, {self: copy})
        if (promise := judge(value, self.shape)) is Promise.DOUBTFUL:
            check_extent(value, what)
        marks = None if promise is Promise.KEPT else survey(value, self.shape)
        notes = self._notes
        if marks:
            notes = self._notes_with(marks)
            marks.spread()
        json = self._write(value, what, marks if _HAS_SUBCLASS in notes else None)
        needs_notes = marks or type(value) not in SCALARS or json[0] in "{["
        try:
            copy = self._decode_own(json, marks, what)
        except InvalidValueError as error:
            is_json = self._runs_users_code or refusals.is_json(value)
            raise (error if is_json else refusals.unstorable(value, what, error)) from None
        found = promise is Promise.DOUBTFUL and distortion(value, copy)
        if found and (exactly or next(differences(value, copy), None) is not None):
            raise refusals.distorted(what, found)
        return Value(json, notes if needs_notes else "", {self: copy})

    def _notes_with(self, marks: Marks | None) -> str:
        tuples = {cls.__name__: cls._fields for cls in self._tuples}
        return Notes("typed", self._type_id, marks, tuples or None).text()

    def _write(self, value: Any, what: str, subclasses: Marks | None = None) -> str:
        try:
            data: bytes = self._dump((value,), round_trip=True, by_alias=False, warnings=False)
        except (PydanticSerializationError, ValueError) as error:
            raise refusals.unstorable(value, what, error) from None
        if subclasses:
            data = to_json([_with_subclasses(value, from_json(data)[0], subclasses, what)])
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
        # A subclass may have changed though the annotation has not.
        if notes and notes.type_id == self._type_id and _HAS_SUBCLASS not in stored.notes:
            return self._decode_own(stored.json, notes.marks, what), False
        if notes and notes.origin in ("typed", "sent"):
            return self._read_other_type(stored, notes, what, may_drop)
        return self._read_untyped(stored.json, notes, what)

    def _read_other_type(
        self, stored: Value, notes: Notes, what: str, may_drop: bool
    ) -> tuple[Any, bool]:
        if notes.tuples and (moved := evolution.moved_in_tuple(notes.tuples, self._tuples)):
            raise refusals.moved(what, moved)
        tree, marks, sent = from_json(stored.json), notes.marks or NO_MARKS, notes.origin == "sent"
        value = self._decode_tree(tree, marks, what, sent=sent, evolved=True)
        may_derive = sent or _HAS_SUBCLASS in stored.notes
        read = from_json(
            self._write(value, what, survey(value, self.shape) if may_derive else None)
        )
        lost = () if may_drop else evolution.lost(tree, read, marks if sent else None)
        if fields := list(islice(lost, 5)):
            raise refusals.unknown(what, fields)
        may_coerce = self._runs_users_code or (sent and not marks.cls)
        if not may_coerce and (field := evolution.retyped(tree, read)) is not None:
            raise refusals.retyped(what, field)
        return value, (may_derive or self._has_factories) and any(evolution.lost(read, tree))

    def _read_untyped(self, json: str, notes: Notes | None, what: str) -> tuple[Any, bool]:
        """What has come from outside, or from the first release. pydantic's own rules apply."""
        if notes is None and not (self._has_changes or self._has_factories):
            return self._validate(self._read_plain, json, what), False
        origin, tree = notes and notes.origin, from_json(json)
        marks = (notes and notes.marks) or NO_MARKS
        if self._has_changes:
            evolution.adapt(tree, marks, self.shape, omit=False)
            json = _text_of(tree)
        reader = self._read_loose if origin == "loose" else self._read_plain
        value = self._validate(reader, json, what, by_alias=origin != "format 1")
        value = Restorer(lambda: tree, self._read_as, sent=True).restore(value, marks, self.shape)
        if not self._has_factories:
            return value, False
        return value, any(evolution.lost(from_json(self._write(value, what)), tree))

    def is_meant_for(self, payload: Value) -> bool:
        """Whether a payload has a record that is named as the one that this reads in its place."""
        notes, shape = notes_of(payload), self.shape
        sent = notes.marks if notes and notes.origin == "sent" else None
        while sent and not sent.cls and sent.parts:  # Such as a list of them.
            key, sent = next(iter(sent.parts.items()))
            holder = shape.forms.get(list if key.isdecimal() and list in shape.forms else dict)
            if holder is None:
                return False
            shape = holder.part(key)
        return bool(sent and sent.cls and is_record(shape.class_named(sent.cls) or object))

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
                restorer = Restorer(cache(lambda: from_json(json)), self._read_as)
                return restorer.restore(copy, marks, self.shape)
        return self._decode_tree(from_json(json), marks, what)

    def _decode_tree(self, tree: Any, marks: Marks, what: str, **origin: bool) -> Any:
        evolution.adapt(tree, marks, self.shape, omit=True)
        copy = self._validate(self._read_typed, _text_of(tree), what)
        return Restorer(lambda: tree, self._read_as, **origin).restore(copy, marks, self.shape)

    def _validate(self, read: Any, json: str, what: str, *, by_alias: bool = True) -> Any:
        try:
            return read(f"[{json}]", by_name=True, by_alias=by_alias)[0]
        except ValidationError as error:
            raise refusals.misfit(what, error) from None
        except MemoryError:
            raise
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


def _with_subclasses(value: Any, tree: Any, marks: Marks, what: str) -> Any:
    """pydantic has written only the annotated class's fields, so each subclass writes its own."""
    if marks.subclass:
        tree = from_json(codec_for(type(value))._write(value, what))
    for key, part in keyed(value.root if isinstance(value, RootModel) else value):
        with suppress(LookupError, TypeError):  # It has no marks, or a serializer has reshaped it.
            place = int(key) if isinstance(tree, list) and key.isdecimal() else key
            tree[place] = _with_subclasses(part, tree[place], marks.parts[key], what)
    return tree


def _typed_reader(schema: schemas.Schema) -> Any:
    schema = schemas.for_stored(schemas.by_name(schemas.for_writing(schema)))
    return _build(SchemaValidator, schema).validate_json


def _text_of(tree: Any) -> str:
    return to_json(tree).decode()


def _parts_of(form: Form) -> list[tuple[str, Shape]]:
    named = [(name, field.shape) for name, field in form.fields.items()]
    return named or [("", shape) for shape in form.positions or [form.root or form.items]]


def _forms_in(top: Shape) -> list[Form]:
    shapes, forms = [top], {}
    for shape in shapes:
        for form in () if shape.is_open else shape.forms.values():
            forms[id(form)] = form
            shapes += [inner for _, inner in _parts_of(form) if inner not in shapes]
    return list(forms.values())


def _outline(shape: Shape, seen: dict[Shape, int]) -> object:
    if shape in seen or shape.is_open:
        return seen.get(shape)
    seen[shape] = len(seen)
    return [
        (
            form.cls.__qualname__,
            getattr(form.cls, "_fields", None),
            [schemas.keeps_extras(schema) for schema in form.schemas],
            _outline(form.keys, seen),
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
