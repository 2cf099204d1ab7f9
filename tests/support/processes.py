"""Real worker processes that a test can kill, freeze and close."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self

from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


class Worker:
    """One serving process. What it prints is captured with the test's own output."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self.pid = process.pid

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def kill(self) -> None:
        """SIGKILL; the process is gone when this returns."""
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def freeze(self) -> None:
        """SIGSTOP; the process has stopped when this returns."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.pid, os.WUNTRACED)

    def thaw(self) -> None:
        """SIGCONT."""
        self.process.send_signal(signal.SIGCONT)

    def terminate(self) -> None:
        """SIGTERM, which begins a graceful close."""
        self.process.terminate()

    async def exited(self) -> int:
        """Wait for the process to end, and return its exit status."""
        await eventually(lambda: not self.alive, timeout=60)
        return self.process.returncode

    async def close(self) -> None:
        """Close gracefully, as a deploy would, and check that it went well."""
        self.terminate()
        status = await self.exited()
        assert status == 0, f"Worker {self.pid} closed with status {status}."


class Workers:
    """Starts workers, and kills those that are left when its block ends."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._started: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._started:
            worker.kill()

    async def start(
        self,
        url: str,
        module: str,
        *,
        env: Mapping[str, str] | None = None,
        spawn: Callable[..., subprocess.Popen[bytes]] = subprocess.Popen,
        **options: object,
    ) -> Worker:
        """Serve the module of that name, and return once it is connected.

        `options`, such as `lease` and `grace`, go to `semel.connect`; `env` adds to this process's
        environment.
        """
        ready = self._folder / f"worker-{len(self._started)}.ready"
        order = {"url": url, "module": module, "options": options, "ready": str(ready)}
        process = spawn(
            [sys.executable, "-m", "tests.support.serve", json.dumps(order)],
            stdin=subprocess.PIPE,
            cwd=ROOT,
            env={**os.environ, **(env or {})},
            process_group=0,  # The system hangs up on a frozen group whose parent has died.
        )
        worker = Worker(process)
        self._started.append(worker)
        await eventually(lambda: ready.exists() or not worker.alive, timeout=60)
        assert ready.exists(), f"The worker exited with status {process.returncode} at start-up."
        return worker
