"""Every way in which a run's status changes. A run is admitted as pending."""

from enum import StrEnum

from semel.core.protocol import Status
from semel.core.rows import RunRow

LIVE = (Status.PENDING, Status.RUNNING, Status.WAITING, Status.PAUSED, Status.BLOCKED)


class Cause(StrEnum):
    TAKEN = "a worker takes it"
    PARKED = "nothing to do"
    WOKEN = "a payload or a result"
    RELEASED = "its worker lets go or dies"
    PAUSED = "pause()"
    RESUMED = "resume(), cancel()"
    REFUSED = "the code does not match"
    MATCHED = "matching code"
    RETRIED = "retry()"
    PARENT_RETRIED = "retry() of its parent"
    RETURNED = "it returns"
    RAISED = "it raises or times out"
    CANCELLED = "cancel(), terminate()"


TRANSITIONS: dict[Cause, tuple[tuple[Status, ...], Status]] = {  # From any of these, to that.
    Cause.TAKEN: ((Status.PENDING, Status.WAITING), Status.RUNNING),  # `World.claim` does the same.
    Cause.PARKED: ((Status.RUNNING,), Status.WAITING),
    Cause.WOKEN: ((Status.WAITING,), Status.PENDING),
    Cause.RELEASED: ((Status.RUNNING,), Status.PENDING),
    Cause.PAUSED: ((Status.PENDING, Status.RUNNING, Status.WAITING), Status.PAUSED),
    Cause.RESUMED: ((Status.PAUSED,), Status.PENDING),
    Cause.REFUSED: ((Status.RUNNING,), Status.BLOCKED),
    Cause.MATCHED: ((Status.BLOCKED,), Status.RUNNING),
    Cause.RETRIED: ((Status.BLOCKED, Status.FAILED), Status.PENDING),
    Cause.PARENT_RETRIED: ((Status.CANCELLED,), Status.PENDING),
    Cause.RETURNED: ((Status.RUNNING,), Status.COMPLETED),
    Cause.RAISED: ((Status.RUNNING,), Status.FAILED),
    Cause.CANCELLED: (LIVE, Status.CANCELLED),
}
ENDINGS = {
    Status.COMPLETED: Cause.RETURNED,
    Status.FAILED: Cause.RAISED,
    Status.CANCELLED: Cause.CANCELLED,
}


def applies(cause: Cause, run: RunRow) -> bool:
    return run.status in TRANSITIONS[cause][0]


def move(run: RunRow, cause: Cause) -> None:
    """Change an edited run's status. One that has the new status already just keeps it."""
    sources, target = TRANSITIONS[cause]
    if run.status != target and run.status not in sources:
        raise RuntimeError(f"Run {run.id} is {run.status}, and cannot become {target}: {cause}.")
    if run.status == Status.BLOCKED and target != Status.BLOCKED:
        run.set_error(None)
        run.blocked_at = run.refused_by = None
        run.quarantined = False
    if not run.crashes:
        run.stuck_at = None
    run.status = target
