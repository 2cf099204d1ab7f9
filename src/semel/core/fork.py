"""Works out, from an ended run's journal, what a fork of it starts with."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from semel.core import protocol as p
from semel.core.rewind import Journal, has_consequences
from semel.errors import InvalidValueError, RunStateError


class Fork(Struct):
    at: int
    header: p.RunHeader
    entries: list[p.Entry]
    """Those that are copied."""
    again: list[p.Input]
    hooks: list[str]
    unread: list[p.PayloadArrived]
    children: dict[str, p.StartChild]
    """Those that it would start again, by their ids."""


def cannot_fork(run_id: str, why: str) -> RunStateError:
    return RunStateError(f"Run {run_id} cannot be forked there: {why}.", run_id=run_id)


def plan_fork(journal: Journal, at: int) -> Fork:
    """The fork makes the call with this ref again, and all that came after it."""
    run = journal.run
    if at not in journal.calls:
        raise InvalidValueError(
            f"at= must be the ref of a call in run {run.id}'s latest journal; got {at!r}."
        )
    if any(isinstance(command, p.Undid | p.MarkUndone) for command in journal.commands()):
        raise cannot_fork(run.id, "it has undone its work")
    position = _last_quiet_point(journal, journal.issued_in[at])
    repeated = [journal.calls[ref] for ref in _open_at(journal, position)]
    repeated += [call for call in journal.commands(position) if isinstance(call, p.Numbered)]
    children = {journal.child_id(c.ref): c for c in repeated if isinstance(c, p.StartChild)}
    if call := first_with_consequences(repeated):
        raise cannot_fork(run.id, f"it would make {call} again")
    kept = list(journal.inputs(0, position + 1))
    if any(isinstance(given, p.CancelRequested | p.TimedOut) for given in kept):
        raise cannot_fork(run.id, "it had been cancelled, or had timed out, by then")
    unread = {each.number for each in kept if isinstance(each, p.PayloadArrived | p.PayloadNoted)}
    unread -= {c.number for c in journal.commands(0, position) if isinstance(c, p.TakePayload)}
    if len(payloads := journal.payloads(unread)) < len(unread) or journal.header.set_aside:
        raise cannot_fork(run.id, "it had a backlog of payloads that its journal does not hold")
    origin = journal.header.origin or p.Origin(run.id, run.seed, run.token)
    header = replace(journal.header, origin=origin, in_saga=False, eager=False)
    again = [p.Renewed(), kept[-1]]
    return Fork(
        at,
        header,
        journal.entries[:position],
        again,
        journal.hooks(position)[0],
        payloads,
        children,
    )


def first_with_consequences(calls: Iterable[p.Numbered]) -> p.Numbered | None:
    """A plain child has none of its own, and is judged by its journal."""
    for call in calls:
        if has_consequences(call) and (type(call) is not p.StartChild or call.entity_key):
            return call
    return None


def _open_at(journal: Journal, position: int) -> list[int]:
    """The calls that were made before that entry, and that it leaves unanswered."""
    answers = (g for g in journal.inputs(0, position + 1) if isinstance(g, p.Answer))
    answered = {a.ref for a in answers if not isinstance(a, p.Retrying | p.Reopened)}
    answered |= {
        c.ref for c in journal.commands(0, position) if isinstance(c, p.CancelCall) and c.abandoned
    }
    return [ref for ref, at in journal.issued_in.items() if at < position and ref not in answered]


def _last_quiet_point(journal: Journal, position: int) -> int:
    """A step or a timer that is open goes on in the fork. Any other call must be made again."""
    goes_on = p.CallStep | p.CallEffect | p.StartTimer | p.MarkUndone
    while others := [
        r for r in _open_at(journal, position) if not isinstance(journal.calls[r], goes_on)
    ]:
        position = journal.issued_in[others[0]]
    if type(journal.entries[position].input) is p.Resume:
        return _last_quiet_point(journal, position - 1)
    return position
