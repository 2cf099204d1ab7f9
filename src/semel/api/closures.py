"""Finds a step that changes its workflow's variables: through a closure, or through `self`.

A replay hands the workflow the step's result without running the step, so the change would be lost.
"""

import ast
import dis
import inspect
import textwrap
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any

from semel.core import _asyncio_compat as compat
from semel.core.matching import users_frames
from semel.values.signature import captured_by

_CONTAINERS = (list, dict, set, bytearray, deque)
_MUTATORS = {
    *("append", "appendleft", "extend", "extendleft", "insert", "add", "update", "setdefault"),
    *("pop", "popleft", "popitem", "remove", "discard", "clear", "sort", "reverse"),
}


def variable_changed_by(function: Callable[..., Any]) -> str | None:
    """Call this while the workflow's code is declaring the function."""
    function = inspect.unwrap(function)
    if not (code := getattr(function, "__code__", None)) or not code.co_freevars:
        return None
    ours = {name for frame in users_frames(compat.frame_at()) for name in frame.f_code.co_cellvars}
    assigned, called_on = _changes(code)
    captured = captured_by(function)
    for name in sorted(ours.intersection(code.co_freevars)):
        if name in assigned or (name in called_on and isinstance(captured.get(name), _CONTAINERS)):
            return name
    return None


def changes_workflows_object(method: Callable[..., Any], owner: object) -> bool:
    """An object counts as the workflow's if it is an entity, or workflow code names its class."""
    code = getattr(inspect.unwrap(method), "__code__", None)
    if code is None or code.co_varnames[0] not in set().union(*_changes(code)):
        return False
    codes = (frame.f_code for frame in users_frames(compat.frame_at()))
    is_named = any(type(owner).__name__ in code.co_names + code.co_freevars for code in codes)
    return hasattr(owner, "_semel_kind") or (is_named and not isinstance(owner, type))


def _stores(code: CodeType) -> set[str]:
    own = (op for op in dis.get_instructions(code) if op.opname in ("STORE_DEREF", "DELETE_DEREF"))
    nested = (_stores(inner) for inner in code.co_consts if isinstance(inner, CodeType))
    return {op.argval for op in own}.union(*nested).intersection(code.co_freevars)


@lru_cache(maxsize=1024)
def _changes(code: CodeType) -> tuple[set[str], set[str]]:
    """The names to which, or into which, it assigns; and those on which it calls a mutator."""
    assigned = _stores(code)
    called_on: set[str] = set()
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(code)))
    except (OSError, SyntaxError):  # Typed at a prompt, or shipped without its source.
        return assigned, called_on
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript):
            if not isinstance(node.ctx, ast.Load):
                assigned.add(_root(node))
            elif isinstance(node, ast.Attribute) and node.attr in _MUTATORS:
                called_on.add(_root(node))
    return assigned, called_on


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
