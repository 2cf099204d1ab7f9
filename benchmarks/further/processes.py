"""The other processes of a scenario: workers, a web server and a delaying proxy."""

import asyncio
import multiprocessing
import selectors
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from multiprocessing.connection import Connection
from typing import Any, NamedTuple
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil
import uvloop

from benchmarks.further.side import Role, Side, Site
from tests.support.proxy import Proxy

_SPAWN = multiprocessing.get_context("spawn")

Prepare = Callable[[Side], Awaitable[Any]]


class Worker(NamedTuple):
    process: psutil.Process
    prepared: Any


@asynccontextmanager
async def worker(site: Site, role: Role, prepare: Prepare | None = None) -> AsyncIterator[Worker]:
    """A serving process that has run `prepare`. Leaving the block kills it."""
    ours, theirs = _SPAWN.Pipe()
    process = _SPAWN.Process(target=_serve, args=(site, role, prepare, theirs))
    process.start()
    theirs.close()
    try:
        yield Worker(psutil.Process(process.pid), await asyncio.to_thread(ours.recv))
    finally:
        process.kill()
        process.join()


def _serve(site: Site, role: Role, prepare: Prepare | None, parent: Connection) -> None:
    async def serve() -> None:
        async with site.open(role) as side:
            parent.send(prepare and await prepare(side))
            orphaned = asyncio.Event()
            asyncio.get_running_loop().add_reader(parent.fileno(), orphaned.set)
            await orphaned.wait()

    uvloop.run(serve())


class Distance:
    """A proxy in a process of its own, where it takes no time from the engine's interpreter."""

    def __init__(self, process: ProcessPoolExecutor, url: str) -> None:
        self._process = process
        self.url = process.submit(_open_proxy, url).result()

    def set_round_trip(self, seconds: float) -> None:
        self._process.submit(_set_delay, seconds / 2).result()

    def round_trips(self) -> int:
        return self._process.submit(_round_trips).result()


@contextmanager
def distance_to(url: str) -> Iterator[Distance]:
    with ProcessPoolExecutor(1, _SPAWN) as process:
        yield Distance(process, url)


_proxy: Proxy


def _open_proxy(url: str) -> str:
    global _proxy
    # epoll rounds each wait up to a whole millisecond, which would double the shortest delay.
    with patch.object(selectors, "DefaultSelector", selectors.SelectSelector):
        _proxy = Proxy(urlsplit(url).port).__enter__()
    return _proxy.route(url)


def _set_delay(seconds: float) -> None:
    _proxy.delay = seconds


def _round_trips() -> int:
    return _proxy.round_trips
