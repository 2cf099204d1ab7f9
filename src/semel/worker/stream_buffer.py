"""Carries one attempt's chunks to its streams, in order, from the event loop or a thread."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Generator
from typing import Any

from semel.core._asyncio_compat import running_loop
from semel.store.ops import streams
from semel.values.value import Value
from semel.worker.context import WorkerContext

_MOST_UNFLUSHED_BYTES = 4 * 2**20
_CHUNK_OVERHEAD = 256


class StreamBuffer:
    def __init__(
        self, shared: WorkerContext, author: streams.Author, is_over: Callable[[], bool]
    ) -> None:
        self._shared, self._author, self._is_over = shared, author, is_over
        self._unsent: dict[str, list[Value | None]] = defaultdict(list)
        self._names: dict[str, None] = {}
        self._sending: asyncio.Task[None] | None = None
        self._unflushed_bytes = 0

    def write(self, name: str, body: Value) -> Awaitable[None]:
        loop = self._shared.loop
        if running_loop() is loop:
            self._add(name, body)
            return self
        loop.call_soon_threadsafe(self._add, name, body)
        self._unflushed_bytes += body.size + _CHUNK_OVERHEAD
        # A thread faster than the database waits for it.
        if self._unflushed_bytes > _MOST_UNFLUSHED_BYTES:
            asyncio.run_coroutine_threadsafe(self._flush(), loop).result()
            self._unflushed_bytes = 0
        return self

    def __await__(self) -> Generator[Any, None, None]:
        return self._flush().__await__()

    def void(self) -> None:
        for name in self._names:
            self._add(name, None)

    def _add(self, name: str, body: Value | None) -> None:
        if not self._is_over():  # A thread that outlives its attempt writes nothing more.
            self._names[name] = None
            self._unsent[name].append(body)
            if self._sending is None or (self._sending.done() and not self._sending.exception()):
                self._sending = self._shared.spawn(self._send())

    async def _send(self) -> None:
        while self._unsent:
            name = next(iter(self._unsent))
            bodies = self._unsent.pop(name)
            size = sum(body.size for body in bodies if body)
            await self._shared.store.submit(streams.append, self._author, name, bodies, size=size)

    async def _flush(self) -> None:
        if self._sending is not None:
            await asyncio.shield(self._sending)
