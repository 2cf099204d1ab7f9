"""What each exit code means, and which errors lead to it."""

from enum import IntEnum

import click

from semel.model import errors
from semel.model.text import printable


class Exit(IntEnum):
    PROBLEM = 1
    BAD_INPUT = 2
    NOT_FOUND = 3
    REFUSED = 4
    DATABASE = 5
    TIMED_OUT = 6
    INTERRUPTED = 130


_EXITS: dict[type, Exit] = {  # The nearest class decides.
    errors.RunFailedError: Exit.PROBLEM,
    errors.RunCancelledError: Exit.PROBLEM,
    errors.UsageError: Exit.BAD_INPUT,
    errors.InvalidValueError: Exit.BAD_INPUT,
    errors.LimitError: Exit.BAD_INPUT,
    errors.RunNotFoundError: Exit.NOT_FOUND,
    errors.HookNotFoundError: Exit.NOT_FOUND,
    errors.EffectNotFoundError: Exit.NOT_FOUND,
    errors.HookClosedError: Exit.REFUSED,
    errors.DatabaseError: Exit.DATABASE,
    errors.SemelError: Exit.REFUSED,
    TimeoutError: Exit.TIMED_OUT,
}


class Failure(click.ClickException):
    """Ends a command with a message on standard error."""

    def __init__(self, message: str, code: Exit) -> None:
        super().__init__(printable(message, keep="\n"))
        self.exit_code = code  # type: ignore[misc]


def failure_of(error: errors.SemelError | TimeoutError, advice: str = "") -> Failure:
    code = next(_EXITS[kind] for kind in type(error).__mro__ if kind in _EXITS)
    if isinstance(error, errors.EffectNotFoundError):
        advice = "`semel effects` lists the keys."
    return Failure(f"{error} {advice}".rstrip(), code)
