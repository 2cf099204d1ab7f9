"""What a run is waiting for, as its row tells it."""

from enum import StrEnum

from msgspec import Struct

from semel.times import Millis


class WaitKind(StrEnum):
    """What a run can be waiting for."""

    TIMER = "timer"
    HOOK = "hook"
    EVENT = "event"
    CHILD = "child"
    APPROVAL = "approval"
    STEP_RETRY = "step_retry"
    EFFECT_ATTEMPT = "effect_attempt"
    EFFECT_RETRY = "effect_retry"
    RECONCILER = "reconciler"
    OPERATOR = "operator"
    START = "start"
    SLOT = "slot"
    RATE = "rate"
    DATABASE = "database"
    WORKER = "worker"
    ITSELF = "itself"
    """Its tasks wait for each other."""
    DEADLOCK = "deadlock"
    """Its name has the limits and entities whose holders wait for each other."""
    SUSPECT = "suspect"
    """It is held back, as workers keep dying while they run it."""
    MORE = "more"
    """It has more waits than are listed."""


class Wait(Struct, array_like=True, frozen=True):
    kind: WaitKind
    name: str = ""
    until: Millis | None = None
    """When to look again, if nothing wakes the run sooner."""
    attempt: int | None = None

    @classmethod
    def again(cls, now: Millis) -> "Wait":
        """This worker cannot go on as things stand, and someone must look again at once."""
        return cls(WaitKind.WORKER, until=now)
