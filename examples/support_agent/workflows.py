"""One run for each customer's conversation. Their messages come through its hook."""

import os

from pydantic_ai import Agent, ApprovalRequired, ModelMessage, ModelRetry, RunContext

import semel
from semel.integrations.pydantic_ai import SemelDurability

from . import shop
from .shop import Order

MODEL = os.environ.get("SUPPORT_MODEL", "openai:gpt-5")
APPROVAL_THRESHOLD = 10_000
SILENCE = "7d"

durability: SemelDurability[str] = SemelDurability(stream="typing", approval_timeout="2d")
agent = Agent(
    MODEL,
    name="support",
    instructions="You help a shop's customer with their orders, and refund those that went wrong.",
    deps_type=str,
    capabilities=[durability],
    defer_model_check=True,
)


@semel.step
def find_orders(customer: str) -> list[Order]:
    return shop.orders_of(customer)


@semel.effect(key=lambda order: f"refund:{order.id}")
def pay_back(order: Order) -> None:
    shop.pay_back(order)


@pay_back.reconciler(settle="1m")
def find_refund(order: Order) -> semel.Applied[None] | semel.Absent:
    return semel.Applied(None) if order.id in shop.refunded_orders() else semel.Absent()


@agent.tool
def list_orders(context: RunContext[str]) -> list[Order]:
    """The customer's orders."""
    return shop.orders_of(context.deps)


@agent.tool(durable=False)  # It is workflow code, so it can await steps and effects.
async def refund(context: RunContext[str], order_id: str) -> str:
    """Refund one of the customer's orders in full."""
    # The model chooses the order. Whose it is, and the amount, are not the model's to say.
    order = next((each for each in await find_orders(context.deps) if each.id == order_id), None)
    if order is None:
        raise ModelRetry("This customer has no such order.")
    if order.cents > APPROVAL_THRESHOLD and not context.tool_call_approved:
        raise ApprovalRequired
    await pay_back(order)
    return f"Order {order.id} has been refunded."


@semel.step
async def publish(reply: str) -> None:
    await semel.stream("replies").write(reply)


def token_of(customer: str) -> str:
    return f"support:{customer}"


@semel.workflow
async def conversation(customer: str) -> None:
    messages = semel.create_hook(token_of(customer), type=str)
    history: list[ModelMessage] = []
    while True:
        try:
            message = await messages.receive(timeout=SILENCE)
        except TimeoutError:
            return
        result = await agent.run(message, message_history=history, deps=customer)
        history = result.all_messages()
        await publish(result.output)


async def say(client: semel.Client, customer: str, text: str, message_id: str) -> semel.Run[None]:
    """Begin or continue the customer's conversation. A message that comes twice is heard once."""
    return await client.start(
        conversation(customer),
        token=token_of(customer),
        min_retention=0,
        send=text,
        dedupe_key=message_id,
    )
