"""Runs each of pydantic-ai's durable operations as a step, and its waits on a hook."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from pydantic import JsonValue
from pydantic_ai import exceptions
from pydantic_ai.durable_exec import (
    NON_RETRYABLE_ERRORS,
    DurableOperationId,
    EventStreamHandlerId,
    ExternalEventError,
    ExternalEventWaiter,
    JournalCallableOperationBackend,
    RoleBasedOperationConfig,
    durable_unit_scope,
    is_non_retryable,
    model_error_retry_after,
)
from pydantic_ai.durable_exec._model_error_codec import decode_model_error, encode_model_error

from semel.api.attempts import current_step
from semel.api.hooks import create_hook
from semel.errors import FatalError, RetryableError
from semel.integrations.agent_calls import Policy, is_final_status

_LONGEST_RETRY_AFTER = 300


class _ModelFailed(Exception):
    """Carries a model's last error to the workflow, where a fallback looks at its class."""

    encoded: dict[str, Any]


_AS_THEMSELVES = (_ModelFailed, exceptions.RetryModelRequest, *NON_RETRYABLE_ERRORS)


class Backend(JournalCallableOperationBackend[dict[str, Any]]):
    def __init__(
        self, agent: str, model_id: str | None, policy: Policy, *, handles_events: bool
    ) -> None:
        config: RoleBasedOperationConfig[dict[str, Any]]
        config = RoleBasedOperationConfig(model={}, event={}, capability={}, tool={})
        super().__init__(agent_name=agent, default_model_id=model_id, config=config)
        self._policy, self._handles_events = policy, handles_events

    def execution_attempt(self) -> int:
        return current_step().attempt

    async def execute(
        self,
        *,
        operation_id: DurableOperationId,
        name: str,
        body: Callable[[], Awaitable[object]],
        cache_key: tuple[object, ...],
        config: dict[str, Any],
    ) -> object:
        if isinstance(operation_id, EventStreamHandlerId) and not self._handles_events:
            return None  # The only handler writes tokens, which it gets in the model's own step.
        try:
            return await self._policy.record(name, lambda: self._attempt(body), _AS_THEMSELVES)
        except _ModelFailed as failure:
            raise decode_model_error(failure.encoded) or FatalError(str(failure)) from failure

    async def _attempt(self, body: Callable[[], Awaitable[object]]) -> object:
        try:
            return await body()
        except exceptions.ModelAPIError as error:
            # After `Run.retry()`, the count goes on and the step has its attempts anew.
            is_last = current_step().attempt % self._policy.retry.attempts == 0
            if not (is_last or _is_final(error)):
                after = model_error_retry_after(error, maximum=_LONGEST_RETRY_AFTER)
                raise RetryableError(str(error), after=after) from error
            failure = _ModelFailed(str(error))
            failure.encoded = encode_model_error(error) or {}
            raise failure from error
        except exceptions.FallbackExceptionGroup as group:
            if all(map(_is_final, group.exceptions)):
                raise FatalError(str(group)) from group
            raise


def _is_final(error: BaseException) -> bool:
    if isinstance(error, exceptions.ModelHTTPError) and is_final_status(error.status_code):
        return True
    refusals = (exceptions.ModelRequestRejectedError, exceptions.ModelQuotaExceededError)
    return isinstance(error, refusals) or is_non_retryable(error)


class HookWaiter(ExternalEventWaiter):
    """The resume token is a hook's, so `client.resume_hook(token, answer)` resolves it."""

    def __init__(self, agent: str, policy: Policy) -> None:
        self._agent, self._policy = agent, policy

    async def wait(
        self, name: str, *, ask: Callable[[str], Awaitable[JsonValue]], timeout: timedelta | None
    ) -> JsonValue:
        async def asking() -> JsonValue:
            with durable_unit_scope():
                return await ask(hook.token)

        with create_hook() as hook:
            step = f"{self._agent}__external_event.{name}.ask"
            answer: JsonValue = await self._policy.record(step, asking, NON_RETRYABLE_ERRORS)
            try:
                return await hook.receive(timeout) if answer is None else answer
            except TimeoutError:
                raise ExternalEventError(f"No answer came within {timeout}.") from None
