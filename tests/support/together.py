"""Processes that begin their work at the same moment."""

import subprocess
import sys
from contextlib import ExitStack

from tests.support.processes import ROOT


def run_together(count: int, *arguments: str) -> list[str]:
    """Run `python *arguments` several times, and give what each printed.

    The program prints `ready` and reads a line, which comes once all of them have got that far.
    """
    with ExitStack() as stack:
        processes = []
        for _ in range(count):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen([sys.executable, *arguments], cwd=ROOT, text=True, **pipes)
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * count
        for process in processes:
            process.stdin.close()
        printed = [process.stdout.read() for process in processes]
        assert [process.wait() for process in processes] == [0] * count
        return printed
