"""Measuring every case in turn, round after round, each in a fresh process."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.plan import ENGINES, IMPORT, Case
from benchmarks.results import Results
from tests.support.postgres import Postgres

ROOT = Path(__file__).parents[1]
TIME_IMPORT = "from time import perf_counter as t; a = t(); import {}; print((t() - a) * 1e3)"
IMPORT_SAMPLES = 5
TIME_TO_START_AND_STOP = 60


class Sitting:
    def __init__(
        self, postgres: Postgres | None, driver_arguments: Sequence[str], timeout: float
    ) -> None:
        self.postgres = postgres
        self.driver_arguments = [*driver_arguments, f"--timeout={timeout}"]
        self.timeout = timeout + TIME_TO_START_AND_STOP

    def run(self, groups: Sequence[Sequence[Case]], rounds: int) -> Results:
        """The cases of a group run back to back, since a machine's speed drifts."""
        results: Results = {case: {} for group in groups for case in group}
        for number in range(1, rounds + 1):
            for group in groups:
                for case in group if number % 2 else reversed(group):
                    label = f"round {number}: {case}"
                    try:
                        results[case][number] = self.measure(case)
                    except RuntimeError as error:
                        print(f"{label} FAILED\n{error}", file=sys.stderr)
                    else:
                        print(label, results[case][number], file=sys.stderr)
        return results

    def measure(self, case: Case) -> dict[Any, float]:
        if case.workload == IMPORT:
            code = TIME_IMPORT.format(ENGINES[case.engine].module)
            self._python("-c", code)  # Compiles it, and brings its files into memory.
            return {"ms": median(float(self._python("-c", code)) for _ in range(IMPORT_SAMPLES))}
        driver = f"benchmarks.drivers.{case.engine}_driver"
        return json.loads(
            self.on_database(case, driver, case.workload, f"--variant={case.variant}")
        )

    def on_database(self, case: Case, module: str, *arguments: str) -> str:
        """Run a module, on an empty database if the case needs PostgreSQL."""
        with ExitStack() as stack:
            if self.postgres and case.store == "postgres":
                arguments += (f"--database={stack.enter_context(self.postgres.database())}",)
            return self._python("-m", module, *arguments, *self.driver_arguments)

    def _python(self, *arguments: str) -> str:
        """Run Python and return its last line, leaving none of its files or servers behind."""
        with (
            tempfile.TemporaryDirectory() as folder,
            subprocess.Popen(
                [sys.executable, *arguments],
                cwd=ROOT,
                # Without cached bytecode, `import` would time the compiler.
                env=os.environ | {"TMPDIR": folder, "PYTHONDONTWRITEBYTECODE": ""},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                process_group=0,
            ) as process,
        ):
            try:
                output, errors = process.communicate(timeout=self.timeout)
            except subprocess.TimeoutExpired:
                raise RuntimeError(f"It was still running after {self.timeout} s.") from None
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        if process.returncode != 0:
            raise RuntimeError(errors[-4000:])
        return output.splitlines()[-1]
