"""What a commit has done, as the rest of this process hears of it."""

from msgspec import Struct

from semel.core.protocol import Status
from semel.core.rows import EffectRow, EffectState, MessageRow, RunRow, StreamRow, TurnRow
from semel.store.transaction import Transaction
from semel.times import SECOND
from semel.values.value import Value
from semel.world.interface import Notification, QueueHead

_SOON = 2 * SECOND  # Polling finds work that is due later in good time.


class Event(Struct, gc=False):
    pass


class RunSeen(Event):
    """The run's row as of this commit, whether the commit changed it or only read it."""

    run: RunRow


class RunAssigned(Event):
    """This process's worker holds the run, and may not know it yet."""

    run: RunRow
    opening: TurnRow | None
    """Set if the run was started in this commit, which saves reading it back."""


class RunDue(Event):
    head: QueueHead


class RunBlocked(Event):
    run: RunRow


class RunEnded(Event):
    run: RunRow
    result: Value | None


class RunPurged(Event):
    run_id: str


class JournalGrew(Event):
    run: RunRow
    turns: range
    """The turns of that journal, which `continue_as_new` may just have closed."""


class MessagePosted(Event):
    message: MessageRow


class StreamGrew(Event):
    run_id: str


class EffectDoubted(Event):
    """It has come to be in doubt, or to need an operator."""

    entry: EffectRow


class OthersConcerned(Event):
    """Another process has work or mail."""

    notification: Notification


def events_of(tx: Transaction) -> list[Event]:
    events: list[Event] = []
    later: list[Event] = []  # A worker must know of a run before it hears of its mail.
    seen, written = tx.seen, tx.written
    for key, row in (seen | written).items():
        table = key[0]
        if table is RunRow:
            if row is None:
                events.append(RunPurged(key[1]))
                continue
            before = seen.get(key)
            events.append(RunSeen(row))
            is_new = before is None or before.worker != tx.worker or row.id in tx.confirmed
            if is_new and row.worker == tx.worker:
                is_fresh = row.turns == 1  # A fork has a journal from its first commit on.
                opening = written.get((TurnRow, row.id, 0)) if is_fresh else None
                events.append(RunAssigned(row, opening))
            if row is not before:
                _tell_changes(tx, before, row, events)
        elif table is MessageRow:
            if row is not None and key not in seen:
                later.append(MessagePosted(row))
        elif table is StreamRow:
            if row is not None and key in written:
                events.append(StreamGrew(row.run_id))
        elif table is EffectRow and row is not None and _is_newly_doubted(seen.get(key), row):
            events.append(EffectDoubted(row))
    return events + later


def _tell_changes(tx: Transaction, before: RunRow | None, run: RunRow, events: list[Event]) -> None:
    if before is not None and run.turns > before.turns:
        end = run.turns if run.opening == before.opening else run.opening
        events.append(JournalGrew(run, range(before.opening, end)))
    if run.worker == tx.worker and run.blocked_at is None:
        return
    if run.ended_at is not None and (before is None or before.ended_at is None):
        last = tx.written.get((TurnRow, run.id, run.turns - 1))
        events.append(RunEnded(run, last and last.result))
    if run.status == Status.BLOCKED:
        events.append(RunBlocked(run))
    if run.due_at is not None:
        events.append(RunDue(QueueHead(run.priority, run.route, run.due_at)))
    if run.worker not in (None, tx.worker):
        events.append(OthersConcerned(Notification.MAIL))
    elif run.worker is None and (run.blocked_at or (run.due_at or tx.now + _SOON) < tx.now + _SOON):
        events.append(OthersConcerned(Notification.WORK))


def _is_newly_doubted(before: EffectRow | None, entry: EffectRow) -> bool:
    """What an operator hands back is no new trouble."""
    was = before.state if before else None
    in_doubt = entry.state in (EffectState.UNKNOWN, EffectState.NEEDS_RECONCILIATION)
    return in_doubt and was not in (entry.state, EffectState.NEEDS_RECONCILIATION)
