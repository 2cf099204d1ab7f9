"""A stand-in provider whose records are files. It has no idempotency keys: each call counts."""

import os
import secrets
from pathlib import Path
from typing import Self

from tests.support.record import Record

VARIABLE = "SEMEL_TEST_PROVIDER"
_BOOKS = 256  # So that a look-up reads few charges.


class Provider:
    def __init__(self, folder: Path) -> None:
        self._books = [Record(folder / f"charges-{n}") for n in range(_BOOKS)]
        self.shipments = Record(folder / "shipments")
        """Each `[order, run id, receipt, payment]`."""
        self.lookups = Record(folder / "lookups")
        self.env = {VARIABLE: str(folder)}
        self._bytes_seen = self._shipped = 0

    @classmethod
    def of_this_worker(cls) -> Self:
        return cls(Path(os.environ[VARIABLE]))

    def charge(self, order: int) -> str:
        receipt = secrets.token_hex(8)
        self._books[order % _BOOKS].note([order, receipt])
        return receipt

    def find(self, order: int) -> str | None:
        self.lookups.note(order)
        return dict(self._books[order % _BOOKS].entries()).get(order)

    def charges(self) -> list[list]:
        """Each `[order, receipt]`."""
        return [charge for book in self._books for charge in book.entries()]

    def shipped(self) -> int:
        """How many shipments there have been. Cheap enough to poll."""
        if self.shipments.path.exists():
            with self.shipments.path.open("rb") as file:
                file.seek(self._bytes_seen)
                new = file.read()
            self._bytes_seen += len(new)
            self._shipped += new.count(b"\n")
        return self._shipped
