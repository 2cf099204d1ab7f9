import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.support.processes import ROOT
from tests.support.programs import require
from tests.support.waiting import eventually


class Job:
    """A script under way. Its standard output and error share a file, so neither can block."""

    def __init__(self, process, log):
        self.process, self._log = process, log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def prints(self, pattern):
        def seen():
            assert self.process.poll() is None, self.output
            return re.search(pattern, self.output)

        return await eventually(seen, timeout=90)

    def kill(self):
        """With all that it left in the background."""
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for zombies.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


class Shell:
    """bash in an empty folder, where `python` and `semel` are those of the tests."""

    def __init__(self, stack, folder, scratch):
        self._stack, self._scratch, self._jobs, self.folder = stack, scratch, 0, folder
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("SEMEL_", "PYTEST_"))}
        self.env |= {"NO_COLOR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        self.prepend("PATH", Path(sys.executable).parent)
        self.prepend("PYTHONPATH", ROOT / "src")

    def prepend(self, variable, folder):
        self.env[variable] = os.pathsep.join(filter(None, [str(folder), self.env.get(variable)]))

    def start(self, script):
        assert not re.search(r"pip install[^&\n]*[ '\"]semel\b", script), (
            "semel is not published, so that would install someone else's package. Give it `.`."
        )
        self._jobs += 1
        log = self._scratch / f"{self._jobs}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                ["bash", "-euo", "pipefail", "-c", script],
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        job = Job(process, log)
        self._stack.callback(job.kill)
        return job

    def __call__(self, script, codes=(0,)):
        """Run a script to its end, and give what it printed."""
        job = self.start(script)
        assert job.process.wait() in codes, f"{script}\n{job.output}"
        return job.output


@pytest.fixture
def shell(tmp_path, tmp_path_factory):
    with ExitStack() as stack:
        yield Shell(stack, tmp_path, tmp_path_factory.mktemp("logs"))


@pytest.fixture
def in_repository(shell):
    shell.folder = ROOT
    return shell


@pytest.fixture(scope="session")
def package_index(tmp_path_factory):
    ask = [sys.executable, "-m", "pip", "download", "--no-deps", "--retries=0", "hatchling"]
    folder = tmp_path_factory.mktemp("download")
    require(
        os.environ.get("CI") or not subprocess.run(ask, cwd=folder, capture_output=True).returncode,
        "pip, with a package index that it can reach,",
    )


@pytest.fixture
def in_fresh_clone(shell, package_index):
    """A copy of the tracked files, with no semel on the import path."""
    require(shutil.which("git") and (ROOT / ".git").exists(), "git, with semel's repository,")
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in tracked.split("\0"):
        if (ROOT / name).is_file():
            (shell.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, shell.folder / name)
    del shell.env["PYTHONPATH"]
    return shell


@pytest.fixture(scope="session")
def benchmark_packages(package_index, tmp_path_factory):
    """A folder with what semel's side of the benchmarks needs beyond the extra `test`."""
    folder, names = tmp_path_factory.mktemp("packages"), ["matplotlib", "uvloop"]
    assert set(names) <= set((ROOT / "benchmarks/requirements.txt").read_text().split())
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", folder]
    subprocess.run([*install, *names], check=True)
    return folder
