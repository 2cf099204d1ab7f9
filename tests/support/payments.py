"""Effects on the stand-in provider, under each kind of protection. Workers can serve them."""

from contextlib import suppress
from typing import Any

import semel
from tests.support import provider
from tests.support.provider import Order, Receipt
from tests.support.waiting import eventually

QUICK = semel.Retry(attempts=3, delay="10ms")
SETTLE = provider.LAG + 0.1


def send(order: Order) -> Receipt:
    return provider.charge(semel.current_effect().key, order)


def look_up(order: Order) -> semel.Applied[Receipt] | semel.Absent:
    found = provider.find(semel.current_effect().key, order)
    return semel.Applied(found) if found else semel.Absent()


def declare(name: str = "charge", *, settle: float | None = None, **options: Any) -> Any:
    """An effect that charges an order. With `settle`, it has a reconciler."""
    options = {"key": lambda order: order.key, "retry": QUICK, **options}
    effect = semel.effect(name=name, **options)(send)
    if settle is not None:
        effect.reconciler(settle=settle)(look_up)
    return effect


unprotected = declare("unprotected")
reconciled = declare("reconciled", settle=SETTLE)
deduplicated = declare("deduplicated", dedupes="1h")
EFFECTS = [unprotected, reconciled, deduplicated]


@semel.workflow
async def pay(order: Order) -> Receipt:
    receipt: Receipt = await unprotected(order)
    return receipt


async def in_state(client: semel.Client, key: str, state: str) -> semel.EffectInfo:
    """Wait until the ledger holds the key in this state, and return its entry."""

    async def look() -> semel.EffectInfo | None:
        with suppress(semel.EffectNotFoundError):
            if (entry := await client.effect(key)).state == state:
                return entry
        return None

    entry: semel.EffectInfo = await eventually(look)
    return entry


async def resolve(client: semel.Client, key: str, outcome: Any) -> semel.EffectInfo:
    """Be the operator: wait until the entry needs one, and say what became of it."""
    entry = await in_state(client, key, "needs_reconciliation")
    return await client.resolve(
        key, outcome, revision=entry.revision, by="ada", reason="looked at the provider"
    )


def events(entry: semel.EffectInfo) -> list[str]:
    return [change.event for change in entry.history if change.event != "noted"]
