"""What a test has arranged for steps and effects: stand-ins, lost responses and crashes."""

import inspect
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from semel.api.calls import Definition
from semel.api.effects import Effect
from semel.api.steps import Step
from semel.errors import FatalError, UsageError
from semel.limits import check_count, check_name

Target = Step[..., Any] | Effect[..., Any] | str
"""A step or an effect, or its name."""
Fault = Literal["crash_before", "crash_after", "lose_response"]


@dataclass(slots=True)
class _Arranged:
    fault: Fault
    target: Target
    left: int


class Faults:
    """Outlives each worker. Plain `def` steps consult it from their threads."""

    def __init__(self) -> None:
        self.points: list[str] = []
        """Each moment so far after which a crash would leave something different behind."""
        self.crash_point: str | None = None
        self._stand_ins: list[tuple[Target, Callable[..., Any]]] = []
        self._called: set[str] = set()
        self._arranged: list[_Arranged] = []
        self._passed: Counter[str] = Counter()
        self._lock = threading.Lock()

    def replace(self, target: Target, function: Callable[..., Any]) -> None:
        if not callable(function) or isinstance(function, Definition):
            raise UsageError(
                f"replace takes a plain function, such as `lambda order: receipt`; "
                f"got {function!r:.80}."
            )
        self._stand_ins.insert(0, (_checked(target, "replace"), function))

    def stand_in(self, definition: Definition) -> tuple[Callable[..., Any], bool] | None:
        """What to run in place of the definition's function, and whether that is `async`."""
        self._called.add(definition.name)
        for target, function in self._stand_ins:
            if _is(target, definition):
                return _by_position(function, definition), inspect.iscoroutinefunction(function)
        if isinstance(definition, Step) and definition.transactional:
            return _needs_postgres, True
        return None

    def arrange(self, fault: Fault, target: Target, times: int) -> None:
        arranged = _Arranged(fault, _checked(target, fault), check_count(times, "times"))
        self._arranged.append(arranged)

    def strikes(self, fault: Fault, definition: Definition) -> bool:
        with self._lock:
            for each in self._arranged:
                if each.left and each.fault == fault and _is(each.target, definition):
                    each.left -= 1
                    return True
        return False

    def crashes_after(self, what: str) -> bool:
        """Pass a point, and say whether it is the one at which to crash."""
        with self._lock:
            self._passed[what] += 1
            self.points.append(point := f"after {what} #{self._passed[what]}")
        return point == self.crash_point

    def check_all_struck(self) -> None:
        """A test whose fault never happened has not shown what it claims to."""
        if missed := [f"{e.fault}({_name(e.target)})" for e in self._arranged if e.left]:
            raise AssertionError(
                f"The test arranged {', '.join(missed)}, but no run made that call often enough. "
                "Arrange a fault before starting the run, and await the run's result."
            )

    def check_names_matched(self) -> None:
        """A misspelt name would leave the real step running under a test that passes."""
        for target, _ in self._stand_ins:
            if isinstance(target, str) and target not in self._called:
                raise AssertionError(
                    f"The test replaced {target!r}, but nothing of that name was called. "
                    f"These were: {', '.join(sorted(self._called)) or 'none'}. "
                    "If it need not be called, pass the step itself and not its name."
                )


def _checked(target: Target, method: str) -> Target:
    if isinstance(target, str):
        return check_name(target, "A step's name")
    if not isinstance(target, Step | Effect):
        raise UsageError(f"{method} takes a step, an effect or its name; got {target!r:.80}.")
    return target


def _is(target: Target, definition: Definition) -> bool:
    return target is definition or target == definition.name


def _name(target: Target) -> str:
    return target if isinstance(target, str) else target.name


def _by_position(stand_in: Callable[..., Any], definition: Definition) -> Callable[..., Any]:
    """A stand-in need not name its parameters as the step does."""
    signature = definition.signature
    skipped = definition.is_method  # A stand-in is a plain function, and gets no `self`.
    return lambda *args, **kwargs: signature.apply_in_order(
        stand_in, signature.bind(args[skipped:], kwargs)
    )


async def _needs_postgres(*args: Any, **kwargs: Any) -> None:
    raise FatalError(
        "A transactional step needs PostgreSQL, and the test kit is on SQLite. "
        "Give it a stand-in with client.replace(step, function)."
    )
