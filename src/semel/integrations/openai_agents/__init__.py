"""Durable agents of the OpenAI Agents SDK. They need the extra `openai-agents`."""

from semel.integrations.openai_agents.runner import run_agent
from semel.integrations.openai_agents.tools import as_tool, in_workflow

__all__ = ["as_tool", "in_workflow", "run_agent"]
