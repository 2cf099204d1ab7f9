"""Works out, from a failed run's journal alone, where `Run.retry()` takes it back to."""

from msgspec import Struct

from semel.core import protocol as p
from semel.core.journal import effect_key
from semel.errors import RunStateError
from semel.values.value import NULL

_RETRIABLE = (p.CallStep, p.CallEffect)


class Rewind(Struct, frozen=True):
    position: int
    again: list[p.Input]
    """The inputs to feed in place of the entries from `position` on."""
    hooks: list[str]
    """The tokens that the run held at that point."""
    disposed: set[str]
    effect_key: str | None
    taken: list[p.PayloadArrived]
    """The payloads that the run took from there on, which go back into its inbox."""


def plan_rewind(run_id: str, entries: list[p.Entry]) -> Rewind:
    def refuse(why: str) -> RunStateError:
        return RunStateError(
            f"Run {run_id} cannot be retried: {why}. Start a new run instead.", run_id=run_id
        )

    if any(isinstance(entry.input, p.TimedOut | p.CancelRequested) for entry in entries):
        raise refuse("it timed out or was cancelled")
    calls = {c.ref: c for entry in entries for c in entry.commands if isinstance(c, p.Numbered)}
    finish = entries[-1].commands[-1]
    assert isinstance(finish, p.Finish)
    failed = None if finish.failed_call is None else calls[finish.failed_call]
    position = len(entries) - 1
    if failed is not None:
        if not isinstance(failed, _RETRIABLE):
            raise refuse(f"what failed was not a step or an effect, but {failed}")
        position = next(
            index
            for index, entry in enumerate(entries)
            if isinstance(entry.input, p.Failed) and entry.input.ref == failed.ref
        )
    cancelled, taken = set(), set()
    for command in (command for entry in entries[position:] for command in entry.commands):
        # These only tidy up after the failure, and a retry can take them back.
        if isinstance(command, p.CancelCall) and isinstance(calls[command.ref], _RETRIABLE):
            cancelled.add(command.ref)
        elif isinstance(command, p.TakePayload) and failed is None:  # It raised after that.
            taken.add(command.number)
        elif not isinstance(command, p.Finish | p.DisposeHook | p.Marker):
            raise refuse(f"its workflow went on after the failure, with {command}")
    again: list[p.Input] = [
        entry.input
        for entry in entries[position:]
        if not isinstance(entry.input, p.Upgraded | p.Resume)
        if not (isinstance(entry.input, p.Withdrawn) and entry.input.ref in cancelled)
    ]
    if failed is not None:
        again[0] = p.Reopened(failed.ref)
    key = effect_key(run_id, failed) if isinstance(failed, p.CallEffect) else None
    inputs = (entry.input for entry in entries)
    arrived = {i.number: i for i in inputs if isinstance(i, p.PayloadArrived) and i.number in taken}
    return Rewind(position, again, *_hooks(entries, position), key, list(arrived.values()))


def _hooks(entries: list[p.Entry], position: int) -> tuple[list[str], set[str]]:
    answers = (entry.input for entry in entries)
    conflicts = {a.ref for a in answers if isinstance(a, p.Completed) and a.value != NULL}
    held: dict[str, None] = {}
    disposed: set[str] = set()
    for entry in entries[:position]:
        for command in entry.commands:
            if isinstance(command, p.OpenHook) and command.ref not in conflicts:
                held[command.token] = None
                disposed.discard(command.token)
            elif isinstance(command, p.DisposeHook):
                held.pop(command.token, None)
                disposed.add(command.token)
    return list(held), disposed
