"""Addresses for servers that only this machine can reach."""

import secrets
import socket

HOST = "127.0.0.1"

# Below the range that systems hand to outgoing connections, so that none of those takes the port
# of a server that is down for a moment.
_PORTS = range(10_000, 32_768)
_handed_out: set[int] = set()


def free_port() -> int:
    """A port that nothing listens on, and that this process has not been given before."""
    while True:
        port = secrets.choice(_PORTS)  # Not `random`, which tests seed alike in every process.
        if port in _handed_out:
            continue
        try:
            socket.create_server((HOST, port)).close()
        except OSError:
            continue
        _handed_out.add(port)
        return port
