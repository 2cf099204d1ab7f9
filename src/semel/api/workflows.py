"""Workflows: deterministic code whose progress is recorded. Awaited in another, one is a child."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any, Generic, Literal, ParamSpec, Protocol, TypeVar, overload

from semel import limits
from semel.api.calls import (
    Call,
    Called,
    Definition,
    Raises,
    Reply,
    as_call,
    check_raises,
    require_workflow,
)
from semel.core import protocol as p
from semel.core.answers import Started, input_mismatch, token_conflict
from semel.core.calls import Pending
from semel.core.execution import Execution, running
from semel.core.protocol import StartRequest
from semel.core.sealed import Program
from semel.errors import (
    HookConflictError,
    InvalidValueError,
    LimitError,
    RunFailedError,
    UnknownFieldError,
    UsageError,
)
from semel.policies import FlowControl, Limit, Rate
from semel.times import Duration, to_millis
from semel.values.codec import Codec, codec_for
from semel.values.failure import OWN_ERRORS, Failure, describe, recorded_by, revive_listed
from semel.values.signature import Arguments, Signature
from semel.values.value import Value
from semel.values.wire import Unrecorded, as_value

P = ParamSpec("P")
R = TypeVar("R")
OnConflict = Literal["raise", "attach"]


class Startable(Program, Protocol):
    """A program as whoever starts it sees it."""

    @property
    def signature(self) -> Signature: ...

    @property
    def module(self) -> str | None: ...

    def flow(self, call: Call) -> FlowControl | None: ...


class Workflow(Definition, Generic[P, R]):
    kind = "workflow"

    def __init__(
        self,
        function: Callable[..., Any],
        name: str | None = None,
        timeout: Duration | None = None,
        concurrency: Limit | int | None = None,
        rate: Rate | None = None,
        raises: Raises = (),
        version: int = 1,
    ) -> None:
        super().__init__(function, name, timeout, concurrency, rate)
        self.raises = check_raises(raises, self.name)
        self.version = limits.check_count(version, f"The version of {self.name}")
        if self.is_method and self.kind == "workflow":
            raise UsageError(
                f"The workflow {self.name} cannot be a method, as its object is not stored. Make "
                "it a function, whose steps may be methods; or keep the state in a semel.Entity."
            )
        if not self.is_async:
            raise UsageError(
                f"The {self.kind} {self.name} must be an `async def`. "
                "Put code that blocks in a step, which may be a plain `def`."
            )

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Called[R]:
        return Call(self, args, kwargs)

    async def execute(self, input: Value) -> p.Ending:
        signature, execution = self.signature, require_workflow("workflow")
        arguments = self.arguments_of(execution, input)
        result = await body_of(execution, signature.apply(self.function, arguments))
        return p.Ending(p.Status.COMPLETED, signature.encode_result(result))

    def arguments_of(self, execution: Execution, input: Value) -> Arguments:
        if problem := other_module("This run was started as", self, execution.module):
            execution.refuse(problem)
        arguments, signature = decode_input(self.signature, input), self.signature
        if signature.defaults and not arguments.keys() >= signature.defaults.keys():
            at_first = execution.fillings.defaults(signature.stored_defaults)
            return {n: d for n, d in at_first.items() if n in signature.defaults} | arguments
        return arguments

    def in_workflow(self, execution: Execution, call: Call) -> Awaitable[Any]:
        request = start_request(self, call)
        request.options.in_saga = execution.open_sagas > 0 or execution.header.in_saga
        reply = _ChildReply(self, request, self.signature.result, self.signature.result_what)
        return execution.outcome_of(_start(execution, p.StartChild, call, request, reply))


def body_of(execution: Execution, body: Awaitable[Any]) -> Awaitable[Any]:
    """A run that failed could not heal, so one that a saga awaits blocks for a bug instead."""

    async def unless_bug() -> Any:
        try:
            return await body
        except Exception as error:
            execution.block_if_bug(error)
            raise

    return unless_bug() if execution.header.in_saga else body


def other_module(what: str, served: Any, recorded: str | None) -> str | None:
    name, module = served.name, served.module
    if recorded == module or not (recorded and module):
        return None
    return (
        f"{what} {recorded}.{name}, and this code has {module}.{name}. If it has moved, give it "
        f'name="{name.partition(".")[0]}". If they are two, give one of them another name=.'
    )


def decode_input(signature: Signature, input: Value) -> Arguments:
    """A run's arguments. Input that today's annotations reject blocks the run."""
    execution = require_workflow("workflow")
    try:
        read = execution.fillings.read(signature.input, input, ("input", 0), signature.what)
        return signature.complete(read)
    except UnknownFieldError as error:
        execution.refuse(str(error))
    except InvalidValueError as error:
        execution.refuse(
            f"{error} Give a new field a default, or put the change in a new version=."
        )


def start_request(
    program: Startable,
    call: Call,
    *,
    token: str | None = None,
    min_retention: Duration = 0,
    on_conflict: OnConflict = "raise",
    delay: Duration | None = None,
    priority: int = 0,
    attributes: Mapping[str, str] | None = None,
) -> StartRequest:
    """Check a start's options, for clients and workflows alike."""
    if on_conflict not in ("raise", "attach"):
        raise UsageError(f'on_conflict must be "raise" or "attach"; got {on_conflict!r:.80}.')
    flow = program.flow(call)
    if priority != 0:
        limits.check_count(priority, "priority", -limits.PRIORITY, limits.PRIORITY)
        if flow and flow.entity:
            raise UsageError(
                "An entity's operations run in order of arrival, and take no priority."
            )
    caller = running()
    input = program.signature.encode(call.arguments, exactly=not (caller and caller.is_format_1))
    options = p.StartOptions(
        workflow=program.name,
        timeout=program.timeout,
        flow=flow,
        token=None if token is None else limits.check_name(token, "The token"),
        retention=to_millis(min_retention, "min_retention"),
        delay=0 if delay is None else to_millis(delay, "delay"),
        priority=priority,
        attributes=None if attributes is None else check_attributes(attributes),
        version=program.version,
        module=None if call.any_module else program.module,
    )
    return StartRequest(input, options, attach=on_conflict == "attach")


def attach(signature: Signature, request: StartRequest, differs: p.InputDiffers) -> Started:
    """What a start comes to, whose token is held by a run with input that is spelt otherwise."""
    token, owner = request.options.token or "", differs.owner
    if fields := signature.differences(differs.input, request.input):
        raise input_mismatch(token, owner, f"other input ({', '.join(fields)})", fields)
    if not request.attach:
        raise token_conflict(token, owner)
    return Started(owner, True)


def check_attributes(attributes: Mapping[str, str]) -> dict[str, str]:
    if not isinstance(attributes, Mapping):
        raise InvalidValueError(f"attributes must map text to text; got {attributes!r:.80}.")
    if len(attributes) > limits.ATTRIBUTES:
        raise LimitError(f"A run takes at most {limits.ATTRIBUTES} attributes.")
    return {
        limits.check_name(name, "An attribute's name"): limits.check_name(v, f"Attribute {name!r}")
        for name, v in attributes.items()
    }


def _start(
    execution: Execution, kind: type[p.StartRun], call: Call, request: StartRequest, reply: Reply
) -> Pending:
    name, token = call.definition.name, request.options.token
    recorded = execution.record(call.definition.signature, call.arguments, request.input)
    command = kind(p.UNNUMBERED, name, *recorded, call.key, token, Unrecorded(request))
    pending = execution.call(command, reply, call.site)
    request.run_id = execution.child_id(command.ref)
    if isinstance(command, p.StartChild):
        command.run_id = request.run_id
    request.seed = execution.secret(f"seed {command.ref}").hex()
    request.options.trace = execution.header.trace
    return pending


class _RunReply(Reply):
    __slots__ = ("_request", "_workflow")

    def __init__(
        self, workflow: "Workflow[..., Any]", request: StartRequest, codec: Codec, what: str
    ) -> None:
        super().__init__(codec, what)
        self._workflow, self._request = workflow, request

    def changes(self, recorded: p.Invocation) -> str:
        kept = recorded.digest, recorded.arguments, recorded.outline
        return self._workflow.signature.changes(self._request.input, *kept)


class _ChildReply(_RunReply):
    __slots__ = ()

    def error(self, failure: Failure) -> BaseException:
        error = super().error(failure)
        raised = recorded_by(error) if isinstance(error, RunFailedError) else None
        listed = revive_listed(raised, self._workflow.raises) if raised else None
        return error if listed is None else listed


class _StartReply(_RunReply):
    __slots__ = ()

    def verdict(self, differs: p.InputDiffers) -> p.Completed | p.Failed:
        try:
            started = attach(self._workflow.signature, self._request, differs)
        except HookConflictError as refusal:
            return p.Failed(differs.ref, describe(refusal.with_traceback(None), OWN_ERRORS))
        return p.Completed(differs.ref, as_value(started))


async def start(
    call: Coroutine[Any, Any, Any],
    *,
    token: str | None = None,
    min_retention: Duration = "30d",
    on_conflict: OnConflict = "raise",
    delay: Duration | None = None,
    priority: int = 0,
    attributes: Mapping[str, str] | None = None,
) -> Started:
    """Start a detached run from a workflow. It lives on whatever becomes of this one.

    The options are those of `Client.start`.

        await semel.start(remind(order), token=f"remind:{order.id}", delay="3d")
    """
    call = as_call(call, "semel.start")
    execution, program = require_workflow("start"), call.definition
    if not isinstance(program, Workflow):
        raise UsageError(f"semel.start takes a workflow or an entity's operation, not {program!r}.")
    request = start_request(
        program,
        call,
        token=token,
        min_retention=min_retention,
        on_conflict=on_conflict,
        delay=delay,
        priority=priority,
        attributes=attributes,
    )
    if execution.cancellation_is_due():
        await asyncio.sleep(0)
    reply = _StartReply(program, request, codec_for(Started), "A reply")
    pending = _start(execution, p.StartDetached, call, request, reply)
    started: Started = await execution.outcome_of(pending)
    return started


async def continue_as_new(call: Coroutine[Any, Any, R]) -> R:
    """Begin this workflow again with new arguments and an empty journal. It never returns.

    The run keeps its id, its hooks and its unread payloads. A call of another version of the
    workflow moves the run to that one.

        return await semel.continue_as_new(subscription(plan, month + 1))
    """
    call = as_call(call, "semel.continue_as_new")
    execution = require_workflow("continue_as_new")
    await execution.prepare_to_continue()
    again = call.definition
    if not isinstance(again, Workflow) or again.name != execution.program.name or call.key:
        raise UsageError(
            f"continue_as_new takes a call of the running workflow, {execution.program.name}."
        )
    if execution.open_sagas:
        raise UsageError("continue_as_new would forget the open saga. Leave its block first.")
    for pending in execution.pending.values():
        if pending.outlasts:
            raise UsageError(f"continue_as_new would forget {pending.command}. Await it first.")
    execution.continue_with(again.signature.encode(call.arguments), again.version, again.module)


@overload
def workflow(function: Callable[P, Coroutine[Any, Any, R]], /) -> Workflow[P, R]: ...
@overload
def workflow(
    *,
    name: str | None = None,
    timeout: Duration | None = None,
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
    raises: Raises = (),
    version: int = 1,
) -> Callable[[Callable[P, Coroutine[Any, Any, R]]], Workflow[P, R]]: ...
def workflow(
    function: Callable[..., Any] | None = None,
    /,
    *,
    name: str | None = None,
    timeout: Duration | None = None,
    concurrency: Limit | int | None = None,
    rate: Rate | None = None,
    raises: Raises = (),
    version: int = 1,
) -> Any:
    """Make an `async def` a workflow. It must be deterministic, and leave all I/O to steps.

    `timeout` counts from when the run begins; it cancels the run, which fails unless it returns.
    Exceptions listed in `raises` reach whoever awaits the run as themselves. Several functions may
    have one `name`, each with its own `version`, and a run stays on the one that started it.

        @semel.workflow
        async def process(order: Order) -> Label:
            await charge(order)
            return await ship(order)
    """

    def declare(function: Callable[..., Any]) -> Workflow[Any, Any]:
        return Workflow(function, name, timeout, concurrency, rate, raises, version)

    return declare if function is None else declare(function)
