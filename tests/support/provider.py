"""A stand-in payment provider, whose own records say what really happened.

Its records are files beside the `record` fixture's, so every process of a test shares them. An
order carries a script: the actions with which the provider meets its first request, its second,
and so on. Requests past the script's end are accepted.

    accept       make a charge              drop      raise ConnectionError
    accept-late  one that shows after LAG   error     raise as for a 500
    dedupe       one unless the key has it  decline   raise a final NotApplied
    wait         block until `release`      busy      raise NotApplied, to be tried again
    die          SIGKILL this process

So "accept drop" is a lost response, and "drop" a lost request.
"""

import hashlib
import os
import secrets
import signal
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import semel
from tests.support.record import VARIABLE, Record
from tests.support.waiting import eventually

LAG = 0.3
"""Seconds for which a late charge stays hidden from look-ups."""

_LONGEST_WAIT = 60


@dataclass(frozen=True)
class Order:
    id: str = "1"
    amount: int = 100
    script: tuple[str, ...] = ()
    lookups: tuple[str, ...] = ()
    """The script for look-ups, which may `wait` or `drop`."""

    @property
    def key(self) -> str:
        return f"charge:{self.id}"


@dataclass(frozen=True)
class Receipt:
    id: str
    amount: int


def scripted(*script: str, lookups: tuple[str, ...] = ()) -> Order:
    return Order(script=script, lookups=lookups)


def charge(key: str, order: Order) -> Receipt:
    receipt = None
    for action in _arrive(key, "request", order.script, "accept"):
        if action == "dedupe" and (earlier := charges(key)):
            receipt = earlier[0]
        elif action in ("accept", "accept-late", "dedupe"):
            receipt = Receipt(f"ch_{secrets.token_hex(8)}", order.amount)
            shows_at = time.time() + (LAG if action == "accept-late" else 0)
            _note(key, "charge", receipt=vars(receipt), shows_at=shows_at)
        else:
            _misbehave(key, action)
    assert receipt is not None
    return receipt


def find(key: str, order: Order) -> Receipt | None:
    """What the provider shows for the key as the look-up arrives."""
    shown = [entry for entry in _entries(key, "charge") if entry["shows_at"] <= time.time()]
    for action in _arrive(key, "lookup", order.lookups, ""):
        _misbehave(key, action)
    return Receipt(**shown[0]["receipt"]) if shown else None


def release(key: str) -> None:
    """End every `wait` for this key, now and later."""
    _note(key, "release")


def charges(key: str) -> list[Receipt]:
    return [Receipt(**entry["receipt"]) for entry in _entries(key, "charge")]


def requests(key: str) -> int:
    return len(_entries(key, "request"))


def lookups(key: str) -> int:
    return len(_entries(key, "lookup"))


def moments(key: str, kind: str) -> list[float]:
    """When each "request" or "lookup" for the key arrived."""
    return [entry["at"] for entry in _entries(key, kind)]


async def waiting(key: str) -> None:
    """Return once a request or a look-up for the key has reached a `wait`."""
    await eventually(lambda: _entries(key, "wait"))


def statement() -> Iterator[tuple[str, Receipt]]:
    """Every charge that was ever made, with its key."""
    for path in _folder().iterdir():
        for entry in Record(path).entries():
            if entry["kind"] == "charge":
                yield entry["key"], Receipt(**entry["receipt"])


def _arrive(key: str, kind: str, script: tuple[str, ...], otherwise: str) -> list[str]:
    earlier = len(_entries(key, kind))
    _note(key, kind)
    return (script[earlier] if earlier < len(script) else otherwise).split()


def _misbehave(key: str, action: str) -> None:
    match action:
        case "wait":
            _note(key, "wait")
            gives_up_at = time.monotonic() + _LONGEST_WAIT
            while not _entries(key, "release") and time.monotonic() < gives_up_at:
                time.sleep(0.005)
        case "die":
            os.kill(os.getpid(), signal.SIGKILL)
        case "drop":
            raise ConnectionError("The connection was reset.")
        case "error":
            raise RuntimeError("500 Internal Server Error")
        case "decline":
            raise semel.NotApplied("card declined")
        case "busy":
            raise semel.NotApplied("too many requests", retry_after="20ms")
        case _:
            raise ValueError(f"The provider has no action {action!r}.")


def _folder() -> Path:
    folder = Path(os.environ[VARIABLE]).with_name("provider")
    folder.mkdir(exist_ok=True)
    return folder


def _record_of(key: str) -> Record:
    return Record(_folder() / hashlib.sha256(key.encode()).hexdigest())


def _note(key: str, kind: str, **facts: Any) -> None:
    _record_of(key).note({"key": key, "kind": kind, "at": time.time(), **facts})


def _entries(key: str, kind: str) -> list[Any]:
    return [entry for entry in _record_of(key).entries() if entry["kind"] == kind]
