"""One entity for each campaign holds the latest status of its messages."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

import semel
from examples.webhook_counter import scoreboard


@dataclass(frozen=True)
class Callback:
    id: str
    campaign: str
    message: str
    sequence: int
    """The provider's own order of one message's callbacks."""
    status: Literal["sent", "delivered", "opened", "bounced"]


@semel.step
def write_scores(campaign: str, revision: int, counts: dict[str, int]) -> bool:
    # A worker that froze here may wake after later operations have written. The revision lets
    # the scoreboard turn it away.
    return scoreboard.write(campaign, revision, counts)


class Campaign(semel.Entity):
    latest: dict[str, Callback] = {}  # noqa: RUF012 - each entity gets its own copy.

    async def record(self, callback: Callback) -> bool:
        """Say whether the callback was news."""
        known = self.latest.get(callback.message)
        if known is not None and known.sequence >= callback.sequence:
            return False
        self.latest[callback.message] = callback
        # A separate operation, so that a scoreboard which is down cannot undo this one.
        await semel.start(Campaign.at(self.key).publish())
        return True

    async def publish(self) -> dict[str, int]:
        counts: dict[str, int] = dict(Counter(callback.status for callback in self.latest.values()))
        await write_scores(self.key, self.revision, counts)
        return counts


async def accept(client: semel.Client, callback: Callback) -> semel.Run[bool]:
    """What a webhook handler calls. It may acknowledge the callback once this has returned."""
    return await client.start(
        Campaign.at(callback.campaign).record(callback),
        token=f"callback:{callback.id}",
        on_conflict="attach",
    )
