"""One run's code in memory: inputs go in one at a time, and commands come out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from itertools import islice
from random import Random
from types import FrameType
from typing import Any, NoReturn, TypeVar

from msgspec.structs import replace

from semel import limits
from semel.core import matching
from semel.core import protocol as p
from semel.core._asyncio_compat import Canceller
from semel.core.calls import Pending, Reader
from semel.core.channels import Channels
from semel.core.filling import Fillings
from semel.core.ids import child_id, secret
from semel.core.loop import Halt, Loop, this_thread
from semel.core.matching import Recording, Site
from semel.core.mistakes import Unawaited, shared_between_runs
from semel.core.protocol import Address, Entry, Input, Stamp, Status
from semel.core.rows import RunRow
from semel.core.sealed import Disturbed, Program
from semel.core.sizes import PAGE_BYTES, size_of
from semel.core.tasks import Stop, Task, Uninterruptible
from semel.core.undoing import UNDO
from semel.core.waits import Wait, WaitKind
from semel.errors import InvalidValueError, LimitError, ReplayError, UndoError
from semel.times import Millis
from semel.values.digests import Outline, payload_digest, short_hash
from semel.values.failure import FAILED_CALL, Failure, describe, is_bug
from semel.values.signature import Arguments, Signature
from semel.values.value import Value
from semel.values.wire import Unrecorded

C = TypeVar("C", bound=p.Matched)

_COMMANDS_PER_ENTRY = 1000
_STATE_KEPT = 1024
_log = logging.getLogger("semel")


class Execution:
    loop_class, channels_class = Loop, Channels
    is_format_1 = False
    """The first release began it, under laxer rules for arguments and for the names of limits."""

    def __init__(
        self,
        program: Program,
        run: RunRow,
        header: p.RunHeader,
        input: Value,
        on_disturbed: Disturbed = lambda _: None,
        filled: dict[p.Source, Value] | None = None,
    ) -> None:
        self.program, self.header = program, header
        first = header.origin or p.Origin(run.id, run.seed, run.token)
        self.run_id, self.token, self._seed = first.run_id, first.token, first.seed
        self.module = run.module
        self.fillings = Fillings(filled or {})
        self.loop = self.loop_class(self, int(first.seed[:8], 16))  # type: ignore[abstract]
        self.channels = self.channels_class(self, header.set_aside)
        self.pending: dict[int, Pending] = {}
        self.ended = self.undoes_again = False
        self.open_sagas = 0

        self._input, self._on_disturbed = input, on_disturbed
        self._next_ref = header.first_ref
        self._commands: list[Any] = []
        self._bytes_sent = self._began_at = self._could_reread = 0
        self._recording: Recording | None = None
        self._problem: ReplayError | None = None
        self._deadline: Millis | None = None
        self._timed_out = self._was_stopped = False
        self._given_up: Failure | None = None
        """The last failure of the latest step that was cancelled between its attempts."""
        self.patches: dict[str, bool] = {}
        self._labels: dict[str, int] | None = None
        self._secrets = self._round = 0
        self._random: Random | None = None

    # The worker's side, which `Sealed` describes.

    def feed(self, given: Input, at: Millis, stamp: Stamp | None = None) -> Entry | None:
        if self._problem:
            raise self._problem
        if self.ended:
            return None
        if isinstance(given, p.Answer):
            pending = self.pending.get(given.ref)
            if pending is None or (stamp and not _has_stamp(pending.command, stamp)):
                return None
            if type(given) is p.Withdrawn and not (given.failure or pending.withdrawn):
                return None  # The turn that withdrew the call was not written.
            if type(given) is p.InputDiffers:
                given = pending.reader.verdict(given)
            elif type(given) is p.Retrying and pending.withdrawn:
                given = p.Withdrawn(given.ref, given.failure)
        elif type(given) is p.PayloadArrived and not (self._recording or self.is_format_1):
            given = self.channels.in_brief(given)
        loop, self._commands = self.loop, []
        self._bytes_sent = self._could_reread = 0
        if type(given) is p.ClockSetBack:
            self._set_back(at)
        if type(given) is not p.Resume:
            loop.inputs += 1
            if at > loop.now:
                loop.now = at
        loop.run(self.accept, given)
        if type(given) is p.Begin and not given.again:
            self._labels = None
        if self._problem:
            raise self._problem
        if self.fillings.unwritten and self._recording is None:
            self._commands[:0], self.fillings.unwritten = self.fillings.unwritten, []
        if self.paused:
            self._commands.append(p.Paused())
        if type(given) is p.EntityEntered and size_of(given) > _STATE_KEPT and not self.is_format_1:
            given = replace(given, state=None)
        return Entry(loop.now, given, self._commands)

    def _set_back(self, now: Millis) -> None:
        if self._deadline is not None and self._began_at > now:
            self._deadline, self._began_at = self._deadline - (self._began_at - now), now
        self.loop.set_back(now)

    def replay(self, entry: Entry) -> Entry | None:
        if self.fillings.unwritten and not self.fillings.agree_with(entry):
            raise matching.refusal("Another worker has filled in a default first.", None)
        self._recording = recording = self.recording_of(entry)
        for filled in recording.filled:
            self.fillings.known.setdefault(filled.source, filled.value)
        try:
            again = self.feed(entry.input, entry.at)
        finally:
            self._recording = None
        if expected := recording.first_unmatched():
            main = self.loop.main
            raise matching.mismatch(expected, None, matching.waiting_site(main and main.coroutine))
        return again

    def recording_of(self, entry: Entry) -> Recording:
        return Recording(entry.commands)

    def next_timer(self) -> tuple[Millis, Input] | None:
        timer = self.loop.next_timer()
        if self._deadline is not None and (timer is None or self._deadline < timer[0]):
            return self._deadline, p.TimedOut()
        return (timer[0], p.TimerFired(timer[1])) if timer else None

    def waits(self, most: int) -> list[Wait]:
        waits = [Wait(WaitKind(at.kind), at.name) for at in islice(self.channels.listening, most)]
        for pending in islice(self.pending.values(), most):
            if isinstance(command := pending.command, p.StartChild):
                waits.append(Wait(WaitKind.CHILD, command.name))
            elif isinstance(command, p.AskApproval):
                waits.append(Wait(WaitKind.APPROVAL, command.token))
        if timer := self.next_timer():
            waits.append(Wait(WaitKind.TIMER, until=timer[0]))
        return waits

    def close(self) -> None:
        self.ended = True
        self.loop.close()
        self.pending.clear()
        self._on_disturbed = self.channels = None  # type: ignore[assignment]  # They lead back here.

    @property
    def paused(self) -> bool:
        return self.loop.paused and not self.ended

    @property
    def wanted_after(self) -> int | None:
        return self.channels.wanted_after

    @property
    def listens(self) -> bool:
        return bool(self.channels.listening)

    @property
    def read_the_clock(self) -> bool:
        return self.loop.clock_was_read

    def accept(self, given: Input) -> None:
        match given:
            case p.Answer():
                self._answer(self.pending[given.ref], given)
            case p.Begin():
                self._round = given.round
                self.begin()
            case p.TimerFired():
                self.loop.fire(given.ref)
            case p.PayloadArrived() | p.PayloadNoted():
                self.channels.put(given)
            case p.CancelRequested():
                self.stop(Stop.CANCEL)
            case p.TimedOut():
                self._deadline, self._timed_out = None, True
                self.stop(Stop.TIMEOUT)
            case p.Renewed():
                if self._deadline is not None and self.program.timeout is not None:
                    self._deadline = self.loop.now + self.program.timeout
            case p.UndoAgain():
                self.undoes_again = True
            case p.Forked():
                self.run_id, self._seed, self._random = given.run_id, given.seed, None
            case p.Upgraded() | p.Resume() | p.ClockSetBack():
                pass
            case _:
                raise TypeError(f"{given} is not for a workflow.")

    def when_idle(self) -> Callable[[], object] | None:
        loop = self.loop
        if self.ended or self._problem:
            return None
        if loop.stops_the_rest:
            return loop.stop_the_rest
        if self.channels.busy:
            return self.channels.advance
        if loop.tasks or loop.main is None:
            return None
        return loop.close_generators if loop.generators else self._finish

    def begin(self) -> None:
        loop, header = self.loop, self.header
        if header.eager:
            self._labels = {}
        if header.timeout is not None:
            self._deadline, self._began_at = loop.now + header.timeout, loop.now
            loop.clock_was_read = True
        loop.main = loop.start_task(self.program.execute(self._input), Context())

    def stop(self, why: Stop) -> None:
        main = self.loop.main
        assert main is not None
        self._was_stopped = True
        if not main.request(None, Canceller.OTHER, why):
            self.loop.stop_left_over()

    def _answer(self, pending: Pending, given: p.Answer) -> None:
        if type(given) is p.Retrying or type(given) is p.Reopened:
            retrying = given if isinstance(given, p.Retrying) else None
            pending.not_before = retrying.next_at if retrying else 0
            pending.last_failure = retrying.failure if retrying else None
            return
        del self.pending[given.ref]
        try:
            if type(given) is p.Completed:
                pending.shared = given.shared
                codec, what = pending.reader.reading()
                pending.set_result(
                    self.fillings.read(codec, given.value, ("call", given.ref), what)
                )
            elif isinstance(given, p.EntityEntered):
                pending.set_result(given)
            elif isinstance(given, p.Withdrawn) and pending.withdrawn:
                self.give_way(pending)
            else:  # A child that someone else has cancelled is a failure too.
                assert isinstance(given, p.Failed | p.Withdrawn) and given.failure is not None
                error = pending.reader.error(given.failure)
                vars(error)[FAILED_CALL] = given.ref
                pending.set_exception(error)
        except InvalidValueError as error:
            self.note_problem(f"A recorded outcome can no longer be read. {error}", None)

    def give_way(self, pending: Pending) -> None:
        pending.give_way()

    def _finish(self) -> None:
        main = self.loop.main
        assert main is not None
        error = None if main.cancelled() else main.exception()
        if main.cancelled() and main.stopped_by is Stop.TIMEOUT:
            error = self._timeout_error()
        for unheard in self.loop.unheard_errors():
            if isinstance(unheard, UndoError) and not isinstance(error, UndoError):
                error = unheard  # Something needs putting right by hand, however the rest went.
            else:
                _log.warning("A task of run %s failed unawaited.", self.run_id, exc_info=unheard)
        if error is not None:
            failure = describe(error, self.program.raises)
            if isinstance(error, TimeoutError) and self._given_up:  # It may be why time ran out.
                failure["cause"] = self._given_up
            ending = p.Ending(Status.FAILED, failure=failure)
        elif main.cancelled():
            ending = p.Ending(Status.CANCELLED)
        else:
            self.refuse_unawaited()
            ending = main.result()
            ending.set_aside = self.channels.set_aside()
            ending.set_aside_until = self.channels.earlier.last if self.channels.earlier else 0
        self.issue(p.Finish(ending.status, _failed_call(error), Unrecorded(ending)))
        self.ended = True

    def _timeout_error(self) -> TimeoutError:
        return TimeoutError(f"{self.program.name} did not end within its timeout.")

    # The workflow's side.

    @property
    def replaying(self) -> bool:
        return self._recording is not None

    def record(
        self, signature: Signature, arguments: Arguments, input: Value
    ) -> tuple[str, Value | None, Outline | None]:
        """What the journal keeps of a call's arguments."""
        return signature.record(input)

    def digest_of(self, payload: object, stored: Value) -> str:
        return payload_digest(stored)

    def issue(self, command: C, site: Site | None = None, reader: Reader | None = None) -> C:
        """Journal a command. A numbered one gets its ref here."""
        if self.loop.unawaited.tested:
            self.refuse_unawaited()
        if self.ended or self._problem:
            raise Halt
        if isinstance(command, p.Numbered):
            self._number(command)
        if self._recording is not None:
            changes = reader.changes if reader and isinstance(command, p.Invocation) else None
            try:
                _keep_recorded(command, self._recording.match(command, site, changes))
            except ReplayError as problem:
                self._problem = problem
                raise Halt from None
            self.loop.paused = self._recording.pauses and self._recording.is_used_up
        elif type(command) is not p.CallStep or len(self._commands) >= _COMMANDS_PER_ENTRY:
            self._bytes_sent += size_of(command)
            is_full = self._bytes_sent > PAGE_BYTES or len(self._commands) >= _COMMANDS_PER_ENTRY
            self.loop.paused = is_full and not isinstance(command, p.Finish | p.ContinueAsNew)
        self._commands.append(command)
        return command

    def _number(self, command: p.Numbered) -> None:
        command.ref = self._next_ref
        if command.ref - self.header.first_ref >= limits.JOURNAL_CALLS and not self.is_undoing():
            raise LimitError(
                f"A journal holds at most {limits.JOURNAL_CALLS:,} calls. "
                "Use semel.continue_as_new() to begin a fresh one."
            )
        self._next_ref += 1
        if self._round and type(command) is p.CallStep:
            command.label = short_hash(f"{self._round} {command.ref}")
        if self.open_sagas and (undo := UNDO.get()):
            undo.note(self.run_id, command)
        if self._labels is not None and type(command) is p.CallStep:
            # It may be under way before it is journalled. If the worker then dies, the next one may
            # have other code, so the step's id must not depend on its place among the calls.
            call = f"{command.name} {command.digest}"
            self._labels[call] = count = self._labels.get(call, 0) + 1
            command.label = short_hash(f"{call} {count}")

    def is_undoing(self) -> bool:
        return self.loop.current is not None and self.loop.current.undoing

    def mark(self, marker: p.Marker) -> None:
        if not self.ended:
            self._commands.append(marker)

    def call(
        self,
        command: p.Numbered,
        reader: Reader,
        site: Site | None = None,
        *,
        outlasts: bool = True,
    ) -> Pending:
        """Issue a command that will be answered."""
        loop = self.loop
        if outlasts and loop.current is None and not self.ended:
            self.refuse("This task was not made by the workflow's loop. Use asyncio.create_task.")
        ref = self.issue(command, site, reader).ref
        self.pending[ref] = pending = Pending(loop=loop)
        pending.execution, pending.loop, pending.task = self, loop, loop.current
        pending.command, pending.reader, pending.order = command, reader, ref
        pending.issued_in, pending.outlasts = loop.inputs, outlasts
        return pending

    def outcome_of(self, pending: Pending) -> Awaitable[Any]:
        """What to await for a call other than a step."""
        return pending

    def cancel_call(self, pending: Pending, *, abandon: bool) -> None:
        ref = pending.command.ref
        if ref in self.pending and not self.ended and not self._problem:
            if abandon:
                del self.pending[ref]
            self._given_up = pending.last_failure or self._given_up
            pending.withdrawn = True
            self.issue(p.CancelCall(ref, abandon, Unrecorded(pending.command)))

    def undo(self, undoing: Coroutine[Any, Any, Any]) -> Awaitable[Any]:
        """Run a saga's undos, which no cancellation interrupts, in a task of their own."""
        task = self.loop.start_task(undoing)
        task.undoing = True
        return self.outlast(task)

    async def outlast(self, task: Task) -> Any:
        done = Uninterruptible(loop=self.loop)
        done.loop = self.loop
        task.add_done_callback(done.set_result)
        await done
        return task.result()

    def cancellation_is_due(self, *, anyio: bool = False) -> bool:
        """Whether the current task holds a cancellation that would land at a wait begun now."""
        self.loop.note_wait()
        task = self.loop.current
        return (
            task is not None and bool(task.requests or task.inline) and bool(task.due(anyio=anyio))
        )

    async def checkpoint(self) -> None:
        """Let a held cancellation land here, though there is nothing to wait for."""
        if self.cancellation_is_due(anyio=True) or self.loop.anyio_is_cancelling():
            assert self.loop.current is not None
            self.loop.call_first(lambda task=self.loop.current: task.land(anyio=True))  # type: ignore[misc]
            await asyncio.sleep(0)

    def made_call(self, name: str, caller: FrameType) -> tuple[Unawaited, int | None]:
        """Note a call that has yet to be awaited. Also gives its hash, if that is settled now."""
        return self.loop.unawaited.made(name, caller), None

    def set_timer(self, deadline: Millis, limits: Address | None) -> tuple[int, Millis]:
        timer = self.issue(p.StartTimer(p.UNNUMBERED, deadline, limits))
        return timer.ref, timer.deadline

    def drop_timer(self, ref: int) -> None:
        self.mark(p.TimerDropped(ref))

    def set_aside(self, payload: p.PayloadArrived, why: str) -> None:
        why, address = limits.as_reason(why), payload.address
        _log.warning("Run %s set aside a payload on %r: %r", self.run_id, str(address), why)
        self.mark(p.PayloadSetAside(payload.number, address, why))

    def is_late(self, payload: p.PayloadArrived, sent_by: Millis | None) -> bool:
        """The journal's verdict wins over the code's, as a timer's deadline does."""
        if self._recording is None:
            late = sent_by is not None and payload.sent_at > sent_by
        elif late := payload.number in self._recording.late:
            self._recording.late.remove(payload.number)  # The next wait to ask may take it.
        if late:
            self.mark(p.PayloadLate(payload.number, payload.address))
        return late

    def rereads(self, is_new_type: bool) -> bool:
        """Whether a wait has the payloads read again that were set aside. The journal wins."""
        self._could_reread += 1
        recording = self._recording
        if wanted := recording.reread_by == self._could_reread if recording else is_new_type:
            self.mark(p.Reread(self._could_reread))
        return wanted

    def patched(self, name: str) -> bool:
        if name not in self.patches:
            recording = self._recording
            self.patches[name] = name in recording.patches if recording else self.takes_patches()
            if self.patches[name]:
                self.mark(p.Patched(name))
        return self.patches[name]

    def takes_patches(self) -> bool:
        return True

    async def prepare_to_continue(self) -> None:
        """A held cancellation would be lost with the journal, so it lands now, clean-up or not."""
        if task := self.loop.current:
            task.leave_clean_up()
            task.tidying = frozenset()
        await asyncio.sleep(0)

    def continue_with(self, input: Value, version: int, module: str | None) -> NoReturn:
        if self._timed_out:  # It has caught that, and could otherwise begin again for ever.
            raise self._timeout_error()
        remaining = None if self._deadline is None else max(self._deadline - self.loop.now, 0)
        header = p.RunHeader(self._next_ref + 1, remaining, self.header.trace)
        header.in_saga, header.set_aside = self.header.in_saga, self.channels.passed_over()
        self.issue(p.ContinueAsNew(Unrecorded(p.NextJournal(input, header, version, module))))
        self.ended = True
        raise Halt

    def secret(self, purpose: object = None) -> bytes:
        """16 unguessable bytes, the same on replay: the next in line, or the ones for `purpose`."""
        if purpose is None:
            self._secrets += 1
            purpose = self._secrets
        return secret(self._seed, self.header.first_ref, purpose)

    def child_id(self, ref: int) -> str:
        return child_id(self._seed, self.header.first_ref, ref, self.loop.now)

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

    def out_of_memory(self, error: MemoryError) -> None:
        """That is the worker's trouble, and must decide nothing about the run."""
        self.note_problem("The worker ran out of memory.", None)
        if self._problem:
            self._problem.__cause__ = error

    def task_failed(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            self.out_of_memory(error)
        elif self.open_sagas and is_bug(error, self.program.raises):
            self.loop.latest_bug = self.loop.inputs, error

    def block_if_bug(self, error: BaseException, *, even_if_stopped: bool = False) -> None:
        """A saga is about to undo for this error. A run that is being stopped is undone anyway."""
        if isinstance(error, MemoryError):
            self.out_of_memory(error)
        if self.ended or (self._was_stopped and not even_if_stopped):
            return
        if is_bug(error, self.program.raises) and not self._problem:
            self._problem = matching.refusal(
                f"{error!r:.300} looks like a bug, and a saga would undo its work for it. Deploy a "
                "fix, or cancel the run to undo. If the error is meant, list it in raises=.",
                matching.raising_site(error),
            )
            self._problem.__cause__ = error
            raise Halt

    def refuse_unawaited(self) -> None:
        if calls := self.loop.unawaited.forgotten():
            self.note_problem(str(calls), calls.site)

    def disturbed(self) -> None:
        if not self.ended and not self._problem:
            problem = shared_between_runs("A lock, semaphore, event or queue")
            self._problem = matching.refusal(problem, None)
            self._on_disturbed(self._problem)


def _has_stamp(command: p.Numbered, stamp: Stamp) -> bool:
    return isinstance(command, p.Invocation) and Stamp(command.name, command.digest) == stamp


def _keep_recorded(actual: Any, recorded: Any) -> None:
    """In what is not matched, the journal wins over the code."""
    if isinstance(actual, p.Numbered):
        actual.ref = recorded.ref
        if isinstance(actual, p.Invocation):
            actual.digest = recorded.digest
        if type(actual) is p.CallStep:
            actual.label = recorded.label
        elif type(actual) is p.StartTimer:
            actual.deadline = recorded.deadline


def _failed_call(error: BaseException | None) -> int | None:
    """The ref of the call whose failure led to this exception, if one did."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if FAILED_CALL in vars(error):
            return int(vars(error)[FAILED_CALL])
        group = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
        error = group[0] if group else error.__cause__ or error.__context__
    return None


def running() -> Execution | None:
    """The execution whose code is running in this thread, if any."""
    loop = this_thread.loop
    return loop and loop.owner  # type: ignore[return-value]
