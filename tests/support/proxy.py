"""A TCP proxy between two loopback ports, with the faults of a real network."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Self
from urllib.parse import urlsplit

from tests.support.ports import HOST

Direction = Literal["requests", "replies"]


class _Link:
    """One client's connection, and the proxy's own to the server."""

    def __init__(self, stalled: set[Direction]) -> None:
        self.task = asyncio.current_task()
        self.awaits_reply = False
        self.flowing = {"requests": asyncio.Event(), "replies": asyncio.Event()}
        self.stall(stalled)

    def stall(self, directions: set[Direction]) -> None:
        for direction, flowing in self.flowing.items():
            if direction in directions:
                flowing.clear()
            else:
                flowing.set()


class Proxy:
    """`with Proxy(server.port) as proxy:`, then connect to `proxy.port` or `proxy.route(url)`.

    It has its own thread, so blocking clients can use it too. These may be set at any time:

    - `target`: the port that new connections go to.
    - `delay`: seconds added in each direction, so twice that to a round trip.
    - `round_trips`: how often a server has answered a client, over all connections.
    """

    def __init__(self, target: int, *, delay: float = 0, on: socket.socket | None = None) -> None:
        self._listener = on or socket.create_server((HOST, 0))
        self.target = target
        self.delay = delay
        self.round_trips = 0
        self._links: set[_Link] = set()
        self._stalled: set[Direction] = set()
        self._refusing = False

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        serving = asyncio.start_server(self._serve, sock=self._listener)
        self._server = self._loop.run_until_complete(serving)
        self.port: int = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, name="proxy", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def route(self, url: str) -> str:
        """`url` with the proxy's port in place of the server's."""
        parts = urlsplit(url)
        return parts._replace(netloc=f"{parts.netloc.rpartition(':')[0]}:{self.port}").geturl()

    def cut(self, *, refuse: bool = False) -> None:
        """Drop every connection and what it held back; with `refuse`, new ones until `restore`."""
        self._refusing = refuse
        self._on_each_link(lambda link: link.task.cancel())

    def stall(self, only: Direction | None = None, *, new_connections: bool = True) -> None:
        """Hold back bytes and hang-ups without a sign to either end, until `restore`.

        `stall("replies")` and then `cut()` lose the answer to a request that the server did get.
        `new_connections=False` is a firewall that has forgotten the open ones.
        """
        directions: set[Direction] = {only} if only else {"requests", "replies"}
        self._stalled = directions if new_connections else set()
        self._on_each_link(lambda link: link.stall(directions))

    def restore(self) -> None:
        """Accept connections again, and deliver what was held back."""
        self._refusing, self._stalled = False, set()
        self._on_each_link(lambda link: link.stall(set()))

    def _on_each_link(self, change: Callable[[_Link], object]) -> None:
        async def apply() -> None:
            for link in self._links:
                change(link)

        asyncio.run_coroutine_threadsafe(apply(), self._loop).result()

    async def _close(self) -> None:
        self._refusing = True
        self._server.close()
        for link in self._links:
            link.task.cancel()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)

    async def _serve(
        self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter
    ) -> None:
        link, writers = _Link(self._stalled), [to_client]
        self._links.add(link)
        try:
            if not self._refusing:
                from_server, to_server = await asyncio.open_connection(HOST, self.target)
                writers.append(to_server)
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._relay(link, "requests", from_client, to_server))
                    group.create_task(self._relay(link, "replies", from_server, to_client))
        except* (OSError, asyncio.CancelledError):
            pass  # One end is gone, or the link was cut: either way both ends are hung up on.
        finally:
            self._links.remove(link)
            for writer in writers:
                writer.close()

    async def _relay(
        self,
        link: _Link,
        direction: Direction,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        # Reading runs ahead of writing, so that the delay is paid once and not by every chunk.
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def read() -> None:
            with suppress(OSError):
                while chunk := await reader.read(2**16):
                    if direction == "replies" and link.awaits_reply:
                        self.round_trips += 1
                    link.awaits_reply = direction == "requests"
                    in_flight.put_nowait((self._loop.time() + self.delay, chunk))
            in_flight.put_nowait((self._loop.time() + self.delay, b""))

        async with asyncio.TaskGroup() as group:
            group.create_task(read())
            while True:
                due, chunk = await in_flight.get()
                await asyncio.sleep(due - self._loop.time())
                await link.flowing[direction].wait()
                if not chunk:
                    writer.write_eof()
                    return
                writer.write(chunk)
                await writer.drain()
