"""Changing the schema on PostgreSQL, over a plain connection of its own."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg

from semel.errors import DatabaseError, DatabaseUnavailableError
from semel.world.interface import Maintenance
from semel.world.postgres.address import Address
from semel.world.postgres.dialect import SQL

T = TypeVar("T")
SCHEMA_LOCK = 0x73656D656C  # "semel"
# Waiting for ever for a table's lock would hold up everyone who queues behind the request.
_SETTINGS = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL statement_timeout = 0; "
    "SET LOCAL synchronous_commit = on; SET LOCAL jit = off; "
    # The planner cannot tell that a range of keys is short, and would read the table for each page.
    "SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off"
)
_IN_SCHEMA = "= 'semel'::regnamespace"


def maintain(address: Address, timeout: float, work: Callable[[Maintenance], T]) -> T:
    parameters = address.parameters("semel upgrade", timeout)
    parameters["client_encoding"] = "utf8"
    try:
        with psycopg.connect(**parameters, autocommit=True, prepare_threshold=None) as connection:
            return work(_Maintenance(connection))
    except psycopg.Error as error:
        passing = isinstance(error, psycopg.OperationalError)
        problem = f"{address} answered: {' '.join(str(error).split())}"
        raise (DatabaseUnavailableError if passing else DatabaseError)(problem) from None


class _Maintenance:
    dialect = SQL

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    @contextmanager
    def transaction(self, *, writes: bool = True) -> Iterator[None]:
        with self._connection.transaction():
            if writes:
                self.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
                self.execute("SELECT pg_advisory_xact_lock(%s)", [SCHEMA_LOCK])
            else:
                self.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            self.execute(_SETTINGS)
            yield

    def execute(self, sql: str, params: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        cursor = self._connection.execute(sql, params or None)
        return cursor.fetchall() if cursor.description else []

    def tables(self) -> set[str]:
        found = f"SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace {_IN_SCHEMA}"
        return {name for (name,) in self.execute(found)}

    def rename_table(self, old: str, new: str) -> None:
        self.execute(f"ALTER TABLE semel.{old} RENAME TO {new}")
        indexes = "SELECT indexrelid::regclass::text, indisprimary FROM pg_index WHERE indrelid = "
        for index, is_key in self.execute(f"{indexes} 'semel.{new}'::regclass"):
            self.execute(
                f"ALTER INDEX {index} RENAME TO {new}_pkey" if is_key else f"DROP INDEX {index}"
            )

    def drop_functions(self) -> None:
        ours = f"pronamespace {_IN_SCHEMA} AND starts_with(proname, 'commit_')"
        for (name,) in self.execute(f"SELECT oid::regprocedure::text FROM pg_proc WHERE {ours}"):
            self.execute(f"DROP FUNCTION {name}")
