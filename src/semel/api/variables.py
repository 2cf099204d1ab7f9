"""The context variables that a workflow has set, which its steps and effects see too."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context, ContextVar, copy_context

_FROZEN: ContextVar[Context] = ContextVar("semel_variables_for_steps")


def inherit(variables: Context) -> None:
    """Lay a workflow's variables over those of the worker."""
    for variable, value in variables.get(_FROZEN, variables).items():
        variable.set(value)


@contextmanager
def kept_from_steps() -> Iterator[None]:
    """What is set in this block is for workflow code alone, as a framework's queues are."""
    token = _FROZEN.set(_FROZEN.get(copy_context()))
    try:
        yield
    finally:
        _FROZEN.reset(token)
