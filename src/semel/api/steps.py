"""Steps: the calls in which a workflow does its I/O. Each runs at least once."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context, copy_context
from dataclasses import dataclass
from functools import partial
from typing import (
    TYPE_CHECKING,
    Any,
    Concatenate,
    Generic,
    ParamSpec,
    Protocol,
    Self,
    TypeVar,
    overload,
)

from semel.api.calls import Call, Called, Definition, Raises, check_raises
from semel.api.closures import changes_workflows_object, variable_changed_by
from semel.core import protocol as p
from semel.core.calls import Reader
from semel.core.execution import Execution, running
from semel.errors import StepError
from semel.policies import FlowControl, Limit, Rate, Retry
from semel.times import Duration
from semel.values.codec import Codec
from semel.values.failure import Failure, revive_listed, standing_for, summary
from semel.values.value import Value
from semel.values.wire import Unrecorded

P = ParamSpec("P")
Q = ParamSpec("Q")
R = TypeVar("R")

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
        self.raises = check_raises(raises, self.name)
        refuse_changing_closure(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Called[R]:
        return Call(self, args, kwargs)

    if TYPE_CHECKING:

        @overload
        def __get__(self, instance: None, owner: type | None = None) -> Self: ...
        @overload
        def __get__(
            self: "Step[Concatenate[Any, Q], R]", instance: object, owner: type | None = None
        ) -> Callable[Q, Called[R]]: ...
        def __get__(self, instance: object, owner: type | None = None) -> Any: ...

    def in_workflow(self, execution: Execution, call: Call) -> Awaitable[Any]:
        input = self.signature.encode(call.arguments, exactly=not execution.is_format_1)
        flow = self.flow(call, shared=execution.is_format_1)
        refuse_changing_owner(execution, call)
        job = StepJob(self, input, flow, call.owner, call.positional, copy_context())
        recorded = execution.record(self.signature, call.arguments, input)
        command = p.CallStep(p.UNNUMBERED, self.name, *recorded, Unrecorded(job))
        command.transactional = self.transactional
        return execution.call(command, job, call.site, outlasts=call.outlasts or self.transactional)

    def elsewhere(self, call: Call) -> Awaitable[Any]:
        args, kwargs = self.signature.as_passed(call.arguments, call.positional)
        if self.is_async:
            return self.function(*call.owner, *args, **kwargs)  # type: ignore[no-any-return]
        return asyncio.to_thread(self.function, *call.owner, *args, **kwargs)


def refuse_changing_owner(execution: Execution, call: Call) -> None:
    definition = call.definition
    if call.owner and changes_workflows_object(definition.function, *call.owner):
        execution.refuse(
            f"The {definition.kind} {definition.name} changes self, which its workflow made, and a "
            "replay would not repeat that. Return the value, and assign it in the workflow; or "
            "make the object outside the workflow."
        )


def refuse_changing_closure(definition: Definition) -> None:
    if (execution := running()) and (name := variable_changed_by(definition.function)):
        execution.refuse(
            f"The {definition.kind} {definition.name} changes {name}, a variable of its workflow, "
            "which a replay would not repeat. Return the value, and assign it in the workflow."
        )


D = TypeVar("D", bound=Definition)


@dataclass(slots=True)
class Job(Reader, Generic[D]):
    """A call as the worker sees it."""

    definition: D
    input: Value
    flow: FlowControl | None
    owner: tuple[Any, ...]
    positional: int
    variables: Context
    """The context variables that the workflow has set."""

    def bound(self, function: Callable[..., Any]) -> Callable[[], Any]:
        """The call as it was made, on a copy that no earlier attempt can have changed."""
        signature = self.definition.signature
        args, kwargs = signature.as_passed(signature.decode(self.input), self.positional)
        return partial(function, *self.owner, *args, **kwargs)

    def reading(self) -> tuple[Codec, str]:
        signature = self.definition.signature
        return signature.result, signature.result_what

    def changes(self, recorded: p.Invocation) -> str:
        kept = recorded.digest, recorded.arguments, recorded.outline
        return self.definition.signature.changes(self.input, *kept)


class StepJob(Job[Step[Any, Any]]):
    __slots__ = ()

    def error(self, failure: Failure) -> BaseException:
        name = self.definition.name
        if (error := revive_listed(failure, self.definition.raises)) is not None:
            return error
        failed = StepError(f"Step {name} failed with {summary(failure)}", step=name)
        return standing_for(failed, failure)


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
