"""Chooses the World that a path or URL names."""

import os
import re
from pathlib import Path

from semel.errors import DatabaseError
from semel.world.interface import World
from semel.world.sqlite.world import SqliteWorld

_FORMS = "Give a file's path, sqlite:///path or postgresql://user:password@host/database."
_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9]*)(?:\+\w+)?://")
# A URL or a connection string gone wrong must not become a file, least of all one so named.
_MISTYPED = re.compile(r"^[\"']|^[\w+]{2,}:|://|:[^/]*@|^postgres(ql)?//|\b(host|dbname|password)=")


def world_at(
    url: str | os.PathLike[str] | None, *, create: bool = True, connections: int = 16
) -> World:
    """An unopened World. Errors never repeat the URL, which may hold a password."""
    if url is None:
        url = os.environ.get("SEMEL_DATABASE_URL") or "semel.db"
    if isinstance(url, os.PathLike):
        return _sqlite(os.fspath(url), create)
    if not isinstance(url, str):
        raise DatabaseError(f"The database cannot be named by {type(url).__name__}. {_FORMS}")
    url = url.strip()
    match = _SCHEME.match(url)
    if match is None:
        if _MISTYPED.search(url) and url != ":memory:":
            raise DatabaseError(f"The database's name looks like a mistyped URL. {_FORMS}")
        return _sqlite(url, create)
    scheme, rest = match[1].lower(), url[match.end() :]
    if scheme in ("postgres", "postgresql", "postgis"):
        return _postgres(f"postgresql://{rest}", create, connections)
    if scheme != "sqlite":
        raise DatabaseError(f"semel has no database of the kind {scheme!r}. {_FORMS}")
    if not rest.startswith("/") or "?" in rest:
        raise DatabaseError(
            "Write sqlite:///relative.db or sqlite:////absolute.db, with no options."
        )
    return _sqlite(rest[1:], create)


def _sqlite(path: str, create: bool) -> World:
    if path in ("", ":memory:") or "\0" in path:
        raise DatabaseError(f"semel needs a file, so that runs outlive the process. {_FORMS}")
    return SqliteWorld(Path(path).expanduser().resolve(), create=create)


def _postgres(url: str, create: bool, connections: int) -> World:
    try:
        from semel.world.postgres.address import Address
        from semel.world.postgres.world import PostgresWorld
    except ImportError as error:
        raise DatabaseError(
            f"PostgreSQL needs semel's `postgres` extra, which installs psycopg ({error})."
        ) from None
    # A pooler in transaction mode passes no notifications on, so listening may need a direct line.
    direct = os.environ.get("SEMEL_LISTEN_URL")
    listen_at = Address(direct) if direct else None
    return PostgresWorld(Address(url), create=create, connections=connections, listen_at=listen_at)
