"""Deliver some callbacks badly, and show that the counts come out right."""

import asyncio
import os
import tempfile
from pathlib import Path

import semel
from examples.webhook_counter import scoreboard
from examples.webhook_counter.campaigns import Callback, Campaign, accept

DELIVERIES = [
    Callback("evt_3", "spring", "to-ada", 3, "opened"),
    Callback("evt_1", "spring", "to-ada", 1, "sent"),
    Callback("evt_4", "spring", "to-bob", 1, "sent"),
    Callback("evt_3", "spring", "to-ada", 3, "opened"),
    Callback("evt_5", "spring", "to-bob", 2, "bounced"),
    Callback("evt_2", "spring", "to-ada", 2, "delivered"),
]


async def main(folder: Path) -> None:
    os.environ["SCOREBOARD"] = str(folder / "scoreboard.db")
    async with semel.connect(folder / "semel.db", serve=[Campaign]) as client:
        for callback in DELIVERIES:
            run = await accept(client, callback)
            verdict = "a repeat" if run.duplicate else "counted" if await run.result() else "late"
            print(f"{callback.id} {callback.message} {callback.status}: {verdict}")
        await client.call(Campaign.at("spring").publish())
    accepted = scoreboard.write("spring", 2, {"opened": 1})
    print(f"A stale worker writes revision 2: {'accepted' if accepted else 'refused'}")
    print(f"Scoreboard: {scoreboard.read('spring')}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
