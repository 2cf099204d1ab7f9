"""Reading and committing over any connection. Every answer also brings the database's time."""

import math
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from semel.times import Millis
from semel.world.interface import BusyError, Changes, Select
from semel.world.postgres.connection import Columns
from semel.world.postgres.dialect import CLOCK, SQL, commit_query
from semel.world.sql import unpack_reads

Fetch = Callable[[str, Sequence[Any]], Awaitable[Columns]]


class Clock:
    def __init__(self) -> None:
        self._offset = -math.inf

    def now(self) -> Millis:
        return math.floor(time.monotonic() * 1000 + self._offset)

    async def fetch(self, fetch: Fetch, sql: str, params: Sequence[Any]) -> Columns:
        """Run a statement whose last column is the database's clock, and keep in step with it."""
        sent = time.monotonic() * 1000
        row = await fetch(sql, params)
        clock = int(row.pop())
        at_least, at_most = clock - time.monotonic() * 1000, clock + 1 - sent
        if not at_least <= self._offset <= at_most:
            self._offset = at_least
        return row


class Session:
    def __init__(self, fetch: Fetch, clock: Clock) -> None:
        self._fetch, self._clock = fetch, clock

    async def read(self, selects: Sequence[Select[Any]]) -> list[list[Any]]:
        packed = []
        for sql, params in SQL.reads(selects):
            packed += await self._clock.fetch(self._fetch, f"{sql}, {CLOCK}", params)
        return unpack_reads(selects, packed)

    async def commit(self, changes: Changes) -> bool:
        (landed,) = await self._clock.fetch(self._fetch, *commit_query(changes))
        if not landed:
            raise BusyError("Another transaction holds a row that this write needs.")
        return landed == "t"
