"""A stand-in for the shop's orders and its payment provider. Replace it with your own clients.

The provider keeps its records in a file of its own. Asked twice, it refunds twice.
"""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Order:
    id: str
    customer: str
    item: str
    cents: int


ORDERS = [
    Order("1001", "ada", "a kettle", 3_900),
    Order("1002", "ada", "an espresso machine", 64_900),
    Order("1003", "grace", "a teapot", 2_400),
]


def orders_of(customer: str) -> list[Order]:
    return [order for order in ORDERS if order.customer == customer]


def pay_back(order: Order) -> None:
    with _records().open("a") as records:
        records.write(f"{order.id}\n")


def refunded_orders() -> list[str]:
    return _records().read_text().split() if _records().exists() else []


def _records() -> Path:
    return Path(os.environ.get("SUPPORT_REFUNDS_FILE", "refunds.txt"))
