"""Notices what keeps a worker from its runs, says so, and names the run that is to blame.

It watches from the heartbeat's thread, since a stalled event loop can report nothing.
"""

import asyncio
import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from traceback import StackSummary, walk_stack
from types import FrameType

from semel.core.execution import Execution
from semel.core.loop import Halt
from semel.core.rows import Symptom, TroubleKind
from semel.limits import as_note
from semel.times import SECOND, Millis
from semel.values.failure import Failure
from semel.worker.attempt import Attempt, attempt_in
from semel.worker.context import WorkerContext

LOGGED_AFTER = 3.0
GIVEN_UP_AFTER = 30.0
LONG_CALL = 300.0
_TICK = 1.0
_FREEZE_SHOWN_FOR = 600.0
_MOST_NAMED = 5
_DEBUGGERS = {"bdb", "pdb", "pydevd", "_pydevd_bundle"}
_log = logging.getLogger("semel")


class Interrupted(Halt):
    """Raised into code that has held up the event loop for too long."""


@dataclass(frozen=True, slots=True)
class Health:
    """How the worker in this process is."""

    live: bool
    """If not, only a restart is likely to help."""
    ready: bool
    """It is open, holds its lease and takes runs."""
    stalled: bool
    """Its event loop has not run for some seconds."""


@dataclass
class Stall:
    culprit: Execution | Attempt | None
    since: Millis
    stack: str
    seconds: float = 0
    interrupted: bool = False

    @property
    def run_id(self) -> str | None:
        if isinstance(self.culprit, Attempt):
            return self.culprit.context.run_id
        return self.culprit.run_id if self.culprit else None

    def __str__(self) -> str:
        if isinstance(self.culprit, Attempt):
            return (
                f"{self.culprit.name} in run {self.run_id} is blocking the event loop. "
                "Await its I/O, or make it a plain def."
            )
        if self.culprit is not None:
            return (
                f"The workflow {self.culprit.program.name} in run {self.run_id} is blocking the "
                "event loop. Make its loop wait, or move its work into a plain def step."
            )
        return "Code outside any run is blocking the event loop."

    def failure(self) -> Failure:
        message = f"{self} It did so for {self.seconds:.0f} s. Fix that, then retry the run."
        return Failure(type="Stalled", message=message, traceback=self.stack)


class Watchdog:
    """`watch` runs on the heartbeat's thread, and `_answer` on the event loop."""

    def __init__(
        self, shared: WorkerContext, lease: float, on_recovery: Callable[[], None]
    ) -> None:
        self._shared, self._thread = shared, threading.get_ident()
        self._patience = max(GIVEN_UP_AFTER, 3 * lease)
        self.stall: Stall | None = None
        self._on_recovery = on_recovery
        self._asked = self._answered = 0
        """Each is written by one thread only."""
        self._unanswered_for = 0.0
        self._spinners: set[str] = set()
        self._freeze: tuple[float, Symptom] | None = None
        self._calls: list[Symptom] = []
        self._logged: set[tuple[TroubleKind, str]] = set()

    @property
    def lasting_stall(self) -> Stall | None:
        """One for which the worker must hand its runs to others."""
        if (stall := self.stall) is None or self._answered == self._asked:
            return None
        # A workflow that spins mostly has many runs, each of which would hold up all others.
        is_known = (
            isinstance(stall.culprit, Execution) and stall.culprit.program.name in self._spinners
        )
        return stall if stall.seconds >= (LOGGED_AFTER if is_known else self._patience) else None

    @property
    def is_well(self) -> bool:
        return not (self._shared.handed_back or self._shared.threads.is_exhausted)

    def symptoms(self) -> list[Symptom]:
        found = list(self._calls)
        if stall := self.stall:
            found.append(Symptom(TroubleKind.STALLED, str(stall), stall.since, stall.run_id))
        if self._freeze and self._shared.host.monotonic() < self._freeze[0]:
            found.append(self._freeze[1])
        return found

    async def watch(self) -> None:
        host = self._shared.host
        while True:
            if self._answered == self._asked:
                self._asked, self._unanswered_for, self.stall = self._asked + 1, 0, None
                with suppress(RuntimeError):  # The loop has closed.
                    self._shared.loop.call_soon_threadsafe(self._answer)
            began_at, used = host.monotonic(), host.thread_times()
            await asyncio.sleep(_TICK)
            if (passed := host.monotonic() - began_at) > _TICK + LOGGED_AFTER:
                self._note_freeze(passed, used)
            if self._answered != self._asked:
                self._unanswered_for += _TICK
                self._note_stall(self._unanswered_for)

    def give_up(self) -> None:
        self._shared.handed_back = True

    def interrupt(self, stall: Stall) -> None:
        """End Python code that spins. An effect is left alone, as it may yet get its receipt."""
        culprit = stall.culprit
        is_effect = isinstance(culprit, Attempt) and culprit.key is not None
        if isinstance(culprit, Execution):
            self._spinners.add(culprit.program.name)
        if culprit and not (is_effect or stall.interrupted) and _culprit(self._stack()) is culprit:
            stall.interrupted = True
            self._shared.host.raise_in(self._thread, Interrupted)

    def _stack(self) -> list[tuple[FrameType, int]]:
        frame = self._shared.host.frame_of(self._thread)
        return list(walk_stack(frame)) if frame else []

    def _note_stall(self, seconds: float) -> None:
        frames = self._stack()
        modules = {frame.f_globals.get("__name__", "").partition(".")[0] for frame, _ in frames}
        if seconds < LOGGED_AFTER or modules & _DEBUGGERS:
            return
        # One slow call after another also keeps the loop busy, and none of those is to blame.
        earlier, culprit = self.stall, _culprit(frames)
        if earlier is not None and earlier.culprit is culprit:
            earlier.seconds += _TICK
            return
        stack = as_note("".join(StackSummary.extract(reversed(frames)).format()))
        since = self._shared.store.now() - int(seconds * SECOND)
        self.stall = stall = Stall(culprit, since, stack, _TICK if earlier else seconds)
        if earlier is None or earlier.seconds > LOGGED_AFTER:
            _log.warning("%s\n%s", stall, stack)

    def _note_freeze(self, seconds: float, used: dict[int, float]) -> None:
        host = self._shared.host
        spent = {thread: now - used.get(thread, 0) for thread, now in host.thread_times().items()}
        jobs = {thread: attempt_in(variables) for thread, variables in host.thread_jobs().items()}
        busiest = max(jobs, key=lambda thread: spent.get(thread, 0), default=0)
        message, run_id = f"No thread of this worker ran for {seconds:.0f} s.", None
        if spent.get(busiest, 0) > seconds / 4 and (attempt := jobs[busiest]):
            run_id = attempt.context.run_id
            message += f" Native code under {attempt.name} in run {run_id} was holding the GIL."
        else:
            running = {attempt.name: attempt.context.run_id for attempt in jobs.values() if attempt}
            run_id = next(iter(running.values())) if len(jobs) == len(running) == 1 else None
            message += " Its process was suspended, or native code was holding the GIL."
            message += f" In threads were: {', '.join(running):.300}." * bool(running)
        _log.warning("%s", message)
        since = self._shared.store.now() - int(seconds * SECOND)
        until = host.monotonic() + _FREEZE_SHOWN_FOR
        self._freeze = until, Symptom(TroubleKind.FROZEN, message, since, run_id)

    def _answer(self) -> None:
        self._answered = self._asked
        if self._shared.handed_back:
            self._shared.handed_back = False
            _log.warning("The event loop is running again.")
            self._on_recovery()
        found = dict(self._slow_calls())
        for key in found.keys() - self._logged:
            _log.warning("%s", found[key].message)
        self._logged, self._calls = set(found), list(found.values())[:_MOST_NAMED]

    def _slow_calls(self) -> Iterator[tuple[tuple[TroubleKind, str], Symptom]]:
        shared, threads = self._shared, self._shared.threads
        now, by_name = shared.loop.time(), defaultdict(list)
        for attempt, (began_at, has_timeout) in shared.calls.items():
            starves = attempt in threads.slow and threads.is_wanted(attempt.name)
            is_long = not has_timeout and now - began_at > LONG_CALL
            if is_long and (overdue := attempt.on_overdue):
                attempt.on_overdue = None
                shared.loop.call_soon(overdue)
            if is_long or starves or attempt in threads.given_up:
                by_name[attempt.name].append(attempt)
        if threads.is_exhausted:
            message = (
                f"{len(threads.given_up)} threads have outlived their calls, so this worker takes "
                "no more runs. Give their I/O a timeout of its own, and restart it."
            )
            kind = TroubleKind.OUT_OF_THREADS
            yield (kind, ""), Symptom(kind, message, shared.store.now())
        for name, (oldest, *others) in by_name.items():
            since = shared.store.now() - int((now - shared.calls[oldest][0]) * SECOND)
            how = "past its timeout" if oldest in threads.given_up else "for long"
            run_id, kind = oldest.context.run_id, TroubleKind.LONG_CALL
            message = f"{name} in run {run_id} has been running {how}"
            message += f", as have {len(others)} other calls of it." if others else "."
            yield (kind, name), Symptom(kind, message, since, run_id, 1 + len(others))


def _culprit(frames: list[tuple[FrameType, int]]) -> Execution | Attempt | None:
    for frame, _ in frames:
        if frame.f_code is Execution.feed.__code__ or frame.f_code is Attempt.call.__code__:
            found: Execution | Attempt = frame.f_locals["self"]
            return found
        if frame.f_code is asyncio.Handle._run.__code__:  # It may be a task that a step has made.
            return attempt_in(frame.f_locals["self"]._context)
    return None
