"""What agents need whatever their framework: recorded calls, tools that are effects, approvals."""

import functools
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from semel.api.approvals import approval
from semel.api.calls import Definition, Raises
from semel.api.effects import Effect
from semel.api.primitives import current_run, uuid
from semel.api.steps import Step, step
from semel.api.workflows import Workflow
from semel.errors import EffectAbandonedError, EffectError, UsageError
from semel.limits import check_name
from semel.policies import Retry
from semel.times import Duration, optional_millis

Durable = Effect[..., Any] | Step[..., Any] | Workflow[..., Any]
_PASSING_CLIENT_ERRORS = (408, 409, 429)


@dataclass(frozen=True, slots=True)
class Policy:
    """The options that both integrations take."""

    stream: str | None
    retry: Retry
    timeout: Duration | None
    approval_timeout: Duration | None

    def __post_init__(self) -> None:
        if self.stream is not None:
            check_name(self.stream, "A stream's name")
        if not isinstance(self.retry, Retry):
            raise UsageError(f"retry= must be a semel.Retry; got {self.retry!r:.80}.")
        optional_millis(self.timeout, "timeout")
        optional_millis(self.approval_timeout, "approval_timeout")

    async def record(
        self, name: str, body: Callable[[], Awaitable[Any]], raises: Raises = ()
    ) -> Any:
        """Run `body`, which gives plain JSON, as a step.

        The step takes no arguments, so rewording a prompt does not block runs that are under way.
        """

        @step(name=name, retry=self.retry, timeout=self.timeout, raises=raises)
        async def call() -> Any:
            return await body()

        return await call()

    async def refusal(self, tool: str, arguments: object) -> str | None:
        """Ask a person about one call. Unless they approve, gives what to tell the model."""
        # A model's call ids need not be unique, and one decision must never cover two calls.
        token = f"{tool}:{current_run().id}:{uuid().hex[:12]}"
        request = {"tool": tool, "arguments": arguments}
        try:
            decision = await approval(token, request=request, timeout=self.approval_timeout)
        except TimeoutError:
            return "Nobody approved this call in time, so it was not made."
        return None if decision.approved else f"This call was refused. {decision.comment}".strip()


def tool_function(
    definition: Durable, on_failure: Callable[[str], Any]
) -> Callable[..., Awaitable[Any]]:
    """An `async def` with the definition's name, parameters and docstring, which awaits it."""
    if not isinstance(definition, Definition):
        raise UsageError(
            f"as_tool takes an effect, a step or a workflow; got {definition!r:.80}. "
            "Give a plain function to the agent as it is."
        )

    @functools.wraps(definition.function)
    async def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return await definition(*args, **kwargs)
        except EffectAbandonedError as error:
            return on_failure(f"This call may have happened, so do not make it again. {error}")
        except EffectError as error:  # It is known that this call did nothing.
            return on_failure(str(error))

    call.__name__ = definition.name
    return call


def is_final_status(status: int) -> bool:
    """Whether a provider would give the same request the same HTTP error again."""
    return 400 <= status < 500 and status not in _PASSING_CLIENT_ERRORS
