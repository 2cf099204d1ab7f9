"""The context variables that a workflow has set, which its steps and effects see too."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import Context, ContextVar, copy_context
from typing import Any

_KEPT: ContextVar[frozenset[ContextVar[Any]]] = ContextVar("semel_kept_from_steps")


def inherit(variables: Context) -> None:
    """Lay a workflow's variables over those of the worker."""
    kept = variables.get(_KEPT, ())
    for variable, value in variables.items():
        if variable not in kept:
            variable.set(value)


@contextmanager
def kept_from_steps(*scopes: AbstractContextManager[Any]) -> Iterator[None]:
    """Enter scopes whose variables make sense only in workflow code, such as a clock's."""
    before = copy_context()
    with ExitStack() as stack:
        for scope in scopes:
            stack.enter_context(scope)
        now = copy_context().items()
        changed = {each for each, value in now if each not in before or before[each] is not value}
        stack.callback(_KEPT.reset, _KEPT.set(_KEPT.get(frozenset()) | changed))
        yield
