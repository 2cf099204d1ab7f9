"""A provider and two worker processes, which can be stopped and started on another database."""

import asyncio
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import semel
from tests.repairs import shop
from tests.support.processes import Worker, Workers


class Site:
    def __init__(self, folder: Path, processes: Workers, settle: float) -> None:
        self.provider, self._processes = shop.FlakyProvider(folder), processes
        self._env = self.provider.env | {shop.SETTLE_VARIABLE: f"{settle}s"}

    async def serve(self, url: str, **options: object) -> list[Worker]:
        start = self._processes.start
        return [await start(url, shop.__name__, env=self._env, **options) for _ in range(2)]

    def miscounted(self, orders: Iterable[int]) -> tuple[int, int]:
        """How many the provider has charged more than once, and how many never."""
        charges = Counter(order for order, _ in self.provider.charges())
        return sum(n > 1 for n in charges.values()), sum(not charges[order] for order in orders)


@contextmanager
def site(settle: float) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, Workers(Path(folder)) as processes:
        yield Site(Path(folder), processes, settle)


async def for_each(orders: Iterable[int], act: Callable[[int], Awaitable[object]]) -> None:
    waiting = iter(orders)

    async def sender() -> None:
        for order in waiting:
            await act(order)

    await asyncio.gather(*(sender() for _ in range(50)))


async def until_count(
    selection: Callable[[], Awaitable[int]], wanted: int, patience: float
) -> None:
    """Gives up quietly, so that the caller reports what is left."""
    deadline = asyncio.get_running_loop().time() + patience
    while await selection() < wanted and asyncio.get_running_loop().time() < deadline:
        await asyncio.sleep(0.25)


def completed(client: semel.Client) -> Callable[[], Awaitable[int]]:
    return client.find(status="completed").count
