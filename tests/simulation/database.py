"""The real SQLite World, run inline, and the unreliable connections through which it is reached."""

import asyncio
import functools
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from semel.core.rows import TABLES, EffectRow
from semel.errors import DatabaseUnavailableError
from semel.world.interface import BusyError, LostCommitsError
from semel.world.sqlite.connection import Connection
from semel.world.sqlite.world import SqliteWorld
from tests.simulation.commits import Commits
from tests.simulation.machine import EPOCH, settle


class _InlineConnection(Connection):
    async def call(self, function, *args):
        return self.translating(function, *args)

    def exclusive(self):
        return nullcontext()

    def disconnect(self):
        """A database in memory would be lost, were another test to fork."""

    def use_write_ahead_log(self):
        pass


class InlineWorld(SqliteWorld):
    def __init__(self):
        path = Path(":memory:")
        super().__init__(path)
        self._writer = self._reader = _InlineConnection(path, 0)
        self.moment = 0
        _at_once(self.open())

    def now(self):
        return self.moment

    async def identity(self):
        return ["in memory"]

    def empty(self):
        for table in TABLES:
            self._writer.db.execute(f"DELETE FROM semel_{table.TABLE}")


_shared_world = functools.cache(InlineWorld)  # Its prepared statements serve every seed.


def _at_once(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The inline World waited for something.")


def _attempt(function, args):
    try:
        return function(*args), None
    except LostCommitsError as error:
        return None, error


class Database:
    """The server's side. Each call is atomic, and what lands is copied to `commits`."""

    def __init__(self, scheduler):
        self._world = _shared_world()
        self._world.empty()
        self.commits = Commits(scheduler)
        self.down_until = 0.0
        self.listeners = {}

    def back_up(self):
        """Gives the function that restores it."""
        db, restore_commits = self._world._writer.db, self.commits.back_up()
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        tables = {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}

        def restore():
            for name, rows in tables.items():
                db.execute(f"DELETE FROM {name}")
                for row in rows:
                    db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
            restore_commits()

        return restore

    def read(self, selects):
        # Keys may come from a set, whose order differs from one interpreter to the next.
        selects = [replace(s, keys=sorted(s.keys)) if s.keys and s.keys[1:] else s for s in selects]
        return _at_once(self._world.read(selects))

    def queue_heads(self, known):
        return _at_once(self._world.queue_heads(known))

    def commit(self, process, changes):
        if landed := _at_once(self._world.commit(changes)):
            self.commits.add(process, changes)
        return landed

    def commit_locked(self, process, rows, plan):
        planned = []

        async def watched(read):
            planned.append(await plan(read))
            return planned[0]

        if landed := _at_once(self._world.commit_locked(rows, watched)):
            self.commits.add(process, planned[0])
        return landed

    def claim(self, process, now, *claiming):
        self._world.moment = now
        runs = _at_once(self._world.claim(*claiming))
        self.commits.add_rows(process, runs)
        return runs


class FaultyWorld:
    """One process's connection: every call takes time, and any may go wrong."""

    overlaps = True

    def __init__(self, simulation, process):
        self._simulation, self._process = simulation, process
        self._scheduler, self._random = simulation.scheduler, simulation.random
        self._database, self._faults = simulation.database, simulation.faults
        self.cut_until = 0.0
        self._is_main = not process.worlds
        process.worlds.append(self)

    async def open(self):
        pass

    async def close(self):
        pass

    def clone(self, timeout):
        return FaultyWorld(self._simulation, self._process)

    def now(self):
        return EPOCH + int((self._scheduler.now - self._process.lag) * 1000)

    async def read(self, selects):
        fate = "refused" if self._faults.of_a_call(writes=False) else None
        return await self._call(fate, self._database.read, selects)

    async def queue_heads(self, known=None):
        return await self._call(None, self._database.queue_heads, known)

    async def commit(self, changes):
        if EffectRow in changes.tables:
            self._faults.tempt(self._process, within=self._simulation.latency, chance=0.15)
        return await self._write(self._database.commit, self._process, changes)

    async def claim(self, worker, lane, limit):
        claiming = (self._process, self.now(), worker, lane, limit)
        return await self._write(self._database.claim, *claiming)

    async def commit_locked(self, rows, plan):
        """The plan is the process's own code, so it runs only while the process does."""
        fate = self._faults.of_a_call(writes=True)
        await self._call(fate if fate in ("refused", "busy") else None, lambda: None)
        landed = self._database.commit_locked(self._process, rows, plan)
        return await self._call("refused" if fate else None, lambda: landed)

    async def identity(self):
        return ["simulated"]

    async def open_transactions(self):
        return []

    def notify(self, hints):
        for process, heard in self._database.listeners.items():
            if process is not self._process and process.alive and not self._faults.loses_hint():
                self._scheduler.after(self._latency(), process.loop.call_soon, heard, sorted(hints))

    async def listen(self, heard):
        self._database.listeners[self._process] = heard
        try:
            await asyncio.Event().wait()
        finally:
            del self._database.listeners[self._process]

    def _write(self, function, *args):
        answer = self._call(self._faults.of_a_call(writes=True), function, *args)
        if self._is_main:
            self._faults.tempt(self._process, within=2 * self._simulation.latency)
        return answer

    def _call(self, fate, function, *args):
        answer = asyncio.get_running_loop().create_future()
        if self._process.alive:
            self._scheduler.after(self._latency(), self._arrive, answer, fate, function, args)
        return answer

    def _arrive(self, answer, fate, function, args):
        after, result, error = self._scheduler.after, None, None
        if self._scheduler.now < max(self.cut_until, self._database.down_until):
            fate = "refused"
        if fate == "slow":
            after(self._random.uniform(0, 0.6), self._arrive, answer, None, function, args)
            return
        if fate == "late":
            lateness = self._random.expovariate(1 / self._random.choice([0.005, 0.3]))
            after(lateness, _attempt, function, args)
        elif fate in (None, "unanswered"):
            result, error = _attempt(function, args)
        if fate is not None:
            error = (BusyError if fate == "busy" else DatabaseUnavailableError)(f"Call {fate}.")
        after(self._latency(), settle, answer, result, error)

    def _latency(self):
        return self._random.expovariate(1 / self._simulation.latency)
