"""A run's unanswered steps and effects: each is ready to start, running, or dormant."""

import asyncio
import heapq
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import islice

from semel.core import protocol as p
from semel.core.protocol import Entry, Input, Stamp
from semel.core.waits import Wait, WaitKind
from semel.errors import ClientClosedError
from semel.times import SECOND, Millis
from semel.worker.attempt import Activity, interrupt
from semel.worker.context import RunContext
from semel.worker.effects import EffectRunner
from semel.worker.steps import attempt_step

_log = logging.getLogger("semel")


class Activities:
    """It learns of them only from the journal's entries, live or replayed."""

    def __init__(self, context: RunContext, on_change: Callable[[], None], has_slot: bool) -> None:
        self._context, self._on_change, self._has_slot = context, on_change, has_slot
        self.ready: dict[int, Activity] = {}
        self.running: dict[int, tuple[Activity, asyncio.Task[None]]] = {}
        self.results: deque[tuple[Input, Stamp]] = deque()
        self._open: dict[int, Activity] = {}
        self._changed: dict[int, Activity] = {}
        self._dormant: dict[int, Wait] = {}
        self._alarms: list[tuple[Millis, int]] = []
        self._woken: set[int] = set()
        self._unwanted: list[int] = []
        """Running steps that the workflow has given up. They stop once that is on disk."""
        self._lingering: set[asyncio.Task[None]] = set()
        self.has_effects = False
        self.suspects: set[int] = set()
        """The calls that were open when a worker died. Until they end, the run is not cleared."""
        self.has_interrupted = False
        """It has stopped a step, which a replay may find still open."""

    @property
    def idle(self) -> bool:
        return not (self.running or self.ready or self.results or self._lingering)

    @property
    def busy(self) -> bool:
        return bool(self.running or self._lingering)

    @property
    def linger(self) -> bool:
        """Whether the code of a cancelled step may still be running under the run's slot."""
        return self._has_slot and bool(self._unwanted or self._lingering)

    @property
    def unsettled(self) -> bool:
        """Whether an attempt of an open step may have been begun."""
        return any(not a.fresh for a in self._open.values() if type(a.command) is p.CallStep)

    def limits(self) -> dict[int, str | None]:
        """The limit that each open call is under, by its ref."""
        flows = {ref: activity.command.job.content.flow for ref, activity in self._open.items()}
        return {ref: flow and flow.limit for ref, flow in flows.items()}

    def observe(self, entry: Entry, fresh: bool = True) -> None:
        given = entry.input
        if isinstance(given, p.Answer) and (activity := self._open.get(given.ref)):
            if type(given) is p.Retrying or type(given) is p.Reopened:
                activity.try_again(given, fresh, entry.at)
                self._changed[given.ref] = activity
            else:
                self._close(given.ref)
        if type(given) is p.ClockSetBack:
            self._set_back(entry.at)
        fresh = fresh and not (type(given) is p.Begin and given.again)
        for command in entry.commands:
            if type(command) is p.CallStep or type(command) is p.CallEffect:
                activity = Activity(command, fresh)
                self.has_effects |= type(command) is p.CallEffect
                if command.ref in self.running:  # The code was dropped, and is being replayed.
                    activity = self.running[command.ref][0]
                    activity.attempt, activity.spent = 1, 0
                self._open[command.ref] = self._changed[command.ref] = activity
            elif type(command) is p.CancelCall and (activity := self._open.get(command.ref)):
                if command.abandoned:
                    self._close(command.ref)
                else:
                    activity.withdrawn = True
                    self._changed[command.ref] = activity

    def _set_back(self, now: Millis) -> None:
        for ref, activity in self._open.items():
            if (ahead := activity.failed_at - now) > 0:
                activity.not_before, activity.failed_at = activity.not_before - ahead, now
            self._changed[ref] = activity

    def suspect_open_calls(self) -> None:
        self.suspects = set(self._open)

    def replayed(self, entry: Entry) -> None:
        self.observe(entry, fresh=False)

    def _close(self, ref: int) -> None:
        del self._open[ref]
        self.suspects.discard(ref)
        self._changed.pop(ref, None)
        self.ready.pop(ref, None)
        self._dormant.pop(ref, None)
        if ref in self.running:
            self._unwanted.append(ref)

    def take_back(self, entries: list[Entry]) -> None:
        """These were observed, but their turn was refused."""
        self._unwanted.clear()
        for command in (command for entry in entries for command in entry.commands):
            if isinstance(command, p.CallEffect | p.CancelCall) and command.ref in self.running:
                if isinstance(command, p.CancelCall):
                    self.running[command.ref][0].withdrawn = False
                else:  # The ledger has refused it a claim, and must not be asked again.
                    interrupt(self.running.pop(command.ref)[1])

    def forget(self) -> None:
        """The journal is about to be replayed from its beginning."""
        for known in (self._open, self._changed, self.ready, self._dormant):
            known.clear()

    def reconsider(self, unsettled: bool) -> None:
        """All that is known of the calls is that they are open, and whether any may have begun."""
        self.ready.clear()
        self._dormant.clear()
        self._alarms.clear()
        self._changed = dict(self._open)
        for ref, activity in self._open.items():
            activity.fresh = not (unsettled or self.has_interrupted or ref in self.running)

    def catch_up(self, now: Millis) -> None:
        """Take in what the workflow has just asked for, and what has come due."""
        for ref, activity in self._changed.items():
            if ref in self.running:
                self._woken.add(ref)
            elif activity.not_before > now:
                name = activity.command.name
                self._rest(
                    ref, Wait(WaitKind.STEP_RETRY, name, activity.not_before, activity.attempt)
                )
            else:
                self._make_ready(ref)
        self._changed.clear()
        while self._alarms and (alarm := self.next_alarm()) is not None and alarm <= now:
            self._make_ready(heapq.heappop(self._alarms)[1])

    def wake(self, ref: int | None, now: Millis) -> None:
        for each in [*self._dormant, *self.running] if ref is None else [ref]:
            if each in self.running:
                self._woken.add(each)
                if ref is not None:
                    self._leave_behind(each)
            elif each in self._dormant and self._open[each].not_before <= now:
                self._make_ready(each)

    def _leave_behind(self, ref: int) -> None:
        """An effect that is being sent goes on by itself, and its call asks the ledger anew."""
        activity = self.running[ref][0] if ref in self.running and ref in self._open else None
        if activity and activity.current and type(activity.command) is p.CallEffect:
            del self.running[ref]
            activity.current = None
            self._make_ready(ref)

    def _overdue(self, ref: int) -> None:
        if ref in self.running:
            self._leave_behind(ref)
            self._on_change()

    def next_alarm(self) -> Millis | None:
        while self._alarms:
            until, ref = self._alarms[0]
            if ref in self._dormant and self._dormant[ref].until == until:
                return until
            heapq.heappop(self._alarms)
        return None

    def waits(self, most: int) -> list[Wait]:
        return [w for w in islice(self._dormant.values(), most) if w.kind is not WaitKind.WORKER]

    def start(self, *, only_effects: bool = False) -> None:
        spawn, ready, self.ready = self._context.shared.spawn, self.ready, {}
        for ref, activity in ready.items():
            if only_effects and type(activity.command) is not p.CallEffect:
                self.ready[ref] = activity
            else:
                self.running[ref] = activity, spawn(self._attempt(activity), self._on_change)

    def stop_unwanted(self) -> None:
        while self._unwanted:
            if running := self.running.pop(self._unwanted.pop(), None):
                self._stop(*running)

    def stop_steps(self) -> None:
        """Effects are left to end, as their outcome is worth recording whoever holds the run."""
        for activity, task in self.running.values():
            if type(activity.command) is p.CallStep:
                self._stop(activity, task)
        self.running.clear()

    def give_up(self) -> None:
        """Stop the steps, and wait for nothing more."""
        self._has_slot = False
        self._lingering.clear()
        self.stop_steps()

    def close(self) -> None:
        self.give_up()
        del self._on_change  # It leads back to the driver, and both should be freed at once.

    def _stop(self, activity: Activity, task: "asyncio.Task[None]") -> None:
        def stopped(lingering: "asyncio.Task[None]") -> None:
            if lingering in self._lingering:
                self._lingering.remove(lingering)
                self._on_change()

        interrupt(task)
        self.has_interrupted = True
        if self._has_slot and activity.current is not None:
            self._lingering.add(
                lingering := self._context.shared.spawn(activity.current.stopped(task))
            )
            lingering.add_done_callback(stopped)

    def _make_ready(self, ref: int) -> None:
        self._dormant.pop(ref, None)
        self.ready[ref] = self._open[ref]

    def _rest(self, ref: int, wait: Wait) -> None:
        self.ready.pop(ref, None)
        self._dormant[ref] = wait
        if wait.until is not None:
            heapq.heappush(self._alarms, (wait.until, ref))

    async def _attempt(self, activity: Activity) -> None:
        context, command = self._context, activity.command
        ref = command.ref
        try:
            if isinstance(command, p.CallStep):
                outcome = await attempt_step(context, activity, command)
            else:
                if (effect := command.job.content.definition).chaser:
                    context.shared.effects[effect.chaser] = effect
                runner = EffectRunner(context, activity, command, partial(self._overdue, ref))
                outcome = await runner.run()
        except ClientClosedError:
            return
        except MemoryError:
            context.stopping = context.out_of_memory = True
            outcome = Wait.again(context.shared.store.now())
        except Exception:  # Not the user's function, whose errors are outcomes.
            _log.exception("Could not carry out %s of run %s.", command, context.run_id)
            outcome = Wait(WaitKind.DATABASE, until=context.shared.store.now() + 5 * SECOND)
        if ref not in self.running or self.running[ref][1] is not asyncio.current_task():
            return
        del self.running[ref]
        if type(outcome) is p.Withdrawn and not activity.withdrawn:  # That was taken back.
            outcome = Wait.again(context.shared.store.now())
        if not isinstance(outcome, Wait):
            self.results.append((outcome, Stamp(command.name, command.digest)))
            activity.fresh = True  # Nothing of that attempt is left in doubt.
        elif ref in self._open and ref in self._woken:  # What it waits for may have happened.
            self._make_ready(ref)
        elif ref in self._open:
            self._rest(ref, outcome)
        self._woken.discard(ref)
