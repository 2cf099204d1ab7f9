"""Finds clocks, random ids and I/O written directly in a workflow's body."""

import ast
import builtins
import inspect
import sys
import textwrap
from collections.abc import Callable, Iterator
from datetime import date
from random import Random
from types import ModuleType
from typing import Any

from semel.errors import UsageError
from semel.values.signature import captured_by

_CLOCK = "reads the system clock; use semel.now()"
_ID = "differs on each replay; use semel.uuid()"
_CHANCE = "differs on each replay; use semel.random(), or random.Random(semel.random())"
_IO = "is I/O; move it into a step"
_REFUSED = {
    **dict.fromkeys(["time.time", "time.time_ns", "time.monotonic", "time.monotonic_ns"], _CLOCK),
    **dict.fromkeys(["time.perf_counter", "django.utils.timezone.now"], _CLOCK),
    **dict.fromkeys(["uuid.uuid1", "uuid.uuid4", "uuid.uuid6", "uuid.uuid7"], _ID),
    **dict.fromkeys(["secrets", "posix.urandom"], _ID),
    **dict.fromkeys(["io.open", "_io.open", "builtins.input", "posix.system"], _IO),
    **dict.fromkeys(["posix.remove", "posix.listdir", "posix.mkdir", "os.makedirs"], _IO),
    **dict.fromkeys(["subprocess", "socket", "shutil", "smtplib", "http.client"], _IO),
    **dict.fromkeys(["urllib.request.urlopen", "requests.api", "requests.sessions"], _IO),
    **dict.fromkeys(["httpx._api", "httpx.Client", "httpx.AsyncClient", "aiohttp.client"], _IO),
    **dict.fromkeys([f"httpx.{verb}" for verb in ("get", "post", "put", "patch", "delete")], _IO),
    **dict.fromkeys(["_sqlite3.connect", "psycopg.Connection.connect", "asyncio.threads"], _IO),
    "time.sleep": "blocks the worker; use `await semel.sleep(...)`",
}
_FILE_METHODS = {"read_text", "read_bytes", "write_text", "write_bytes"}
_UNKNOWN = object()


def check_body(function: Callable[..., Any], name: str) -> None:
    """Raise `UsageError` naming each offending line. Nested functions may be steps, and pass."""
    function = inspect.unwrap(function)
    definition, first_line = _source(function)
    scope = _scope(function)
    problems = [
        f"{function.__code__.co_filename}:{first_line + call.lineno - 1}: "
        f"{ast.unparse(call.func)}() {advice}."
        for statement in getattr(definition, "body", ())
        for call in _calls(statement, scope)
        if (advice := _advice(call, scope))
    ]
    if problems:
        raise UsageError("\n".join([f"The workflow {name} is not safe to replay.", *problems]))


def patches_in(function: Callable[..., Any]) -> list[str]:
    """The names that the body gives to `semel.patched`."""
    definition, _ = _source(inspect.unwrap(function))
    calls = (node for node in ast.walk(definition) if isinstance(node, ast.Call))
    given = (a for call in calls if ast.unparse(call.func).endswith("patched") for a in call.args)
    return list(dict.fromkeys(str(name.value) for name in given if isinstance(name, ast.Constant)))


def _source(function: Any) -> tuple[ast.AST, int]:
    try:
        lines, first_line = inspect.getsourcelines(function)
        return ast.parse(textwrap.dedent("".join(lines))).body[0], first_line
    except (OSError, SyntaxError):  # Typed at a prompt, or shipped without its source.
        return ast.Pass(), 0


def _scope(function: Any) -> dict[str, Any]:
    code = function.__code__
    scope: dict[str, Any] = vars(builtins) | function.__globals__ | captured_by(function)
    return scope | dict.fromkeys(code.co_varnames + code.co_cellvars, _UNKNOWN)


def _calls(node: ast.AST, scope: dict[str, Any]) -> Iterator[ast.Call]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | ast.ClassDef):
        return
    if isinstance(node, ast.Import | ast.ImportFrom):
        scope.update(_imported(node))
    if isinstance(node, ast.Call):
        yield node
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, scope)


def _imported(node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Any]]:
    """What an import in the body binds, as far as modules that are already loaded can tell."""
    for alias in node.names:
        if isinstance(node, ast.ImportFrom):
            source = sys.modules.get(node.module or "")
            yield alias.asname or alias.name, getattr(source, alias.name, _UNKNOWN)
        else:
            module = alias.name if alias.asname else alias.name.partition(".")[0]
            yield alias.asname or module, sys.modules.get(module, _UNKNOWN)


def _advice(call: ast.Call, scope: dict[str, Any]) -> str | None:
    called = _resolve(call.func, scope)
    if called is _UNKNOWN:
        return _IO if getattr(call.func, "attr", None) in _FILE_METHODS else None
    owner, name = getattr(called, "__self__", None), getattr(called, "__qualname__", "")
    if isinstance(owner, Random):
        return _CHANCE
    if isinstance(owner, type) and issubclass(owner, date):
        return _CLOCK if called.__name__ in ("now", "utcnow", "today") else None
    module = getattr(called, "__module__", None) or ""
    return _REFUSED.get(f"{module}.{name}") or _REFUSED.get(module)


def _resolve(node: ast.expr, scope: dict[str, Any]) -> Any:
    if isinstance(node, ast.Name):
        return scope.get(node.id, _UNKNOWN)
    if isinstance(node, ast.Attribute):
        owner = _resolve(node.value, scope)
        # Reading an attribute of any other object could run the user's code.
        if issubclass(type(owner), ModuleType | type | Random):
            return getattr(owner, node.attr, _UNKNOWN)
    return _UNKNOWN
