"""Exceptions as stored records, and back. No class is ever imported by a stored name."""

import inspect
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from types import TracebackType
from typing import Any, NotRequired, TypedDict, TypeVar, get_type_hints

from semel.errors import (
    InvalidValueError,
    RecordedError,
    ReplayError,
    RunFailedError,
    SemelError,
    StepError,
    UsageError,
)
from semel.limits import NOTE_CHARACTERS, as_note
from semel.values.codec import codec_for
from semel.values.compare import SCALARS
from semel.values.evolution import changes_of
from semel.values.shapes import FORMER_NAMES, subclasses
from semel.values.value import Value

E = TypeVar("E", bound=SemelError)
ErrorClasses = tuple[type[BaseException], ...]
OWN_ERRORS: ErrorClasses = (SemelError,)
_PARTICULAR = re.compile(r"""(?<!\w)'[^']*'|"[^"]*"|[\w@.:/-]*\d[\w@/-]*""")
FAILED_CALL = "_semel_ref"
"""On an error that a call gave the workflow: the call's ref."""

_STANDS_FOR = "_semel_failure"
_BUGS = (NameError, AttributeError, TypeError, LookupError, ImportError, AssertionError)
_MISUSES = (UsageError, InvalidValueError)  # semel's words for a wrong argument.
_MOST_CAUSES = 8


class Failure(TypedDict):
    type: str
    message: str
    traceback: str
    cause: NotRequired["Failure"]
    bug: NotRequired[bool]
    # Present when the exception can be built again: its class, and its parts as stored values.
    kind: NotRequired[str]
    module: NotRequired[str]
    args: NotRequired[str]
    fields: NotRequired[dict[str, str]]
    args_in_fields: NotRequired[dict[str, int]]
    """The attributes that are also among `args`, where they have no annotation."""
    unlisted: NotRequired[bool]
    """It is one of semel's own and is not in `raises=`, so it arrives only as a cause."""
    not_kept: NotRequired[str]
    """Why it cannot arrive as itself, though it is in `raises=`."""


def describe(error: BaseException, keep: ErrorClasses = (), causes: int = _MOST_CAUSES) -> Failure:
    """Record an exception. One of the classes in `keep` can later be revived."""
    lines: list[str] = []
    if error.__traceback__:
        frames, whole = _users_frames(error), causes == _MOST_CAUSES
        lines = traceback.format_exception(type(error), error, frames, chain=whole)
    failure = Failure(
        type=type(error).__name__, message=_message(error), traceback=as_note("".join(lines))
    )
    if is_bug(error, keep):
        failure["bug"] = True
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if causes and _STANDS_FOR in vars(error):
        failure["cause"] = _shortened(vars(error)[_STANDS_FOR], causes - 1)
    elif causes and cause is not None:
        failure["cause"] = describe(cause, (), causes - 1)
    if isinstance(error, keep + OWN_ERRORS):
        try:
            failure = _with_parts(failure, error)
        except InvalidValueError as problem:
            failure["not_kept"] = str(problem)
        if not isinstance(error, keep):
            failure["unlisted"] = True
    return failure


def is_bug(error: BaseException, raises: ErrorClasses) -> bool:
    """Whether it says that the workflow's code is wrong, and not that something has gone wrong."""
    if isinstance(error, raises):
        return False
    if isinstance(error, BaseExceptionGroup):
        return any(is_bug(each, raises) for each in error.exceptions)
    if isinstance(error, RunFailedError):
        return bool(vars(error).get(_STANDS_FOR, {}).get("bug"))
    if isinstance(error, ReplayError):
        return error.__cause__ is not None and is_bug(error.__cause__, ())
    return isinstance(error, _BUGS + _MISUSES) and FAILED_CALL not in vars(error)


def _message(error: BaseException) -> str:
    try:
        return as_note(str(error))
    except Exception:
        return "(the exception's __str__ raised)"


def _shortened(failure: Failure, causes: int) -> Failure:
    copy = failure.copy()
    if (cause := copy.pop("cause", None)) and causes:
        copy["cause"] = _shortened(cause, causes - 1)
    return copy


def _with_parts(failure: Failure, error: BaseException) -> Failure:
    kind, whole = type(error), failure.copy()
    hints, args = _field_hints(kind), error.args
    if len(args) == 1 and type(args[0]) is str:  # Any message can be stored, if shortened.
        args = (as_note(args[0]),)
    whole["kind"], whole["module"] = kind.__qualname__, kind.__module__
    whole["fields"] = {
        name: _encode(value, hints.get(name), f"its attribute {name}")
        for name, value in _fields(error).items()
    }
    places = {id(arg): place for place, arg in enumerate(args) if type(arg) not in SCALARS}
    if shared := {n: places[id(v)] for n, v in _fields(error).items() if id(v) in places}:
        whole["args_in_fields"] = shared
    own = [None if place in shared.values() else arg for place, arg in enumerate(args)]
    whole["args"] = _encode(own, None, "its args")
    if not isinstance(error, SemelError) and args == error.args:
        with suppress(Exception):
            if _message(_build(kind, whole)) == failure["message"]:
                return whole
        raise InvalidValueError("it cannot be built again from its args and its attributes")
    return whole


def revive(failure: Failure, among: ErrorClasses) -> BaseException | None:
    """The recorded exception as itself, if its class is in `among` or derives from one that is."""
    if "kind" not in failure or failure.get("unlisted"):
        return None
    kind = _class_of(failure, among)
    return None if kind is None else _build(kind, failure)


def revive_listed(failure: Failure, raises: ErrorClasses) -> BaseException | None:
    """The same for a workflow, which must be given what it was given before."""
    error = revive(failure, raises)
    if error is None and "module" in failure and not failure.get("unlisted"):
        raise InvalidValueError(
            f"It is a {failure['module']}.{failure['kind']}, which raises= does not cover here. "
            f"List it there, or put @semel.renamed({failure['type']!r}) on the class it has become."
        )
    return error


def _class_of(failure: Failure, among: ErrorClasses) -> type[BaseException] | None:
    name, module = failure["kind"], failure.get("module")
    family = list(dict.fromkeys(_family(among)))
    namesakes = [kind for kind in family if kind.__qualname__ == name]
    if exact := [kind for kind in namesakes if module in (None, kind.__module__)]:
        return exact[0]
    # A class that has moved is known by its name, unless another still stands where it was.
    if len(namesakes) == 1 and not hasattr(sys.modules.get(module or ""), name):
        return namesakes[0]
    return next((k for k in family if failure["type"] in vars(k).get(FORMER_NAMES, ())), None)


def _build(kind: type[BaseException], failure: Failure) -> BaseException:
    # The constructor is bypassed, as its parameters need not match the exception's `args`.
    args = codec_for(Any).decode(Value.from_text(failure["args"]), "An exception")
    hints, changes, fields = _field_hints(kind), changes_of(kind), {}
    for old, text in failure["fields"].items():
        if name := changes.get(old, old):
            fields[name] = _decode(Value.from_text(text), hints.get(name), f"{kind.__name__}.{old}")
            if (place := failure.get("args_in_fields", {}).get(old)) is not None:
                args[place] = fields[name]
    declared = getattr(kind, "__dataclass_fields__", {}).keys()
    if declared - fields.keys() and (unknown := fields.keys() - declared - {"__notes__"}):
        raise InvalidValueError(
            f"{kind.__name__} was stored with {min(unknown)}, which it no longer has. Declare the "
            "change with @semel.renamed or @semel.dropped."
        )
    error = kind.__new__(kind, *args)
    object.__setattr__(error, "args", tuple(args))  # The class may be frozen.
    for name, value in fields.items():
        with suppress(AttributeError):  # It is read-only, and follows from `args`.
            object.__setattr__(error, name, value)
    if (cause := failure.get("cause")) and isinstance(error, StepError | RunFailedError):
        vars(error).update({_STANDS_FOR: cause, "cause": as_cause(cause)})
    elif cause:
        object.__setattr__(error, "__cause__", as_cause(cause))
    return error


def summary(failure: Failure) -> str:
    return f"{failure['type']}: {failure['message']}" if failure["message"] else failure["type"]


def cause_of(failure: Failure) -> str:
    """What like failures have in common: their summary, without what is quoted or has a digit."""
    message = _PARTICULAR.sub("…", failure["message"].partition("\n")[0][:500])
    return f"{failure['type']}: {message}".removesuffix(": ")[:200]


def standing_for(error: E, failure: Failure) -> E:
    """Give a `StepError` or a `RunFailedError` the facts of the exception that it stands for."""
    vars(error).update(_facts(failure), cause=as_cause(failure))
    vars(error)[_STANDS_FOR] = failure
    if "not_kept" in failure and not failure.get("unlisted"):
        error.add_note(
            why := f"It is in raises=, but cannot arrive as itself: {failure['not_kept']}"
        )
        error.args = (f"{error.args[0]} ({why})",)
    if failure["traceback"]:
        error.add_note(failure["traceback"].rstrip())
    return error


def recorded_by(error: BaseException) -> Failure | None:
    """What a `StepError` or a `RunFailedError` stands for."""
    return vars(error).get(_STANDS_FOR)


def as_cause(failure: Failure) -> BaseException:
    """One of semel's errors as itself, and any other as a `RecordedError`."""
    if failure.get("module") == SemelError.__module__ and (kind := _class_of(failure, OWN_ERRORS)):
        return _build(kind, failure)
    cause = as_cause(failure["cause"]) if "cause" in failure else None
    error = RecordedError(summary(failure), **_facts(failure), cause=cause)
    vars(error)[_STANDS_FOR] = failure
    return error


def _facts(failure: Failure) -> dict[str, str]:
    return {fact: failure[fact] for fact in ("type", "message", "traceback")}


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
    rebuilt = (FAILED_CALL, _STANDS_FOR, "cause" if _STANDS_FOR in vars(error) else "")
    return kept | {name: value for name, value in vars(error).items() if name not in rebuilt}


def _encode(value: object, hint: Any, what: str) -> str:
    """By its annotation if it has one that fits, and else as a value of a standard type."""
    for annotation in dict.fromkeys([hint or Any, Any]):
        with suppress(SemelError):
            text = codec_for(annotation).encode(value, what).to_text()
            if len(text) <= 16 * NOTE_CHARACTERS:
                return text
    raise InvalidValueError(
        f"{what} cannot be stored. Annotate the attribute if the class is yours; otherwise catch "
        "the error where it is raised, and raise a simpler one."
    )


def _decode(stored: Value, hint: Any, what: str) -> Any:
    if hint is not None and not codec_for(Any).wrote(stored):
        try:
            return codec_for(hint).decode(stored, what)
        except SemelError:
            if stored.notes:  # Otherwise it is a scalar that its annotation did not fit either.
                raise
    return codec_for(Any).decode(stored, what)


def _field_hints(kind: type[BaseException]) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    for owner in (kind.__init__, kind):
        with suppress(NameError, TypeError):
            hints |= get_type_hints(owner)
    return hints


def _family(classes: ErrorClasses) -> Iterator[type[BaseException]]:
    for kind in classes:
        yield kind
        yield from subclasses(kind)
