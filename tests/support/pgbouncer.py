"""PgBouncer in transaction mode, on a loopback port, in front of a throwaway PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from tests.support.ports import HOST, free_port

# `read` returns when the owner writes a line or dies, so even SIGKILL leaves no pooler behind.
_SUPERVISOR = '"$@" & read _; kill -KILL $!; wait'


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin:/usr/local/sbin")


class PgBouncer:
    """`with PgBouncer(url) as pooler:`, then connect to `pooler.url`."""

    def __init__(self, url: str, *, pool_size: int = 4) -> None:
        self._server, self._pool_size = urlsplit(url), pool_size
        self.port = free_port()
        login = self._server.netloc.rpartition("@")[0]
        self.url = self._server._replace(netloc=f"{login}@{HOST}:{self.port}").geturl()

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="semel-pgbouncer-"))
        users, settings = self._folder / "users", self._folder / "pgbouncer.ini"
        users.write_text(f'"{self._server.username}" "{self._server.password}"\n')
        settings.write_text(
            f"[databases]\n* = host={HOST} port={self._server.port}\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {users}\nserver_login_retry = 1\n"
            f"pool_mode = transaction\ndefault_pool_size = {self._pool_size}\n"
        )
        command = [find_pgbouncer(), "--quiet", settings]
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(self._folder, "nobody")
            command.append("--user=nobody")
        self._supervisor = subprocess.Popen(
            ["sh", "-c", _SUPERVISOR, "sh", *command], stdin=subprocess.PIPE, start_new_session=True
        )
        try:
            self._await_listening()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._supervisor.communicate(b"\n")
        shutil.rmtree(self._folder)

    def _await_listening(self) -> None:
        deadline = time.monotonic() + 30
        while True:
            try:
                return socket.create_connection((HOST, self.port)).close()
            except ConnectionRefusedError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
