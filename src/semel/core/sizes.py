"""How many bytes of users' values travel with an input or a command."""

from collections.abc import Callable, Iterable
from typing import Any

from semel.core import protocol as p
from semel.values.value import EMPTY, Value

PAGE_BYTES = 4 * 2**20
"""About the most that one read, one turn or one commit carries, unless a single value is larger."""

_CARRIED: dict[type, Callable[[Any], Iterable[Value | None]]] = {
    p.PayloadArrived: lambda given: [given.value],
    p.EntityEntered: lambda given: [given.state],
    p.InputDiffers: lambda given: [given.input],
    p.Finish: lambda command: [command.ending.content.result, command.ending.content.entity_state],
    p.StartChild: lambda command: [command.request.content.input],
    p.StartDetached: lambda command: [command.request.content.input],
    p.SendPayload: lambda command: [command.payload.content.value],
    p.AskApproval: lambda command: [command.request.content.shown],
    p.ContinueAsNew: lambda command: [command.next.content.input],
}


def size_of(record: p.Record) -> int:
    """Roughly how many bytes of users' values it carries."""
    if type(record) is p.Completed:
        return record.value.size
    size = 0
    if carried := _CARRIED.get(type(record)):
        for value in carried(record):
            size += value.size if value else 0
    return size


def unload(entry: p.Entry) -> None:
    """Let go of its children's inputs, which are on disk, and which the parent never reads."""
    for command in entry.commands:
        if type(command) is p.StartChild:
            command.request.content.input = EMPTY
