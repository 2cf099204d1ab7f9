"""A network namespace that has only loopback, for a worker that is to be cut off alone."""

import ctypes
import functools
import os
import shutil
import socket
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

from tests.support.ports import HOST

_CLONE_NEWNET = 0x40000000


@functools.cache
def may_make_namespaces() -> bool:
    """It takes root on Linux, and iproute2."""
    try:
        with Namespace():
            return True
    except (OSError, AttributeError):
        return False


class Namespace:
    """One thread lives in it. The sockets and processes which that thread makes are in it too."""

    def __enter__(self) -> Self:
        self._thread = ThreadPoolExecutor(1)
        self.run(_unshare)
        self.set_link("up")
        return self

    def __exit__(self, *_: object) -> None:
        self._thread.shutdown()

    def run(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return self._thread.submit(function, *args, **kwargs).result()

    def listener(self) -> socket.socket:
        """Its only way out: a proxy outside accepts on this."""
        return self.run(socket.create_server, (HOST, 0))

    def set_link(self, state: str) -> None:
        ip = shutil.which("ip") or "/usr/sbin/ip"
        self.run(subprocess.run, [ip, "link", "set", "lo", state], check=True)


def _unshare() -> None:
    if ctypes.CDLL(None, use_errno=True).unshare(_CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
