"""Exceptions as stored records, and back. No class is ever imported by a stored name."""

import inspect
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import TracebackType
from typing import Any, NotRequired, TypedDict, get_type_hints

from semel.errors import SemelError
from semel.limits import NOTE_CHARACTERS, as_note
from semel.values.codec import codec_for
from semel.values.value import Value

ErrorClasses = tuple[type[BaseException], ...]
OWN_ERRORS: ErrorClasses = (SemelError,)


class Failure(TypedDict):
    type: str
    message: str
    traceback: str
    # Present when the exception is to arrive as itself: its class and its parts, as JSON.
    kind: NotRequired[str]
    args: NotRequired[str]
    fields: NotRequired[dict[str, str]]


def describe(error: BaseException, keep: ErrorClasses = ()) -> Failure:
    """Record an exception. One of the classes in `keep` can later be revived."""
    lines = (
        traceback.format_exception(type(error), error, _users_frames(error))
        if error.__traceback__
        else []
    )
    try:
        message = as_note(str(error))
    except Exception:
        message = "(the exception's __str__ raised)"
    failure = Failure(type=type(error).__name__, message=message, traceback=as_note("".join(lines)))
    if isinstance(error, keep):
        hints = _field_hints(type(error))
        fields = {name: _encode(v, hints.get(name, Any)) for name, v in _fields(error).items()}
        failure["kind"] = type(error).__qualname__
        failure["args"] = _encode(error.args, Any) or _encode([message], Any)
        failure["fields"] = {name: text for name, text in fields.items() if text}
    return failure


def revive(failure: Failure, among: ErrorClasses) -> BaseException | None:
    """The recorded exception as itself, if its class is in `among` or derives from one that is."""
    kind = next((k for k in _family(among) if k.__qualname__ == failure.get("kind")), None)
    if kind is None:
        return None
    # The constructor is bypassed, as its parameters need not match the exception's `args`.
    args = codec_for(Any).decode(Value(failure["args"]), "An exception")
    error = kind.__new__(kind, *args)
    object.__setattr__(error, "args", tuple(args))  # The class may be frozen.
    hints = _field_hints(kind)
    for name, text in failure["fields"].items():
        value = codec_for(hints.get(name, Any)).decode(Value(text), f"{kind.__name__}.{name}")
        with suppress(AttributeError):  # It is read-only, and follows from `args`.
            object.__setattr__(error, name, value)
    return error


def summary(failure: Failure) -> str:
    return f"{failure['type']}: {failure['message']}" if failure["message"] else failure["type"]


def with_traceback(error: SemelError, failure: Failure) -> SemelError:
    """Give an error the facts of the recorded exception that it stands for."""
    vars(error).update({fact: failure[fact] for fact in ("type", "message", "traceback")})
    if failure["traceback"]:
        error.add_note(failure["traceback"].rstrip())
    return error


def _users_frames(error: BaseException) -> TracebackType | None:
    """The traceback, without the frames through which semel called the function."""
    frames = error.__traceback__
    while (
        frames
        and frames.tb_next
        and frames.tb_frame.f_globals.get("__name__", "").startswith("semel.")
    ):
        frames = frames.tb_next
    return frames


def _fields(error: BaseException) -> dict[str, object]:
    """Its attributes, also those kept in slots, such as an OSError's `filename`."""
    slots = (
        name
        for kind in type(error).__mro__
        for name, member in vars(kind).items()
        if inspect.ismemberdescriptor(member) and not name.startswith("__")
    )
    kept = {name: value for name in slots if (value := getattr(error, name, None)) is not None}
    return kept | vars(error)


def _encode(value: object, annotation: Any) -> str:
    with suppress(SemelError):
        text = codec_for(annotation).encode(value, "An exception").json
        if len(text) <= 16 * NOTE_CHARACTERS:
            return text
    return ""


def _field_hints(kind: type[BaseException]) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    for owner in (kind.__init__, kind):
        with suppress(NameError, TypeError):
            hints |= get_type_hints(owner)
    return hints


def _family(classes: Iterable[type[BaseException]]) -> Iterator[type[BaseException]]:
    for kind in classes:
        yield kind
        yield from _family(kind.__subclasses__())
