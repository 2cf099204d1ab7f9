"""One checkout written twice: with the charge as an effect, and as a plain retried step."""

import semel
from semel.cli.commands.demo import provider

_RETRY = semel.Retry(attempts=10, delay="100ms")


@semel.effect(name="demo_charge", key=lambda order: f"demo:charge:{order}", retry=_RETRY)
async def charge(order: str) -> str:
    return await provider.charge(order)


@charge.reconciler(settle=2 * provider.LATENESS)
async def find_charge(order: str) -> semel.Applied[str] | semel.Absent:
    found = await provider.find(order)
    return semel.Applied(found) if found else semel.Absent()


@semel.step(retry=_RETRY)
async def charge_blindly(order: str) -> str:
    return await provider.charge(order)


@semel.step
async def ship(order: str) -> str:
    return f"label_{order}"


@semel.workflow
async def demo_with_effect(order: str) -> str:
    receipt = await charge(order)
    await ship(order)
    return receipt


@semel.workflow
async def demo_with_step(order: str) -> str:
    receipt = await charge_blindly(order)
    await ship(order)
    return receipt


CHECKOUTS = {checkout.name: checkout for checkout in (demo_with_effect, demo_with_step)}
