"""Durable pydantic-ai agents. They need the extra `pydantic-ai`."""

from semel.integrations.pydantic_ai.durability import SemelDurability, as_tool

__all__ = ["SemelDurability", "as_tool"]
