"""Upgrading a database by hand. A worker does the same when it connects."""

import secrets
from collections.abc import AsyncIterator, Callable

from semel.api.catalog import Catalog
from semel.client.check import Checked, check, check_before_upgrade
from semel.format1 import migration
from semel.store.store import Store
from semel.world.interface import OldFormatError
from semel.world.urls import world_at


class Upgrade:
    def __init__(self, url: str | None) -> None:
        self._world = world_at(url, create=False)
        self._store = Store(self._world, secrets.token_hex)

    async def run(self, progress: Callable[[int], None]) -> bool:
        """Says whether there was anything to do. `progress` is told of each page of rows."""
        try:
            await self._world.open()
        except OldFormatError:
            await migration.upgrade(self._world, progress)
            await self._world.open()
            return True
        return False

    async def check(self, catalog: Catalog) -> AsyncIterator[Checked]:
        try:
            await self._world.open()
        except OldFormatError:
            if not await migration.is_untouched(self._world):
                raise
            checks = check_before_upgrade(self._world, catalog)
        else:
            checks = check(self._store, catalog)
        async for checked in checks:
            yield checked

    async def aclose(self) -> None:
        await self._store.close()
