"""Ways to deploy semel, each with the faults that can strike it."""

import asyncio
import itertools
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import semel
from tests.faults import shop
from tests.faults.buyers import Buyers, insist
from tests.faults.disk import fill, small_disk
from tests.faults.provider import Provider
from tests.support.freezing import between_commits
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import Postgres
from tests.support.processes import Worker, Workers
from tests.support.proxy import Proxy
from tests.support.standby import Standby

Fault = Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class Scale:
    orders: int
    lease: float
    settle: float
    short: bool = False
    """Leaves out the fault that takes a connection's whole timeout to notice."""


class Site:
    """A database, two worker processes, a provider and two clients: `async with Site(scale)`."""

    def __init__(self, scale: Scale) -> None:
        self.scale, self.workers = scale, []
        self._stack, self._turns = AsyncExitStack(), itertools.count()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as self._stack:
            self._folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
            self.provider = Provider(self._folder)
            self.url = await asyncio.to_thread(self._set_up_database)
            self._processes = self._stack.enter_context(Workers(self._folder))
            self.workers = [await self._start_worker() for _ in range(2)]
            clients = [await self._stack.enter_async_context(semel.connect(self.url)) for _ in "ab"]
            self.client, self.buyers = clients[0], Buyers(clients)
            self._stack = self._stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    def _set_up_database(self) -> str:
        raise NotImplementedError

    def faults(self) -> list[Fault]:
        return [self.sigkill, self.sigstop, self.rolling_sigterm]

    async def sigkill(self) -> None:
        which = next(self._turns) % 2
        self.workers[which].kill()
        self.workers[which] = await self._start_worker()

    async def sigstop(self) -> None:
        """Until the other worker has taken over, but never for longer than `settle`.

        A worker that freezes just as it calls the provider sends when it wakes, so one that stays
        frozen past `settle` can charge twice. No ledger can prevent that.
        """
        worker = self.workers[next(self._turns) % 2]
        with between_commits(self.url):
            worker.freeze()
        wake_at = time.monotonic() + self.scale.settle
        while time.monotonic() < wake_at and await self._has_lease(worker):
            await asyncio.sleep(0.1)
        await asyncio.sleep(min(0.5, wake_at - time.monotonic()))
        worker.thaw()

    async def rolling_sigterm(self) -> None:
        for which, worker in enumerate(self.workers):
            await worker.close()
            self.workers[which] = await self._start_worker()

    async def _start_worker(self) -> Worker:
        env = self.provider.env | {shop.SETTLE_VARIABLE: f"{self.scale.settle}s"}
        return await self._processes.start(self.url, shop.__name__, env=env, lease=self.scale.lease)

    async def _has_lease(self, worker: Worker) -> bool:
        return any(w.label.endswith(f":{worker.pid}") for w in await self.client.workers())

    async def _write(self) -> None:
        await insist(lambda: self.client.resume_hook("nobody", hold="1s"))

    async def _outlast_a_lease(self) -> None:
        await asyncio.sleep(1.5 * self.scale.lease)


class OnSqlite(Site):
    def _set_up_database(self) -> str:
        return str(self._folder / "semel.db")


class OnSmallDisk(Site):
    def _set_up_database(self) -> str:
        self._disk = self._folder / "disk"
        self._disk.mkdir()
        size = 2**27 + self.scale.orders * 2**13
        self._mounted = self._stack.enter_context(small_disk(self._disk, size))
        if not self._mounted:
            print("The full disk is left out, as this user may not mount a tmpfs.")
        return str(self._disk / "semel.db")

    def faults(self) -> list[Fault]:
        return [*super().faults(), *([self.full_disk] if self._mounted else [])]

    async def full_disk(self) -> None:
        with between_commits(self.url), closing(sqlite3.connect(self.url, timeout=30)) as db:
            db.execute("pragma wal_checkpoint(truncate)")  # Or commits would reuse the log's room.
            ballast = fill(self._disk)
        write = asyncio.create_task(self._write())
        await self._outlast_a_lease()
        assert not write.done(), "A write was answered while the disk was full."
        ballast.unlink()
        await write


class OnPostgres(Site):
    def _set_up_database(self) -> str:
        self._server = self._stack.enter_context(Postgres())
        return self._server.create_database()

    def faults(self) -> list[Fault]:
        return [*super().faults(), self.database_crash]

    async def database_crash(self) -> None:
        await asyncio.to_thread(self._server.crash)
        await self._outlast_a_lease()
        await asyncio.to_thread(self._server.start)


class BehindPgBouncer(OnPostgres):
    def _set_up_database(self) -> str:
        return self._stack.enter_context(PgBouncer(super()._set_up_database())).url


class WithStandby(OnPostgres):
    """Everyone connects to one address, which a failover moves."""

    def _set_up_database(self) -> str:
        url = super()._set_up_database()
        self._standby = self._stack.enter_context(Standby(self._server))
        self._network = self._stack.enter_context(Proxy(self._server.port))
        return self._network.route(url)

    def faults(self) -> list[Fault]:
        network = [self.connections_cut, self.answers_lost, self.connections_stalled]
        slow = [] if self.scale.short else [self.connections_forgotten]
        return [*super().faults(), *network, *slow, self.failover]

    async def connections_cut(self) -> None:
        for _ in range(5):
            self._network.cut()
            await asyncio.sleep(0.1)

    async def answers_lost(self) -> None:
        for _ in range(3):
            self._network.stall("replies")
            await asyncio.sleep(0.1)
            self._network.cut()
            self._network.restore()
            await asyncio.sleep(0.1)

    async def connections_stalled(self) -> None:
        self._network.stall()
        await self._outlast_a_lease()
        self._network.restore()

    async def connections_forgotten(self) -> None:
        """Open connections go silent; what they held arrives after their owners have given up."""
        self._network.stall(new_connections=False)
        await self._write()
        await self._outlast_a_lease()
        self._network.restore()

    async def failover(self) -> None:
        await asyncio.to_thread(self._server.crash)
        self._server, self._network.target = self._standby, self._standby.port
        await asyncio.to_thread(self._standby.promote)
        self._standby = await asyncio.to_thread(self._stack.enter_context, Standby(self._server))
