"""The capability that makes an agent durable whenever a workflow runs it."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Mapping
from typing import Any, ClassVar, NoReturn

from pydantic_ai import AgentRunResult, RunContext, Tool
from pydantic_ai._utils import disable_threads, override_now_utc
from pydantic_ai.agent import EventStreamHandler
from pydantic_ai.capabilities import WrapRunHandler
from pydantic_ai.durable_exec import (
    JSON_CODEC,
    BaseDurabilityCapability,
    DurabilityEngineSpec,
    conversation_id_from_run_id,
    replay_scope,
)
from pydantic_ai.exceptions import ToolFailed, UserError
from pydantic_ai.messages import (
    AgentStreamEvent,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ToolCallPart,
)
from pydantic_ai.models import Model
from pydantic_ai.tools import AgentDepsT, DeferredToolRequests, DeferredToolResults, ToolDenied

from semel.api import attempts, primitives
from semel.api.steps import DEFAULT_RETRY
from semel.api.variables import kept_from_steps
from semel.core.execution import running
from semel.integrations.agent_calls import Durable, Policy, tool_function
from semel.integrations.pydantic_ai.backend import Backend, HookWaiter
from semel.policies import Retry
from semel.times import Duration


class SemelDurability(BaseDurabilityCapability[AgentDepsT]):
    """In a workflow, makes each model request and tool call a step. Elsewhere it does nothing.

        agent = Agent("openai:gpt-5", name="support", capabilities=[SemelDurability()])

    Args:
        stream: The name of the run's stream to which the model's text is written as it comes.
        retry: For each model request and tool call.
        timeout: For each attempt of one.
        approval_timeout: How long a tool's approval may take before the call is denied.
        models: Further models that a run may choose by name.
        event_stream_handler: Gets the agent's events, always in a step.
        name: Begins the names of the steps. The default is the agent's name.
    """

    engine_spec: ClassVar = DurabilityEngineSpec(
        engine_name="semel",
        durable_unit_noun="step",
        durable_container_noun="workflow",
        codec=JSON_CODEC,
        serialization_failure=lambda error: UserError(f"A result is not JSON: {error}"),
        # A workflow's loop can hold no connection, so each step opens what it needs.
        toolset_lifecycles={
            "function": "enter-outside-durable",
            "mcp": "enter-outside-durable",
            "dynamic": "enter-never",
        },
        unsupported_runtime_toolset_kinds=frozenset({"function", "mcp", "dynamic"}),
        thread_wakeable_loop=False,
        _records_unit_failures=True,
    )

    def __init__(
        self,
        *,
        stream: str | None = None,
        retry: Retry = DEFAULT_RETRY,
        timeout: Duration | None = None,
        approval_timeout: Duration | None = None,
        models: Mapping[str, Model] | None = None,
        event_stream_handler: EventStreamHandler[AgentDepsT] | None = None,
        name: str | None = None,
    ) -> None:
        self._policy = Policy(stream, retry, timeout, approval_timeout)
        self._handles_events = event_stream_handler is not None
        if stream is not None:
            event_stream_handler = _writing_text(stream, event_stream_handler)
        super().__init__(models=models, event_stream_handler=event_stream_handler, name=name)

    @property
    def in_durable_context(self) -> bool:
        return running() is not None

    def get_durable_operation_backend(self) -> Backend:
        model_id = self.default_model_id
        return Backend(self.name, model_id, self._policy, handles_events=self._handles_events)

    def external_event_waiter(self) -> HookWaiter:
        return HookWaiter(self.name, self._policy)

    def get_default_run_id(self) -> str | None:
        return str(primitives.uuid()) if self.in_durable_context else None

    def get_default_conversation_id(self, run_id: str) -> str | None:
        return conversation_id_from_run_id(run_id) if self.in_durable_context else None

    async def durable_sleep(self, seconds: float) -> None:
        await primitives.sleep(max(seconds, 0))

    async def _patched(self, patch_id: str) -> bool:
        """Runs that are under way keep their old path through an upgrade of pydantic-ai."""
        return primitives.patched(patch_id)

    async def wrap_run(
        self, ctx: RunContext[AgentDepsT], *, handler: WrapRunHandler
    ) -> AgentRunResult[Any]:
        if (execution := running()) is None:
            return await handler()
        # Plain callbacks run in line, and messages are stamped alike on every replay. Steps must
        # not inherit this, so that there a plain tool still gets a thread.
        with (
            kept_from_steps(),
            disable_threads(),
            override_now_utc(primitives.now),
            replay_scope(is_replaying=lambda: execution.replaying or execution.ended),
        ):
            return await super().wrap_run(ctx, handler=handler)

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[AgentDepsT], *, requests: DeferredToolRequests
    ) -> DeferredToolResults | None:
        if not self.in_durable_context:
            return None

        async def decide(call: ToolCallPart) -> tuple[str, bool | ToolDenied]:
            arguments = requests.validated_args.get(call.tool_call_id, call.args_as_dict())
            refusal = await self._policy.refusal(call.tool_name, arguments)
            return call.tool_call_id, refusal is None or ToolDenied(refusal)

        decided = await asyncio.gather(*map(decide, requests.approvals))
        return requests.build_results(approvals=dict(decided))


def as_tool(definition: Durable, **options: Any) -> Tool[Any]:
    """Offer an effect, a step or a child workflow to the model. `options` are those of `Tool`.

    An effect that was not applied, or whose key was used otherwise, is reported to the model.
    """
    return Tool(tool_function(definition, _fail), takes_ctx=False, durable=False, **options)


def _fail(message: str) -> NoReturn:
    raise ToolFailed(message)


def _writing_text(name: str, handler: EventStreamHandler[Any] | None) -> EventStreamHandler[Any]:
    async def written(events: AsyncIterable[AgentStreamEvent]) -> AsyncIterator[AgentStreamEvent]:
        in_step = attempts.CURRENT.get(None) is not None
        async for event in events:
            if in_step and (text := _text_of(event)):
                attempts.stream(name).write(text)
            yield event

    async def handle(ctx: RunContext[Any], events: AsyncIterable[AgentStreamEvent]) -> None:
        passing = written(events)
        if handler is not None:
            await handler(ctx, passing)
        async for _ in passing:
            pass

    return handle


def _text_of(event: AgentStreamEvent) -> str:
    match event:
        case PartStartEvent(part=TextPart(content=text)):
            return text
        case PartDeltaEvent(delta=TextPartDelta(content_delta=text)):
            return text
    return ""
