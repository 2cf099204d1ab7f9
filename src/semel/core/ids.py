"""Run ids sort by age, which keeps indexes compact and lets listings page by id."""

from collections.abc import Callable
from hashlib import blake2b
from random import Random

from semel.times import Millis

_PER_MILLISECOND = 1024


def make_id(moment: Millis, random_hex: str, order: int = 0) -> str:
    return f"{moment * _PER_MILLISECOND + order:014x}{random_hex[:18]}"


def secret(seed: str, first_ref: int, purpose: object) -> bytes:
    return blake2b(f"{first_ref} {purpose}".encode(), key=seed.encode(), digest_size=16).digest()


def child_id(seed: str, first_ref: int, ref: int, started_at: Millis) -> str:
    return make_id(started_at, secret(seed, first_ref, f"child {ref}").hex())


class Ids:
    """Makes ids that rise, and secrets."""

    def __init__(self, now: Callable[[], Millis], random_hex: Callable[[int], str]) -> None:
        self._now = now
        self.random_hex = random_hex
        self._versions = Random(random_hex(8))
        self._moment = 0
        self._order = 0

    def new(self) -> str:
        now = self._now()
        self._order = 0 if now > self._moment else self._order + 1
        self._moment = max(now, self._moment)
        return make_id(self._moment, self.random_hex(9), self._order)

    def first_version(self) -> int:
        """Random, so that a row which is deleted and made again is never taken for the old one."""
        return self._versions.getrandbits(48)
