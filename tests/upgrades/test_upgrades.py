"""Every stored database opens, and every run in it can be finished."""

from decimal import Decimal

import pytest

import semel
from semel.core.rows import FORMAT
from tests.upgrades.databases import restore, upgrade
from tests.upgrades.workflows import SERVED, Till, order, outside, process_order


@pytest.fixture(params=range(1, FORMAT + 1), ids="format {}".format)
def stored_url(request, url):
    """If the newest format's file is missing, run `python -m tests.upgrades`."""
    restore(url, request.param)
    return url


async def test_a_stored_database_shows_a_run_in_every_status_and_an_effect_in_every_state(
    stored_url,
):
    await upgrade(stored_url)
    async with semel.connect(stored_url, create=False) as client:
        runs = await client.runs()
        assert {run.status for run in runs} == set(semel.Status)
        assert {effect.state for effect in await client.effects()} == set(semel.EffectState)
        for run in runs:
            assert (await client.run(run.id).history())[0].action == "started"
        assert [checked async for checked in client.check(SERVED) if checked.problem] == []


async def test_every_stored_run_finishes_and_nothing_recorded_is_done_again(stored_url):
    outside.calls.clear()
    async with semel.connect(stored_url, serve=SERVED) as client:
        infos = await client.runs(workflow=process_order)
        runs = {info.token: client.run(info.id, process_order) for info in infos}
        assert (
            await client.start(process_order(order("waiting")), token="waiting", send=1)
        ).duplicate
        assert (await client.resume_hook("waiting", 2, dedupe_key="first")).duplicate
        await client.resume_hook("paused", 1)
        await runs["paused"].resume()
        await runs["failed"].retry()
        await runs["declined"].retry()
        await client.decide("manager", version=1, approved=True, by="ada")
        doubt = await client.effect("charge:needs_reconciliation")
        found = semel.Applied("receipt")
        await client.resolve(doubt.key, found, revision=doubt.revision, by="ada", reason="seen")
        await client.resume_hook("packer", "packed")
        await runs["parent"].result(30)
        await client.resume_hook("packer", "packed", hold="1m")

        with pytest.raises(semel.RunCancelledError):
            await runs.pop("cancelled").result(30)
        for name, run in runs.items():
            assert await run.result(30) == f"shipped {name} for 12.50"
        assert (await client.state(Till, "shop")).total == Decimal("12.50") * len(runs)
        assert [chunk.value async for chunk in runs["completed"].stream("progress")] == ["reserved"]
        assert [unread.payload for unread in await runs["waiting"].unread()] == [
            "set aside, as it is no int"
        ]
    charges = [f"charge {name}" for name in ("pending", "declined", "unknown")]
    shipments = [f"ship {name}" for name in runs if name != "completed"]
    assert sorted(outside.calls) == sorted(["reserve pending", *charges, *shipments])
