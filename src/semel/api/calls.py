"""What workflows, steps and effects have in common, and the calls that they give."""

import functools
import inspect
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from types import MethodType
from typing import Any, NoReturn, TypeVar

from semel.api.lazy import Lazy
from semel.core import _asyncio_compat as compat
from semel.core.calls import Pending, Reader
from semel.core.execution import Execution, running
from semel.errors import SemelError, UsageError
from semel.limits import check_name
from semel.policies import FlowControl, Key, Limit, Rate
from semel.times import Duration, optional_millis
from semel.values.codec import Codec
from semel.values.failure import OWN_ERRORS, ErrorClasses, Failure, revive, summary
from semel.values.signature import Arguments, Signature, beneath

R = TypeVar("R")
Raises = type[Exception] | Iterable[type[Exception]]
Called = Coroutine[object, None, R]
"""The type of a call. With `Any` in it, mypy could not type an `asyncio.gather` of calls."""


async def _awaited(*args: Any, **kwargs: Any) -> None: ...


def is_method(function: Callable[..., Any]) -> bool:
    """Judged by the function itself, as a decorator above it may hide that it is in a class."""
    inner = inspect.unwrap(function)
    if not inspect.isfunction(inner) or inspect.ismethod(function):
        return False
    scope = inner.__qualname__.split(".")[-2:-1]
    first = inner.__code__.co_varnames[: min(1, inner.__code__.co_argcount)]
    return scope not in ([], ["<locals>"]) and first in [("self",), ("cls",)]


def module_of(defined: Any) -> str | None:
    """A script is also imported under its own name, so it stands for any module."""
    return None if defined.__module__ in ("__main__", "__mp_main__") else str(defined.__module__)


class Definition(ABC):
    """What workflows, steps and effects share: a name, typed values, and policies."""

    kind: str
    # With these, `inspect` takes it for a coroutine function, and so do decorators above it.
    __code__, __defaults__, __kwdefaults__ = _awaited.__code__, None, None

    def __init__(
        self,
        function: Callable[..., Any],
        name: str | None,
        timeout: Duration | None,
        concurrency: Limit | int | None,
        rate: Rate | None,
    ) -> None:
        inner = beneath(function)
        is_nameless = name is None and not hasattr(function, "__name__")
        if is_nameless or not inspect.isroutine(inner) or inspect.isasyncgenfunction(function):
            raise UsageError(
                f"@{self.kind} takes a function that returns a value, not {function!r:.80}. "
                f'Pass options by name, as in @{self.kind}(name="...").'
            )
        if isinstance(function, Definition | classmethod | staticmethod):
            raise UsageError(
                f"Put @{self.kind} directly on the function, beneath {function!r:.80}."
            )
        functools.update_wrapper(self, function, updated=())
        self.function = function
        self.is_async = inspect.iscoroutinefunction(function)
        self.is_method = is_method(function)
        self.name = check_name(function.__name__ if name is None else name, f"A {self.kind}'s name")
        self.module = module_of(function) if name is None else None
        """Where it is defined, if that is what tells it from another of its name."""
        self.timeout = optional_millis(timeout, f"The timeout of {self.name}")
        self._limit = Limit(concurrency) if isinstance(concurrency, int) else concurrency
        self._rate = rate
        self.check_option("concurrency", self._limit, Limit)
        self.check_option("rate", rate, Rate)

    def __repr__(self) -> str:
        return f"<semel {self.kind} {self.name}>"

    def __set_name__(self, owner: type, name: str) -> None:
        self.is_method = self.is_method or self.function.__qualname__.endswith(
            f"{owner.__name__}.{name}"
        )

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return MethodType(self, instance) if self.is_method and instance is not None else self

    @functools.cached_property
    def signature(self) -> Signature:
        """Read at first use, when the classes that the annotations name have been defined."""
        return Signature(self.function, self.name, method=self.is_method)

    def check_option(self, option: str, given: object, kind: type) -> None:
        if given is not None and not isinstance(given, kind):
            raise UsageError(
                f"{option}= of {self.name} must be a semel.{kind.__name__}; got {given!r:.80}."
            )

    def flow(self, call: "Call", *, shared: bool = True) -> FlowControl | None:
        """With `shared`, an unnamed limit or rate is that of every function with this name."""
        limit, rate = self._limit, self._rate
        if limit is None and rate is None:
            return None
        own = (
            self.name
            if shared or not self.module
            else f"{self.module}.{self.function.__qualname__}"
        )

        def scope(kind: str, policy: Limit | Rate) -> str:
            name = f"{kind}:{policy.name or f'{self.kind} {own}'}"
            return f"{name}/{self.make_key(policy.key, call.arguments)}" if policy.key else name

        return FlowControl(
            scope("limit", limit) if limit else None,
            limit.n if limit else 0,
            scope("rate", rate) if rate else None,
            rate.n if rate else 0,
            rate.per if rate else 0,
        )

    def make_key(self, key: Key, arguments: Arguments) -> str:
        try:
            made = self.signature.apply_in_order(key, arguments)
        except TypeError as error:
            raise UsageError(
                f"The key of {self.name} cannot be made: {error}. "
                f"The key's function is given all the arguments of {self.name}, in order."
            ) from error
        return check_name(str(made) if type(made) is int else made, f"The key of {self.name}")

    @abstractmethod
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...

    @abstractmethod
    def in_workflow(self, execution: Execution, call: "Call") -> Awaitable[Any]:
        """Journal the call, and give what awaits its outcome."""

    def elsewhere(self, call: "Call") -> Awaitable[Any]:
        raise UsageError(
            f"The {self.kind} {self.name} was awaited in a step or outside a workflow, where "
            f"nothing would record it. Await it in a workflow's own code, or use "
            f"`await client.call({self.name}(...))`."
        )


class Call(Lazy):
    """A workflow, step or effect with its arguments."""

    __slots__ = (
        "any_module",
        "arguments",
        "definition",
        "key",
        "outlasts",
        "owner",
        "pending",
        "positional",
    )

    def __init__(self, definition: Definition, args: Any, kwargs: Any) -> None:
        self.unused = False  # Until it is whole, so a bad argument is not also a dropped call.
        self.definition = definition
        self.owner: tuple[Any, ...] = ()
        """A method's `self`, which is neither stored nor compared."""
        if definition.is_method:
            if not args:
                raise UsageError(f"{definition.name} is a method. Call it on an object.")
            self.owner, args = args[:1], args[1:]
        self.positional = len(args)
        self.any_module = False
        """It was asked for by its name alone, so a workflow from any module may run it."""
        self.arguments = definition.signature.bind(args, kwargs)
        self.key: str | None = None
        """An entity's key, or the key that an effect has unless it declares its own."""
        self.outlasts = False
        """Whether a step's attempt must be seen through, even if it is cancelled."""
        self.pending: Pending | None = None
        super().__init__(definition.name, compat.frame_at(2))

    def begin(self, execution: Execution | None) -> Awaitable[Any]:
        if execution is None:
            return self.definition.elsewhere(self)
        try:
            return self.definition.in_workflow(execution, self)
        except MemoryError as error:
            execution.out_of_memory(error)
            raise


def as_call(given: object, taker: str) -> Call:
    """Take over a call that will not be awaited as it is."""
    if not isinstance(given, Call):
        if isinstance(given, Coroutine):
            given.close()
        raise UsageError(
            f"{taker} takes a call of a decorated function, such as process(order); "
            f"got {given!r:.80}."
        )
    given.use()
    return given


def require_workflow(feature: str) -> Execution:
    return running() or _outside_workflow(feature)


def _outside_workflow(feature: str) -> NoReturn:
    raise UsageError(
        f"semel.{feature} works only in a workflow's own code. Call it there, and pass a step "
        "what it needs. To start or reach a run from outside, use the client."
    )


class Reply(Reader):
    """Reads an answer that comes from semel itself."""

    __slots__ = ("_codec", "_what")

    def __init__(self, codec: Codec, what: str = "A reply") -> None:
        self._codec, self._what = codec, what

    def reading(self) -> tuple[Codec, str]:
        return self._codec, self._what

    def error(self, failure: Failure) -> BaseException:
        return own_error(failure)


def check_raises(raises: Raises, name: str) -> ErrorClasses:
    classes = tuple(raises) if isinstance(raises, Iterable) else (raises,)
    if not all(isinstance(kind, type) and issubclass(kind, Exception) for kind in classes):
        raise UsageError(f"raises= of {name} must list exception classes; got {raises!r}.")
    return classes


def own_error(failure: Failure) -> BaseException:
    return revive(failure, OWN_ERRORS) or SemelError(summary(failure))
