"""A function's parameters and result, as values that can be stored and compared."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property, partial
from itertools import islice
from typing import Any, get_type_hints

import pydantic

from semel.errors import InvalidValueError, UsageError
from semel.values import digests, evolution
from semel.values.codec import can_store, codec_for, codec_for_fields
from semel.values.compare import differences, join_path, parts
from semel.values.digests import Outline
from semel.values.marks import NO_MARKS
from semel.values.payloads import encode_payload
from semel.values.shapes import NO_DEFAULT
from semel.values.value import Value

Arguments = dict[str, Any]
"""Arguments by parameter name, so that positional and keyword passing look the same."""

_KEPT_BYTES = 1024


class Signature:
    def __init__(self, function: Callable[..., Any], name: str, *, method: bool = False) -> None:
        self.name = name
        try:
            parameters = list(inspect.signature(function).parameters.values())[method:]
            annotated = function if hasattr(function, "__annotations__") else beneath(function)
            hints = get_type_hints(annotated, localns=captured_by(annotated), include_extras=True)
        except NameError as error:
            raise UsageError(
                f"The annotations of {name} cannot be read: {error}. semel needs them at run time, "
                "so define or import that name at the top of the module."
            ) from None
        self._signature = inspect.Signature(parameters)
        self._names = [parameter.name for parameter in parameters]
        self._positions = {name: position for position, name in enumerate(self._names)}
        self._plain = all(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
        self.defaults = {p.name: p.default for p in parameters if p.default is not p.empty}
        self.what, self.result_what = f"The input of {name}", f"The result of {name}"
        self.annotations = {p.name: _annotation(p, hints.get(p.name, Any)) for p in parameters}
        self.result_annotation = hints.get("return", Any)
        # A decorator beneath semel's may supply arguments itself, such as a database's session.
        self._is_wrapped = hasattr(function, "__wrapped__")
        stored = {n: a for n, a in self.annotations.items() if not self._is_wrapped or can_store(a)}
        try:
            self.input = codec_for_fields(stored, function)
            self.result = codec_for(self.result_annotation)
        except UsageError as error:
            raise UsageError(f"{name}: {error}") from None

    @property
    def required(self) -> list[str]:
        return [
            p.name
            for p in self._signature.parameters.values()
            if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        ]

    def bind(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> Arguments:
        if self._plain and len(args) + len(kwargs) == len(self._names):
            arguments = dict(zip(self._names, args), **kwargs)  # noqa: B905
            if not kwargs or list(arguments) == self._names:
                return arguments
        try:
            bind = self._signature.bind_partial if self._is_wrapped else self._signature.bind
            return bind(*args, **kwargs).arguments
        except TypeError as error:
            raise UsageError(f"{self.name}(): {error}.") from None

    def apply(self, function: Callable[..., Any], arguments: Arguments) -> Any:
        """Call a function that takes the same arguments by name as this one."""
        if self._plain:
            return function(**arguments)
        return self.apply_in_order(function, arguments)

    def apply_in_order(self, function: Callable[..., Any], arguments: Arguments) -> Any:
        """Call a function that takes the same arguments, whatever it names them."""
        if self._plain and len(arguments) == len(self._names):
            return function(*[arguments[name] for name in self._names])
        bound = inspect.BoundArguments(self._signature, dict(arguments))
        bound.apply_defaults()
        return function(*bound.args, **bound.kwargs)

    def as_passed(self, arguments: Arguments, positional: int) -> tuple[tuple[Any, ...], Arguments]:
        """The `args` and `kwargs` of a call that passed this many arguments by position."""
        if self._plain and positional == len(arguments):
            return tuple(arguments.values()), {}
        args: list[Any] = []
        kwargs: Arguments = {}
        for name, argument in arguments.items():
            match self._signature.parameters[name].kind:
                case inspect.Parameter.VAR_POSITIONAL:
                    args += argument
                case inspect.Parameter.VAR_KEYWORD:
                    kwargs |= argument
                case _ if len(args) < positional:
                    args.append(argument)
                case _:
                    kwargs[name] = argument
        return tuple(args), kwargs

    def encode(self, arguments: Arguments, *, exactly: bool = True) -> Value:
        try:
            return self.input.encode(arguments, self.what, exactly=exactly)
        except InvalidValueError as error:
            if self._is_wrapped:
                error.args = (f"{error} If a decorator supplies an argument, name the others.",)
            raise

    @cached_property
    def stored_defaults(self) -> Value:
        """The defaults that can be stored without their annotations."""
        plain, storable = codec_for(Any), {}
        for name, default in self.defaults.items():
            with suppress(InvalidValueError):
                plain.encode(default, name)
                storable[name] = default
        return plain.encode(storable, self.what).as_stored()

    def decode(self, stored: Value) -> Arguments:
        arguments: Arguments = self.input.decode(stored, self.what)
        return arguments if len(arguments) == len(self._names) else self.complete(arguments)

    def complete(self, arguments: Arguments) -> Arguments:
        """The arguments, if none is missing."""
        may_lack = len(arguments) < len(self._names) and not self._is_wrapped
        if may_lack and (missing := [name for name in self.required if name not in arguments]):
            raise InvalidValueError(f"{self.what} lacks {', '.join(missing)}.")
        return arguments

    def encode_result(self, result: object) -> Value:
        return self.result.encode(result, self.result_what)

    def decode_result(self, stored: Value) -> Any:
        return self.result.decode(stored, self.result_what)

    def read(self, given: Mapping[str, Any]) -> Arguments:
        """Arguments from plain JSON that came from outside, where a stray name is a mistake."""
        if not isinstance(given, Mapping):
            raise InvalidValueError(f"{self.what} must be a JSON object of arguments by name.")
        if unknown := [name for name in given if name not in self.annotations]:
            raise InvalidValueError(
                f"{self.name} has no parameter {unknown[0]!r:.80}; "
                f"it takes {', '.join(self._names) or 'none'}."
            )
        stored = encode_payload(dict(given), self.what)
        arguments = self.complete(self.input.read_fresh(stored, self.what))
        if misspelt := next(_misspellings(given, arguments, ""), None):
            raise InvalidValueError(f"{self.what} has no field {misspelt}")
        return arguments

    def differences(self, stored: Value, new: Value) -> list[str]:
        """The fields in which two inputs differ under today's annotations."""
        try:
            one, other = (self.defaults | self.decode(each) for each in (stored, new))
        except InvalidValueError as error:
            return list(getattr(error, "fields", self._names))
        return list(islice(differences(one, other), 20))

    # Matching a replayed call. See `digests`.

    def record(self, input: Value) -> tuple[str, Value | None, Outline | None]:
        """A digest of the arguments, with themselves if they are small and else their outline."""
        positions, tree = self._positions, digests.canonical(input)
        digest = digests.digest_of([(positions[name], part) for name, part in tree.items()])
        return (digest, input, None) if input.size <= _KEPT_BYTES else (digest, None, self._outline)

    @cached_property
    def _outline(self) -> Outline:
        return digests.outline_of(self.input.records)

    def changes(
        self, input: Value, digest: str, kept: Value | None, outline: Outline | None
    ) -> str:
        """What differs between today's arguments and those with another digest, if anything."""
        new, marks = digests.canonical(input), digests.marks_of(input)
        form = self.input.shape.forms[dict]
        if kept is None:
            if not outline:
                return "its arguments"
            if digests.has_dropped(self.input.records, outline):  # Its digest cannot be made again.
                return ""
            for name, part in new.items():
                digests.as_outlined(
                    part, marks.parts.get(name, NO_MARKS), form.part(name), outline[1:]
                )
            positions = self._positions | {name: at for at, name in enumerate(outline[0])}
            for variant in (new, self._without_defaults(new, ())):
                pairs = sorted((positions[name], part) for name, part in variant.items())
                if digests.digest_of(pairs) == digest:
                    return ""
            return "arguments that are too large to have been kept"
        if self.input.same(kept, input.as_stored()):  # A serializer may not repeat itself.
            return ""
        old, old_marks = digests.canonical(kept), digests.marks_of(kept)
        for was, now in zip(list(old), new, strict=False):  # A parameter may have been renamed.
            if was not in self._positions and now not in old:
                evolution.move(old, old_marks, was, now)
        evolution.adapt(old, old_marks, self.input.shape, omit=False)
        old, new = self._without_defaults(old, new), self._without_defaults(new, old)
        return ", ".join(islice(digests.changed_fields(old, new, marks), 5))

    def _without_defaults(self, tree: Arguments, other: Any) -> Arguments:
        """To pass a default is the same as to leave it out."""
        return {
            name: part
            for name, part in tree.items()
            if name in other or not evolution.is_default(part, self.defaults.get(name, NO_DEFAULT))
        }


def _misspellings(given: Any, read: Any, path: str) -> Iterator[str]:
    """Records ignore stray fields, which hides a misspelt one that has a default."""
    if isinstance(read, pydantic.RootModel):
        read = read.root
    if not isinstance(given, dict | list) or given == read or (fields := parts(read)) is None:
        return
    unset = []
    if isinstance(given, dict) and not isinstance(read, Mapping):
        filled = getattr(read, "model_fields_set", given)  # A validator may rename a field.
        unset = [name for name in map(str, fields) if name not in filled and name[0] != "_"]
    for key, item in given.items() if isinstance(given, dict) else enumerate(given):
        if key in fields:
            yield from _misspellings(item, fields[key], join_path(path, key))
        elif unset and (meant := get_close_matches(str(key).lower(), unset, n=1, cutoff=0.85)):
            yield f"{join_path(path, key)}. Is {meant[0]} meant? If not, give {meant[0]} too."


def _annotation(parameter: inspect.Parameter, hint: Any) -> Any:
    if parameter.kind is parameter.VAR_POSITIONAL:
        return tuple[hint, ...]
    return dict[str, hint] if parameter.kind is parameter.VAR_KEYWORD else hint


def beneath(function: Any) -> Any:
    """The function itself, under any decorators and `functools.partial`."""
    while isinstance(function := inspect.unwrap(function), partial):
        function = function.func
    return function


def captured_by(function: Any) -> dict[str, Any]:
    """The variables of a closure."""
    captured = {}
    for position, cell in enumerate(getattr(function, "__closure__", None) or ()):
        with suppress(ValueError):  # The variable has no value yet.
            captured[function.__code__.co_freevars[position]] = cell.cell_contents
    return captured
