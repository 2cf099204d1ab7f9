"""Stand-ins for a payment provider and a carrier. Replace them with your own clients.

The payment provider keeps its records in a file of its own, and has no idempotency keys: asked
twice, it charges twice.
"""

import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Literal

CARD_LIMIT = 1_000_000
COUNTRIES = {"CA", "DE", "FR", "GB", "US"}

Kind = Literal["charge", "refund"]


class CardDeclined(Exception):
    """The provider refused, and took no money."""


class Undeliverable(Exception):
    """The carrier does not go there."""


@dataclass(frozen=True)
class Payment:
    id: int
    kind: Kind
    reference: str
    amount: int


def pay(kind: Kind, reference: str, amount: int) -> Payment:
    if amount > CARD_LIMIT:
        raise CardDeclined("The card's limit is too low.")
    insert = "INSERT INTO payments (kind, reference, amount) VALUES (?, ?, ?) RETURNING *"
    return Payment(*_query(insert, kind, reference, amount)[0])


def payments(reference: str) -> list[Payment]:
    return [
        Payment(*row) for row in _query("SELECT * FROM payments WHERE reference = ?", reference)
    ]


def book_shipment(country: str, idempotency_key: str) -> str:
    """A tracking number. The carrier gives the same one for the same key."""
    if country not in COUNTRIES:
        raise Undeliverable(f"The carrier does not deliver to {country}.")
    return f"{country}-{idempotency_key}"


def _query(statement: str, *values: object) -> list[Any]:
    path = os.environ.get("ORDERS_PAYMENTS_FILE", "payments.db")
    with closing(sqlite3.connect(path, timeout=30)) as records, records:
        records.execute(
            "CREATE TABLE IF NOT EXISTS payments (id INTEGER PRIMARY KEY, kind, reference, amount)"
        )
        return records.execute(statement, values).fetchall()
