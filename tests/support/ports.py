"""Addresses for servers that only this machine can reach."""

import secrets
import socket

HOST = "127.0.0.1"

# Below the range that systems hand to outgoing connections, so that none of those takes the port
# of a server that is down for a moment.
_PORTS = range(10_000, 32_768)


def free_port() -> int:
    while True:
        port = secrets.choice(_PORTS)  # Not `random`, which tests seed alike in every process.
        try:
            socket.create_server((HOST, port)).close()
        except OSError:
            continue
        return port
