"""A throw-away SQLite database whose clock can jump, and whose connections can be cut."""

import asyncio
import time
from collections.abc import Callable, Collection, Coroutine
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from semel.core.rows import RunRow
from semel.errors import ClientClosedError
from semel.times import Millis
from semel.values.value import Value
from semel.world.interface import Changes, Notification, Plan, QueueHead, Room, RowId
from semel.world.sqlite.world import SqliteWorld

Listener = Callable[[Collection[Notification]], None]


class Database:
    """What the test's connection and the worker's share: a file, a clock, and news of changes."""

    def __init__(self, path: Path, start_at: Millis | None) -> None:
        self.path = path
        self.listeners: dict[object, Listener] = {}
        self.changed = asyncio.Event()
        """Set, and replaced, at the next change. Take it before you look."""
        start = time.time_ns() // 1_000_000 if start_at is None else start_at
        self._offset = start - _steady()

    def now(self) -> Millis:
        return _steady() + self._offset

    def jump_to(self, moment: Millis) -> None:
        self._offset += max(0, moment - self.now())
        self.announce()

    def announce(self, source: object = None) -> None:
        self.changed.set()
        self.changed = asyncio.Event()
        for world, heard in self.listeners.items():
            if world is not source:
                heard(tuple(Notification))


class _NoTransaction:
    """Lets a stand-in run in place of a transactional step."""

    recorded = connection = None

    async def commit(self, result: Value) -> None:
        """The stand-in has written nothing."""


class KitWorld(SqliteWorld):
    def __init__(self, database: Database) -> None:
        super().__init__(database.path)
        self._database = database
        self.cut = False
        """Whether its process has crashed, so that it writes and learns nothing more."""
        self.after_commit: Callable[[], None] = lambda: None

    async def open(self) -> None:
        # The file is thrown away, so nothing is gained by waiting for the disk.
        await self._writer.call(lambda: self._writer.db.execute("PRAGMA synchronous=OFF").close())
        await super().open()

    def now(self) -> Millis:
        return self._database.now()

    async def listen(self, heard: Listener) -> None:
        self._database.listeners[self] = heard
        try:
            heard(tuple(Notification))
            await asyncio.Future()
        finally:
            del self._database.listeners[self]

    async def commit(self, changes: Changes) -> bool:
        return await self._unless_cut(super().commit(changes))

    async def commit_locked(self, rows: Collection[RowId], plan: Plan) -> bool:
        return await self._unless_cut(super().commit_locked(rows, plan))

    async def claim(self, worker: str, head: QueueHead, room: Room) -> list[RunRow]:
        return [] if self.cut else await super().claim(worker, head, room)

    def step_transaction(self, *_: object) -> Any:
        return nullcontext(_NoTransaction())

    async def _unless_cut(self, commit: Coroutine[Any, Any, bool]) -> bool:
        landed = False
        if self.cut:
            commit.close()
        elif landed := await commit:
            self._database.announce(self)
            self.after_commit()
        if self.cut:
            raise ClientClosedError("The worker has crashed.")
        return landed


def _steady() -> Millis:
    return time.monotonic_ns() // 1_000_000
