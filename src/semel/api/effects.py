"""Effects: steps that must not be repeated blindly, and so are guarded by the ledger."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import copy_context
from dataclasses import replace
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

from semel.api.calls import Call, Called, Definition, is_method, own_error
from semel.api.steps import DEFAULT_RETRY, Job, refuse_changing_closure, refuse_changing_owner
from semel.api.workflows import decode_input
from semel.core import protocol as p
from semel.core.execution import Execution, running
from semel.core.ledger.outcomes import Absent, Applied
from semel.core.ledger.rules import Protection
from semel.core.undoing import UNDO
from semel.errors import EffectError, UsageError
from semel.policies import Key, Limit, Rate, Retry, check_key
from semel.times import Duration, optional_millis, to_millis
from semel.values.failure import ErrorClasses, Failure
from semel.values.value import Value
from semel.values.wire import Unrecorded

P = ParamSpec("P")
Q = ParamSpec("Q")
R = TypeVar("R")
Finding = Applied[Any] | Absent
Reconciler = TypeVar("Reconciler", bound=Callable[..., Finding | Awaitable[Finding]])


class Effect(Definition, Generic[P, R]):
    kind = "effect"

    def __init__(
        self,
        function: Callable[..., Any],
        name: str | None,
        key: Key | None,
        dedupes: Duration | None,
        retry: Retry | None,
        timeout: Duration | None,
        concurrency: Limit | int | None,
        rate: Rate | None,
    ) -> None:
        super().__init__(function, name, timeout, concurrency, rate)
        self.check_option("retry", retry, Retry)
        self.key = check_key(key, f"key= of {self.name}")
        self.protection = Protection(
            retry or DEFAULT_RETRY,
            optional_millis(dedupes, f"dedupes= of {self.name}"),
            chases=retry is None,
        )
        self.reconcile: Callable[..., Any] | None = None
        self.chaser = ""
        """Names its reconciler to any process, if that needs nothing but the effect's arguments."""
        refuse_changing_closure(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Called[R]:
        return Call(self, args, kwargs)

    if TYPE_CHECKING:

        @overload
        def __get__(self, instance: None, owner: type | None = None) -> Self: ...
        @overload
        def __get__(
            self: "Effect[Concatenate[Any, Q], R]", instance: object, owner: type | None = None
        ) -> Callable[Q, Called[R]]: ...
        def __get__(self, instance: object, owner: type | None = None) -> Any: ...

    def reconciler(self, *, settle: Duration) -> Callable[[Reconciler], Reconciler]:
        """Declare how to ask the provider whether this effect happened.

        The function takes the effect's arguments and returns `Applied(receipt)` or `Absent()`,
        or raises if it cannot tell. `settle` is the longest that the provider may take to show a
        request; `Absent()` is believed only that long after the attempt ended.
        """
        settled = replace(self.protection, settle=to_millis(settle, f"settle= of {self.name}"))

        def declare(function: Reconciler) -> Reconciler:
            if isinstance(function, Definition):
                raise UsageError(f"The reconciler of {self.name} must be a plain function.")
            self.reconcile, self.protection = function, settled
            self.chaser = _chaser(self.name, function) if settled.chases else ""
            return function

        return declare

    @functools.cached_property
    def alone(self) -> "LoneEffect":
        return LoneEffect(self)

    def in_workflow(self, execution: Execution, call: Call) -> Awaitable[Any]:
        signature, key = self.signature, call.key
        input = signature.encode(call.arguments, exactly=not execution.is_format_1)
        if self.key is not None:
            key = self.make_key(self.key, signature.decode(input))
        flow = self.flow(call, shared=execution.is_format_1)
        refuse_changing_owner(execution, call)
        job = EffectJob(self, input, flow, call.owner, call.positional, copy_context())
        recorded = execution.record(signature, call.arguments, input)
        command = p.CallEffect(p.UNNUMBERED, self.name, *recorded, key, Unrecorded(job))
        call.pending = execution.call(command, job, call.site)
        return execution.outcome_of(call.pending)


class EffectJob(Job[Effect[Any, Any]]):
    __slots__ = ()

    def error(self, failure: Failure) -> BaseException:
        return own_error(failure)

    @property
    def chaser(self) -> str:
        """Empty if the reconciler may need its caller's object or context, which are not stored."""
        is_plain = all(variable is UNDO for variable in self.variables)
        return self.definition.chaser if is_plain else ""

    def look_up(self, reconcile: Callable[..., Any]) -> Callable[[], Any]:
        """The reconciler gets every argument in order, after `self` if it is a method too."""
        signature = self.definition.signature
        bound = functools.partial(reconcile, *(self.owner if is_method(reconcile) else ()))
        return functools.partial(signature.apply_in_order, bound, signature.decode(self.input))


class LoneEffect:
    """The run that `client.call(effect(...))` makes: it awaits the effect and nothing else."""

    raises: ErrorClasses = (EffectError,)
    timeout = module = None
    version = 1

    def __init__(self, effect: Effect[Any, Any]) -> None:
        self.name, self.signature, self._effect = f"effect:{effect.name}", effect.signature, effect

    def flow(self, call: Call) -> None:
        return None

    async def execute(self, input: Value) -> p.Ending:
        signature = self.signature
        receipt = await signature.apply(self._effect, decode_input(signature, input))
        return p.Ending(p.Status.COMPLETED, signature.encode_result(receipt))


def _chaser(effect: str, reconcile: Callable[..., Any]) -> str:
    """Two effects may share a name. A closure, a lambda or a method may stand for many."""
    if not inspect.isfunction(reconcile) or is_method(reconcile) or "<" in reconcile.__qualname__:
        return ""
    return f"{effect} by {reconcile.__module__}.{reconcile.__qualname__}"


def _refuse_closure(function: Callable[..., Any]) -> None:
    """What a closure captures is not part of the payload, so the ledger could not compare it."""
    if running() and (captured := inspect.unwrap(function).__code__.co_freevars):
        raise UsageError(
            f"The effect {function.__name__} has a key, so it may not be a closure: the ledger "
            f"cannot compare {', '.join(captured)}. Pass that as an argument."
        )


class _EffectDecorator(Protocol):
    @overload
    def __call__(self, function: Callable[P, Coroutine[Any, Any, R]], /) -> Effect[P, R]: ...
    @overload
    def __call__(self, function: Callable[P, R], /) -> Effect[P, R]: ...


@overload
def effect(function: Callable[P, Coroutine[Any, Any, R]], /) -> Effect[P, R]: ...
@overload
def effect(function: Callable[P, R], /) -> Effect[P, R]: ...
@overload
def effect(
    *,
    name: str | None = None,
    key: Key | None = None,
    dedupes: Duration | None = None,
    retry: Retry | None = None,
    timeout: Duration | None = None,
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
) -> _EffectDecorator: ...
def effect(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    key: Key | None = None,
    dedupes: Duration | None = None,
    retry: Retry | None = None,
    timeout: Duration | None = None,
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
) -> Any:
    """Make a function an effect: claimed in the ledger before it runs, and never repeated blindly.

    `key` names the effect across all runs; the default is the step id. `dedupes` says for how
    long the provider itself ignores a repeated `current_effect().idempotency_key`. Any but
    `NotApplied` leaves the outcome in doubt, for the reconciler or an operator to settle.

        @semel.effect(key=lambda order: f"charge:{order.id}")
        def charge(order: Order) -> Receipt: ...
    """

    def declare(function: Callable[..., Any]) -> Effect[Any, Any]:
        declared: Effect[Any, Any]
        declared = Effect(function, name, key, dedupes, retry, timeout, concurrency, rate)
        if key is not None:
            _refuse_closure(function)
        return declared

    return declare if function is None else declare(function)
