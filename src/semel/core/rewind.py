"""Works out, from an ended run's journal alone, where `Run.retry()` takes it back to.

What the workflow did after its failure can be taken back only if it was tidying up: cancelling
calls, dropping timers, disposing of hooks. A call that began cannot, and the retry is refused.
"""

from collections.abc import Container, Iterator
from types import UnionType

from msgspec import Struct

from semel.core import protocol as p
from semel.core.ids import child_id
from semel.core.journal import effect_key
from semel.core.rows import RunRow
from semel.errors import RunStateError
from semel.values.value import NULL

_FOR_THE_WORKER = (p.Upgraded, p.Resume, p.Renewed)
_RETRIABLE = (p.CallStep, p.CallEffect, p.StartChild)
_TIDYING = (p.Finish, p.DisposeHook, p.CancelCall, p.TakePayload, p.MarkUndone, p.Marker)


class Journal:
    """The entries that are in force in one of a run's journals."""

    def __init__(self, run: RunRow, header: p.RunHeader, entries: list[p.Entry]) -> None:
        self.run, self.header, self.entries = run, header, entries
        self.calls: dict[int, p.Numbered] = {}
        self.issued_in: dict[int, int] = {}
        for position, entry in enumerate(entries):
            for command in entry.commands:
                if isinstance(command, p.Numbered):
                    self.calls[command.ref], self.issued_in[command.ref] = command, position

    def commands(self, start: int = 0, end: int | None = None) -> Iterator[p.Command]:
        return (command for entry in self.entries[start:end] for command in entry.commands)

    def inputs(self, start: int = 0, end: int | None = None) -> Iterator[p.Input]:
        return (entry.input for entry in self.entries[start:end])

    def position_of(self, kind: type | UnionType, ref: int | None = None) -> int | None:
        """That of the last such input."""
        for position, entry in reversed(list(enumerate(self.entries))):
            if isinstance(entry.input, kind) and getattr(entry.input, "ref", None) == ref:
                return position
        return None

    def child_id(self, ref: int) -> str:
        call, at = self.calls[ref], self.entries[self.issued_in[ref]].at
        recorded = call.run_id if isinstance(call, p.StartChild) else None
        return recorded or child_id(self.run.seed, self.header.first_ref, ref, at)

    def hooks(self, position: int) -> tuple[list[str], set[str]]:
        """The tokens that the run had open at that point, and those that it had disposed of."""
        answers = (given for given in self.inputs() if isinstance(given, p.Completed))
        conflicts = {answer.ref for answer in answers if answer.value != NULL}
        held: dict[str, None] = {}
        disposed: set[str] = set()
        for command in self.commands(0, position):
            if isinstance(command, p.OpenHook) and command.ref not in conflicts:
                held[command.token] = None
                disposed.discard(command.token)
            elif isinstance(command, p.DisposeHook):
                held.pop(command.token, None)
                disposed.add(command.token)
        return list(held), disposed

    def payloads(self, numbers: Container[int]) -> list[p.PayloadArrived]:
        arrived = (given for given in self.inputs() if isinstance(given, p.PayloadArrived))
        return list({each.number: each for each in arrived if each.number in numbers}.values())


class Rewind(Struct):
    marker: p.Rewound
    hooks: list[str]
    disposed: set[str]
    effect_keys: list[str]
    """Those to reopen, if they are known not to have been applied."""
    taken: list[p.PayloadArrived]
    """The payloads that the run took from there on, which go back into its inbox."""
    children: dict[int, str] = {}
    """The ids of those that it awaits again, by their refs."""
    approvals: dict[int, str] = {}
    stopped_children: list[str] = []
    """Those that it cancelled on failing. What one returns after that is no real result."""
    entered: int | None = None
    """The revision at which an entity's operation began, if it goes on from later than that."""
    afresh: "Rewind | None" = None
    """What the operation does instead if its entity has changed. None if it has acted."""


def cannot_retry(run: RunRow, why: str) -> RunStateError:
    return RunStateError(
        f"Run {run.id} cannot be retried: {why}. Start a new run instead.", run_id=run.id
    )


def plan_rewind(journal: Journal) -> Rewind:
    """For a run that has failed, or that its parent has cancelled on failing."""
    run, (position, first) = journal.run, _turning_point(journal)
    rewind = _rewind_to(journal, position, first)
    if run.entity:
        entered = journal.position_of(p.EntityEntered, 0)
        if not any(map(has_consequences, journal.calls.values())):
            rewind.afresh = _from_the_start(journal)
        if entered is None or entered >= position:
            return _from_the_start(journal)
        rewind.entered = journal.entries[entered].input.revision  # type: ignore[union-attr]
    return rewind


def has_consequences(call: p.Numbered) -> bool:
    """Whether making the call again, under another id, could do something twice."""
    if isinstance(call, p.CallStep):
        return call.transactional
    return isinstance(call, p.CallEffect | p.StartRun | p.SendPayload)


def _turning_point(journal: Journal) -> tuple[int, list[p.Input]]:
    """The position of the entry at which things went wrong, and what to feed in its place."""
    run, entries = journal.run, journal.entries
    finish = entries[-1].commands[-1]
    assert isinstance(finish, p.Finish)
    for position, entry in reversed(list(enumerate(entries))):
        undid = [c for c in entry.commands if isinstance(c, p.Undid)]
        if undid and undid[-1].failures and run.error and run.error["type"] == "UndoError":
            return position, [p.UndoAgain(), entry.input]
    cancels = [n for n, given in enumerate(journal.inputs()) if type(given) is p.CancelRequested]
    if cancels and run.status == p.Status.CANCELLED:
        return cancels[0], []
    if (timed_out := journal.position_of(p.TimedOut)) is not None:
        return timed_out, []
    if finish.failed_call is None:
        return len(entries) - 1, [entries[-1].input]
    failed = journal.calls[finish.failed_call]
    if not isinstance(failed, _RETRIABLE):
        raise cannot_retry(run, f"what failed was {failed}, which would fail again")
    failed_at = journal.position_of(p.Failed | p.Withdrawn, failed.ref)
    assert failed_at is not None
    return failed_at, [] if isinstance(failed, p.StartChild) else [p.Reopened(failed.ref)]


def _rewind_to(journal: Journal, position: int, first: list[p.Input]) -> Rewind:
    run, calls, void = journal.run, journal.calls, _never_began(journal, position)
    commands = [c for c in journal.commands(position) if getattr(c, "ref", None) not in void]
    undoes_again = bool(first) and type(first[0]) is p.UndoAgain
    if any(isinstance(c, p.Undid | p.MarkUndone) for c in commands) and not undoes_again:
        raise cannot_retry(run, "it has undone its work")
    for command in commands:
        if not isinstance(command, _TIDYING):
            raise cannot_retry(run, f"its workflow went on after the failure, with {command}")
    cancelled = [c.ref for c in commands if isinstance(c, p.CancelCall)]
    turning = journal.entries[position].input
    failed = [turning.ref] if isinstance(turning, p.Answer) and turning not in first else []
    again: list[p.Input] = [given for given in first if not isinstance(given, _FOR_THE_WORKER)]
    given_up = {c.ref for c in journal.commands(0, position) if isinstance(c, p.CancelCall)}
    for given in journal.inputs(position + 1):
        if isinstance(given, p.Answer) and given.ref in void:
            continue
        if isinstance(given, p.CancelRequested) and run.status != p.Status.CANCELLED:
            raise cannot_retry(run, "it was cancelled")
        if isinstance(given, p.Failed | p.Withdrawn) and given.ref not in given_up:
            call = calls[given.ref]
            if isinstance(given, p.Failed) and not isinstance(call, _RETRIABLE):
                again.append(given)
                continue
            failed.append(given.ref)
            if isinstance(given, p.Failed) and not isinstance(call, p.StartChild):
                again.append(p.Reopened(given.ref))
        elif not isinstance(given, (*_FOR_THE_WORKER, p.TimedOut, p.CancelRequested)):
            again.append(given)
    stopped = [journal.child_id(ref) for ref in cancelled if isinstance(calls[ref], p.StartChild)]
    answered = {given.ref for given in again if isinstance(given, p.Completed)}
    cancelled = [ref for ref in cancelled if ref not in answered]
    if journal.header.timeout is not None:
        again.insert(0, p.Renewed())

    reopened = list(dict.fromkeys(failed + cancelled))
    redone = [calls[ref] for c in commands if isinstance(c, p.Undid) for ref in c.calls]
    for call in redone:
        if isinstance(call, p.StartRun | p.SendPayload):
            raise cannot_retry(run, f"its failed undo would make {call} again")
    dropped = [c.ref for c in commands if isinstance(c, p.TimerDropped)]
    waits = [c.addresses for c in commands if isinstance(c, p.WaitEnded) and c.number is None]
    effects = [c for c in (*(calls[ref] for ref in failed), *redone) if isinstance(c, p.CallEffect)]
    awaited = [calls[ref] for ref in reopened]
    return Rewind(
        p.Rewound(position, again, reopened + dropped, waits),
        *journal.hooks(position),
        [effect_key(run.id, effect) for effect in effects],
        journal.payloads({c.number for c in commands if isinstance(c, p.TakePayload)}),
        {c.ref: journal.child_id(c.ref) for c in awaited if isinstance(c, p.StartChild)},
        {c.ref: c.token for c in awaited if isinstance(c, p.AskApproval)},
        stopped,
    )


def _never_began(journal: Journal, position: int) -> set[int]:
    """The calls from there on that were cancelled as soon as made.

    A task that fails frees its semaphore, and another makes a call before it hears of the failure.
    """
    void = set()
    for entry in journal.entries[position:]:
        kinds = p.CallStep | p.CallEffect | p.StartTimer
        made = {c.ref for c in entry.commands if isinstance(c, kinds)}
        void |= made & {
            c.ref for c in entry.commands if isinstance(c, p.CancelCall | p.TimerDropped)
        }
    outcomes = (g for g in journal.inputs(position) if isinstance(g, p.Completed | p.Failed))
    return void - {outcome.ref for outcome in outcomes}


def _from_the_start(journal: Journal) -> Rewind:
    taken = {c.number for c in journal.commands() if isinstance(c, p.TakePayload)}
    noted = (g for g in journal.inputs() if isinstance(g, p.PayloadArrived | p.PayloadNoted))
    again: list[p.Input] = [
        p.Begin(round=journal.run.turns),
        *{each.number: each for each in noted}.values(),
    ]
    return Rewind(p.Rewound(0, again), [], set(), [], journal.payloads(taken))
