"""What clients and workflows ask of the store, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from semel.core.journal import RunHeader
from semel.core.rows import Status
from semel.policies import FlowControl
from semel.times import Millis
from semel.values.failure import Failure


class Wait(NamedTuple):
    """What something waits for, in words, and when to look again if nothing nudges it sooner."""

    until: Millis | None
    on: str

    @classmethod
    def again(cls, now: Millis) -> "Wait":
        """Nothing to wait for, but the worker cannot go on as things stand: look again."""
        return cls(now, "")


class Payload(Struct):
    body: str
    dedupe_key: str | None = None
    hold: Millis | None = None


class StartRequest(Struct):
    run_id: str
    seed: str
    workflow: str
    input: str
    differences: Callable[[str, str], list[str]]
    """Names the fields in which a stored input differs from a new one."""
    timeout: Millis | None = None
    gates: FlowControl | None = None
    token: str | None = None
    retention: Millis = 0
    attach: bool = False
    payload: Payload | None = None
    delay: Millis = 0
    priority: int = 0
    attributes: dict[str, str] | None = None
    trace: dict[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Started:
    """The run that a start made, or with `duplicate` the one that it attached to."""

    id: str
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Delivery:
    """Where a payload went. `run_id` is None while it is held for a run yet to come."""

    run_id: str | None
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Decision:
    """The answer to one version of an approval."""

    id: str
    approved: bool
    by: str
    version: int | str
    comment: str = ""


class Take(Struct):
    message: int


class OpenHook(Struct):
    ref: int
    token: str


class DisposeHook(Struct):
    token: str


class StartRun(Struct):
    ref: int
    request: StartRequest
    awaited: bool


class CancelRun(Struct):
    run_id: str


class Send(Struct):
    ref: int
    token: str
    payload: Payload


class Ask(Struct):
    ref: int
    token: str
    version: int | str
    request: str
    deadline: Millis | None


class Withdraw(Struct):
    ref: int
    token: str


class LeaveGates(Struct):
    ref: int
    gates: FlowControl


class MarkUndone(Struct):
    key: str


class Continue(Struct):
    input: str
    opening: RunHeader


class End(Struct):
    status: Status
    result: str | None = None
    failure: Failure | None = None
    entity_state: str | None = None


Order = (
    Take
    | OpenHook
    | DisposeHook
    | StartRun
    | CancelRun
    | Send
    | Ask
    | Withdraw
    | LeaveGates
    | MarkUndone
    | Continue
    | End
)
"""A command that the store carries out in the commit of its turn."""


def size_of(order: Order) -> int:
    """Roughly how many bytes of values the order writes."""
    match order:
        case End():
            return len(order.result or "") + len(order.entity_state or "")
        case StartRun():
            return len(order.request.input)
        case Send():
            return len(order.payload.body)
        case Ask():
            return len(order.request)
        case Continue():
            return len(order.input)
        case _:
            return 0
