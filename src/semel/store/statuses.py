"""Every way in which a run's status changes. A run is admitted as pending."""

from enum import StrEnum

from semel.model.rows import Run, Status

PENDING, RUNNING, WAITING, PAUSED, BLOCKED, COMPLETED, FAILED, CANCELLED = Status
LIVE = (PENDING, RUNNING, WAITING, PAUSED, BLOCKED)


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
    RETURNED = "it returns"
    RAISED = "it raises or times out"
    CANCELLED = "cancel(), terminate()"


TRANSITIONS: dict[Cause, tuple[tuple[Status, ...], Status]] = {  # From any of these, to that.
    Cause.TAKEN: ((PENDING, WAITING), RUNNING),  # `World.claim` does the same.
    Cause.PARKED: ((RUNNING,), WAITING),
    Cause.WOKEN: ((WAITING,), PENDING),
    Cause.RELEASED: ((RUNNING,), PENDING),
    Cause.PAUSED: ((PENDING, RUNNING, WAITING), PAUSED),
    Cause.RESUMED: ((PAUSED,), PENDING),
    Cause.REFUSED: ((RUNNING,), BLOCKED),
    Cause.MATCHED: ((BLOCKED,), RUNNING),
    Cause.RETRIED: ((BLOCKED, FAILED), PENDING),
    Cause.RETURNED: ((RUNNING,), COMPLETED),
    Cause.RAISED: ((RUNNING,), FAILED),
    Cause.CANCELLED: (LIVE, CANCELLED),
}
ENDINGS = {COMPLETED: Cause.RETURNED, FAILED: Cause.RAISED, CANCELLED: Cause.CANCELLED}


def applies(cause: Cause, run: Run) -> bool:
    return run.status in TRANSITIONS[cause][0]


def move(run: Run, cause: Cause) -> None:
    """Change an edited run's status. One that has the new status already just keeps it."""
    sources, target = TRANSITIONS[cause]
    if run.status != target and run.status not in sources:
        raise RuntimeError(f"Run {run.id} is {run.status}, and cannot become {target}: {cause}.")
    if run.status == BLOCKED and target != BLOCKED:
        run.error = run.blocked_at = run.refused_by = None
    run.status = target
