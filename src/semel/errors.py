"""Every error that semel raises. Each message names the cause and the remedy."""

from collections.abc import Sequence
from datetime import timedelta


class SemelError(Exception):
    """The base of all of semel's errors. Facts in a message are also attributes."""

    def __init__(self, message: str = "", /, **facts: object) -> None:
        super().__init__(message)
        self.__dict__.update(facts)


class UsageError(SemelError):
    """A declaration or a call that can never work as written."""


class InvalidValueError(SemelError, ValueError):
    """A value that does not fit its annotation, or would not come back from storage as it is."""


class UnknownFieldError(InvalidValueError):
    """A stored value has `fields` that today's annotation lacks, and would lose them."""

    fields: Sequence[str]


class LimitError(SemelError):
    """A value, name, journal or inbox past its limit. Nothing was written."""


class DatabaseError(SemelError):
    """The database cannot be opened or used, and trying again will not help."""


class DatabaseUnavailableError(DatabaseError):
    """The database did not answer. A write may or may not have landed."""


class ClientClosedError(SemelError):
    """The client was used outside its `with` block."""


class HookConflictError(SemelError):
    """The token belongs to another run."""

    token: str
    conflicting_run_id: str


class InputMismatchError(HookConflictError):
    """The token belongs to a run of another workflow, or with other input. See `fields`."""

    fields: Sequence[str]


class HookNotFoundError(SemelError):
    """No run holds the token."""

    token: str | None


class HookClosedError(HookNotFoundError):
    """The run that was addressed no longer listens."""

    run_id: str


class RunNotFoundError(SemelError):
    """No run has this id."""

    run_id: str


class RunStateError(SemelError):
    """The run is in a state to which the request cannot apply."""

    run_id: str


class RunCancelledError(SemelError):
    """The run was cancelled or terminated, and has no result."""

    run_id: str


class RecordedError(SemelError):
    """An exception of any other class than semel's, as it was recorded. See `StepError.cause`."""

    type: str
    message: str
    traceback: str
    cause: BaseException | None
    """What it was raised from."""


class RunFailedError(SemelError):
    """The run's workflow raised. `type`, `message` and `traceback` describe that exception."""

    run_id: str
    type: str
    message: str
    traceback: str
    cause: BaseException
    """That exception: one of semel's as itself, and any other as a `RecordedError`."""


class StepError(SemelError):
    """A step's last attempt raised. `type`, `message` and `traceback` describe that exception."""

    step: str
    type: str
    message: str
    traceback: str
    cause: BaseException
    """That exception: one of semel's as itself, and any other as a `RecordedError`."""


class ReplayError(SemelError):
    """The code cannot carry a run on. The run is blocked, never failed.

    After a mismatch, `expected` is the recorded call, and `actual` the one made at `line`.
    """

    expected: str | None = None
    actual: str | None = None
    line: str | None = None
    fields: str | None = None
    """What differs in the arguments of two calls that are otherwise the same."""


class EntityCycleError(SemelError):
    """Entity operations would wait for each other for ever."""


class FatalError(SemelError):
    """Raise this in a step to fail it without another attempt."""


class RetryableError(SemelError):
    """Raise this in a step to say when its next attempt should be made.

    The attempt counts against the step's `retry` like any other.

        raise semel.RetryableError("Too many requests.", after="30s")
    """

    after: timedelta | float | str | None

    def __init__(self, message: str = "", *, after: timedelta | float | str | None = None) -> None:
        super().__init__(message, after=after)


class NotApplied(SemelError):
    """Raise this in an effect when the provider is known to have done nothing.

    It is final, unless `retry_after` says when to try again. Any other exception leaves the
    effect in doubt.

        if response.status_code == 402:
            raise semel.NotApplied("The card was declined.")
    """

    reason: str
    retry_after: timedelta | float | str | None

    def __init__(self, reason: str, retry_after: timedelta | float | str | None = None) -> None:
        super().__init__(reason, reason=reason, retry_after=retry_after)


class EffectError(SemelError):
    """The base of the errors that concern one entry of the ledger."""

    key: str


class EffectConflictError(EffectError):
    """The key was already used for another effect, or with another payload."""

    fields: Sequence[str]


class EffectFailedError(EffectError):
    """The effect is known not to have happened, or an operator abandoned it."""

    reason: str


class EffectAbandonedError(EffectFailedError):
    """An operator gave the effect up. It may have happened, so do not repeat it under a new key."""


class EffectUndoneError(EffectError):
    """The effect happened, and a saga has since undone it."""


class EffectNotFoundError(EffectError):
    """The ledger has no entry with this key."""


class EffectStateError(EffectError):
    """The entry is in a state to which the resolution cannot apply."""


class StaleRevisionError(EffectError):
    """The entry changed after the operator looked at it."""

    revision: int


class UndoError(SemelError):
    """A saga could not undo everything. `errors` holds what each failed undo raised."""

    errors: list[Exception]


class StaleApprovalError(SemelError):
    """The approval is now asked for another version, which is `version`."""

    token: str
    version: int | str


class AlreadyDecidedError(SemelError):
    """This version already has the contrary decision."""

    token: str
    approved: bool
    by: str
