"""Values as JSON, by their annotations. What would not come back equal is refused."""

import inspect
from collections.abc import Coroutine, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

import pydantic
from pydantic_core import (
    PydanticSerializationError,
    ValidationError,
    from_json,
    to_json,
    to_jsonable_python,
)
from typing_extensions import TypedDict

from semel import limits
from semel.errors import InvalidValueError, UsageError
from semel.times import Duration
from semel.values.compare import SCALARS, differences, join_path, parts
from semel.values.extent import check_extent, too_deep, too_large
from semel.values.value import Value

_CONFIG: Any = {
    "ser_json_bytes": "base64",
    "val_json_bytes": "base64",
    "ser_json_inf_nan": "constants",
    "hide_input_in_errors": True,
}


class Codec:
    """Encodes and decodes the values of one annotation. `what` names the value in errors."""

    def __init__(self, annotation: Any) -> None:
        if isinstance(annotation, Duration):
            raise UsageError(
                f"{annotation!r:.80} is not a type. A time limit is given as timeout=."
            )
        try:
            # pydantic refuses a config for a bare dataclass, but passes it on through a tuple.
            adapter: Any = pydantic.TypeAdapter(tuple[annotation], config=_CONFIG)
            adapter.rebuild()
        except (pydantic.PydanticUserError, NameError) as error:
            raise UsageError(
                f"An annotation cannot be stored as JSON: {str(error).partition('. ')[0]}. "
                "Use a dataclass, a pydantic model, a TypedDict or plain types."
            ) from None
        self._annotation = annotation
        self._dump = adapter.serializer.to_json
        self._load = adapter.validator.validate_json

    @property
    def name(self) -> str:
        return inspect.formatannotation(self._annotation)

    def encode(self, value: Any, what: str) -> Value:
        """The value as it is stored, once it is known to come back equal."""
        data = self.dump(value, what)
        try:
            copy = self._decode(data, what)
        except InvalidValueError as error:
            raise (error if _is_json(value) else _unstorable(value, what, error)) from None
        if value != copy and (paths := list(islice(differences(value, copy), 5))):
            raise InvalidValueError(
                f"{what} would not come back equal from storage{_at(', '.join(paths))}. Annotate "
                "it with its exact type; secrets and a subclass's extra fields cannot be stored."
            )
        return Value(data[1:-1].decode(), {self: copy})

    def decode(self, stored: Value, what: str) -> Any:
        """A value that nobody else holds."""
        if stored.copies and (copy := stored.copies.pop(self, None)) is not None:
            return copy
        return self._decode(f"[{stored.json}]", what)

    def same(self, one: Value, other: Value) -> bool:
        """Whether two stored values mean the same. One that does not fit equals no other."""
        try:
            values = () if one == other else (self.decode(one, ""), self.decode(other, ""))
        except InvalidValueError:
            return False
        return not values or next(differences(*values), None) is None

    def dump(self, value: Any, what: str) -> bytes:
        """The JSON of a list that holds the value, checked against the limits only."""
        check_extent(value, what)
        try:
            data: bytes = self._dump((value,), round_trip=True, by_alias=False, warnings=False)
        except (PydanticSerializationError, ValueError) as error:
            raise _unstorable(value, what, error) from None
        if len(data) - 2 > limits.VALUE_BYTES:
            raise too_large(what)
        return data

    def _decode(self, data: str | bytes, what: str) -> Any:
        try:
            return self._load(data, by_name=True, by_alias=False)[0]
        except ValidationError as error:
            problems = [
                f"{'.'.join(map(str, problem['loc'][1:])) or 'value'}: {problem['msg']}"
                for problem in error.errors(include_input=False, include_url=False)[:5]
            ]
            raise InvalidValueError(
                f"{what} does not fit its annotation ({'; '.join(problems)})."
            ) from None


def codec_for(annotation: Any) -> Codec:
    try:
        # Unions that differ only in order are equal, yet decode differently.
        return _cached_codec(annotation, repr(annotation))
    except TypeError:  # The annotation holds something unhashable.
        return Codec(annotation)


def codec_for_fields(fields: Mapping[str, Any]) -> Codec:
    """A codec for dicts that hold any of these annotated fields."""
    try:
        return codec_for(_cached_record(tuple(fields.items()), repr(fields)))
    except TypeError:
        return Codec(_record(fields))


@lru_cache(maxsize=4096)
def _cached_codec(annotation: Any, spelling: str) -> Codec:
    return Codec(annotation)


@lru_cache(maxsize=4096)
def _cached_record(fields: tuple[tuple[str, Any], ...], spelling: str) -> Any:
    return _record(dict(fields))


def _record(fields: Mapping[str, Any]) -> Any:
    return TypedDict("Fields", dict(fields), total=False)  # type: ignore[operator]


def encode_payload(payload: Any, what: str = "The payload") -> Value:
    """Encode a value that has no annotation, each part by its own class."""
    codec = codec_for(Any)
    try:
        return codec.encode(payload, what)
    except InvalidValueError:
        stored = Value(codec.dump(payload, what)[1:-1].decode())
    for path, part in _typed_parts(payload, ""):
        try:
            encoded = codec_for(type(part)).encode(part, what + _at(path))
        except UsageError:
            raise InvalidValueError(f"{what}{_at(path)} cannot be stored as JSON.") from None
        if part is payload:
            return encoded
    return stored


def _typed_parts(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and len(to_jsonable_python(dict.fromkeys(value))) < len(value):
        raise InvalidValueError(f"The payload has keys that would collapse into one{_at(path)}.")
    if isinstance(value, dict | list | tuple | set | frozenset):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _typed_parts(item, join_path(path, key))
    elif type(value) not in SCALARS:
        yield path, value


def _unstorable(value: Any, what: str, error: Exception) -> Exception:
    path, mode = "", "base64"
    for _ in range(limits.VALUE_LEVELS + 1):
        # semel's way of writing bytes does not reach inside a model.
        mode = "utf8" if isinstance(value, pydantic.BaseModel) else mode
        culprit = next((p for p in (parts(value) or {}).items() if not _is_json(p[1], mode)), None)
        if culprit is None:
            problem = "it is a call that was not awaited" if isinstance(value, Coroutine) else error
            return InvalidValueError(
                f"{what} cannot be stored as JSON{_at(path)}: {limits.as_note(str(problem)):.200}"
            )
        path, value = join_path(path, culprit[0]), culprit[1]
    return too_deep(what)


def _is_json(value: Any, bytes_mode: Any = "base64") -> bool:
    try:
        from_json(to_json(value, bytes_mode=bytes_mode))
    except (PydanticSerializationError, ValueError):
        return False
    return True


def _at(path: str) -> str:
    return f" at {path}" if path else ""
