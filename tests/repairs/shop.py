"""What the workers serve, and a provider that can be down."""

import asyncio
import functools
import os
import time
from pathlib import Path

import semel
from tests.faults.provider import Provider
from tests.support.record import Record

RATE = 50
_ANSWER_SECONDS = 0.02  # So that a backup finds calls under way.


class FlakyProvider(Provider):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.outage = folder / "outage"
        """The provider is down while this file exists."""
        self.requests = Record(folder / "requests")
        """Each `[kind, when it arrived]`."""

    def answer(self) -> None:
        if self.outage.exists():
            raise ConnectionError("The provider is down.")


provider = functools.cache(FlakyProvider.of_this_worker)
SETTLE_VARIABLE = "SEMEL_TEST_SETTLE"
_SETTLE = os.environ.get(SETTLE_VARIABLE, "10s")


def _look_up(order: int) -> semel.Applied[str] | semel.Absent:
    provider().requests.note(["look-up", time.time()])
    provider().answer()
    receipt = provider().find(order)
    return semel.Applied(receipt) if receipt else semel.Absent()


@semel.effect(key=lambda order: f"pay:{order}", rate=semel.Rate(RATE))
async def pay(order: int) -> str:
    """In an outage, every other request is applied before its answer is lost."""
    provider().requests.note(["send", time.time()])
    if order % 2:
        provider().answer()
    receipt = provider().charge(order)
    provider().answer()
    return receipt


@pay.reconciler(settle=_SETTLE)
async def find_payment(order: int) -> semel.Applied[str] | semel.Absent:
    return _look_up(order)


@semel.workflow
async def payout(order: int) -> str:
    return await pay(order)


async def _charge(order: int) -> str:
    receipt = provider().charge(order)
    await asyncio.sleep(_ANSWER_SECONDS)
    return receipt


@semel.effect(key=lambda order: f"charge:{order}")
async def charge(order: int) -> str:
    return await _charge(order)


@charge.reconciler(settle=_SETTLE)
async def find_charge(order: int) -> semel.Applied[str] | semel.Absent:
    return _look_up(order)


@semel.effect(key=lambda order: f"bare:{order}")
async def bare_charge(order: int) -> str:
    """It has no reconciler."""
    return await _charge(order)


def has_reconciler(order: int) -> bool:
    return order % 2 == 0


@semel.workflow
async def checkout(order: int) -> str:
    await semel.create_hook(f"order:{order}").receive()
    return await (charge if has_reconciler(order) else bare_charge)(order)


@semel.step(retry=semel.Retry(attempts=1))
async def reserve(order: int) -> None:
    provider().answer()


@semel.workflow
async def fulfil(order: int) -> str:
    """In an outage it fails, after its charge."""
    receipt = await charge(order)
    await reserve(order)
    return receipt
