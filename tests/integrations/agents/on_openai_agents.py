import os

from agents import Agent, OpenAIChatCompletionsModel, function_tool

import semel
from semel.integrations.openai_agents import as_tool, run_agent
from tests.integrations.agents.shop import client_of, look_up, refund


def support_workflow(url, *, ask=False, **options):
    agent = Agent(
        "support",
        model=OpenAIChatCompletionsModel("test", client_of(url)),
        tools=[function_tool(look_up), as_tool(refund, needs_approval=ask)],
    )

    @semel.workflow
    async def support(prompt: str) -> str:
        return (await run_agent(agent, prompt, **options)).final_output

    return support


if "MODEL_URL" in os.environ:  # In a worker process.
    support = support_workflow(os.environ["MODEL_URL"], stream="reply")
