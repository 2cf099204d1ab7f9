"""A run's unanswered steps and effects: each is ready to start, running, or dormant."""

import asyncio
import heapq
import logging
from collections import deque
from collections.abc import Callable
from itertools import islice

from semel.api.effects import EffectJob
from semel.api.steps import StepJob
from semel.core.calls import Pending
from semel.core.execution import Execution
from semel.core.journal import EVERY_CALL, Input, Out
from semel.core.protocol import Wait
from semel.errors import ClientClosedError
from semel.times import SECOND, Millis, show_moment
from semel.worker.attempt import interrupt
from semel.worker.context import RunContext
from semel.worker.effects import EffectRunner
from semel.worker.steps import attempt_step

_log = logging.getLogger("semel")


class Calls:
    def __init__(self, context: RunContext, on_change: Callable[[], None]) -> None:
        self._context, self._on_change = context, on_change
        self.ready: dict[int, Pending] = {}
        self.running: dict[int, tuple[Pending, asyncio.Task[None]]] = {}
        self.results: deque[tuple[Input, Pending]] = deque()
        self._dormant: dict[int, tuple[Pending, Wait]] = {}
        self._alarms: list[tuple[Millis, int]] = []
        self._nudged: set[int] = set()
        self._unwanted: list[int] = []

    @property
    def idle(self) -> bool:
        return not (self.running or self.ready or self.results)

    def reset(self, execution: Execution, now: Millis) -> None:
        """After a replay, nothing is known of any call but that it is unanswered."""
        self.ready.clear()
        self._dormant.clear()
        self._alarms.clear()
        jobs = (Out.STEP, Out.EFFECT)
        execution.changed = [p for p in execution.pending.values() if p.command.kind in jobs]
        self.catch_up(execution, now)

    def catch_up(self, execution: Execution, now: Millis) -> None:
        """Take in what the workflow has just asked for or given up, and what has come due."""
        changed, execution.changed = execution.changed, []
        for pending in changed:
            ref = pending.command.ref
            if ref not in execution.pending:
                self.ready.pop(ref, None)
                self._dormant.pop(ref, None)
                if ref in self.running:
                    self._unwanted.append(ref)
            elif ref in self.running:
                self._nudged.add(ref)
            elif pending.not_before > now:
                retry = f"attempt {pending.attempt} of step {pending.command.name}"
                self._rest(
                    pending,
                    Wait(pending.not_before, f"{retry} at {show_moment(pending.not_before)}"),
                )
            else:
                self._dormant.pop(ref, None)
                self.ready[ref] = pending
        while (alarm := self.next_alarm()) is not None and alarm <= now:
            ref = heapq.heappop(self._alarms)[1]
            self.ready[ref] = self._dormant.pop(ref)[0]

    def nudge(self, ref: int, now: Millis) -> None:
        for each in [*self._dormant, *self.running] if ref == EVERY_CALL else [ref]:
            if each in self.running:
                self._nudged.add(each)
            elif each in self._dormant and self._dormant[each][0].not_before <= now:
                self.ready[each] = self._dormant.pop(each)[0]

    def next_alarm(self) -> Millis | None:
        while self._alarms:
            until, ref = self._alarms[0]
            if ref in self._dormant and self._dormant[ref][1].until == until:
                return until
            heapq.heappop(self._alarms)
        return None

    def waiting_on(self, most: int) -> list[str]:
        return [wait.on for _, wait in islice(self._dormant.values(), most) if wait.on]

    def start(self, only: Out | None = None) -> None:
        spawn = self._context.shared.spawn
        for ref, pending in list(self.ready.items()):
            if only is None or pending.command.kind == only:
                del self.ready[ref]
                self.running[ref] = pending, spawn(self._attempt(pending))

    def stop_unwanted(self) -> None:
        while self._unwanted:
            if running := self.running.pop(self._unwanted.pop(), None):
                interrupt(running[1])

    def stop_steps(self) -> None:
        """Effects are left to end, as their outcome is worth recording whoever holds the run."""
        for pending, task in self.running.values():
            if pending.command.kind == Out.STEP:
                interrupt(task)
        self.running.clear()

    def close(self) -> None:
        self.stop_steps()
        del self._on_change  # It leads back to the driver, and both should be freed at once.

    def _rest(self, pending: Pending, wait: Wait) -> None:
        ref = pending.command.ref
        self.ready.pop(ref, None)
        self._dormant[ref] = pending, wait
        if wait.until is not None:
            heapq.heappush(self._alarms, (wait.until, ref))

    async def _attempt(self, pending: Pending) -> None:
        context, job, ref = self._context, pending.answers, pending.command.ref
        try:
            if isinstance(job, StepJob):
                outcome = await attempt_step(context, pending, job)
            else:
                assert isinstance(job, EffectJob)
                outcome = await EffectRunner(context, pending, job).run()
        except ClientClosedError:
            return
        except Exception:  # Not the user's function, whose errors are outcomes.
            _log.exception("Could not carry out %s of run %s.", pending.command, context.run_id)
            outcome = Wait(context.shared.store.now() + 5 * SECOND, "a write that failed")
        if self.running.pop(ref, None) is None:
            return
        if isinstance(outcome, Input):
            self.results.append((outcome, pending))
        elif ref in self._nudged:  # What it would wait for may have happened meanwhile.
            self.ready[ref] = pending
        else:
            self._rest(pending, outcome)
        self._nudged.discard(ref)
        self._on_change()
