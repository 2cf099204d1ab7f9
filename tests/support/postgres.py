"""A throwaway PostgreSQL cluster, made from the binaries that are installed."""

import functools
import os
import pwd
import re
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import psycopg

from tests.support.ports import HOST, free_port

_PACKAGED = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)

# `read` returns when the owner writes a line or dies, so even SIGKILL leaves no server behind.
_JANITOR = 'read _; "$1" stop --silent --mode=immediate --pgdata="$2/data"; rm -rf "$2"'


@functools.cache
def find_binaries() -> Path | None:
    """The folder that holds PostgreSQL's server programs, if there is one."""
    for folder in _likely_folders():
        if all((folder / program).is_file() for program in ("initdb", "pg_ctl", "postgres")):
            return folder
    return None


def _likely_folders() -> Iterator[Path]:
    # pg_config comes first because what PATH calls pg_ctl may be a wrapper for another cluster.
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        if answer.returncode == 0:
            yield Path(answer.stdout.strip())
    for pattern in _PACKAGED:
        yield from sorted(Path("/").glob(pattern), key=_version, reverse=True)
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", str(folder))]


def _server_account() -> dict[str, Any]:
    """Arguments for `subprocess` that give up root, as which PostgreSQL refuses to run."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Postgres:
    """A server of its own on a loopback port: `with Postgres() as server: ...`.

    `settings` go into postgresql.conf at each start. The port and the data survive `stop` and
    `crash`; leaving the block removes everything.
    """

    def __init__(self, settings: Mapping[str, object] | None = None) -> None:
        binaries = find_binaries()
        if binaries is None:
            raise FileNotFoundError("PostgreSQL's server programs (initdb, pg_ctl) were not found.")
        self.binaries = binaries
        self.settings = dict(settings or {})
        self.port = free_port()
        self._password = secrets.token_hex(16)
        self._account = _server_account()

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="semel-postgres-"))
        if self._account:
            os.chown(self._folder, self._account["user"], self._account["group"])
        self._janitor = subprocess.Popen(
            ["sh", "-c", _JANITOR, "sh", self.binaries / "pg_ctl", self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd="/",
            start_new_session=True,
            **self._account,
        )
        try:
            self._create_cluster()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._janitor.communicate(b"\n")

    @property
    def url(self) -> str:
        """The maintenance database, as a superuser."""
        return self._url_of("postgres")

    @property
    def log(self) -> str:
        path = self._folder / "log"
        return path.read_text(errors="replace") if path.exists() else ""

    def start(self) -> None:
        """Return once the server accepts connections."""
        address = {"listen_addresses": HOST, "port": self.port, "unix_socket_directories": ""}
        lines = (f"{name} = '{value}'\n" for name, value in (self.settings | address).items())
        (self._folder / "data/postgresql.conf").write_text("".join(lines))
        self._run("pg_ctl", "start", "--log=log")

    def stop(self) -> None:
        """Disconnect every client and shut down cleanly."""
        self._run("pg_ctl", "stop", "--mode=fast")

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def restart(self) -> None:
        self.stop()
        self.start()

    def create_database(self) -> str:
        """Make an empty database and return its URL."""
        name = f"db_{secrets.token_hex(8)}"
        self._execute(f"create database {name}")
        return self._url_of(name)

    def drop_database(self, url: str) -> None:
        self._execute(f"drop database if exists {urlsplit(url).path[1:]} with (force)")

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of an empty database that lasts for the block."""
        url = self.create_database()
        try:
            yield url
        finally:
            self.drop_database(url)

    def _url_of(self, database: str) -> str:
        return f"postgresql://postgres:{self._password}@{HOST}:{self.port}/{database}"

    def _execute(self, statement: str) -> None:
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)

    def _create_cluster(self) -> None:
        password = self._folder / "password"
        password.write_text(self._password)
        password.chmod(0o644)  # For the server's account; the folder keeps everyone else out.
        login = ("--username=postgres", "--auth=scram-sha-256", f"--pwfile={password}")
        self._run("initdb", *login, "--encoding=UTF8", "--locale=C", "--no-sync")

    def _run(self, program: str, *arguments: str) -> None:
        done = subprocess.run(
            [self.binaries / program, *arguments, f"--pgdata={self._folder / 'data'}"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            cwd=self._folder,
            env=os.environ | {"LC_ALL": "C"},
            **self._account,
        )
        if done.returncode != 0:
            raise RuntimeError(f"{program} failed:\n{done.stderr}{self.log[-2000:]}")
