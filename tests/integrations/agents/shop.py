"""The tools that both frameworks' agents have. They note their work in the test's `record`."""

import asyncio
import os
import threading

from openai import AsyncOpenAI

import semel
from tests.support.record import VARIABLE, Record, note

open_clients = []


def client_of(url):
    open_clients.append(client := AsyncOpenAI(base_url=url, api_key="none", max_retries=0))
    return client


def look_up(order: str) -> dict[str, int]:
    """Find an order."""
    note(["look_up", order])
    assert threading.current_thread() is not threading.main_thread()
    if os.environ.get("HANG_IN") == "look_up":
        threading.Event().wait()
    return {"paid": 40}


@semel.effect(key=lambda order, cents: f"refund:{order}")
async def refund(order: str, cents: int) -> str:
    """Pay money back."""
    if cents > 100:
        raise semel.NotApplied("That is more than was paid.")
    note(["refund", order])
    if os.environ.get("HANG_IN") == "refund":
        await asyncio.Future()
    return f"refunded {cents}"


@refund.reconciler(settle=0)
def find_refund(order: str, cents: int) -> semel.Applied[str] | semel.Absent:
    made = Record(os.environ[VARIABLE]).count(["refund", order])
    return semel.Applied(f"refunded {cents}") if made else semel.Absent()
