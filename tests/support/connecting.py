"""Short ways to get a client, a result, or a run that waits."""

from collections.abc import Coroutine, Iterable
from typing import Any

import semel
from semel.api.catalog import Catalog
from semel.times import Duration, to_millis
from semel.worker.host import Host
from semel.worker.worker import Settings
from semel.world.interface import World
from semel.world.urls import world_at
from tests.support.waiting import eventually


def client_on(
    world: World, serve: Iterable[Any] = (), *, lease: Duration = "10s", grace: Duration = "25s"
) -> semel.Client:
    """A client on a World whose methods the test has replaced."""
    settings = Settings(to_millis(lease), to_millis(grace), 1000, 64)
    return semel.Client(world, Catalog(serve), settings, Host())


def connect_later(url: str, by: Duration, serve: Iterable[Any] = ()) -> semel.Client:
    """A client for which the database's clock has moved on."""

    def moved_on(world: World) -> World:
        now, clone = world.now, world.clone
        world.now = lambda: now() + to_millis(by)
        world.clone = lambda timeout: moved_on(clone(timeout))
        return world

    return client_on(moved_on(world_at(url)), serve, grace="1s")


async def result_of(url: str, call: Coroutine[Any, Any, Any], *also_serve: Any) -> Any:
    """Serve the call's workflow for as long as it takes to run it."""
    async with semel.connect(url, serve=[call.definition, *also_serve]) as client:
        return await client.call(call, timeout="60s")


async def waits_on(run: semel.Run[Any], what: str) -> semel.RunInfo:
    """Wait until the run is parked or queued on something whose description holds `what`."""

    async def parked() -> semel.RunInfo | None:
        info = await run.info()
        assert info.error is None and info.ended_at is None, info
        at_rest = info.status in ("waiting", "pending")
        return info if at_rest and what in (info.waiting_on or "") else None

    return await eventually(parked)


async def parked_run(url: str, call: Coroutine[Any, Any, Any], what: str, **options: Any) -> str:
    """The id of a run that waits on `what`, and whose worker has since closed."""
    async with semel.connect(url, serve=[call.definition]) as client:
        run = await client.start(call, **options)
        await waits_on(run, what)
        return run.id


async def resumed(url: str, workflow: Any, run_id: str, event: str, payload: Any = None) -> Any:
    """Send an event to a run, and give the result that a new worker reaches by replaying it."""
    async with semel.connect(url, serve=[workflow]) as client:
        run = client.run(run_id)
        await run.send(event, payload)
        return await run.result("30s")
