"""Runs semel's statements on the caller's own connection, inside the caller's transaction."""

import asyncio
import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Any

import psycopg
from psycopg.rows import tuple_row

from semel.errors import UsageError
from semel.world.postgres.connection import Columns, numbered


class ExternalTransaction:
    """A caller's connection. Make it in the caller's thread, as Django keeps one for each."""

    def __init__(self, given: Any) -> None:
        if hasattr(given, "ensure_connection"):  # Django
            _require_postgres(given.vendor)
            given.ensure_connection()
            given = given.connection
        elif hasattr(given, "add_all") and not inspect.iscoroutinefunction(given.connection):
            given = _connection_of(given)  # SQLAlchemy's Session
        # The last is what psycopg's connections have, in versions 2 and 3 alike.
        if not any(hasattr(given, mark) for mark in ("exec_driver_sql", "add_all", "tpc_begin")):
            raise UsageError(
                "transaction= takes a psycopg connection, a SQLAlchemy session or connection, "
                f"or django.db.connection; got {type(given).__name__}."
            )
        self._given = given

    async def fetch(self, sql: str, params: Sequence[Any]) -> Columns:
        given, values = self._given, tuple(params)
        if hasattr(given, "add_all"):
            given = await _connection_of(given)
        if hasattr(given, "exec_driver_sql"):
            _require_postgres(given.dialect.name)
            if given.dialect.paramstyle == "numeric_dollar":
                sql = numbered(sql).decode()
            row = (await call(given.exec_driver_sql, sql, values)).one()
        else:
            modern = isinstance(given, psycopg.BaseConnection)
            cursor = given.cursor(row_factory=tuple_row) if modern else given.cursor()
            if isinstance(cursor, psycopg.RawCursor | psycopg.AsyncRawCursor):
                sql = numbered(sql).decode()
            elif not modern:  # psycopg2's may give dicts, in which like-named columns collapse.
                cursor = given.cursor(cursor_factory=sys.modules["psycopg2.extensions"].cursor)
            await call(cursor.execute, sql, values)
            row = await call(cursor.fetchone)
        return [_as_text(value) for value in row]


def _connection_of(session: Any) -> Any:
    """One that has `binds=` and no `bind=` must be told which."""
    inner = getattr(session, "sync_session", session)
    engines = set(getattr(inner, "binds", {}).values()) if inner.bind is None else set()
    if len(engines) > 1:
        raise UsageError(
            "This session is bound to several databases. Pass "
            'session.connection(bind_arguments={"bind": engine}) for the one that semel is in.'
        )
    return session.connection(bind_arguments={"bind": engines.pop()} if engines else None)


async def call(method: Callable[..., Any], *args: Any) -> Any:
    """Call a method of a connection that may be sync or async."""
    if inspect.iscoroutinefunction(method):
        return await method(*args)
    return await asyncio.to_thread(method, *args)


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "t" if value else "f"
    if isinstance(value, bytes):  # As under the client encoding SQL_ASCII.
        return value.decode()
    return "" if value is None else str(value)


def _require_postgres(vendor: str) -> None:
    if vendor != "postgresql":
        raise UsageError(f"transaction= needs a connection to semel's PostgreSQL, not to {vendor}.")
