"""Running a command on an event loop, and stopping it by signal."""

import asyncio
import functools
import logging
import signal
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec

import click

from semel.client.client import Client
from semel.edge.signals import CLOSING, on_stop_signal
from semel.edge.supervision import supervised
from semel.edge.text import printable
from semel.times import SECOND, to_millis

P = ParamSpec("P")


def asynchronous(command: Callable[P, Coroutine[Any, Any, None]]) -> Callable[P, None]:
    """Let an `async def` be a command. SIGTERM cancels it as Ctrl-C does, so that it tidies up."""

    @functools.wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # As in a shell's background job.
            signal.signal(signal.SIGINT, signal.default_int_handler)
        before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
        try:
            asyncio.run(command(*args, **kwargs))
        finally:
            signal.signal(signal.SIGTERM, before)

    return run


@contextmanager
def stop_signal(client: Client, grace: str = "25s") -> Iterator[asyncio.Event]:
    """An event that SIGTERM or SIGINT sets. A second signal ends the process at once.

    Enter it outside the client's block, so that it also covers the graceful close:

        with stop_signal(client) as stop:
            async with client:
                await stop.wait()
    """
    loop, stop, signalled = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def announce() -> None:
        click.echo(CLOSING, err=True)
        stop.set()

    def on_signal() -> None:
        signalled.set()
        loop.call_soon_threadsafe(announce)

    seconds = to_millis(grace, "grace") / SECOND

    def is_stopping() -> bool:
        return signalled.is_set() or stop.is_set()

    with on_stop_signal(on_signal), supervised(client.health, is_stopping, seconds):
        yield stop


class _PrintableFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Indented, a line break in a user's text cannot pass for the start of another record.
        return printable(super().format(record), keep="\n").replace("\n", "\n  ")


def log_to_stderr() -> None:
    """Show logs, unless the user's modules have set logging up themselves."""
    handler = logging.StreamHandler()
    handler.setFormatter(_PrintableFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
