import os

from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

import semel
from semel.integrations.pydantic_ai import SemelDurability, as_tool
from tests.integrations.agents.shop import client_of, look_up, refund


def support_workflow(url, *, ask=False, **options):
    agent = Agent(
        OpenAIChatModel("test", provider=OpenAIProvider(openai_client=client_of(url))),
        name="support",
        tools=[look_up, as_tool(refund, requires_approval=ask)],
        capabilities=[SemelDurability(**options)],
    )

    @semel.workflow
    async def support(prompt: str) -> str:
        return (await agent.run(prompt)).output

    return support


if "MODEL_URL" in os.environ:  # In a worker process.
    support = support_workflow(os.environ["MODEL_URL"], stream="reply")
