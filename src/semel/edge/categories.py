"""Errors sorted by what a caller can do about them, for exit codes and HTTP statuses alike."""

from enum import Enum, auto

from semel import errors


class ErrorCategory(Enum):
    BAD_INPUT = auto()
    NOT_FOUND = auto()
    REFUSED = auto()
    DATABASE = auto()


_CATEGORIES: dict[type, ErrorCategory] = {  # The nearest class decides.
    errors.UsageError: ErrorCategory.BAD_INPUT,
    errors.InvalidValueError: ErrorCategory.BAD_INPUT,
    errors.LimitError: ErrorCategory.BAD_INPUT,
    errors.RunNotFoundError: ErrorCategory.NOT_FOUND,
    errors.HookNotFoundError: ErrorCategory.NOT_FOUND,
    errors.EffectNotFoundError: ErrorCategory.NOT_FOUND,
    errors.HookClosedError: ErrorCategory.REFUSED,
    errors.SemelError: ErrorCategory.REFUSED,
    errors.DatabaseError: ErrorCategory.DATABASE,
    errors.ClientClosedError: ErrorCategory.DATABASE,
}


def category_of(error: errors.SemelError) -> ErrorCategory:
    return next(_CATEGORIES[kind] for kind in type(error).__mro__ if kind in _CATEGORIES)
