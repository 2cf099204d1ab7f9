"""Performs a program, as a workflow or on plain asyncio: `calls` is all that differs."""

import asyncio
import warnings
import zlib
from contextlib import suppress

import anyio

from tests.programs.tree import CALLS, INTERRUPTIBLE, parts

# Python says so of what was made ahead of its await, if its task is cancelled or dropped first.
warnings.filterwarnings("ignore", "coroutine '(Saga.run|Interpreter.*)' was never awaited")


class Deliberate(Exception):
    """The failure that a program asks for."""


class Interpreter:
    """`note(n, what)` is told when each node has `began`, and then `ok` or its error's name."""

    def __init__(self, calls, note):
        self._calls, self._note = calls, note
        self._sagas = {}
        self._dropped = False
        self._seen = []
        """Shared by all tasks and given to each call, so a replay in another order is refused."""

    async def perform(self, node, call=None):
        self._tell(node, "began")
        try:
            await (self._begin(node) if call is None else call)
        except (Exception, asyncio.CancelledError) as error:
            self._tell(node, type(error).__name__)
            raise
        except BaseException:
            self._dropped = True  # A worker lets go of the code, and what it does now never was.
            raise
        if not parts(node):
            self._seen.append(node["n"])
        self._tell(node, "ok")

    def _tell(self, node, what):
        if not self._dropped:
            self._note(node["n"], what)

    def _begin(self, node):
        if node["do"] not in (*CALLS, *INTERRUPTIBLE):
            return getattr(self, f"_{node['do']}")(node, *parts(node))
        call = self._calls.call(node, zlib.crc32(bytes(self._seen)))
        if "undo" in node:
            return self._sagas[node["saga"]].run(call, undo=lambda _: self._calls.undo(node))
        return call

    def _coroutine(self, node):
        return self._begin(node) if node.get("bare") else self.perform(node)

    def _spawn(self, node):
        return asyncio.create_task(self._coroutine(node))

    # One method for each kind.

    async def _raise(self, node):
        raise Deliberate

    async def _sequence(self, node, *parts):
        for part in parts:
            await self.perform(part)

    async def _ahead(self, node, *parts):
        for part, call in [(part, self._begin(part)) for part in parts]:
            await self.perform(part, call)

    async def _bounded(self, node, *parts):
        semaphore = asyncio.Semaphore(node["slots"])

        async def bounded(part, call):
            async with semaphore:
                await self.perform(part, call)

        await asyncio.gather(*(bounded(part, self._begin(part)) for part in parts))

    async def _gather(self, node, *parts):
        coroutines = map(self._coroutine, parts)
        await asyncio.gather(*coroutines, return_exceptions=node["return_exceptions"])

    async def _group(self, node, *parts):
        async with asyncio.TaskGroup() as group:
            for part in parts[:-1] if node["inline"] else parts:
                group.create_task(self._coroutine(part))
            if node["inline"]:
                await self.perform(parts[-1])

    async def _nursery(self, node, *parts):
        async with anyio.create_task_group() as group:
            for part in parts[:-1] if node["inline"] else parts:
                group.start_soon(self.perform, part)
            if node["inline"]:
                await self.perform(parts[-1])

    async def _wait(self, node, *parts):
        tasks = {self._spawn(part): part["n"] for part in parts}
        try:
            done, _ = await asyncio.wait(tasks, return_when=node["until"])
        finally:
            for task in tasks:
                task.cancel()
        self._seen += [tasks[task] for task in done]
        for task in sorted(done, key=tasks.get):  # The ending must not depend on the set's order.
            task.result()

    async def _queue(self, node, *parts):
        queue, tasks = asyncio.Queue(), [self._spawn(part) for part in parts]
        for task in tasks:
            task.add_done_callback(queue.put_nowait)
        for _ in tasks:
            (await queue.get()).result()

    async def _task(self, node, body, meanwhile=None):
        task = self._spawn(body)
        if meanwhile:
            await self.perform(meanwhile)
        await task

    async def _reap(self, node, body, meanwhile):
        task = self._spawn(body)
        await self.perform(meanwhile)
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    async def _leave(self, node, body):
        self._spawn(body)

    async def _shield(self, node, body):
        await asyncio.shield(self._coroutine(body))

    async def _timeout(self, node, body):
        with suppress(TimeoutError):
            async with asyncio.timeout(node["seconds"]):
                await self.perform(body)

    async def _wait_for(self, node, body):
        with suppress(TimeoutError):
            await self._calls.wait_for(self._coroutine(body), node["seconds"])

    async def _scope(self, node, body):
        with anyio.move_on_after(node["seconds"]):
            await self.perform(body)

    async def _guard(self, node, body):
        with anyio.CancelScope(shield=True):
            await self.perform(body)

    async def _except(self, node, body, handler=None):
        try:
            await self.perform(body)
        except asyncio.CancelledError if node["catches"] == "cancel" else Exception:  # noqa: B030
            if handler:
                await self.perform(handler)
            if node["reraises"]:
                raise

    async def _finally(self, node, body, clean_up):
        try:
            await self.perform(body)
        finally:
            await self.perform(clean_up)

    async def _saga(self, node, body):
        async with self._calls.saga() as self._sagas[node["n"]]:
            await self.perform(body)
