"""What a parked run is waiting for, in words."""

from itertools import islice

from semel.core.execution import Execution
from semel.core.journal import Out
from semel.limits import as_note
from semel.times import show_moment
from semel.worker.calls import Calls

_SHOWN = 5


def describe_waits(execution: Execution, calls: Calls) -> str:
    waits = calls.waiting_on(_SHOWN + 1)
    waits += [name.replace(":", " ", 1) for name in islice(execution.listening, _SHOWN + 1)]
    for pending in islice(execution.pending.values(), _SHOWN + 1):
        if pending.command.kind in (Out.CHILD, Out.APPROVAL):
            waits.append(f"{pending.command.kind} {pending.command.name}")
    if timer := execution.next_timer():
        waits.append(f"a timer at {show_moment(timer[0])}")
    if not waits:
        return "nothing outside itself: its tasks wait for each other"
    return as_note("; ".join(waits if len(waits) <= _SHOWN else [*waits[:_SHOWN], "and more"]))
