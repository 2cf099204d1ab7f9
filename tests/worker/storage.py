"""Clients whose storage calls a test can count, fail or stop at."""

import asyncio
import inspect
import threading
from contextlib import suppress
from functools import partial

from semel.core.rows import TurnRow
from semel.errors import ClientClosedError
from semel.world.urls import world_at
from tests.support.connecting import client_on


class Intercepted:
    """A World whose every storage call goes through `await around(name, call)`.

    `call()` makes it, and `call.args` are its arguments. Names are the World's own, such as
    "commit"; on the heartbeat's connection they are "heartbeat commit" and so on.
    """

    def __init__(self, world, around, prefix=""):
        self._world, self._around, self._prefix = world, around, prefix

    def clone(self, *args, **kwargs):
        return Intercepted(self._world.clone(*args, **kwargs), self._around, "heartbeat ")

    def __getattr__(self, name):
        member = getattr(self._world, name)
        if name in ("close", "listen") or not inspect.iscoroutinefunction(member):
            return member

        async def intercepted(*args, **kwargs):
            return await self._around(self._prefix + name, partial(member, *args, **kwargs))

        return intercepted


def intercepted(url, around, serve=(), **options):
    """Like `semel.connect`."""
    return client_on(Intercepted(world_at(url), around), serve, **options)


def landed_a_turn(name, call, answer):
    return name == "commit" and answer and TurnRow in call.args[0].tables


class Mortal:
    """A worker that dies as under SIGKILL, but at a chosen storage call and far more cheaply.

    It dies before a call for which `before(name, call)` holds, without hearing the answer to one
    for which `after(name, call, answer)` holds, or at `die()`. From then on it reaches no storage.
    """

    def __init__(self, *, before=lambda *_: False, after=lambda *_: False):
        self._before, self._after = before, after
        self._dead = threading.Event()

    async def die(self):
        self._dead.set()
        await asyncio.Future()

    async def live(self, world, serve, main, **options):
        """Run `main(client)` on a loop of its own. Says whether the worker died."""
        await asyncio.to_thread(asyncio.run, self._live(world, serve, main, options))
        return self._dead.is_set()

    async def _around(self, name, call):
        if self._dead.is_set() or self._before(name, call):
            await self.die()
        answer = await call()
        if self._dead.is_set() or self._after(name, call, answer):
            await self.die()
        return answer

    async def _live(self, world, serve, main, options):
        async def application():
            async with client_on(Intercepted(world, self._around), serve, **options) as client:
                await main(client)

        living = asyncio.create_task(application())
        while not (living.done() or self._dead.is_set()):
            await asyncio.wait([living], timeout=0.005)
        while remains := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in remains:
                task.cancel()
            await asyncio.wait(remains, timeout=0.02)
        with suppress(asyncio.CancelledError, ClientClosedError):
            living.result()
