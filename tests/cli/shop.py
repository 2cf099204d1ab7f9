"""What the commands' tests serve."""

from dataclasses import dataclass
from typing import Any

import semel
from tests.support.record import note


@dataclass
class Order:
    id: str
    amount: int


@dataclass
class Receipt:
    id: str
    amount: int


@semel.effect(key=lambda order: f"charge:{order.id}")
async def charge(order: Order) -> Receipt:
    note(order.id)
    if order.id.startswith("doubtful") and semel.current_effect().attempt == 1:
        raise TimeoutError("no answer")
    return Receipt(f"ch_{order.id}", order.amount)


@semel.workflow
async def checkout(order: Order) -> Receipt:
    return await charge(order)


@semel.workflow
async def listen() -> Any:
    return await semel.create_hook(semel.current_run().token).receive()


@semel.workflow
async def await_event() -> Any:
    return await semel.receive("news")


@semel.workflow
async def ask(version: int | str, request: Any = None) -> semel.Decision:
    return await semel.approval("approval", version=version, request=request)


@semel.step(retry=semel.Retry(attempts=1))
async def read_file(path: str) -> str:
    with open(path) as file:
        return file.read()


@semel.workflow
async def read(path: str) -> str:
    return await read_file(path)


@semel.workflow
async def fail(message: str) -> None:
    raise RuntimeError(message)


@semel.workflow
async def notify(token: str) -> None:
    await semel.resume_hook(token, None)


@semel.workflow(concurrency=semel.Limit(1, key=lambda tenant: tenant))
async def export(tenant: str) -> None: ...


@semel.workflow
async def supervise() -> Any:
    return await await_event()
