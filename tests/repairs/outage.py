"""The provider is down while effects are sent, and comes back."""

import asyncio
import time
from bisect import bisect_left
from dataclasses import dataclass

import semel
from tests.repairs import shop
from tests.repairs.site import completed, for_each, site, until_count


@dataclass
class Outage:
    in_doubt: int
    needed_an_operator: int
    doubled: int
    never_charged: int
    unfinished: int
    look_ups: int
    most_look_ups_in_a_second: int
    most_requests_in_a_second: int
    most_requests_in_a_minute: int
    seconds_to_recover: float

    @property
    def passes(self) -> bool:
        faults = self.needed_an_operator, self.doubled, self.never_charged, self.unfinished
        # The rate counts calls as they are let through, so one second's may arrive in the next.
        return not any(faults) and self.most_requests_in_a_minute <= 61 * shop.RATE


async def through_an_outage(url: str, effects: int, seconds: float, settle: float) -> Outage:
    with site(settle) as here:
        await here.serve(url)
        async with semel.connect(url) as client:
            here.provider.outage.touch()
            lasting = asyncio.create_task(asyncio.sleep(seconds))
            await for_each(range(effects), lambda order: client.start(shop.payout(order)))
            await lasting
            count_doubts = client.find_effects(state="unknown").count
            await until_count(count_doubts, effects, patience=60)
            in_doubt = await count_doubts()
            here.provider.outage.unlink()
            back_at = time.monotonic()
            await until_count(completed(client), effects, patience=60 + 2 * seconds)
            recovery = time.monotonic() - back_at
            unfinished = effects - await completed(client)()
            states = [
                {event.state for event in (await client.effect(entry.key)).history}
                async for entry in client.find_effects()
            ]
        requests = here.provider.requests.entries()
        look_ups = [at for kind, at in requests if kind == "look-up"]
        return Outage(
            in_doubt,
            sum("needs_reconciliation" in each for each in states),
            *here.miscounted(range(effects)),
            unfinished,
            len(look_ups),
            most_within(1, look_ups),
            most_within(1, [at for _, at in requests]),
            most_within(60, [at for _, at in requests]),
            round(recovery, 1),
        )


def most_within(seconds: float, moments: list[float]) -> int:
    moments = sorted(moments)
    return max((bisect_left(moments, at + seconds) - n for n, at in enumerate(moments)), default=0)
