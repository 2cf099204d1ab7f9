"""Uses of the API that strict type checkers must accept, with the types that they must infer."""

import asyncio
from dataclasses import dataclass
from typing import Any, assert_type

import semel


@dataclass
class Order:
    id: str
    amount: int


@semel.step
async def ship(order: Order) -> str:
    return order.id


@semel.step(retry=semel.Retry(3), concurrency=semel.Limit(2, key=lambda order, grams: order.id))
def weigh(order: Order, grams: int) -> float:
    return order.amount / grams


@semel.effect(key=lambda order: f"charge:{order.id}")
def charge(order: Order) -> int:
    return order.amount


@charge.reconciler(settle="1m")
def find_charge(order: Order) -> semel.Applied[int] | semel.Absent:
    return semel.Applied(order.amount) if order.amount else semel.Absent()


@semel.effect
async def refund(receipt: int) -> None: ...


class Counter(semel.Entity):
    total: int = 0

    async def add(self, amount: int) -> int:
        self.total += amount
        return self.total


@semel.workflow
async def process(order: Order) -> str:
    async with semel.saga() as saga:
        assert_type(await saga.run(charge(order), undo=refund), int)
    label, weight = await asyncio.gather(ship(order), weigh(order, grams=2))
    assert_type(weight, float)
    assert_type(await Counter.at(order.id).add(1), int)
    assert_type(await semel.create_hook(type=Order).receive(), Order)
    assert_type(await semel.receive("note", str), str)
    await semel.receive("either", Order | int)
    return label


async def asynchronous(client: semel.Client, order: Order) -> None:
    run = await client.start(process(order), token=order.id)
    assert_type(await run.result(), str)
    assert_type(await client.call(charge(order)), int)
    assert_type(await client.run(run.id).result(), Any)
    assert_type((await client.state(Counter, "a")).total, int)


def synchronous(order: Order) -> None:
    with semel.connect_sync("orders.db", serve=[process, Counter, charge]) as client:
        run = client.start(process(order), token=order.id)
        assert_type(run.result(), str)
        assert_type(run.info(), semel.RunInfo)
        assert_type(client.call(process(order)), str)
        assert_type(client.state(Counter, "a"), Counter)


class Mailer:
    @semel.step
    def greet(self, name: str) -> int:
        return len(name)


@semel.workflow(version=2, raises=KeyError)
async def welcome() -> None:
    assert_type(await Mailer().greet("Ada"), int)
