"""The ways to back a database up and to restore it, as the manual gives them."""

import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

import psycopg

from tests.support.postgres import Postgres


class Backups(ExitStack):
    """`with Backups() as backups` has an empty database at `backups.url`."""

    url: str

    def __enter__(self) -> Self:
        with ExitStack() as unless_it_fails:
            unless_it_fails.push(self)
            self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
            self.url = self._create()
            unless_it_fails.pop_all()
        return self

    def _create(self) -> str:
        raise NotImplementedError

    def take(self) -> None:
        raise NotImplementedError

    def restore(self) -> str:
        """Gives the URL of the restored database."""
        raise NotImplementedError


class File(Backups):
    def _create(self) -> str:
        return str(self._folder / "semel.db")

    def take(self) -> None:
        with closing(sqlite3.connect(self.url)) as db:
            db.execute("VACUUM INTO ?", [str(self._folder / "backup.db")])

    def restore(self) -> str:
        for path in list(self._folder.glob("semel.db*")):
            path.rename(path.with_name(f"old-{path.name}"))
        return shutil.copyfile(self._folder / "backup.db", self.url)


class Dump(Backups):
    def _create(self) -> str:
        self._server = self.enter_context(Postgres())
        return self._server.create_database()

    def take(self) -> None:
        self._run("pg_dump", "--format=custom", "--file=backup.dump", self.url)

    def restore(self) -> str:
        url = self._server.create_database()
        self._run("pg_restore", f"--dbname={url}", "backup.dump")
        return url

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run([self._server.binaries / program, *arguments], cwd=self._folder, check=True)


class PointInTime(Backups):
    def _create(self) -> str:
        self._server = self.enter_context(_Archiving())
        url = self._server.create_database()
        self._server.take_base_backup()
        return url

    def take(self) -> None:
        with psycopg.connect(self.url, autocommit=True) as db:
            (self._moment,) = db.execute("select clock_timestamp()::text").fetchone()

    def restore(self) -> str:
        self._server.recover_to(self._moment)
        return self.url


class _Archiving(Postgres):
    def _create_cluster(self) -> None:
        super()._create_cluster()
        archiving = "mkdir -p ../archive && cp %p ../archive/%f"
        self.settings |= {"archive_mode": "on", "archive_command": archiving}

    def take_base_backup(self) -> None:
        copying = [f"--dbname={self.url}", "--pgdata=base", "--checkpoint=fast", "--no-sync"]
        command = [self.binaries / "pg_basebackup", *copying]
        subprocess.run(command, cwd=self._folder, check=True, **self._account)

    def recover_to(self, moment: str) -> None:
        self.stop()  # This archives the last of the log.
        data = self._folder / "data"
        shutil.rmtree(data)
        (self._folder / "base").rename(data)
        subprocess.run(["touch", data / "recovery.signal"], check=True, **self._account)
        self.settings |= {
            "restore_command": "cp ../archive/%f %p",
            "recovery_target_time": moment,
            "recovery_target_action": "promote",
        }
        self.start()
        deadline = time.monotonic() + 60
        with psycopg.connect(self.url, autocommit=True) as db:
            while db.execute("select pg_is_in_recovery()").fetchone() == (True,):
                assert time.monotonic() < deadline, f"The recovery did not end:\n{self.log}"
                time.sleep(0.05)


METHODS = {"file": File, "dump": Dump, "point-in-time": PointInTime}
