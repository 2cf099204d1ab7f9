"""Replay is done in slices, between which it can be given up."""

import asyncio

from semel.worker.loading import as_callback


async def test_a_slice_that_nobody_waits_for_any_more_is_not_run():
    ran = []
    replaying = asyncio.create_task(as_callback(ran.append, "slice"))
    await asyncio.sleep(0)
    replaying.cancel()
    await asyncio.wait([replaying])
    assert replaying.cancelled() and ran == []
