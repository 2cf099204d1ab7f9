"""An empty database of either kind, with the settings that it would have in production."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.postgres import Postgres

WORLDS = ("sqlite", "postgres")


@contextmanager
def database(world: str) -> Iterator[str]:
    if world == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/semel.db"
    else:
        with Postgres() as server:
            yield server.create_database()
