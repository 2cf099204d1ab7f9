"""Where an application begins."""

import os
from collections.abc import Iterable

from semel.api.catalog import Catalog, Servable
from semel.client.client import Client
from semel.errors import InvalidValueError
from semel.limits import check_count, check_size
from semel.times import Duration, to_millis
from semel.worker.host import Host
from semel.worker.worker import Settings
from semel.world.urls import world_at

_SHORTEST_LEASE = 100
_LEAST_MEMORY = 2**20


def connect(
    url: str | os.PathLike[str] | None = None,
    *,
    serve: Iterable[Servable] | Servable = (),
    lease: Duration = "10s",
    grace: Duration = "25s",
    max_runs: int = 1000,
    threads: int = 64,
    memory: int | str = "256 MiB",
    connections: int = 16,
    create: bool = True,
) -> Client:
    """Open a database, and with `serve` also run workflows in this process.

        async with semel.connect("orders.db", serve=[process_order]) as client:
            label = await client.call(process_order(order), token=f"order:{order.id}")

    Args:
        url: A path, `sqlite:///…` or `postgresql://…`. The default is `$SEMEL_DATABASE_URL`,
            and then `semel.db`.
        serve: Workflows, entities, schedules, effects to call alone, or whole modules.
        lease: How long this worker may be silent before others take over. Too long delays
            recovery from a crash; too short lets a hiccup repeat steps and put effects in doubt.
        grace: How long closing waits for steps and effects that are under way.
        max_runs: How many runs this worker executes at once. Waiting runs do not count.
        threads: How many plain `def` steps and effects run at once.
        memory: About how much this worker spends on the values of its runs, in bytes or as text.
            Runs with large values wait in the database until there is room.
        connections: The most connections that this client holds to PostgreSQL; at least 5.
        create: Whether to create the database's file and tables if they are missing.
    """
    settings = Settings(
        to_millis(lease, "lease"),
        to_millis(grace, "grace"),
        check_count(max_runs, "max_runs"),
        check_count(threads, "threads"),
        check_size(memory, "memory", least=_LEAST_MEMORY),
    )
    if settings.lease < _SHORTEST_LEASE:
        raise InvalidValueError(f"lease must be at least {_SHORTEST_LEASE}ms; got {lease!r}.")
    check_count(connections, "connections", least=5)
    world = world_at(url, create=create, connections=connections)
    return Client(world, Catalog(serve), settings, Host())
