"""What each exit code means, and which errors lead to it."""

from enum import IntEnum

import click

from semel import errors
from semel.edge.categories import ErrorCategory, category_of
from semel.edge.text import printable


class Exit(IntEnum):
    PROBLEM = 1
    BAD_INPUT = 2
    NOT_FOUND = 3
    REFUSED = 4
    DATABASE = 5
    TIMED_OUT = 6
    INTERRUPTED = 130


_EXITS = {
    ErrorCategory.BAD_INPUT: Exit.BAD_INPUT,
    ErrorCategory.NOT_FOUND: Exit.NOT_FOUND,
    ErrorCategory.REFUSED: Exit.REFUSED,
    ErrorCategory.DATABASE: Exit.DATABASE,
}


class CommandError(click.ClickException):
    """Ends a command with a message on standard error."""

    def __init__(self, message: str, code: Exit) -> None:
        super().__init__(printable(message, keep="\n"))
        self.exit_code = code  # type: ignore[misc]


def command_error(error: errors.SemelError | TimeoutError, advice: str = "") -> CommandError:
    if isinstance(error, errors.EffectNotFoundError):
        advice = "`semel effects` lists the keys."
    return CommandError(f"{error} {advice}".rstrip(), _exit_for(error))


def _exit_for(error: errors.SemelError | TimeoutError) -> Exit:
    if isinstance(error, TimeoutError):
        return Exit.TIMED_OUT
    if isinstance(error, errors.RunFailedError | errors.RunCancelledError):
        return Exit.PROBLEM
    return _EXITS[category_of(error)]
