"""The demo's worker processes. Run as a program, this module is one of them."""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import semel
from semel.cli.commands.demo.provider import PORT_VARIABLE
from semel.cli.commands.demo.shop import CHECKOUTS

_LEASE = "3s"
_CLOSING_SECONDS = 10


@asynccontextmanager
async def workers(
    count: int, checkout: str, database: str, provider_port: int
) -> AsyncIterator[dict[int, Process]]:
    """Processes that are serving a checkout, by their ids. None outlives the block."""
    # In the environment, unlike among the arguments, a password is hidden from other users.
    environment = {**os.environ, "SEMEL_DATABASE_URL": database, PORT_VARIABLE: str(provider_port)}
    async with AsyncExitStack() as stack:
        started: dict[int, Process] = {}
        for _ in range(count):
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", __name__, checkout),
                stdin=PIPE,
                stdout=PIPE,
                env=environment,
                start_new_session=True,  # Ctrl-C is for the demo, which then closes its workers.
            )
            stack.push_async_callback(_close, process)
            started[process.pid] = process
        for process in started.values():
            assert process.stdout is not None
            if not await process.stdout.readline():
                raise semel.SemelError(f"A worker ended at once, with code {await process.wait()}.")
        yield started


async def _close(process: Process) -> None:
    assert process.stdin is not None
    process.stdin.close()
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _CLOSING_SECONDS)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def _serve(checkout: str) -> None:
    async with semel.connect(serve=[CHECKOUTS[checkout]], lease=_LEASE, grace=0):
        with suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), b"ready\n")
        await asyncio.to_thread(sys.stdin.read)  # It closes when the demo ends, however it ends.


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)  # The warnings would be of faults that are staged.
    asyncio.run(_serve(sys.argv[1]))
