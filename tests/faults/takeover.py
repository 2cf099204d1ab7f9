"""Times how long after SIGKILL the dead worker's runs go on in another."""

import asyncio
import random
import tempfile
import time
from pathlib import Path

import semel
from tests.support.processes import Workers
from tests.support.record import Record
from tests.support.waiting import eventually

_RUNS = 100


@semel.step
async def hang_the_first_time(began: str, n: int) -> float:
    if n not in Record(began).entries():
        Record(began).note(n)
        await asyncio.Future()
    return time.time()


@semel.workflow
async def interrupted(began: str, n: int) -> float:
    return await hang_the_first_time(began, n)


async def time_takeovers(url: str, lease: float, kills: int) -> list[float]:
    """For each kill, the seconds until the last of its runs had its step running again."""
    delays = []
    with tempfile.TemporaryDirectory() as folder, Workers(Path(folder)) as workers:
        heir = await workers.start(url, __name__, lease=lease)
        async with semel.connect(url) as client:
            for kill in range(kills):
                doomed, began = heir, Record(Path(folder, f"began-{kill}"))
                calls = (interrupted(str(began.path), n) for n in range(_RUNS))
                runs = await asyncio.gather(*map(client.start, calls))
                await eventually(lambda began=began: len(began.entries()) == _RUNS)
                heir = await workers.start(url, __name__, lease=lease)
                await asyncio.sleep(random.uniform(0, lease / 5))  # Any point between heartbeats.
                killed_at = time.time()
                doomed.kill()
                resumed = await asyncio.gather(*(run.result(lease + 60) for run in runs))
                delays.append(max(resumed) - killed_at)
    return delays
