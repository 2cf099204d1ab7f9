"""Works out, from a failed run's journal alone, where `Run.retry()` takes it back to."""

from msgspec import Struct

from semel.core.journal import MARKERS, Command, Entry, In, Input, Out
from semel.errors import RunStateError

# These only tidy up after a failure, and a retry can take them back.
_HARMLESS = {(Out.CANCEL, Out.STEP), (Out.CANCEL, Out.EFFECT)}
_RETRIABLE = (Out.STEP, Out.EFFECT)


class Rewind(Struct, frozen=True):
    position: int
    again: list[Input]
    """The inputs to feed in place of the entries from `position` on."""
    hooks: list[str]
    """The tokens that the run held at that point."""
    disposed: set[str]
    effect_key: str | None


def plan_rewind(run_id: str, entries: list[Entry]) -> Rewind:
    def refuse(why: str) -> RunStateError:
        return RunStateError(
            f"Run {run_id} cannot be retried: {why}. Start a new run instead.", run_id=run_id
        )

    if any(entry.input.kind in (In.TIMEOUT, In.CANCEL) for entry in entries):
        raise refuse("it timed out or was cancelled")
    failed = _failed_call(entries)
    position = len(entries) - 1
    if failed is not None:
        if failed.kind not in _RETRIABLE:
            raise refuse(f"what failed was not a step or an effect, but {failed}")
        position = next(
            index
            for index, entry in enumerate(entries)
            if entry.input[:2] == (In.ERROR, failed.ref)
        )
    for entry in entries[position:]:
        for command in entry.commands:
            tidying = command.kind in (Out.END, Out.DISPOSE, *MARKERS)
            if not tidying and (command.kind, command.name) not in _HARMLESS:
                raise refuse(f"its workflow went on after the failure, with {command}")
    undone = entries[position:]
    # The answers to cancellations that the retry takes back go with them.
    void = {(In.WITHDRAWN, c.ref) for e in undone for c in e.commands if c.kind == Out.CANCEL}
    again = [entry.input for entry in undone if entry.input[:2] not in void]
    if failed is not None:
        again[0] = Input(In.REOPEN, failed.ref)
    key = failed.effect_key if failed is not None and failed.kind == Out.EFFECT else None
    return Rewind(position, again, *_hooks(entries, position), key)


def _failed_call(entries: list[Entry]) -> Command | None:
    if not (ref := entries[-1].commands[-1].detail):
        return None
    return next(
        command
        for entry in entries
        for command in entry.commands
        if command.ref == int(ref) and command.kind not in (Out.TAKE, Out.DISPOSE, *MARKERS)
    )


def _hooks(entries: list[Entry], position: int) -> tuple[list[str], set[str]]:
    conflicts = {
        e.input.ref for e in entries if e.input.kind == In.VALUE and e.input.body != "null"
    }
    held: dict[str, None] = {}
    disposed: set[str] = set()
    for entry in entries[:position]:
        for command in entry.commands:
            if command.kind == Out.HOOK and command.ref not in conflicts:
                held[command.name] = None
                disposed.discard(command.name)
            elif command.kind == Out.DISPOSE:
                held.pop(command.name, None)
                disposed.add(command.name)
    return list(held), disposed
