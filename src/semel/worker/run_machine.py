"""What a driver does next, as a function of its state. The first rule that applies decides."""

from enum import Enum, auto

from msgspec import Struct


class Action(Enum):
    LEAVE = auto()
    """Forget the run, which is no longer this worker's."""
    RELEASE = auto()
    """Drop the code, store results as they come, and then let the run go."""
    APPROACH = auto()
    """Ask for the run's slot and its start."""
    LOAD = auto()
    FETCH = auto()
    START_CALLS = auto()
    FEED = auto()
    COMMIT = auto()
    PARK = auto()
    """Commit, and let the run go in the same commit."""
    START_BEFORE_COMMIT = auto()
    STOP_STEPS = auto()
    """Interrupt the cancelled steps, and write nothing until they have stopped."""
    WAIT = auto()


class Hold(Struct, gc=False):
    """How the worker stands with the run."""

    ours: bool
    closing: bool
    stopping: bool
    """No call may start: the run is paused or cannot go on here, or the worker is closing."""
    queued: bool
    loaded: bool
    """Its code is in memory, and has had every turn that is on disk."""
    must_fetch: bool
    may_save: bool
    """Its code is ahead of its journal, and nothing forbids writing that."""
    startable: bool
    """Calls are ready, and the inbox is known not to hold their results."""
    only_awaits_calls: bool


class Progress(Struct, gc=False):
    """What feeding the run's code has come to."""

    exhausted: bool
    """It has had every input that there is."""
    ended: bool
    idle: bool
    """None of its calls is running, ready to start, or waiting to be fed."""
    unwritten: bool
    must_write: bool
    """It is blocked until a turn shows that it matches, or a due timer waits for the row."""
    may_write_later: bool
    steps_linger: bool
    """It has a slot or an entity, under which a cancelled step's code may still be running."""


def before_feeding(hold: Hold) -> Action:
    if not hold.ours:
        return Action.LEAVE
    if hold.closing and hold.may_save:
        return Action.COMMIT
    if hold.stopping:
        return Action.RELEASE
    if hold.queued:
        return Action.APPROACH
    if not hold.loaded:
        return Action.LOAD
    if hold.must_fetch:
        return Action.FETCH
    if hold.startable:
        return Action.START_CALLS
    return Action.WAIT if hold.only_awaits_calls else Action.FEED


def after_feeding(progress: Progress) -> Action:
    if progress.ended:  # The commit of its end gives its slot to the next run.
        return Action.STOP_STEPS if progress.steps_linger else Action.COMMIT
    if progress.exhausted and progress.idle:
        return Action.PARK
    if not progress.exhausted or progress.must_write:
        return Action.COMMIT
    if not progress.unwritten:
        return Action.WAIT
    return Action.START_BEFORE_COMMIT if progress.may_write_later else Action.COMMIT
