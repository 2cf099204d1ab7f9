"""The program that `processes.Workers` runs: serve one module's workflows until SIGTERM."""

import asyncio
import importlib
import json
import os
import signal
import sys
import threading
from pathlib import Path
from typing import Any

import semel


async def serve(url: str, module: str, options: dict[str, Any], ready: str) -> None:
    closing = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, closing.set)
    async with semel.connect(url, serve=[importlib.import_module(module)], **options):
        Path(ready).touch()
        await closing.wait()


def exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # Nothing is ever written: this returns when the pipe closes.
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=exit_with_parent, daemon=True).start()
    asyncio.run(serve(**json.loads(sys.argv[1])))
