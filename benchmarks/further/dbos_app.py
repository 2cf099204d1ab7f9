"""DBOS's workflows, as `side` describes them: plain `def` wherever it can be, as that is faster."""

import asyncio
import time

from dbos import DBOS, DurableObject

from benchmarks.drivers.dbos_driver import sequence, step, sync_sequence, sync_step
from benchmarks.engine import Json, new_order
from benchmarks.further.side import Document, hear, work_unless_doomed

STREAM = "default"

loop_seconds: list[float] = []


@DBOS.workflow()
async def family(order: Json) -> Json:
    children = (sequence(new_order(1)) for _ in range(order["steps"]))
    return {"n": sum(child["ok"] for child in await asyncio.gather(*children))}


@DBOS.step()
def echo(document: Document) -> Document:
    return document


@DBOS.workflow()
def carry(document: Document) -> Document:
    return echo(document)


@DBOS.step()
async def write_numbers(count: int) -> None:
    for n in range(count):
        await DBOS.write_stream_async(STREAM, n)


@DBOS.workflow()
async def narrate(order: Json) -> None:
    await write_numbers(order["steps"])
    await DBOS.close_stream_async(STREAM)


@DBOS.workflow()
async def alarm(order: Json) -> Json:
    await DBOS.sleep_async(order["at"] - time.time())
    return await step(0)


@DBOS.step()
async def stuck_step() -> Json:
    return await work_unless_doomed()


@DBOS.workflow()
async def stuck(order: Json) -> Json:
    return await stuck_step()


@DBOS.step()
async def acknowledge() -> None:
    hear()


@DBOS.workflow()
async def listen(order: Json) -> Json:
    for _ in range(order["steps"]):
        await DBOS.recv_async(timeout_seconds=3600)
        await acknowledge()
    return {"n": order["steps"], "moves": 0}


@DBOS.workflow()
def timed_sequence(order: Json) -> Json:
    """It times its own loop, which leaves a queue's polling out of a replay's time."""
    began = time.perf_counter()
    results = [sync_step(n) for n in range(order["steps"])]
    loop_seconds.append(time.perf_counter() - began)
    return results[-1]


@DBOS.durable_object("counter")
class Counter(DurableObject):
    @DBOS.workflow()
    def add_one(self) -> int:
        total: int = self.state.get("total", 0) + 1
        self.state.set("total", total)
        return total


STARTED = {"sequence": sequence, "alarm": alarm, "stuck": stuck, "listen": listen}
CALLED = {
    **dict.fromkeys(("sequence", "sync_steps", "effects"), sync_sequence),
    "carry": carry,
    "timed_sequence": timed_sequence,
}
