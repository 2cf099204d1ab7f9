"""One run's code in memory: inputs go in one at a time, and commands come out."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from contextvars import Context
from hashlib import blake2b
from random import Random
from typing import Any, NoReturn, Protocol

from semel import limits
from semel.core import matching
from semel.core.calls import Answers, Channel, Pending
from semel.core.journal import Command, Entry, In, Input, Out, RunHeader
from semel.core.loop import Halt, Loop, Task
from semel.core.matching import Recording, Site
from semel.core.protocol import Continue, End, Order
from semel.core.rows import RunRow, Status, TurnRow
from semel.errors import InvalidValueError, LimitError, ReplayError
from semel.times import Millis
from semel.values.failure import ErrorClasses, describe
from semel.values.wire import loads

_FAILED_CALL = "_semel_ref"
_log = logging.getLogger("semel")


class Program(Protocol):
    """What a run executes: a workflow, an entity's operation or a lone effect."""

    name: str
    raises: ErrorClasses
    """Errors that reach whoever awaits the run as themselves."""

    def execute(self, input: str) -> Coroutine[Any, Any, str]: ...


class Execution:
    def __init__(self, program: Program, run: RunRow, opening: TurnRow) -> None:
        self.program = program
        self.run_id, self.token, self._seed = run.id, run.token, run.seed
        self.first_ref, self._timeout, self.trace, self.eager = RunHeader(*loads(opening.body))
        self._input = opening.input or "{}"
        self.loop = Loop(self, int(run.seed[:8], 16))  # type: ignore[abstract]

        self.pending: dict[int, Pending] = {}
        self.channels: dict[str, Channel] = {}
        self.listening: dict[str, Channel] = {}
        """The channels on which some task waits."""
        self.changed: list[Pending] = []
        """Calls that the worker has yet to start, start again or forget."""
        self.orders: list[Order] = []
        self.begun = self.ended = False
        self.begins_again = False
        """Its first turn may have been taken before, by older code, and not been written."""
        self.deadline: Millis | None = None
        self.open_sagas = 0
        self.entity_state: str | None = None
        self.disposed: set[str] = set()

        self._next_ref = self.first_ref
        self._commands: list[Command] = []
        self._recording: Recording | None = None
        self._problem: ReplayError | None = None
        self._patches: dict[str, bool] = {}
        self._secrets = 0
        self._random: Random | None = None
        self._main: Task | None = None
        self._cancelled = self._timed_out = False

    # The worker's side.

    def feed(self, given: Input, at: Millis) -> Entry | None:
        """Run the code on a new input. Gives None if the input no longer concerns it."""
        if self.ended or not self._concerns(given):
            return None
        self._commands = []
        self.loop.now = max(self.loop.now, at)
        self.loop.run(self._accept, given)
        main, self.begins_again = self._main, False
        if main and main.done() and not self.loop.tasks and not self.ended and not self._problem:
            self.loop.run(self._end, main)
        if self._problem:
            raise self._problem
        return Entry(self.loop.now, given, self._commands)

    def replay(self, entries: Iterable[Entry]) -> None:
        """Feed recorded inputs, and raise `ReplayError` unless the recorded commands come out."""
        for at, given, commands in entries:
            self._recording = recording = Recording(commands)
            self.feed(given, at)
            if recording.remaining:
                site = matching.waiting_site(self._main and self._main.get_coro())
                raise matching.mismatch(recording.remaining[0], None, site)
            self.orders.clear()
            self.changed.clear()
        self._recording = None

    def next_timer(self) -> tuple[Millis, Input] | None:
        timer = self.loop.next_timer()
        if self.deadline is not None and (timer is None or self.deadline < timer[0]):
            return self.deadline, Input(In.TIMEOUT)
        return (timer[0], Input(In.TIMER, timer[1])) if timer else None

    def close(self) -> None:
        self.ended = True
        self.loop.close()
        self.pending.clear()
        self.changed.clear()
        self._main = None

    def _concerns(self, given: Input) -> bool:
        if given.kind not in _ANSWERS:
            return True
        pending = self.pending.get(given.ref)
        return pending is not None and given.channel in ("", pending.command.stamp)

    def _accept(self, given: Input) -> None:
        kind = given.kind
        if kind in _ANSWERS:
            self._answer(self.pending[given.ref], given)
        elif kind == In.BEGIN:
            self._begin()
        elif kind == In.TIMER:
            self.loop.fire(given.ref)
        elif kind == In.PAYLOAD:
            self.channel(given.channel).put(given)
        else:
            assert self._main is not None
            if kind == In.TIMEOUT:
                self.deadline, self._timed_out = None, not self._main.done()
            if not self._cancelled:  # A clean-up that is under way is left to finish.
                self._cancelled = True
                self._main.cancel()

    def _begin(self) -> None:
        self.begun = True
        if self._timeout is not None:
            self.deadline = self.loop.now + self._timeout
            self.loop.clock_was_read = True
        self._main = self.loop.start_task(self.program.execute(self._input), None, Context())
        self._main.add_done_callback(self._cancel_other_tasks)

    def _answer(self, pending: Pending, given: Input) -> None:
        kind = given.kind
        if kind in (In.RETRY, In.REOPEN):
            pending.attempt += 1
            if kind == In.RETRY:
                pending.not_before = loads(given.body)["next_at"]
            else:
                pending.spent = pending.attempt - 1
            self.changed.append(pending)
            return
        del self.pending[given.ref]
        pending.on_cancel = None
        self.changed.append(pending)
        try:
            if kind == In.ERROR or (kind == In.WITHDRAWN and not pending.withdrawn):
                error = pending.answers.error(loads(given.body))
                vars(error)[_FAILED_CALL] = given.ref
                pending.set_exception(error)
            elif kind == In.WITHDRAWN:
                pending.cancel()
            else:
                pending.ours = kind != In.FOUND
                pending.set_result(pending.answers.value(given.body))
        except InvalidValueError as error:
            self.note_problem(f"A recorded outcome can no longer be read. {error}", None)

    def _cancel_other_tasks(self, _: object) -> None:
        for task in self.loop.tasks:
            if not task.stopping and not task.shielded:
                task.cancel()

    def _end(self, main: Task) -> None:
        error = None if main.cancelled() else main.exception()
        if self._timed_out:
            error = TimeoutError(f"{self.program.name} did not end within its timeout.")
        if error is not None:
            end = End(Status.FAILED, failure=describe(error, self.program.raises))
        elif main.cancelled():
            end = End(Status.CANCELLED)
        else:
            end = End(Status.COMPLETED, main.result(), entity_state=self.entity_state)
        try:  # noqa: SIM105
            self.issue(Out.END, end.status, _failed_call(error), end, ref=0)
        except Halt:
            pass
        self.ended = True

    # The workflow's side.

    @property
    def replaying(self) -> bool:
        return self._recording is not None

    @property
    def next_ref(self) -> int:
        return self._next_ref

    def issue(
        self,
        kind: Out,
        name: str = "",
        detail: str = "",
        order: Order | None = None,
        *,
        ref: int | None = None,
        site: Site | None = None,
    ) -> Command:
        """Journal a command. It takes the next ref, unless it concerns an earlier one."""
        if self.ended or self._problem:
            raise Halt
        if ref is None:
            ref = self._next_ref
            if ref - self.first_ref >= limits.JOURNAL_CALLS:
                raise LimitError(
                    f"A journal holds at most {limits.JOURNAL_CALLS:,} calls. "
                    "Use semel.continue_as_new() to begin a fresh one."
                )
            self._next_ref += 1
        command = Command(kind, ref, name, detail)
        if self._recording is not None:
            try:
                command = self._recording.match(command, site)
            except ReplayError as problem:
                self._problem = problem
                raise Halt from None
        self._commands.append(command)
        if order is not None:
            self.orders.append(order)
        return command

    def mark(self, kind: Out, ref: int, name: str = "", detail: str = "") -> None:
        """Journal one of the `MARKERS`."""
        if not self.ended:
            self._commands.append(Command(kind, ref, name, detail))

    def expect(self, command: Command, answers: Answers) -> Pending:
        self.pending[command.ref] = pending = Pending(loop=self.loop)
        pending.command, pending.answers, pending.order = command, answers, command.ref
        return pending

    def abandon(self, pending: Pending, order: Order | None = None) -> None:
        """Give up a call at once, whatever becomes of it."""
        if not self.ended and not self._problem:
            del self.pending[pending.command.ref]
            self.withdraw(pending, order)

    def withdraw(self, pending: Pending, order: Order | None = None) -> None:
        """Ask that a call stop. Its answer will say whether it did."""
        self.issue(Out.CANCEL, pending.command.kind, order=order, ref=pending.command.ref)
        pending.withdrawn = True
        if pending.command.kind in (Out.STEP, Out.EFFECT):
            self.changed.append(pending)

    def set_timer(self, deadline: Millis, name: str) -> tuple[int, Millis]:
        command = self.issue(Out.TIMER, name, str(deadline))
        return command.ref, int(command.detail)

    def drop_timer(self, ref: int) -> None:
        self.mark(Out.DROP, ref)

    def set_aside(self, payload: Input, why: str) -> None:
        why = limits.as_reason(why)
        _log.warning("Run %s set aside a payload on %r: %r", self.run_id, payload.channel, why)
        self.mark(Out.SET_ASIDE, payload.ref, payload.channel, why)

    def is_late(self, payload: Input, sent_by: Millis | None) -> bool:
        """The journal's verdict wins over the code's, as a timer's deadline does."""
        if self._recording is None:
            late = sent_by is not None and payload.sent_at > sent_by
        elif late := payload.ref in self._recording.late:
            self._recording.late.remove(payload.ref)  # The next wait to ask may take it.
        if late:
            self.mark(Out.LATE, payload.ref, payload.channel)
        return late

    def channel(self, name: str) -> Channel:
        if name not in self.channels:
            self.channels[name] = Channel(name, self.loop, self.listening)
        return self.channels[name]

    def patched(self, name: str) -> bool:
        if name not in self._patches:
            # A turn with a marker is written before its steps start, so an unwritten one had none.
            recording = self._recording
            self._patches[name] = name in recording.patches if recording else not self.begins_again
            if self._patches[name]:
                self.mark(Out.PATCH, 0, name)
        return self._patches[name]

    def continue_with(self, input: str) -> NoReturn:
        remaining = None if self.deadline is None else max(self.deadline - self.loop.now, 0)
        if not self._timed_out:
            opening = RunHeader(self._next_ref + 1, remaining, self.trace)
            self.issue(Out.CONTINUE, order=Continue(input, opening), ref=0)
            self.ended = True
        raise Halt

    def secret(self, purpose: object = None) -> bytes:
        """16 unguessable bytes, the same on replay: the next in line, or the ones for `purpose`."""
        if purpose is None:
            self._secrets += 1
            purpose = self._secrets
        label = f"{self.first_ref} {purpose}".encode()
        return blake2b(label, key=self._seed.encode(), digest_size=16).digest()

    def random(self) -> float:
        if self._random is None:
            self._random = Random(self.secret("random"))
        return self._random.random()

    def note_problem(self, problem: str, site: Site | None) -> None:
        """Block the run at the end of this input."""
        if not self.ended and not self._problem:
            self._problem = matching.refusal(problem, site)

    def refuse(self, problem: str) -> NoReturn:
        self.note_problem(problem, matching.current_site())
        raise Halt


_ANSWERS = frozenset({In.VALUE, In.FOUND, In.ERROR, In.RETRY, In.REOPEN, In.WITHDRAWN})


def _failed_call(error: BaseException | None) -> str:
    """The ref of the call whose failure led to this exception, if one did."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if _FAILED_CALL in vars(error):
            return str(vars(error)[_FAILED_CALL])
        group = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        error = group[0] if group else error.__cause__ or error.__context__
    return ""


def running() -> Execution | None:
    """The execution whose code is running in this thread, if any."""
    loop = asyncio._get_running_loop()
    return loop.owner if type(loop) is Loop else None  # type: ignore[return-value]
