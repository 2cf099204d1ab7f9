"""Filling semel's tables with copies of a real run."""

import sqlite3
from contextlib import closing

import psycopg

_OWNERS = {"runs": "id", "turns": "run_id", "tokens": "run_id"}
_SCATTER = 2_654_435_761
"""Odd, so that multiplying by it permutes the 32-bit numbers."""


def token_of_copy(number: int) -> str:
    """Tokens are scattered over their index, as random ones are."""
    return f"{number * _SCATTER % 2**32:08x}{0:024}"


def copy_run(url: str, run_id: str, copies: int) -> None:
    """Add copies numbered from 1, with ids just older than the run's. Nothing may be connected."""
    postgres = url.startswith("postgresql://")

    def in_hex(number: str, digits: int) -> str:
        if postgres:
            return f"lpad(to_hex({number}), {digits}, '0')"
        return f"printf('%0{digits}x', {number})"

    oldest = int(run_id[:14], 16) - copies - 1
    fresh_id = f"{in_hex(f'{oldest} + copies.n', 14)} || '{run_id[14:]}'"
    fresh_token = f"{in_hex(f'copies.n * {_SCATTER} % {2**32}', 8)} || '{0:024}'"
    numbers = f"SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}"
    connection = psycopg.connect(url, autocommit=True) if postgres else sqlite3.connect(url)
    with closing(connection) as database:
        if not postgres:
            database.execute("PRAGMA cache_size = -500000")
        for table, owner in _OWNERS.items():
            name = f"semel.{table}" if postgres else f"semel_{table}"
            changed = {owner: fresh_id, "token": fresh_token}
            described = database.execute(f"SELECT * FROM {name} LIMIT 0").description
            columns = (changed.get(column[0], f"original.{column[0]}") for column in described)
            database.execute(
                f"WITH RECURSIVE copies (n) AS ({numbers}), "
                f"original AS MATERIALIZED (SELECT * FROM {name} WHERE {owner} = '{run_id}') "
                f"INSERT INTO {name} SELECT {', '.join(columns)} FROM copies CROSS JOIN original"
            )
        database.commit()
        if postgres:  # A store that had grown so by use would have had both.
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")
