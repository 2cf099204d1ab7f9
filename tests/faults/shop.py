"""What the workers serve: an order has a token, an effect, a payload and a step."""

import asyncio
import functools
import os

import semel
from tests.faults.bad_runs import *  # noqa: F403  # The workers serve them too.
from tests.faults.provider import Provider

SETTLE_VARIABLE = "SEMEL_TEST_SETTLE"
_ANSWER_SECONDS = 0.02  # So that a fault finds calls under way.
provider = functools.cache(Provider.of_this_worker)


def token_of(order: int) -> str:
    return f"order:{order}"


@semel.effect(key=lambda order: f"charge:{order}")
async def charge(order: int) -> str:
    if order % 100 == 1 and semel.current_effect().attempt == 1:
        raise ConnectionError("The request never reached the provider.")
    receipt = provider().charge(order)
    await asyncio.sleep(_ANSWER_SECONDS)
    if order % 100 == 2:
        raise ConnectionError("The provider's answer was lost.")
    return receipt


@charge.reconciler(settle=os.environ.get(SETTLE_VARIABLE, "10s"))
async def find_charge(order: int) -> semel.Applied[str] | semel.Absent:
    receipt = provider().find(order)
    return semel.Applied(receipt) if receipt else semel.Absent()


@semel.step
async def ship(order: int, receipt: str, payment: str) -> None:
    provider().shipments.note([order, semel.current_step().run_id, receipt, payment])
    await asyncio.sleep(_ANSWER_SECONDS)


@semel.workflow
async def process_order(order: int) -> None:
    receipt = await charge(order)
    payment = await semel.create_hook(token_of(order), type=str).receive()
    await ship(order, receipt, payment)
