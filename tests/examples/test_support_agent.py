import asyncio
import os
import sys

import pytest
from openai import AsyncOpenAI
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from examples.support_agent import shop, workflows
from examples.support_agent.workflows import say
from tests.support.model_server import QUIET, ModelServer
from tests.support.processes import ROOT

pytestmark = pytest.mark.semel(serve=workflows)


@pytest.fixture(autouse=True)
def model(tmp_path, monkeypatch):
    monkeypatch.setenv("SUPPORT_REFUNDS_FILE", str(tmp_path / "refunds.txt"))
    with ModelServer() as server:
        provider = OpenAIProvider(openai_client=AsyncOpenAI(base_url=server.url, api_key="none"))
        workflows.durability.register_model(
            workflows.MODEL, OpenAIChatModel("test", provider=provider)
        )
        yield server


def refund(order_id):
    return [("refund", {"order_id": order_id})]


async def replies(run):
    await run.result()
    return [chunk.value async for chunk in run.stream("replies")]


async def test_a_conversation_remembers_hears_a_repeat_once_and_refunds_once(semel_client, model):
    model.script = [
        [("list_orders", {})],
        "Which?",
        refund("1001"),
        "Done.",
        refund("1001"),
        "Yes.",
    ]
    semel_client.crash_after(workflows.pay_back)
    run = await say(semel_client, "ada", "It leaks.", "m1")
    for text, message_id in [("The kettle.", "m2"), ("The kettle.", "m2"), ("Again?", "m3")]:
        assert (await say(semel_client, "ada", text, message_id)).id == run.id
    assert await replies(run) == ["Which?", "Done.", "Yes."]
    heard = [message["content"] for message in model.messages if message["role"] == "user"]
    assert heard == ["It leaks.", "The kettle.", "Again?"]
    assert (shop.refunded_orders(), model.turns) == (["1001"], [0, 1, 2, 3, 4, 5])
    assert (await say(semel_client, "ada", "A week later.", "m4")).id != run.id


@pytest.mark.parametrize(("approved", "refunded"), [(True, ["1002"]), (False, [])])
async def test_a_large_refund_waits_for_a_person(semel_client, model, approved, refunded):
    model.script = [refund("1002"), "That is settled."]
    run = await say(semel_client, "ada", "The machine is broken.", "m1")
    await semel_client.skip("1d")
    (asked,) = await semel_client.approvals()
    assert (asked.request["arguments"], shop.refunded_orders()) == ({"order_id": "1002"}, [])
    await semel_client.decide(asked.token, version=1, approved=approved, by="lin")
    await run.result()
    assert shop.refunded_orders() == refunded


async def test_the_model_cannot_refund_another_customers_order(semel_client, model):
    model.script = [refund("1003"), "I cannot."]
    assert await replies(await say(semel_client, "ada", "Refund 1003.", "m1")) == ["I cannot."]
    assert "no such order" in model.tool_results()[0]
    assert shop.refunded_orders() == []


async def test_the_command_prints_the_reply(model, sqlite_url):
    model.script = ["Hello, \x1bAda."]
    settings = {
        "SEMEL_DATABASE_URL": sqlite_url,
        "SUPPORT_MODEL": "openai-chat:test",
        "OPENAI_BASE_URL": model.url,
        "OPENAI_API_KEY": "none",
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "examples.support_agent", "ada", "Hello."),
        cwd=ROOT,
        env={**os.environ, **QUIET, **settings},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        assert await process.stdout.readline() == b"Hello, Ada.\n"
    finally:
        process.kill()
        await process.wait()
