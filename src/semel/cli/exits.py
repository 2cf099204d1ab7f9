"""What each exit code means, and which errors lead to it."""

from enum import IntEnum

import click

from semel.model import errors
from semel.model.text import printable
from semel.model.trouble import Trouble, trouble_of


class Exit(IntEnum):
    PROBLEM = 1
    BAD_INPUT = 2
    NOT_FOUND = 3
    REFUSED = 4
    DATABASE = 5
    TIMED_OUT = 6
    INTERRUPTED = 130


_EXITS = {
    Trouble.BAD_INPUT: Exit.BAD_INPUT,
    Trouble.NOT_FOUND: Exit.NOT_FOUND,
    Trouble.REFUSED: Exit.REFUSED,
    Trouble.DATABASE: Exit.DATABASE,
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
    return _EXITS[trouble_of(error)]
