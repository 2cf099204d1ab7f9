"""Tools in a workflow: each is a step, unless it awaits steps and effects itself."""

from collections.abc import Callable
from copy import copy
from typing import Any

import agents
from agents import FunctionTool, Tool, function_tool
from agents.tool import with_function_tool_failure_error_handler
from agents.tool_context import ToolContext
from pydantic_core import to_jsonable_python

from semel.errors import UsageError
from semel.integrations.agent_calls import Durable, Policy, tool_function

_IN_WORKFLOW = "_semel_in_workflow"
_HOSTED = (
    *(agents.WebSearchTool, agents.FileSearchTool, agents.HostedMCPTool),
    *(agents.CodeInterpreterTool, agents.ImageGenerationTool, agents.ToolSearchTool),
)
_STRUCTURED = (agents.ToolOutputText, agents.ToolOutputImage, agents.ToolOutputFileContent)


def as_tool(definition: Durable, **options: Any) -> FunctionTool:
    """Offer an effect, a step or a child workflow to the model, with `function_tool`'s options.

    An effect that was not applied, or whose key was used otherwise, is reported to the model.
    """
    return in_workflow(function_tool(tool_function(definition, str), **options))


def in_workflow(tool: FunctionTool) -> FunctionTool:
    """Above `@function_tool`, this makes an async tool workflow code, which can await effects."""
    if not isinstance(tool, FunctionTool):
        raise UsageError(f"in_workflow goes above @function_tool; got {tool!r:.80}.")
    marked = copy(tool)
    setattr(marked, _IN_WORKFLOW, True)
    return marked


def durable_tool(tool: Tool, policy: Policy) -> Tool:
    if isinstance(tool, _HOSTED) or hasattr(tool, _IN_WORKFLOW):
        return tool  # A hosted tool runs at the provider, within the model's step.
    if not isinstance(tool, FunctionTool):
        raise UsageError(
            f"A {type(tool).__name__} would run again on every replay. Use a function tool."
        )

    async def invoke(context: ToolContext[Any], arguments: str) -> Any:
        async def attempt() -> object:
            return _recordable(tool, await tool.on_invoke_tool(context, arguments))

        return await policy.record(tool.qualified_name, attempt, agents.AgentsException)

    # Without this, a `needs_approval` function would judge arguments that validation may change.
    prepare: Callable[..., Any] | None = getattr(tool.on_invoke_tool, "prepare_arguments", None)
    wrapped = copy(tool)
    wrapped.on_invoke_tool = invoke
    if prepare is not None:
        vars(invoke)["__agents_prepare_arguments__"] = prepare
        wrapped.on_invoke_tool = with_function_tool_failure_error_handler(invoke, lambda *_: None)
    return copy(wrapped)  # Copying binds the failure handler to its tool.


def _recordable(tool: FunctionTool, output: Any) -> object:
    """JSON that the SDK shows to the model just as it would show the output itself."""
    plain = to_jsonable_python(output, fallback=str, bytes_mode="base64")
    parts = output if isinstance(output, list | tuple) else [output]
    structured = parts and all(isinstance(part, _STRUCTURED) for part in parts)
    return plain if structured or tool.output_json_schema or plain == output else str(output)
