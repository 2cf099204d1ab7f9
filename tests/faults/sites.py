"""Ways to deploy semel, each with the faults that can strike it."""

import asyncio
import itertools
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import psycopg

import semel
from tests.faults import bad_runs, shop
from tests.faults.buyers import Buyers, insist
from tests.faults.disk import fill, small_disk
from tests.faults.namespaces import Namespace
from tests.faults.provider import Provider
from tests.support.freezing import between_commits
from tests.support.pgbouncer import PgBouncer
from tests.support.postgres import Postgres
from tests.support.processes import Worker, Workers
from tests.support.proxy import Proxy
from tests.support.standby import Standby
from tests.support.waiting import eventually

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
            self.workers = [await self._start_worker(which) for which in range(2)]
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

    def neighbours(self) -> list[Fault]:
        """Each takes long, and so comes only once."""
        stalls = [self.spinning_workflow, self.blocked_loop, self.held_gil]
        return [*stalls, self.hung_threads, self.deadly_step, self.deadlock]

    async def sigkill(self) -> None:
        which = next(self._turns) % 2
        self.workers[which].kill()
        self.workers[which] = await self._start_worker(which)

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
            self.workers[which] = await self._start_worker(which)

    async def spinning_workflow(self) -> None:
        await self._until_blamed([await self.client.start(bad_runs.spinning())], blocked=True)

    async def blocked_loop(self) -> None:
        await self._until_blamed([await self.client.start(bad_runs.blocking(35))], blocked=True)

    async def hung_threads(self) -> None:
        calls = (bad_runs.hanging(has_timeout=True) for _ in range(100))
        await self._until_blamed(await asyncio.gather(*map(self.client.start, calls)))

    async def deadly_step(self) -> None:
        await self._until_blamed([await self.client.start(bad_runs.deadly())], is_deadly=True)

    async def held_gil(self) -> None:
        """For longer than a lease, and not as long as `settle`. See `sigstop`."""
        await self._until_blamed([await self.client.start(bad_runs.native(5))], is_silent=True)

    async def deadlock(self) -> None:
        await self._until_blamed(await bad_runs.deadlock(self.client, str(next(self._turns))))

    async def _until_blamed(
        self, runs: list[semel.Run], blocked=False, is_deadly=False, is_silent=False
    ) -> None:
        async def is_blamed() -> bool:
            for which, worker in enumerate(self.workers):
                if is_deadly and not worker.alive:
                    self.workers[which] = await self._start_worker(which)
            if blocked:
                return (await runs[0].info()).status == "blocked"
            troubles, ids = await self.client.troubles(), {run.id for run in runs}
            return any(t.run_id in ids or (is_silent and t.kind == "frozen") for t in troubles)

        await eventually(is_blamed, timeout=120)
        for run in runs:
            with suppress(semel.RunStateError):
                await run.terminate()
        if is_deadly:  # A worker may just have taken it.
            await asyncio.sleep(0.5)
            await is_blamed()

    async def _start_worker(self, which: int, url: str | None = None, **options) -> Worker:
        env = self.provider.env | {shop.SETTLE_VARIABLE: f"{self.scale.settle}s"}
        served = (url or self.url, shop.__name__)
        return await self._processes.start(*served, env=env, lease=self.scale.lease, **options)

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

    def neighbours(self) -> list[Fault]:
        return [*super().neighbours(), self.open_transaction]

    async def open_transaction(self) -> None:
        async def is_named() -> bool:
            return (await self.client.metrics()).open_transactions > 0

        connecting = psycopg.AsyncConnection.connect(self.url, prepare_threshold=None)
        async with await connecting as connection:
            run = await self.client.start(bad_runs.listening())
            await run.send("go", transaction=connection)
            await self.client.start(bad_runs.healthy(0), transaction=connection)
            await eventually(is_named)

    async def database_crash(self) -> None:
        await asyncio.to_thread(self._server.crash)
        await self._outlast_a_lease()
        await asyncio.to_thread(self._server.start)


class BehindPgBouncer(OnPostgres):
    def _set_up_database(self) -> str:
        return self._stack.enter_context(PgBouncer(super()._set_up_database())).url


class InNamespaces(OnPostgres):
    """Each worker has a network of its own."""

    def _set_up_database(self) -> str:
        url, enter = super()._set_up_database(), self._stack.enter_context
        self._namespaces = [enter(Namespace()) for _ in range(2)]
        self._gates = [enter(Proxy(self._server.port, on=n.listener())) for n in self._namespaces]
        return url

    async def _start_worker(self, which: int) -> Worker:
        spawn = partial(self._namespaces[which].run, subprocess.Popen)
        return await super()._start_worker(which, self._gates[which].route(self.url), spawn=spawn)

    def faults(self) -> list[Fault]:
        return [self.one_cut_off, self.one_cut_off, *super().faults()]

    async def one_cut_off(self) -> None:
        which = next(self._turns) % 2
        self._namespaces[which].set_link("down")

        async def is_taken_over() -> bool:
            return not await self._has_lease(self.workers[which])

        await eventually(is_taken_over)
        await self._outlast_a_lease()
        self._namespaces[which].set_link("up")
        await eventually(partial(self._has_lease, self.workers[which]), timeout=60)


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
