"""Runs an agent in a workflow, with its models and tools wrapped and its approvals asked for."""

import asyncio
from copy import copy
from typing import Any

from agents import Agent, Handoff, Model, RunConfig, Runner, RunResult, TResponseInputItem
from agents.items import ToolApprovalItem
from pydantic_core import from_json

from semel.api.calls import require_workflow
from semel.api.steps import DEFAULT_RETRY
from semel.errors import UsageError
from semel.integrations.agent_calls import Policy
from semel.integrations.openai_agents.models import StepModel, StepModels
from semel.integrations.openai_agents.tools import durable_tool
from semel.policies import Retry
from semel.times import Duration

_ORIGINAL = "_semel_original"


async def run_agent(
    agent: Agent[Any],
    input: str | list[TResponseInputItem],
    *,
    stream: str | None = None,
    retry: Retry = DEFAULT_RETRY,
    timeout: Duration | None = None,
    approval_timeout: Duration | None = None,
    run_config: RunConfig | None = None,
    **options: Any,
) -> RunResult:
    """`Runner.run` for a workflow: each model call and function tool is a step.

    Args:
        stream: The name of the run's stream to which the model's text is written as it comes.
        retry: For each model call, and each tool whose errors the SDK lets through.
        timeout: For each attempt of one.
        approval_timeout: How long a tool's approval may take before the call is rejected.
        run_config: As for `Runner.run`, but tracing is off: a replay would send its spans again.
        options: The other options of `Runner.run`, such as `context` and `max_turns`.
    """
    require_workflow("integrations.openai_agents.run_agent")
    if options.get("session") is not None:
        raise UsageError(
            "A session would be written again on every replay. The workflow's variables are "
            "durable, so keep `result.to_input_list()` in one."
        )
    policy = Policy(stream, retry, timeout, approval_timeout)
    cast, config = _Cast(policy), copy(run_config or RunConfig())
    config.model, config.tracing_disabled = cast.model(config.model), True
    config.model_provider = StepModels(config.model_provider, policy)
    first = cast.agent(agent)
    result = await Runner.run(first, input, run_config=config, **options)
    while calls := result.interruptions:
        state = result.to_state()
        asked = (policy.refusal(call.qualified_name or "tool", _arguments(call)) for call in calls)
        for call, refusal in zip(calls, await asyncio.gather(*asked), strict=True):
            if refusal is None:
                state.approve(call)
            else:
                state.reject(call, rejection_message=refusal)
        result = await Runner.run(first, state, run_config=config, **options)
    return result


class _Cast:
    """The durable copy of each agent that a run may reach. Hand-offs may form cycles."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._copies: dict[int, Agent[Any]] = {}

    def model(self, model: Model | str | None) -> Model | str | None:
        return StepModel(model, self._policy) if isinstance(model, Model) else model

    def agent(self, agent: Agent[Any]) -> Agent[Any]:
        agent = getattr(agent, _ORIGINAL, agent)  # As when `result.last_agent` goes on.
        if id(agent) not in self._copies:
            if agent.mcp_servers:
                raise UsageError(
                    f"The agent {agent.name} has mcp_servers, which a workflow cannot connect to. "
                    "Use a HostedMCPTool, or call the server from a function tool."
                )
            durable = self._copies[id(agent)] = copy(agent)
            setattr(durable, _ORIGINAL, agent)
            durable.model = self.model(agent.model)
            durable.tools = [durable_tool(tool, self._policy) for tool in agent.tools]
            durable.handoffs = [self._handoff(target) for target in agent.handoffs]
        return self._copies[id(agent)]

    def _handoff(self, target: Agent[Any] | Handoff[Any, Any]) -> Agent[Any] | Handoff[Any, Any]:
        if isinstance(target, Agent):
            return self.agent(target)

        async def invoke(context: Any, arguments: str) -> Agent[Any]:
            return self.agent(await target.on_invoke_handoff(context, arguments))

        durable = copy(target)
        durable.on_invoke_handoff = invoke
        return durable


def _arguments(call: ToolApprovalItem) -> object:
    try:
        return from_json(call.arguments or "{}")
    except ValueError:  # The SDK asks about a malformed call too, and rejects it afterwards.
        return call.arguments
