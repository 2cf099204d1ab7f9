"""Waiting for a database that is away."""

import asyncio
import logging

_log = logging.getLogger("semel")


class Outage:
    def __init__(self) -> None:
        self._failures = 0

    async def pause(self, error: Exception) -> None:
        """Wait before the next try. The first failure is often just a stale connection."""
        self._failures += 1
        if self._failures % 120 == 2:
            _log.warning("Waiting for the database. %s", error)
        await asyncio.sleep(min(0.02 * (self._failures - 1) ** 2, 0.5))

    def end(self) -> None:
        if self._failures > 1:
            _log.info("The database is back.")
        self._failures = 0
