"""pydantic's schema for an annotation, changed so that it reads what was stored as it was."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, time, timezone
from typing import Any

import pydantic
from pydantic_core import core_schema, to_json

from semel.errors import UsageError

Schema = dict[str, Any]

LOSSLESS: Any = {
    "ser_json_bytes": "base64",
    "val_json_bytes": "base64",
    "ser_json_inf_nan": "constants",
    "hide_input_in_errors": True,
}
FUNCTIONS = ("function-before", "function-after", "function-wrap", "function-plain")
_HOLD_SCHEMAS = {
    *("schema", "items_schema", "keys_schema", "values_schema", "extras_schema", "return_schema"),
    *("choices", "steps", "fields", "definitions", "serialization", "arguments_schema"),
    *("lax_schema", "strict_schema", "json_schema", "python_schema"),
}
_MAPS_OF_SCHEMAS = ("fields", "choices")
_CHECKS_OF_THE_DISK = "PathType.validate_"


def schema_of(annotation: Any) -> Schema:
    """That of a tuple with one item, since pydantic refuses a config for a bare dataclass."""
    try:
        config = LOSSLESS | {"arbitrary_types_allowed": True}
        adapter: Any = pydantic.TypeAdapter(tuple[annotation], config=config)
        adapter.rebuild()
    except (pydantic.PydanticUserError, NameError) as error:
        problem = str(error).partition(". ")[0]
    else:
        schema: Schema = adapter.core_schema
        if (foreign := next(_foreign_classes(schema), None)) is None:
            return schema
        problem = f"{foreign.__qualname__} has no serializer"
    raise UsageError(
        f"An annotation cannot be stored as JSON: {problem}. Use a dataclass, a pydantic model, a "
        "TypedDict or plain types, or annotate it with pydantic's PlainValidator and then its "
        "PlainSerializer."
    )


def narrowed(schema: Schema, choices: list[Schema]) -> Schema:
    """One like `schema_of`'s, for only these parts of a schema."""
    members = [{key: part for key, part in each.items() if key != "ref"} for each in choices]
    one = {"type": "tuple", "items_schema": [{"type": "union", "choices": members}]}
    return {"type": "definitions", "schema": one, "definitions": schema.get("definitions", [])}


def _foreign_classes(schema: Schema) -> Iterator[type]:
    """A model may declare fields of any class, and is judged by the values that they hold."""
    if schema["type"] == "is-instance":
        yield schema["cls"]
    elif schema["type"] == "json-or-python":
        yield from _foreign_classes(schema["json_schema"])
    elif schema["type"] not in (*FUNCTIONS, "model"):
        for inner in _children(schema):
            yield from _foreign_classes(inner)


def walk(schema: Schema) -> Iterator[Schema]:
    yield schema
    for inner in _children(schema):
        yield from walk(inner)


def _children(schema: Schema) -> list[Schema]:
    found: list[Schema] = []
    _with_children(schema, lambda inner: found.append(inner) or inner)  # type: ignore[func-returns-value]
    return found


def _with_children(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    def changed(held: Any) -> Any:
        if isinstance(held, list | tuple):
            return type(held)(map(changed, held))
        return change(held) if isinstance(held, dict) else held

    copy = dict(schema)
    for key in schema:
        if key in _MAPS_OF_SCHEMAS and isinstance(schema[key], dict):
            copy[key] = {name: changed(held) for name, held in schema[key].items()}
        elif key in _HOLD_SCHEMAS:
            copy[key] = changed(schema[key])
    return copy


def for_stored(schema: Schema) -> Schema:
    """Without checks of the time and the disk, which held once and must not undo a replay."""
    schema = _with_children(schema, for_stored)
    schema.pop("now_op", None)
    match schema["type"]:
        case "function-after":
            function = schema["function"]["function"]
            if getattr(function, "__qualname__", "").startswith(_CHECKS_OF_THE_DISK):
                return schema["schema"] | _outer_keys(schema)  # type: ignore[no-any-return]
        case "datetime" | "time":
            return _wrapped(core_schema.no_info_after_validator_function, _standard_zone, schema)
        case "generator":  # It would come back as an iterator that can be read only once.
            schema["type"] = "list"
        case "enum" if any(isinstance(member.value, tuple) for member in schema["members"]):
            members = {to_json(member.value): member for member in schema["members"]}
            before = core_schema.no_info_before_validator_function
            return _wrapped(before, lambda given: members.get(to_json(given), given), schema)
    return schema


def for_writing(schema: Schema) -> Schema:
    """So that any bytes, float or key can be stored, whatever a model's own config says."""
    schema = _with_children(schema, for_writing)
    if schema["type"] in ("model", "dataclass", "typed-dict"):
        schema["config"] = schema.get("config", {}) | LOSSLESS
    if schema["type"] in ("set", "frozenset") and "serialization" not in schema:
        schema["serialization"] = core_schema.wrap_serializer_function_ser_schema(_sorted_set)
    if (keys := schema.get("keys_schema")) and _is_lost_as_text(keys):
        schema["keys_schema"] = core_schema.json_schema(keys)
    return schema


def _sorted_set(members: Any, write: Callable[[Any], Any]) -> Any:
    """A set's own order differs from one process to the next."""
    written = write(members)
    return sorted(written, key=to_json) if isinstance(members, set | frozenset) else written


def _is_lost_as_text(key: Schema) -> bool:
    if key["type"] == "literal":
        return not all(isinstance(each, str) for each in key["expected"])
    return key["type"] in ("tuple", "named-tuple", "frozenset", "nullable")


def by_name(schema: Schema) -> Schema:
    """For what semel wrote itself, with every field under its name."""
    schema = _with_children(schema, by_name)
    if schema["type"] in ("model-fields", "typed-dict", "dataclass-args"):
        for name, field in fields_of(schema).items():
            if paths := _alias_paths(field):
                field["validation_alias"] = [[name], *paths]
    if schema["type"] == "model" and not schema.get("root_model"):
        inner = schema["schema"]
        if (schema.get("custom_init") or inner["type"] in FUNCTIONS) and (keys := _aliases(inner)):
            # Its own code reads the input, and expects the keys that its callers use.
            def by_alias(given: Any) -> Any:
                is_dict = isinstance(given, dict)
                return {keys.get(k, k): item for k, item in given.items()} if is_dict else given

            return _wrapped(core_schema.no_info_before_validator_function, by_alias, schema)
    return schema


def keeps_extras(schema: Schema) -> bool:
    extra = schema.get("config", {}).get("extra_fields_behavior")
    return "allow" in (extra, schema.get("extra_behavior"))


def fields_of(schema: Schema) -> dict[str, Schema]:
    """The fields of a record's schema, beneath any validators of the whole."""
    while schema["type"] in (*FUNCTIONS, "model", "dataclass") and "schema" in schema:
        schema = schema["schema"]
    fields = schema.get("fields", {})
    return fields if isinstance(fields, dict) else {field["name"]: field for field in fields}


def _alias_paths(field: Schema) -> list[list[Any]]:
    alias = field.get("validation_alias") or []
    if isinstance(alias, str):
        return [[alias]]
    return alias if not alias or isinstance(alias[0], list) else [alias]


def _aliases(schema: Schema) -> dict[str, str]:
    paths = {name: _alias_paths(field)[1:2] for name, field in fields_of(schema).items()}
    return {name: path[0][0] for name, path in paths.items() if path and len(path[0]) == 1}


def _outer_keys(schema: Schema) -> Schema:
    return {key: schema[key] for key in ("ref",) if key in schema}


def _wrapped(kind: Callable[..., Any], function: Callable[[Any], Any], schema: Schema) -> Schema:
    outer = _outer_keys(schema)
    return kind(function, {k: v for k, v in schema.items() if k not in outer}) | outer  # type: ignore[no-any-return]


def _standard_zone(moment: datetime | time) -> datetime | time:
    """pydantic gives an offset a class of its own."""
    if (offset := moment.utcoffset()) is None:
        return moment
    if not offset and type(moment) is datetime:  # Several times as quick as `replace`.
        return datetime.combine(moment, moment.time(), UTC)
    return moment.replace(tzinfo=timezone(offset) if offset else UTC)
