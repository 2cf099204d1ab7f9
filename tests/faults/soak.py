"""Orders at a steady rate with no faults, to show whether memory or cost creep up."""

import asyncio
import time

import psutil

from tests.faults.orders import judge
from tests.faults.sites import Site

_SAMPLES = 10


async def soak(site: Site, seconds: float) -> list[str]:
    """Print a line for each tenth of the time, and give the violations."""
    workers = [psutil.Process(worker.pid) for worker in site.workers]
    began_at, orders = time.monotonic(), site.scale.orders

    def totals() -> tuple[float, int, float]:
        cpu = sum(sum(worker.cpu_times()[:2]) for worker in workers)
        return time.monotonic(), site.provider.shipped(), cpu

    async def arrive() -> None:
        for order in range(orders):
            await asyncio.sleep(began_at + seconds * order / orders - time.monotonic())
            group.create_task(site.buyers.place(order))

    print("  seconds  orders/s  workers' CPU ms/order  each worker's RSS MiB")
    async with asyncio.timeout(2 * seconds + 60), asyncio.TaskGroup() as group:
        group.create_task(arrive())
        before = totals()
        for sample in range(1, _SAMPLES + 1):
            await asyncio.sleep(began_at + seconds * sample / _SAMPLES - time.monotonic())
            now = totals()
            elapsed, shipped, cpu = (b - a for a, b in zip(before, now, strict=True))
            memory = "  ".join(f"{worker.memory_info().rss / 2**20:.1f}" for worker in workers)
            rate, cost = shipped / elapsed, 1000 * cpu / max(shipped, 1)
            print(f"  {now[0] - began_at:7.0f}  {rate:8.1f}  {cost:21.2f}  {memory}")
            before = now
    return await judge(site)
