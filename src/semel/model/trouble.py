"""Errors sorted by what a caller can do about them, for exit codes and HTTP statuses alike."""

from enum import Enum, auto

from semel.model import errors


class Trouble(Enum):
    BAD_INPUT = auto()
    NOT_FOUND = auto()
    REFUSED = auto()
    DATABASE = auto()


_TROUBLES: dict[type, Trouble] = {  # The nearest class decides.
    errors.UsageError: Trouble.BAD_INPUT,
    errors.InvalidValueError: Trouble.BAD_INPUT,
    errors.LimitError: Trouble.BAD_INPUT,
    errors.RunNotFoundError: Trouble.NOT_FOUND,
    errors.HookNotFoundError: Trouble.NOT_FOUND,
    errors.EffectNotFoundError: Trouble.NOT_FOUND,
    errors.HookClosedError: Trouble.REFUSED,
    errors.SemelError: Trouble.REFUSED,
    errors.DatabaseError: Trouble.DATABASE,
    errors.ClientClosedError: Trouble.DATABASE,
}


def trouble_of(error: errors.SemelError) -> Trouble:
    return next(_TROUBLES[kind] for kind in type(error).__mro__ if kind in _TROUBLES)
