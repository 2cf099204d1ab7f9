"""Importing the user's code from a MODULE argument: a dotted name, or a file's path."""

import sys
import traceback
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType

from semel.errors import UsageError


def load(given: str) -> ModuleType:
    """Import as `python -m` would, from the current folder first."""
    _search(Path.cwd())
    if not given.endswith(".py") and "/" not in given:
        return _import(given)
    path = Path(given).expanduser().absolute()
    if not path.exists():
        raise UsageError(f"There is no file {given!r}.")
    if path.suffix != ".py" and not (path / "__init__.py").exists():
        raise UsageError(f"{given!r} is neither a .py file nor a package with an __init__.py.")
    root = next(folder for folder in path.parents if not (folder / "__init__.py").exists())
    _search(root)
    name = ".".join(path.relative_to(root).with_suffix("").parts)
    module = _import(name)
    if not Path(module.__file__ or "").resolve().is_relative_to(path.resolve()):
        raise UsageError(
            f"{given!r} would be the module {name!r}, and that name is taken. Rename it."
        )
    return module


def _search(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _import(name: str) -> ModuleType:
    if not all(name.split(".")):
        raise _missing(name)
    try:
        with redirect_stdout(sys.stderr):  # What a module prints must not spoil `--json`.
            return import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise _missing(name) from None
        raise UsageError(f"Importing {name} failed.\n{_trace(error)}") from None


def _missing(name: str) -> UsageError:
    return UsageError(
        f"There is no module {name!r} in this folder or environment. "
        "Give a name such as shop.workflows, or a path such as shop/workflows.py."
    )


def _trace(error: Exception) -> str:
    """The traceback, less the frames of the import itself."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack[1:] if "importlib" not in frame.filename]
    return "".join(report.format()).rstrip()
