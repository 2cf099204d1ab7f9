"""Looks after a process that only serves, from threads that a stalled event loop cannot hold up."""

import faulthandler
import json
import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NoReturn

from semel.errors import UsageError
from semel.worker.watchdog import Health

_LOOK_EVERY = 0.25
_RESTART_AFTER = 5.0  # Long enough for the worker to have handed its runs to others.
_DUMP_AFTER = 10.0
_CLOSING_TAKES, _EXIT_TAKES = 15.0, 2.0
_log = logging.getLogger("semel")


@contextmanager
def supervised(
    health: Callable[[], Health], is_stopping: Callable[[], bool], grace: float
) -> Iterator[None]:
    """Start the process afresh if its worker cannot recover, and see that a stop ends it."""
    done = threading.Event()

    def supervise() -> None:
        well_at = running_at = time.monotonic()
        while not done.wait(_LOOK_EVERY):
            with suppress(AttributeError, OSError, ValueError):  # stderr may not be a file.
                faulthandler.dump_traceback_later(_DUMP_AFTER)  # It needs no GIL.
            now, found = time.monotonic(), health()
            well_at = now if found.live else well_at
            running_at = running_at if is_stopping() else now
            if now - running_at > grace + _CLOSING_TAKES * (not found.stalled):
                _log.error("The worker could not close, and exits without.")
                _exit(1)
            if now - well_at > _RESTART_AFTER and not is_stopping():
                _log.error("The worker cannot recover, and starts its process again.")
                _flush()
                os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
        faulthandler.cancel_dump_traceback_later()

    thread = threading.Thread(target=supervise, name="semel-supervisor", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
    # Python would wait for the threads of executors, whose steps have gone to other workers.
    if is_stopping() and any(map(_keeps_process_alive, threading.enumerate())):
        timer = threading.Timer(_EXIT_TAKES, _exit, [0])
        timer.daemon = True
        timer.start()


def _keeps_process_alive(thread: threading.Thread) -> bool:
    return not thread.daemon and thread is not threading.main_thread()


def _flush() -> None:
    logging.shutdown()
    sys.stdout.flush()


def _exit(code: int) -> NoReturn:
    _flush()
    os._exit(code)


@contextmanager
def answering_probes(health: Callable[[], Health], host: str, port: int) -> Iterator[int]:
    """Serve `/live` and `/ready`. Gives the port."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def handle(self) -> None:
            with suppress(ConnectionError):  # The probe has given up.
                super().handle()

        def do_GET(self) -> None:
            found = health()
            passes = {"/live": found.live, "/ready": found.ready}.get(self.path.partition("?")[0])
            if passes is None:
                self.send_error(HTTPStatus.NOT_FOUND, "Ask for /live or /ready")
                return
            self.send_response(HTTPStatus.OK if passes else HTTPStatus.SERVICE_UNAVAILABLE)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(asdict(found)).encode())

        def log_message(self, *_: object) -> None:
            """Probes come every few seconds."""

    try:
        server = ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise UsageError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    with server:
        threading.Thread(target=server.serve_forever, name="semel-probes", daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()
