"""Everything that goes into a workflow, and everything that comes out of it.

Each class is stored as an array that begins with its tag. So a tag never changes, and a field is
only ever added at the end, with a default.
"""

from enum import StrEnum
from typing import Any, ClassVar, Literal

from msgspec import Struct

from semel.policies import FlowControl
from semel.times import Millis
from semel.values.digests import Outline
from semel.values.failure import Failure
from semel.values.value import Value
from semel.values.wire import NOT_RECORDED, Unrecorded


class Record(Struct, array_like=True):
    """Stored as an array of its fields."""


class Status(StrEnum):
    """Where a run stands."""

    PENDING = "pending"
    RUNNING = "running"
    WAITING = "waiting"
    PAUSED = "paused"
    BLOCKED = "blocked"
    COMPLETED = "completed"
    FAILED = "failed"
    CANCELLED = "cancelled"


class Address(Struct, array_like=True, frozen=True, order=True):
    """Where in a run something from outside arrives."""

    kind: Literal["hook", "event", "approval"]
    name: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


# Inputs.


class Begin(Record, tag="begin"):
    again: bool = False
    """A worker that died may already have called the first steps, and not written that down."""
    round: int = 0
    """Tells apart the ids of its steps, if an entity's operation begins anew on another state."""


class Answer(Record):
    """An input that concerns the command with this ref."""

    ref: int


class Completed(Answer, tag="completed"):
    value: Value
    shared: bool = False
    """It is the receipt of an effect that another call made."""


class Failed(Answer, tag="failed"):
    failure: Failure


class Retrying(Answer, tag="retrying"):
    """An attempt of a step failed, and another is due."""

    failure: Failure
    next_at: Millis


class Withdrawn(Answer, tag="withdrawn"):
    """A call that was cancelled has ended without a result."""

    failure: Failure | None = None


class Reopened(Answer, tag="reopened"):
    """After `Run.retry()`, the call that failed gets its attempts back."""


class EntityEntered(Answer, tag="entered"):
    key: str
    revision: int
    state: Value | None
    """A journal leaves out a large one, which the entity keeps until the operation has ended."""
    module: str | None = None


class InputDiffers(Answer, tag="differs"):
    """A start's token is held by a run whose input is spelt otherwise, and may mean the same.

    Only the workflow's annotations can tell, so the store leaves that to whoever asked. A journal
    records the verdict instead.
    """

    owner: str
    input: Value


class TimerFired(Record, tag="fired"):
    ref: int


class PayloadArrived(Record, tag="payload"):
    number: int
    """Its place in the run's inbox, which orders payloads across addresses."""
    address: Address
    value: Value
    sent_at: Millis


class PayloadNoted(Record, tag="noted"):
    """Stands for a payload that stays in the inbox, out of memory, until a wait comes to it."""

    number: int
    address: Address


class HeldPayloads(Record, tag="held"):
    """For the worker, and never journalled: it is to move these into the inbox, page by page."""

    token: str
    base: int
    """Each one's number in the inbox is this plus its number among the held."""
    last: int


class Resume(Record, tag="resume"):
    """Go on with the input that was `Paused`."""


class ClockSetBack(Record, tag="set_back"):
    """The database's clock had jumped ahead. What was timed meanwhile is timed again from now."""


class CancelRequested(Record, tag="cancel"):
    pass


class TimedOut(Record, tag="timeout"):
    pass


class Upgraded(Record, tag="upgraded"):
    """The entries before it are of an earlier format, whose rules end here."""


class Wake(Record, tag="wake"):
    """For the worker, and never journalled: what a call was waiting for has changed."""

    ref: int | None
    """None for all of the run's calls."""


class Renewed(Record, tag="renewed"):
    """After `Run.retry()`, the workflow's timeout counts from now."""


class UndoAgain(Record, tag="undo_again"):
    """After `Run.retry()`, the saga whose undos failed runs those again."""


class Forked(Record, tag="forked"):
    """The entries before it were copied from another run. From here on it is this one."""

    run_id: str
    seed: str


class Rewound(Record, tag="rewound"):
    """`Run.retry()`: entries from `position` on no longer count, and `again` is fed instead."""

    position: int
    again: "list[Input]"
    reopened: list[int] = []
    """The refs of the calls that this leaves open again. Only histories read it."""
    resumed: list[list[Address]] = []
    """The same for waits."""


Input = (
    Begin
    | Completed
    | Failed
    | Retrying
    | Withdrawn
    | Reopened
    | EntityEntered
    | InputDiffers
    | TimerFired
    | PayloadArrived
    | PayloadNoted
    | HeldPayloads
    | Resume
    | ClockSetBack
    | CancelRequested
    | TimedOut
    | Upgraded
    | Wake
    | Renewed
    | UndoAgain
    | Forked
    | Rewound
)


class Stamp(Struct, array_like=True, frozen=True, gc=False):
    """Which call a result belongs to. After a deploy, its ref may have come to mean another."""

    name: str
    digest: str


# What clients and commands ask of the store.


class SetAside(Record):
    """The unread payloads with which an inbox begins, and which have fitted no wait so far."""

    first: int
    last: int
    types: list[tuple[Address, list[str]]]
    """For each of their addresses, the types that none of them fits."""


class Origin(Record):
    """The run as which a fork's code begins, since that is what its first entries recorded."""

    run_id: str
    seed: str
    token: str | None


class RunHeader(Record):
    """How a journal opens: at the start of a run, and again at each `continue_as_new`."""

    first_ref: int = 0
    timeout: Millis | None = None
    trace: dict[str, str] | None = None
    eager: bool = False
    """A worker took the run as it was started, and may call steps before it writes a turn."""
    in_saga: bool = False
    """It is awaited inside a saga, which must not undo for a bug in this run."""
    set_aside: SetAside | None = None
    origin: Origin | None = None


class Payload(Struct):
    value: Value
    dedupe_key: str | None = None
    hold: Millis | None = None


class StartOptions(Record):
    workflow: str
    timeout: Millis | None = None
    flow: FlowControl | None = None
    token: str | None = None
    retention: Millis = 0
    delay: Millis = 0
    priority: int = 0
    attributes: dict[str, str] | None = None
    trace: dict[str, str] | None = None
    version: int = 1
    module: str | None = None
    in_saga: bool = False


class StartRequest(Struct):
    input: Value
    options: StartOptions
    attach: bool = False
    run_id: str = ""
    seed: str = ""
    payload: Payload | None = None
    same_as: str | None = None
    """A run whose input is known to mean the same as this one. See `InputDiffers`."""


class ApprovalRequest(Struct):
    shown: Value
    deadline: Millis | None


class NextJournal(Struct):
    input: Value
    header: RunHeader
    version: int
    module: str | None


class Ending(Struct):
    status: Status
    result: Value | None = None
    failure: Failure | None = None
    entity_state: Value | None = None
    set_aside: frozenset[int] = frozenset()
    """The numbers of the unread payloads that did not fit the workflow's waits."""
    set_aside_until: int = 0
    """Nor did any up to this one."""


# Commands.


class Matched(Record):
    MATCHED: ClassVar[tuple[str, ...]] = ()
    """The fields that a replay must give again."""


class Numbered(Matched):
    """A command that takes the run's next ref, by which inputs and later commands name it."""

    ref: int
    KIND: ClassVar[str]
    """Its word in messages and histories."""


UNNUMBERED = -1
"""The ref of a command until it is issued."""


class Invocation(Numbered):
    """A call of a decorated function."""

    MATCHED: ClassVar[tuple[str, ...]] = ("name", "digest")
    name: str
    digest: str
    """Of its arguments."""
    arguments: Value | None
    """Kept only if they are small."""
    outline: Outline | None
    """That of their types, if they are large."""

    def __str__(self) -> str:
        return f"{self.KIND} {self.name} (arguments {self.digest})"


class CallStep(Invocation, tag="step"):
    KIND = "step"
    job: Unrecorded[Any] = NOT_RECORDED
    label: str | None = None
    """Stands for the ref in the step's id, where the step may begin before it is journalled."""
    transactional: bool = False


class CallEffect(Invocation, tag="effect"):
    KIND, MATCHED = "effect", ("name", "digest", "key")
    key: str | None
    """None if it is the call's id."""
    job: Unrecorded[Any] = NOT_RECORDED


class StartRun(Invocation):
    MATCHED = ("name", "digest", "entity_key", "token")
    entity_key: str | None
    token: str | None
    request: Unrecorded[StartRequest] = NOT_RECORDED

    def __str__(self) -> str:
        arguments = filter(None, (self.digest, self.entity_key, self.token))
        return f"{self.KIND} {self.name} (arguments {' '.join(arguments)})"


class StartChild(StartRun, tag="child"):
    KIND = "child"

    run_id: str | None = None
    """None in format 1."""


class StartDetached(StartRun, tag="start"):
    KIND = "start"


class StartTimer(Numbered, tag="timer"):
    """The deadline is not matched: the recorded one wins over the code's."""

    KIND = "timer"
    deadline: Millis
    limits: Address | None
    """The wait whose timeout it is."""

    def __str__(self) -> str:
        return f"timer {self.limits or ''}".rstrip()


class AtToken(Numbered):
    MATCHED: ClassVar[tuple[str, ...]] = ("token",)
    token: str

    def __str__(self) -> str:
        return f"{self.KIND} {self.token}"


class OpenHook(AtToken, tag="hook"):
    KIND = "hook"


class SendPayload(AtToken, tag="send"):
    KIND, MATCHED = "send", ("token", "digest")
    digest: str
    payload: Unrecorded[Payload] = NOT_RECORDED


class AskApproval(AtToken, tag="approval"):
    KIND, MATCHED = "approval", ("token", "version")
    version: int | str
    request: Unrecorded[ApprovalRequest] = NOT_RECORDED


class EnterEntity(Numbered, tag="enter"):
    KIND = "enter"

    def __str__(self) -> str:
        return "the start of an entity's operation"


class MarkUndone(Numbered, tag="undone"):
    KIND, MATCHED = "undone", ("key",)
    key: str

    def __str__(self) -> str:
        return f"undone {self.key}"


class CancelCall(Matched, tag="cancel"):
    MATCHED = ("ref",)
    ref: int
    abandoned: bool
    """The workflow goes on at once. Otherwise it waits to learn whether the call had a result."""
    call: Unrecorded[Any] = NOT_RECORDED

    def __str__(self) -> str:
        return f"the cancellation of call {self.ref}"


class TakePayload(Matched, tag="take"):
    MATCHED = ("number", "address")
    number: int
    address: Address

    def __str__(self) -> str:
        return f"take {self.address}"


class DisposeHook(Matched, tag="dispose"):
    MATCHED = ("token",)
    token: str

    def __str__(self) -> str:
        return f"dispose {self.token}"


class ContinueAsNew(Matched, tag="continue"):
    next: Unrecorded[NextJournal] = NOT_RECORDED

    def __str__(self) -> str:
        return "continue_as_new"


class Finish(Matched, tag="finish"):
    MATCHED = ("status", "failed_call")
    status: Status
    failed_call: int | None
    """The ref of the call whose failure ended the run, from which `Run.retry()` goes on."""
    ending: Unrecorded[Ending] = NOT_RECORDED

    def __str__(self) -> str:
        return f"the end of the run ({self.status})"


class Marker(Record):
    """It asks nothing of anyone and is not matched in a replay, so code may add or lose one."""


class Patched(Marker, tag="patched"):
    name: str


Source = tuple[Literal["input", "defaults", "call", "payload"], int]
"""Where in a journal a value stands: its kind, and its ref or number."""


class Filled(Marker, tag="filled"):
    """A stored value, with the fields that default factories added as it was read."""

    source: Source
    value: Value


class Paused(Marker, tag="paused"):
    """The input has given commands enough for one commit, and the code has more to do."""


class Reread(Marker, tag="reread"):
    """A wait of another type wants the payloads that earlier journals set aside."""

    wait: int
    """Which of this entry's waits that could have asked, counted from 1."""


class Undid(Marker, tag="undid"):
    """A saga has been through its undos."""

    failures: int
    calls: list[int]
    """The refs of the calls that those which failed had made."""


class WaitBegan(Marker, tag="wait"):
    """No payload was there for a wait at these addresses."""

    addresses: list[Address]


class WaitEnded(Marker, tag="waited"):
    addresses: list[Address]
    number: int | None
    """That of the payload which it took, if any."""


class TimerDropped(Marker, tag="dropped"):
    ref: int


class PayloadSetAside(Marker, tag="set_aside"):
    number: int
    address: Address
    why: str


class PayloadLate(Marker, tag="late"):
    """It was sent after the moment at which a wait was to end."""

    number: int
    address: Address


Command = (
    CallStep
    | CallEffect
    | StartChild
    | StartDetached
    | StartTimer
    | OpenHook
    | SendPayload
    | AskApproval
    | EnterEntity
    | MarkUndone
    | CancelCall
    | TakePayload
    | DisposeHook
    | ContinueAsNew
    | Finish
    | Patched
    | Filled
    | Paused
    | Reread
    | Undid
    | WaitBegan
    | WaitEnded
    | TimerDropped
    | PayloadSetAside
    | PayloadLate
)


class Entry(Record):
    """One input, and the commands that came out when it was fed."""

    at: Millis
    input: Input
    commands: list[Command]
    round: int = 0
    """Tells apart the ids of its steps, if an entity's operation begins anew on another state."""
