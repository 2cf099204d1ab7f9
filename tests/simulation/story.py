"""A simulation told in order of time, for whoever has to understand a violation."""

from msgspec.structs import asdict

from semel.core.rows import TABLES, DeathRow, EffectRow, RunRow, TurnRow, WorkerRow

_SHOWN = {
    RunRow: ("id", "status", "worker", "due_at", "inbox_read", "inbox_count", "waits"),
    TurnRow: ("run_id", "n", "entries", "input"),
    EffectRow: ("key", "state", "attempt", "worker", "next_at", "reason"),
    WorkerRow: ("id",),
    DeathRow: ("id",),
}
_LONGEST_LINE = 700


def tell(evidence):
    simulation = evidence.simulation
    events = [(at, f"FAULT {kind} of {victim}") for at, kind, victim in evidence.faults.dealt]
    events += [(r.made, f"REQUEST {r}") for r in simulation.people.requests]
    events += [(e.began, f"CALL {e}") for e in evidence.steps + evidence.sends]
    for table in TABLES:
        for history in evidence.commits.histories(table):
            events += _changes(table, history)
    heading = (
        f"Faults: {sorted(evidence.faults.kinds)}. Features: {sorted(simulation.author.features)}. "
        f"{simulation.scheduler.callbacks} callbacks in {simulation.scheduler.now:.2f} s."
    )
    events.sort(key=lambda event: event[0])
    return "\n".join([heading, *(f"{at:8.4f} {text}"[:_LONGEST_LINE] for at, text in events)])


def _changes(table, history):
    shown = None
    for at, process, row in history:
        if row is None:
            yield at, f"{process} deletes {table.__name__} {shown}"
            shown = None
            continue
        columns = asdict(row)
        before, shown = shown, {name: columns[name] for name in _SHOWN.get(table, columns)}
        if shown != before:
            yield at, f"{process} writes {table.__name__} {shown}"
