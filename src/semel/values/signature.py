"""A function's parameters and result, as values that can be stored and compared."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from typing import Any, get_type_hints

import pydantic

from semel.errors import InvalidValueError, UsageError
from semel.values.codec import codec_for, codec_for_fields, encode_payload
from semel.values.compare import differences, digest, join_path, parts, without_defaults
from semel.values.value import Value

Arguments = dict[str, Any]
"""Arguments by parameter name, so that positional and keyword passing look the same."""


class Signature:
    def __init__(self, function: Callable[..., Any], name: str, *, method: bool = False) -> None:
        self.name = name
        parameters = list(inspect.signature(function).parameters.values())[method:]
        self._signature = inspect.Signature(parameters)
        self._names = [parameter.name for parameter in parameters]
        self._plain = all(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
        self._defaults = {p.name: p.default for p in parameters if p.default is not p.empty}
        self._what = f"The input of {name}"
        hints = _hints(function, name)
        self.annotations = {p.name: _annotation(p, hints.get(p.name, Any)) for p in parameters}
        self.result_annotation = hints.get("return", Any)
        self._result_what = f"The result of {name}"
        try:
            self._input = codec_for_fields(self.annotations)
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
            return self._signature.bind(*args, **kwargs).arguments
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

    def encode(self, arguments: Arguments) -> Value:
        return self._input.encode(arguments, self._what)

    def decode(self, stored: Value) -> Arguments:
        arguments: Arguments = self._input.decode(stored, self._what)
        if len(arguments) < len(self._names) and (
            missing := [name for name in self.required if name not in arguments]
        ):
            raise InvalidValueError(f"{self._what} lacks {', '.join(missing)}.")
        return arguments

    def encode_result(self, result: object) -> Value:
        return self.result.encode(result, self._result_what)

    def decode_result(self, stored: Value) -> Any:
        return self.result.decode(stored, self._result_what)

    def read(self, given: Mapping[str, Any]) -> Arguments:
        """Arguments from plain JSON that came from outside, where a stray name is a mistake."""
        if not isinstance(given, Mapping):
            raise InvalidValueError(f"{self._what} must be a JSON object of arguments by name.")
        if unknown := [name for name in given if name not in self.annotations]:
            raise InvalidValueError(
                f"{self.name} has no parameter {unknown[0]!r:.80}; "
                f"it takes {', '.join(self._names) or 'none'}."
            )
        arguments = self.decode(encode_payload(given, self._what))
        if misspelt := next(_misspellings(given, arguments, ""), None):
            raise InvalidValueError(f"{self._what} has no field {misspelt}")
        return arguments

    def digest(self, arguments: Arguments) -> str:
        return digest(without_defaults(arguments, self._defaults) if self._defaults else arguments)

    def differences(self, stored: Value, new: Value) -> list[str]:
        """The fields in which two inputs differ under today's annotations."""
        try:
            one, other = (self._defaults | self.decode(each) for each in (stored, new))
        except InvalidValueError:
            return list(self._names)
        return list(islice(differences(one, other), 20))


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


def _hints(function: Callable[..., Any], name: str) -> dict[str, Any]:
    try:
        return get_type_hints(function, localns=captured_by(function), include_extras=True)
    except NameError as error:
        raise UsageError(
            f"The annotations of {name} cannot be read: {error}. semel needs them at run time, "
            "so define or import that name at the top of the module."
        ) from None


def captured_by(function: Any) -> dict[str, Any]:
    """The variables of a closure."""
    captured = {}
    for position, cell in enumerate(getattr(function, "__closure__", None) or ()):
        with suppress(ValueError):  # The variable has no value yet.
            captured[function.__code__.co_freevars[position]] = cell.cell_contents
    return captured
