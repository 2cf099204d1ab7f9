"""Time, chance and identity inside a workflow, each the same again on replay."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from semel.api.calls import require_workflow
from semel.api.lazy import must_await
from semel.limits import check_name
from semel.times import SECOND, Until, to_datetime, wait_millis


@dataclass(frozen=True, slots=True)
class CurrentRun:
    """A run's id, its start token if it has one, and its workflow's name."""

    id: str
    token: str | None
    workflow: str


def current_run() -> CurrentRun:
    """The run whose workflow is executing: its `id`, its `token` and its `workflow`."""
    execution = require_workflow("current_run")
    return CurrentRun(execution.run_id, execution.token, execution.program.name)


@must_await
async def sleep(until: Until) -> None:
    """Wait for a duration, or until a moment. Meanwhile the run is released from its worker."""
    loop = require_workflow("sleep").loop
    loop.clock_was_read = True
    millis = wait_millis(until, loop.now, "A sleep")
    loop.is_for_a_moment = isinstance(until, datetime) and millis > 0
    await asyncio.sleep(millis / SECOND)


def now() -> datetime:
    """The database's time, in UTC, when the workflow last woke."""
    loop = require_workflow("now").loop
    loop.clock_was_read = True
    return to_datetime(loop.now)


def uuid() -> UUID:
    """A new random UUID, which is the same again on replay."""
    return UUID(bytes=require_workflow("uuid").secret(), version=4)


def random() -> float:
    """A random number from 0 up to 1, which is the same again on replay."""
    return require_workflow("random").random()


def patched(name: str) -> bool:
    """Whether this run takes the new side of a change: False if it had already passed this point.

    A run always gets the same answer for one `name`.

        if semel.patched("fraud-check"):
            await check_fraud(order)
    """
    return require_workflow("patched").patched(check_name(name, "A patch's name"))
