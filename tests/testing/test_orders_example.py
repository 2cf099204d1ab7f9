"""The orders example, tested as its own authors would."""

from datetime import timedelta
from itertools import count

import pytest

import semel.testing
from examples.orders import providers, workflows
from examples.orders.workflows import Order, Outcome, order_token, process_order


@pytest.mark.semel(serve=workflows)
async def test_an_order_that_nobody_approves_expires_after_a_day(semel_client):
    placed_at = semel_client.now()
    outcome = await semel_client.call(process_order(Order("1", 90_000)), token=order_token("1"))
    assert outcome == Outcome("expired")
    assert (semel_client.now() - placed_at) // timedelta(hours=1) == 24


async def test_an_undeliverable_order_is_refunded_once_wherever_the_worker_crashes(
    tmp_path, monkeypatch
):
    trials = count()

    async def scenario(client):
        monkeypatch.setenv("ORDERS_PAYMENTS_FILE", str(tmp_path / f"{next(trials)}.db"))
        order = Order("1", 1_000, "AQ")
        assert await client.call(process_order(order), token="order:1") == Outcome("refunded")
        assert len(providers.payments("charge:1")) == len(providers.payments("undo:charge:1")) == 1

    points = await semel.testing.crash_at_every_point(scenario, serve=workflows)
    assert "after effect refund #1" in points
