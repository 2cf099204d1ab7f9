"""A process that serves `order`, and on a signal asks for the same tokens as all its rivals."""

import asyncio
import json
import sys

import semel
from tests.support.record import note

AT_ONCE = 50


@semel.step
async def charge(number: int) -> int:
    note(number)
    return number


@semel.workflow
async def order(number: int) -> int:
    return await charge(number)


async def race(url: str, tokens: int) -> None:
    async with semel.connect(url, serve=[order], lease="60s") as client:
        print("ready", flush=True)
        await asyncio.to_thread(sys.stdin.readline)
        runs = []
        for first in range(0, tokens, AT_ONCE):
            runs += await asyncio.gather(
                *(
                    client.start(order(number), token=f"order:{number}", on_conflict="attach")
                    for number in range(first, min(first + AT_ONCE, tokens))
                )
            )
        results = await asyncio.gather(*(run.result() for run in runs))
    print(json.dumps([[r.id, r.duplicate, got] for r, got in zip(runs, results, strict=True)]))


if __name__ == "__main__":
    asyncio.run(race(sys.argv[1], int(sys.argv[2])))
