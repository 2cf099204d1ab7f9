"""How often a call is tried, and how many may run."""

from collections.abc import Callable
from typing import Any, NamedTuple

from semel.errors import InvalidValueError, UsageError
from semel.limits import check_count, check_name
from semel.times import Duration, Millis, to_millis

# One member for each arity lets type checkers infer the parameters of a lambda.
Key = (
    Callable[[Any], str | int]
    | Callable[[Any, Any], str | int]
    | Callable[[Any, Any, Any], str | int]
    | Callable[[Any, Any, Any, Any], str | int]
    | Callable[[Any, Any, Any, Any, Any], str | int]
    | Callable[[Any, Any, Any, Any, Any, Any], str | int]
    | Callable[[], str | int]
)
"""Makes a key from the arguments of a call."""

_TO_SHARE = " To share one between functions, use name=."


class Retry:
    """At most `attempts` attempts, `delay` apart at first, then `factor` times longer each.

    No wait is longer than `max_delay`. This tries for about a day:

        @semel.step(retry=semel.Retry(attempts=30, delay="1m", max_delay="1h"))
    """

    def __init__(
        self,
        attempts: int = 5,
        delay: Duration = "1s",
        factor: float = 2,
        max_delay: Duration = "5m",
    ) -> None:
        self.attempts = check_count(attempts, "Retry's attempts")
        self._delay = to_millis(delay, "Retry's delay")
        self._max_delay = to_millis(max_delay, "Retry's max_delay")
        if not isinstance(factor, int | float) or not factor >= 1:
            raise InvalidValueError(f"Retry's factor must be at least 1; got {factor!r}.")
        self._factor = float(factor)

    def backoff(self, failures: int) -> Millis:
        """How long to wait after this many failures."""
        try:
            return round(min(self._delay * self._factor ** (failures - 1), self._max_delay))
        except OverflowError:
            return self._max_delay if self._delay else 0


class Limit:
    """At most `n` at a time across all workers, for each value of `key`.

    Functions whose limits have the same `name` share the slots.

        @semel.workflow(concurrency=semel.Limit(2, key=lambda order: order.tenant))
    """

    def __init__(self, n: int, key: Key | None = None, *, name: str | None = None) -> None:
        self.n = check_count(n, "A Limit's n")
        self.key = check_key(key, "A Limit's key", _TO_SHARE)
        self.name = None if name is None else check_name(name, "A Limit's name")


class Rate:
    """At most `n` starts in any period of length `per` across all workers, for each `key`.

    Functions whose rates have the same `name` share the allowance.

        @semel.step(rate=semel.Rate(100, per="1m", name="mail provider"))
    """

    def __init__(
        self, n: int, per: Duration = "1s", key: Key | None = None, *, name: str | None = None
    ) -> None:
        self.n = check_count(n, "A Rate's n")
        self.per = to_millis(per, "A Rate's per")
        self.key = check_key(key, "A Rate's key", _TO_SHARE)
        self.name = None if name is None else check_name(name, "A Rate's name")
        if not self.per:
            raise InvalidValueError("A Rate's per must be longer than zero.")


def check_key(key: Key | None, what: str, advice: str = "") -> Key | None:
    if key is not None and not callable(key):
        raise UsageError(
            f"{what} must be a function of the call's arguments, such as lambda order: "
            f"order.id; got {key!r:.80}.{advice}"
        )
    return key


def route_of(workflow: str, version: int) -> str:
    """The name under which runs queue, and workers say what they serve. Nothing takes it apart."""
    return workflow if version == 1 else f"{workflow} version {version}"


class EntityId(NamedTuple):
    kind: str
    key: str

    def __str__(self) -> str:
        return f"{self.kind}/{self.key}"


class FlowControl(NamedTuple):
    """What one call must pass before it begins: its policies with their keys filled in."""

    limit: str | None = None
    slots: int = 0
    rate: str | None = None
    starts: int = 0
    per: Millis = 0
    entity: EntityId | None = None
    """An entity is a limit of one, whose state comes with the slot."""

    @classmethod
    def of_entity(cls, entity: EntityId) -> "FlowControl":
        return cls(f"entity:{entity}", 1, entity=entity)
