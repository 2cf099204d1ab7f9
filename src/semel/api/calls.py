"""What workflows, steps and effects have in common, and the calls that they give."""

import functools
import inspect
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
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
from semel.values.failure import OWN_ERRORS, Failure, revive, summary
from semel.values.signature import Arguments, Signature
from semel.values.value import Value

R = TypeVar("R")
Called = Coroutine[object, None, R]
"""The type of a call. With `Any` in it, mypy could not type an `asyncio.gather` of calls."""


class Definition(ABC):
    """What workflows, steps and effects share: a name, typed values, and policies."""

    kind: str

    def __init__(
        self,
        function: Callable[..., Any],
        name: str | None,
        timeout: Duration | None,
        concurrency: Limit | int | None,
        rate: Rate | None,
    ) -> None:
        if not inspect.isroutine(function) or inspect.isasyncgenfunction(function):
            raise UsageError(
                f"@{self.kind} takes a function that returns a value, not {function!r:.80}. "
                f'Pass options by name, as in @{self.kind}(name="...").'
            )
        functools.update_wrapper(self, function, updated=())  # type: ignore[arg-type]
        self.function = function
        self.is_async = inspect.iscoroutinefunction(function)
        self.name = check_name(function.__name__ if name is None else name, f"A {self.kind}'s name")
        self.timeout = optional_millis(timeout, f"The timeout of {self.name}")
        self._limit = Limit(concurrency) if isinstance(concurrency, int) else concurrency
        self._rate = rate
        self.check_option("concurrency", self._limit, Limit)
        self.check_option("rate", rate, Rate)

    def __repr__(self) -> str:
        return f"<semel {self.kind} {self.name}>"

    @functools.cached_property
    def signature(self) -> Signature:
        """Read at first use, when the classes that the annotations name have been defined."""
        return Signature(self.function, self.name)

    def check_option(self, option: str, given: object, kind: type) -> None:
        if given is not None and not isinstance(given, kind):
            raise UsageError(
                f"{option}= of {self.name} must be a semel.{kind.__name__}; got {given!r:.80}."
            )

    def flow(self, call: "Call") -> FlowControl | None:
        limit, rate = self._limit, self._rate
        if limit is None and rate is None:
            return None
        return FlowControl(
            self._scope("limit", limit, call.arguments) if limit else None,
            limit.n if limit else 0,
            self._scope("rate", rate, call.arguments) if rate else None,
            rate.n if rate else 0,
            rate.per if rate else 0,
        )

    def _scope(self, kind: str, policy: Limit | Rate, arguments: Arguments) -> str:
        scope = f"{kind}:{policy.name or f'{self.kind} {self.name}'}"
        return f"{scope}/{self.make_key(policy.key, arguments)}" if policy.key else scope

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

    __slots__ = ("arguments", "definition", "key", "outlasts", "pending")

    def __init__(self, definition: Definition, args: Any, kwargs: Any) -> None:
        self._unawaited = None  # Until it is whole, so a bad argument is not also a dropped call.
        self.definition = definition
        self.arguments = definition.signature.bind(args, kwargs)
        self.key: str | None = None
        """An entity's key, or the key that an effect has unless it declares its own."""
        self.outlasts = False
        """Whether a step's attempt must be seen through, even if it is cancelled."""
        self.pending: Pending | None = None
        super().__init__(definition.name, compat.frame_at(2))

    def begin(self, execution: Execution | None) -> Awaitable[Any]:
        if execution:
            return self.definition.in_workflow(execution, self)
        return self.definition.elsewhere(self)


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

    def value(self, value: Value) -> Any:
        return self._codec.decode(value, self._what)

    def error(self, failure: Failure) -> BaseException:
        return own_error(failure)


def own_error(failure: Failure) -> BaseException:
    return revive(failure, OWN_ERRORS) or SemelError(summary(failure))
