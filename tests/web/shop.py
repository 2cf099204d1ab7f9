"""The workflows that the web tests serve."""

import asyncio
import sys
from dataclasses import dataclass
from decimal import Decimal

import semel
from semel.core.ledger import reports
from semel.store.ops import effects
from semel.values.payloads import encode_payload
from tests.support.waiting import eventually

charges: list[str] = []
"""The provider's books."""


@dataclass
class Order:
    order_id: str
    amount: Decimal
    note: str = ""


@dataclass
class Receipt:
    charge_id: str


@semel.effect(key=lambda order: f"charge:{order.order_id}")
async def charge(order: Order) -> Receipt:
    charges.append(order.order_id)
    if order.note and charges.count(order.order_id) == 1:
        raise ConnectionResetError(order.note)
    return Receipt(f"ch_{order.order_id}")


@semel.step
async def ship(receipt: Receipt) -> str:
    return f"shipped {receipt.charge_id}"


@semel.workflow
async def process_order(order: Order, gift: bool = False) -> str:
    """An order with a note loses the answer to its first charge."""
    return await ship(await charge(order))


@semel.workflow
async def price(order: Order) -> Order:
    return order


@semel.workflow
async def echo(value: object = None) -> object:
    return value


@semel.step
async def explode(message: str) -> None:
    raise semel.FatalError(message)


@semel.workflow
async def doomed(message: str) -> None:
    await explode(message)


@semel.workflow
async def notify(token: str) -> None:
    await semel.resume_hook(token, None)


@semel.workflow
async def charge_all(orders: list[Order]) -> None:
    await asyncio.gather(*map(charge, orders))


@semel.workflow
async def listen(count: int = 1) -> list[object]:
    hook = semel.create_hook(semel.current_run().token)
    return [await hook.receive() for _ in range(count)]


@semel.workflow
async def await_event(name: str = "go") -> object:
    return await semel.receive(name)


@semel.workflow
async def refund(token: str, request: object = None) -> semel.Decision:
    return await semel.approval(token, version=2, request=request)


@semel.workflow
async def haggle(token: str) -> None:
    version = 1
    while not (await semel.approval(token, version=version)).approved:
        version += 1


@semel.step
async def say(words: list[str]) -> None:
    for word in words:
        await semel.stream("words").write(word)


@semel.workflow
async def recite() -> None:
    while words := await semel.receive("words", list[str]):
        await say(words)


@semel.step(retry=semel.Retry(attempts=3, delay="10ms"))
async def reserve() -> None:
    if semel.current_step().attempt < 3:
        raise ConnectionError("The warehouse is busy.")


@semel.workflow
async def fulfil(order: Order) -> None:
    await asyncio.gather(reserve(), process_order(order))
    await semel.sleep("20ms")
    await semel.receive("delivered")


def opened(url):
    """A client that serves the shop, whose provider has charged nobody yet."""
    charges.clear()
    return semel.connect(url, serve=sys.modules[__name__], grace=0)


def an_order(order_id="1", amount="9.50", note=""):
    return Order(order_id, Decimal(amount), note)


async def doubtful_order(client, order_id="1", note="reset"):
    """A run whose charge needs an operator, and that entry of the ledger."""
    run = await client.start(process_order(an_order(order_id, note=note)))
    [effect] = await eventually(lambda: client.effects(state="needs_reconciliation"))
    return run, effect


async def flag(client, key):
    """The first attempt of an effect that has failed gives a receipt after all."""
    late = reports.Returned(1, encode_payload("late", "The receipt"))
    await client._store.request(effects.record, key, "a frozen worker", late)
