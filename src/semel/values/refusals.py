"""Says which part of a value cannot be stored, and what would do instead."""

import dataclasses
from collections.abc import Coroutine, Iterator, Mapping
from datetime import datetime, time
from typing import Any

from pydantic_core import PydanticSerializationError, ValidationError, from_json, to_json

from semel import limits
from semel.errors import InvalidValueError, UnknownFieldError
from semel.values.compare import Distortion, is_record, join_path, parts, zone_of
from semel.values.extent import too_deep

_PLAIN_KEYS = (
    "JSON's keys are text, so give a dict keys of one simple class, or pass a list of pairs."
)


def at(path: str) -> str:
    return f" at {path}" if path else ""


def misfit(what: str, error: ValidationError) -> InvalidValueError:
    problems = [
        f"{'.'.join(map(str, problem['loc'][1:])) or 'value'}: {problem['msg']}"
        for problem in error.errors(include_input=False, include_url=False)[:5]
    ]
    remedy = f" {_PLAIN_KEYS}" * any("[key]" in problem for problem in problems)
    return InvalidValueError(f"{what} does not fit its annotation ({'; '.join(problems)}).{remedy}")


def unknown(what: str, fields: list[str]) -> UnknownFieldError:
    return UnknownFieldError(
        f"{what} was stored with {', '.join(fields)}, which this code does not know and would "
        "drop. Serve it with code that does, or declare the change with @semel.renamed or "
        "@semel.dropped.",
        fields=fields,
    )


def moved(what: str, field: str) -> UnknownFieldError:
    return UnknownFieldError(
        f"{what} was stored with {field} at another position. A named tuple can only gain fields "
        "at its end, or rename them with @semel.renamed.",
        fields=[field],
    )


def retyped(what: str, field: str) -> InvalidValueError:
    return InvalidValueError(
        f"{what} was stored with text{at(field)}, which this code would take for a number. "
        "Serve it with code that expects text, or convert it in a pydantic BeforeValidator."
    )


def distorted(what: str, found: Distortion) -> InvalidValueError:
    return InvalidValueError(
        f"{what} would not come back from storage as it is{at(found.path)}. {_remedy(found)}"
    )


def _remedy(found: Distortion) -> str:
    original, copy, holder = found.original, found.copy, found.holder
    was, becomes = type(original).__name__, type(copy).__name__
    if any(type(each).__name__.startswith("Secret") for each in (original, holder)):
        return "A secret is never stored. Pass its name, and look it up in the step."
    is_field = found.keys and is_record(type(holder)) and holder is not original
    if is_field and not _is_stored_field(holder, found.keys[-1]):
        return "It is private, excluded or not set by the constructor. Make it an ordinary field."
    if isinstance(original, Iterator):
        return "An iterator can be read only once. Pass a list."
    if getattr(original, "default_factory", None) is not getattr(copy, "default_factory", None):
        return "A defaultdict's factory must be a plain type such as list or int. Pass dict(it)."
    if isinstance(original, Mapping) and type(original) is type(copy):
        return (
            "Its keys would change. Declare each key of a TypedDict. If a union admits both that "
            f"and a dict, keep one. {_PLAIN_KEYS}"
        )
    if isinstance(original, datetime | time) and was == becomes and zone_of(original)[0]:
        return "Its zone is not one that semel can name. Use zoneinfo.ZoneInfo."
    if type(original) is type(copy):
        return (
            "Its serializer and validator, pydantic's or yours, do not give back the same value. "
            "Annotate it with a pair that does, or pass plain data."
        )
    if isinstance(original, type(copy)) and is_record(type(copy)):
        return f"It is a {was}, and would be read as a {becomes}. Annotate a union of both classes."
    if was == becomes:
        return f"Its class {was} has been defined again since the annotation was read."
    return (
        f"It is a {was}, and would be read as a {becomes}. Annotate it as a {was}. If a union "
        "admits both, make its members records that each have a Literal tag."
    )


def _is_stored_field(record: Any, name: str) -> bool:
    if dataclasses.is_dataclass(record):
        return any(field.name == name and field.init for field in dataclasses.fields(record))
    field = type(record).__pydantic_fields__.get(name)
    return (field is not None and not field.exclude) or name in (record.__pydantic_extra__ or ())


def unstorable(value: Any, what: str, error: Exception) -> Exception:
    path = ""
    for _ in range(limits.VALUE_LEVELS + 1):
        culprit = next((p for p in (parts(value) or {}).items() if not is_json(p[1])), None)
        if culprit is None:
            problem = "it is a call that was not awaited" if isinstance(value, Coroutine) else error
            return InvalidValueError(
                f"{what} cannot be stored as JSON{at(path)}: {limits.as_note(str(problem)):.200}"
            )
        path, value = join_path(path, culprit[0]), culprit[1]
    return too_deep(what)


def is_json(value: Any) -> bool:
    try:
        from_json(to_json(value, bytes_mode="base64"))
    except (PydanticSerializationError, ValueError):
        return False
    return True
