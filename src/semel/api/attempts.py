"""What the body of a step or an effect can learn and do: its identity, and streams."""

from collections.abc import Awaitable
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Protocol

from semel.core.matching import Site
from semel.errors import UsageError
from semel.limits import check_name
from semel.values.payloads import encode_payload
from semel.values.value import Value


@dataclass(frozen=True, slots=True)
class CurrentStep:
    """Which call is executing, and which attempt of it, counted from 1."""

    id: str
    """The same on every attempt and unique across runs: fit to be an idempotency key."""
    attempt: int
    run_id: str


@dataclass(frozen=True, slots=True)
class CurrentEffect:
    """Which effect is being sent or looked up, and how many sends it has had."""

    key: str
    """Its key in the ledger. It never changes, so give it to the provider as the reference."""
    attempt: int
    idempotency_key: str
    """Equal to `key` at first. It changes once the attempts under it are known to have failed."""


class Attempt(Protocol):
    """The worker's side of the running attempt."""

    connection: Any
    unawaited: list[tuple[str, Site]] | None
    """In a plain `def`: the name and the place of each call that it has made and not used."""

    def step(self) -> CurrentStep: ...

    def effect(self) -> CurrentEffect | None: ...

    def write(self, stream: str, chunk: Value) -> Awaitable[None]: ...

    def track(self, job: "Future[Any]") -> None:
        """Its code has handed this to an executor."""


CURRENT: ContextVar[Attempt] = ContextVar("semel_attempt")


def _attempt(feature: str) -> Attempt:
    if (attempt := CURRENT.get(None)) is None:
        raise UsageError(
            f"semel.{feature} works only in a step or an effect that a run called. Move it into "
            "one; to test that, await it in a workflow under semel.testing.connect."
        )
    return attempt


def current_step() -> CurrentStep:
    """The step or effect that is executing: its `id`, its `attempt` and its `run_id`."""
    return _attempt("current_step").step()


def current_effect() -> CurrentEffect:
    """The effect that is executing or being reconciled: its `key` and its `attempt`."""
    if (effect := _attempt("current_effect").effect()) is None:
        raise UsageError(
            "semel.current_effect works only in an effect or its reconciler. "
            "A step's idempotency key is semel.current_step().id."
        )
    return effect


def current_transaction() -> Any:
    """A transactional step's psycopg connection: async in an `async def`, sync in a `def`."""
    if (connection := _attempt("current_transaction").connection) is None:
        raise UsageError("semel.current_transaction needs @semel.step(transactional=True).")
    return connection


class StreamWriter:
    """Writes to one of the run's streams. Get one from `stream`."""

    def __init__(self, attempt: Attempt, name: str) -> None:
        self._attempt, self._name = attempt, name

    def write(self, chunk: object) -> Awaitable[None]:
        """Append a chunk. It is stored before the step's result; await this to wait for that."""
        return self._attempt.write(self._name, encode_payload(chunk, "The chunk"))


def stream(name: str = "default") -> StreamWriter:
    """One of the run's streams, which clients read with `Run.stream(name)`.

    A step or an effect writes to it:

        semel.stream("answer").write(text)
    """
    return StreamWriter(_attempt("stream"), check_name(name, "A stream's name"))
