"""A synchronous standby of a throwaway PostgreSQL, to fail over to."""

import time

import psycopg

from tests.support.postgres import Postgres


class Standby(Postgres):
    """`with Standby(primary) as standby:`, after which the primary's commits wait for it."""

    def __init__(self, primary: Postgres) -> None:
        super().__init__(primary.settings)
        self._primary, self._password = primary, primary._password

    def promote(self) -> None:
        self._run("pg_ctl", "promote")

    def _create_cluster(self) -> None:
        copying = ("--checkpoint=fast", "--no-sync", "--no-manifest", "--write-recovery-conf")
        self._run("pg_basebackup", f"--dbname={self._primary.url}", *copying)

    def __enter__(self):
        super().__enter__()
        with psycopg.connect(self._primary.url, autocommit=True) as primary:
            primary.execute("alter system set synchronous_standby_names = '*'")
            primary.execute("select pg_reload_conf()")
            in_step = "select from pg_stat_replication where sync_state = 'sync'"
            deadline = time.monotonic() + 60
            while not primary.execute(in_step).rowcount:
                assert time.monotonic() < deadline, f"The standby did not catch up:\n{self.log}"
                time.sleep(0.02)
        return self
