"""Runs `semel worker` as Kubernetes would by default: again if it exits or is not live."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx

from tests.support.ports import HOST, free_port
from tests.support.processes import ROOT
from tests.support.waiting import eventually

_PROBE_EVERY, _FAILURES = 10, 3


@asynccontextmanager
async def kept_running(url: str, module: str, log: Path) -> AsyncIterator[None]:
    port = free_port()
    command = ("-m", "semel", "worker", module, "--database", url, "--health-port", str(port))

    async def passes(probe: str) -> bool:
        with suppress(httpx.TransportError):
            return (await http.get(f"http://{HOST}:{port}/{probe}")).is_success
        return False

    async def keep_running() -> None:
        while True:
            with log.open("ab") as file:
                process = await asyncio.create_subprocess_exec(
                    sys.executable, *command, stderr=file, cwd=ROOT
                )
            try:
                failures = 0
                while failures < _FAILURES and process.returncode is None:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(process.wait(), _PROBE_EVERY)
                    failures = 0 if await passes("live") else failures + 1
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()

    async with httpx.AsyncClient(timeout=1, trust_env=False, verify=False) as http:
        keeping = asyncio.create_task(keep_running())
        try:
            await eventually(lambda: passes("ready"), timeout=60)
            yield
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
