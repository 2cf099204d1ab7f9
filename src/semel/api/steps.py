"""Steps: the calls in which a workflow does its I/O. Each runs at least once."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, Protocol, TypeVar, overload

from semel.api.calls import Call, Called, Definition
from semel.core import protocol as p
from semel.core.calls import Reader
from semel.core.execution import Execution
from semel.errors import StepError, UsageError
from semel.policies import FlowControl, Limit, Rate, Retry
from semel.times import Duration
from semel.values.failure import Failure, revive, summary, with_traceback
from semel.values.signature import Arguments
from semel.values.value import Value
from semel.values.wire import Unrecorded

P = ParamSpec("P")
R = TypeVar("R")
Raises = type[Exception] | Iterable[type[Exception]]

DEFAULT_RETRY = Retry()


class Step(Definition, Generic[P, R]):
    kind = "step"

    def __init__(
        self,
        function: Callable[..., Any],
        name: str | None,
        retry: Retry | None,
        timeout: Duration | None,
        raises: Raises,
        concurrency: Limit | int | None,
        rate: Rate | None,
        transactional: bool,
    ) -> None:
        super().__init__(function, name, timeout, concurrency, rate)
        self.check_option("retry", retry, Retry)
        self.retry, self.transactional = retry or DEFAULT_RETRY, transactional
        self.raises: tuple[Any, ...] = tuple(raises) if isinstance(raises, Iterable) else (raises,)
        if not all(isinstance(kind, type) and issubclass(kind, Exception) for kind in self.raises):
            raise UsageError(f"raises= of {self.name} must list exception classes; got {raises!r}.")

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Called[R]:
        return Call(self, args, kwargs)

    def in_workflow(self, execution: Execution, call: Call) -> Awaitable[Any]:
        job = StepJob(self, self.signature.encode(call.arguments), self.flow(call))
        digest = self.signature.digest(call.arguments)
        command = p.CallStep(p.UNNUMBERED, self.name, digest, Unrecorded(job))
        return execution.call(command, job, call.site, outlasts=call.outlasts or self.transactional)

    def elsewhere(self, call: Call) -> Awaitable[Any]:
        if self.is_async:
            return self.signature.apply(self.function, call.arguments)  # type: ignore[no-any-return]
        return asyncio.to_thread(self.signature.apply, self.function, call.arguments)


D = TypeVar("D", bound=Definition)


@dataclass(slots=True)
class Job(Reader, Generic[D]):
    """A call as the worker sees it."""

    definition: D
    input: Value
    flow: FlowControl | None

    def arguments(self) -> Arguments:
        """A copy that no earlier attempt can have changed."""
        return self.definition.signature.decode(self.input)

    def value(self, value: Value) -> Any:
        return self.definition.signature.decode_result(value)


class StepJob(Job[Step[Any, Any]]):
    __slots__ = ()

    def error(self, failure: Failure) -> BaseException:
        name = self.definition.name
        return revive(failure, self.definition.raises) or with_traceback(
            StepError(f"Step {name} failed with {summary(failure)}", step=name), failure
        )


class _StepDecorator(Protocol):
    @overload
    def __call__(self, function: Callable[P, Coroutine[Any, Any, R]], /) -> Step[P, R]: ...
    @overload
    def __call__(self, function: Callable[P, R], /) -> Step[P, R]: ...


@overload
def step(function: Callable[P, Coroutine[Any, Any, R]], /) -> Step[P, R]: ...
@overload
def step(function: Callable[P, R], /) -> Step[P, R]: ...
@overload
def step(
    *,
    name: str | None = None,
    retry: Retry | None = None,
    timeout: Duration | None = None,
    raises: Raises = (),
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
    transactional: bool = False,
) -> _StepDecorator: ...
def step(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    retry: Retry | None = None,
    timeout: Duration | None = None,
    raises: Raises = (),
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
    transactional: bool = False,
) -> Any:
    """Make a function a step: awaited in a workflow, it is retried and its result is recorded.

    A plain `def` runs in a thread. `timeout` bounds each attempt. Exceptions listed in `raises`
    are not retried, and reach the workflow as themselves instead of as `StepError`.
    On PostgreSQL, what a `transactional` step writes through `semel.current_transaction()`
    commits together with its result, so a crash can neither lose nor repeat it.

        @semel.step(retry=semel.Retry(attempts=3), raises=OutOfStock)
        async def reserve(order: Order) -> Reservation: ...
    """

    def declare(function: Callable[..., Any]) -> Step[Any, Any]:
        return Step(function, name, retry, timeout, raises, concurrency, rate, transactional)

    return declare if function is None else declare(function)
