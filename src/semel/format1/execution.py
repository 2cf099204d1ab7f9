"""Replays format 1's entries by the rules under which they were recorded.

Under those rules:

- tasks, futures and calls hashed by one counter, which each of them advanced;
- a wait that must not be interrupted caught the `CancelledError`, and its task alone was cancelled
  again afterwards;
- only the first cancel or timeout of a run was delivered, and a saga's steps were abandoned;
- a wait took a payload as soon as it began, whatever had come to other addresses before.

Meanwhile today's account of cancellations is kept, though nothing acts on it. So when the rules
change, a cancellation that the old ones had lost is found to be held, and lands.
"""

import asyncio
from collections.abc import Awaitable, Hashable
from types import FrameType
from typing import Any

from semel.core import _asyncio_compat as compat
from semel.core import channels, execution, loop, matching, tasks
from semel.core import protocol as p
from semel.core._asyncio_compat import Canceller, Waiter
from semel.core.calls import WITHDRAWABLE, Pending
from semel.core.channels import Received, Receiver
from semel.core.mistakes import Unawaited
from semel.core.tasks import Cancellation, Future, Stop
from semel.format1 import digests
from semel.format1.journal import entity_entered
from semel.times import Millis
from semel.values.signature import Arguments, Signature
from semel.values.value import Value


class Task(tasks.Task):
    loop: "Loop"
    stopping = False
    """It has been cancelled, and so is spared when the workflow ends."""
    shielded = False
    delivered: int | None = None
    """While a cancellation is held back: how many the task's code has been told of."""
    uncounted_early = 0
    """How many of its held requests are already out of asyncio's count."""

    def request(self, message: Any, by: Canceller, stop: Stop | None = None) -> bool:
        if not self.loop.old_rules or self.done():
            return super().request(message, by, stop)
        self.stopping = self.stopping or by not in (Canceller.GROUP, Canceller.FORGETFUL_GROUP)
        via = self.loop.passing_down
        self.requests += (request := Cancellation(message, via.stop if via else stop, by, via),)
        self.interrupt(request)
        return True

    def cancelling(self) -> int:
        requested = super().cancelling()
        return requested if self.delivered is None else min(requested, self.delivered)

    def uncancel(self) -> int:
        if not self.loop.old_rules:
            return super().uncancel()
        self.stopping = self.stopping and self.cancelling() > 1
        own = [r for r in self.requests if r.held and r.via is None and r.stop is None]
        self.requests = tuple(request for request in self.requests if request not in own[-1:])
        return asyncio.Task.uncancel(self)

    def due(self, *, anyio: bool = False) -> list[Cancellation]:
        return [] if self.loop.old_rules else super().due(anyio=anyio)

    def resumed(self, error: BaseException | None) -> None:
        if not self.loop.old_rules:
            super().resumed(error)
        elif isinstance(error, asyncio.CancelledError) and isinstance(self.awaited, Catching):
            for request in self.requests:  # The workflow's own code will not see this error.
                request.held = True
        else:
            counted = asyncio.Task.cancelling(self)
            super().resumed(error)
            self.uncounted_early += counted - asyncio.Task.cancelling(self)

    def change_rules(self) -> None:
        for _ in range(sum(request.held for request in self.requests) - self.uncounted_early):
            asyncio.Task.uncancel(self)
        self.delivered = None
        self.land()


class Catching(Future):
    """What a task waits for in `Execution.outlast`."""

    loop: "Loop"
    outcome: asyncio.Future[Any]

    def wake(self, _: object) -> None:
        if not self.done():
            self.set_result(None)

    def holds(self, request: Cancellation) -> bool:
        return not isinstance(self.outcome, Pending) or self.outcome.holds(request)


class Loop(loop.Loop):
    task_class = Task
    wait_for_had_a_task = compat.WAIT_FOR_HAS_A_TASK
    """As under Python 3.11. A journal does not say which Python recorded it."""

    def __init__(self, owner: loop.Owner, seed: int) -> None:
        super().__init__(owner, seed)
        self.old_rules = True
        self._counter = seed << 24

    def count(self) -> int:
        self._counter += 1
        return self._counter

    def number(self, task: tasks.Task, *, inline: bool) -> None:
        super().number(task, inline=inline)
        if self.old_rules and not inline:
            task.order = self.count()

    def new_future(self, caller: FrameType) -> Future:
        of_wait_for = compat.waiter(caller) is Waiter.OLD_WAIT_FOR
        if not self.old_rules or (of_wait_for and not self.wait_for_had_a_task):
            return super().new_future(caller)
        future = Future(loop=self)
        future.order = self.count()
        return future

    def new_task(self, coroutine: Any, caller: FrameType, options: dict[str, Any]) -> tasks.Task:
        if not self.old_rules:
            return super().new_task(coroutine, caller, options)
        options.pop("eager_start", None)
        if self.wait_for_had_a_task:
            return self.start_task(coroutine, **options)
        return super().new_task(coroutine, caller, options)

    def call_at(self, when: float, callback: Any, *args: Any, context: Any = None) -> Any:  # type: ignore[override]
        if self.old_rules and self.wait_for_had_a_task and not compat.WAIT_FOR_HAS_A_TASK:
            awaited = compat.awaited_by_new_wait_for(compat.frame_at(1))
            if awaited is not None:  # Count the futures and the task that it had then.
                self._counter += 1 if asyncio.isfuture(awaited) else 2
                return super().call_at(when, self._time_out, callback, context=context)
        return super().call_at(when, callback, *args, context=context)

    def _time_out(self, callback: Any) -> None:
        self._counter += 1
        callback()

    def anyio_is_cancelling(self) -> bool:
        return not self.old_rules and super().anyio_is_cancelling()

    def close_generators(self) -> None:
        if self.old_rules:
            self.generators.clear()
        super().close_generators()

    def stop_left_over(self, among: list[tasks.Task] | None = None) -> None:
        if not self.old_rules:
            super().stop_left_over(among)
        elif among is None:
            for task in self.tasks:
                assert isinstance(task, Task)
                if not task.stopping and not task.shielded:
                    task.request(None, Canceller.OTHER, Stop.END)


class Channels(channels.Channels):
    _execution: "Execution"

    def put(self, payload: channels.Unread) -> None:
        super().put(payload)
        self._wake(payload.address)

    def dispose(self, address: p.Address) -> None:
        super().dispose(address)
        self._wake(address)

    def _wake(self, address: p.Address) -> None:
        for receiver in self[address].receivers if self._execution.loop.old_rules else ():
            receiver.wake()

    @property
    def busy(self) -> bool:
        return not self._execution.loop.old_rules and super().busy

    async def receive(self, receiver: Receiver) -> Received | None:
        execution, expired = self._execution, False
        if not execution.loop.old_rules or len(receiver.codecs) > 1:
            return await super().receive(receiver)
        ((address, codec),) = receiver.codecs.items()

        def expire() -> None:
            nonlocal expired
            expired = True
            self._wake(address)
            receiver.wake()

        try:
            while True:
                found = self[address].oldest(codec, execution)
                assert not isinstance(found, p.PayloadNoted)
                if found and not execution.is_late(found.payload, receiver.sent_by):
                    break
                self.check_open(receiver)
                if expired:
                    return None
                self.start_timer(receiver, expire)
                receiver.future = execution.loop.create_future()
                if received := await self.listen(receiver):  # Under today's rules.
                    return received
        finally:
            if receiver.timer is not None:
                receiver.timer.cancel()
        self.take(address, codec, found)
        return found


class Execution(execution.Execution):
    loop_class, channels_class = Loop, Channels
    loop: Loop
    is_format_1 = True
    _cancelled = _began_unwritten = False

    def feed(self, given: p.Input, at: Millis, stamp: p.Stamp | None = None) -> p.Entry | None:
        pending = self.pending.get(given.ref) if isinstance(given, p.Completed) else None
        if isinstance(given, p.Completed) and pending and type(pending.command) is p.EnterEntity:
            given = entity_entered(given)
        self._began_unwritten = isinstance(given, p.Begin) and given.again
        return super().feed(given, at, stamp)

    def accept(self, given: p.Input) -> None:
        if isinstance(given, p.Upgraded):
            self.loop.old_rules = False
            for task in list(self.loop.tasks):
                assert isinstance(task, Task)
                task.change_rules()
        super().accept(given)

    def recording_of(self, entry: p.Entry) -> matching.Recording:
        return matching.Recording(entry.commands, identity)

    def begin(self) -> None:
        super().begin()
        self._labels = None  # A step that is under way must keep its id.

    def record(
        self, signature: Signature, arguments: Arguments, input: Value
    ) -> tuple[str, None, None]:
        return digests.digest(digests.without_defaults(arguments, signature.defaults)), None, None

    def digest_of(self, payload: object, stored: Value) -> str:
        return digests.digest(payload)

    def block_if_bug(self, error: BaseException, *, even_if_stopped: bool = False) -> None:
        if not self.loop.old_rules and not self._cancelled:
            super().block_if_bug(error, even_if_stopped=even_if_stopped)

    def takes_patches(self) -> bool:
        """Steps' ids follow from their places, which a patch in an unwritten turn would shift."""
        return not self._began_unwritten

    def made_call(self, name: str, caller: FrameType) -> tuple[Unawaited, int | None]:
        unawaited, order = super().made_call(name, caller)
        return unawaited, self.loop.count() if self.loop.old_rules else order

    def stop(self, why: Stop) -> None:
        main = self.loop.main
        assert main is not None
        if not self.loop.old_rules:
            super().stop(why)
        elif not self._cancelled:
            self._cancelled = True
            main.request(None, Canceller.OTHER, why)
        else:
            main.requests += (ignored := Cancellation(stop=why),)
            ignored.held = True
            assert isinstance(main, Task)
            main.uncounted_early += 1

    def give_way(self, pending: Pending) -> None:
        task = pending.task
        if self.loop.old_rules or task is None or not isinstance(task.awaited, Catching):
            pending.give_way()
            return
        pending.outlasts = False
        task.land(anyio=True)
        pending.cancel()

    def outcome_of(self, pending: Pending) -> Awaitable[Any]:
        return self._outlast(pending) if self.loop.old_rules else pending

    def outlast(self, task: tasks.Task) -> Any:
        assert isinstance(task, Task)
        task.shielded = True
        return self._outlast(task) if self.loop.old_rules else super().outlast(task)

    async def _outlast(self, outcome: asyncio.Future[Any]) -> Any:
        loop, task = self.loop, self.loop.current
        assert isinstance(task, Task)
        settled, interrupted = task.cancelling(), False
        while not outcome.done():
            waiter = Catching(loop=loop)
            waiter.loop, waiter.outcome, waiter.order = loop, outcome, loop.count()
            outcome.add_done_callback(waiter.wake)
            try:
                await waiter
            except asyncio.CancelledError:
                if not loop.old_rules:
                    raise
                settled = min(settled, task.cancelling() - 1)
                withdrawable = isinstance(outcome, Pending) and isinstance(
                    outcome.command, WITHDRAWABLE
                )
                if withdrawable and not interrupted and not outcome.done():
                    assert isinstance(outcome, Pending)
                    self.cancel_call(outcome, abandon=False)
                interrupted = True
        if loop.old_rules and outcome.cancelled():
            _tell(task)
        elif loop.old_rules and interrupted:
            task.delivered = settled
            loop.call_soon(_cancel_again, task, settled)
        try:
            return outcome.result()
        except asyncio.CancelledError as error:
            task.resumed(error)
            raise


def _tell(task: Task) -> None:
    """The next `CancelledError` in the task is the one that its held requests asked for."""
    for request in task.requests:
        request.held = request.absorbed = False


def _cancel_again(task: Task, settled: int) -> None:
    task.delivered = None
    if not task.done() and task.cancelling() > settled:
        asyncio.Task.uncancel(task)
        task.stopping = True
        _tell(task)
        task.interrupt(task.requests[0] if task.requests else Cancellation())


def identity(command: p.Matched) -> Hashable:
    return str(command) if isinstance(command, p.StartDetached) else matching.identity(command)


class _LoopOfOtherPython(Loop):
    wait_for_had_a_task = not Loop.wait_for_had_a_task


class _ExecutionOfOtherPython(Execution):
    loop_class = _LoopOfOtherPython


EXECUTIONS = (Execution, _ExecutionOfOtherPython)
