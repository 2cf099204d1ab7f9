import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner

import semel
from semel.cli import main
from semel.cli.modules import load
from tests.cli import shop
from tests.support.processes import ROOT

SHOP = shop.__name__
IMPORT_PATH = os.pathsep.join([str(ROOT / "src"), str(ROOT)])


class Terminal:
    """Runs commands in this process, beside workers on a thread of their own."""

    def __init__(self, stack):
        self._stack = stack

    def __call__(self, *words, code=0, input=None):
        ran = CliRunner().invoke(main, list(map(str, words)), input=input, catch_exceptions=False)
        assert ran.exit_code == code, ran.output
        return ran

    def json(self, *words, **options):
        return json.loads(self(*words, "--json", **options).stdout)

    def start(self, workflow, *options, **arguments):
        """Start a workflow of the shop, and give the run's id."""
        return self("start", f"{SHOP}:{workflow}", json.dumps(arguments), *options).stdout.strip()

    def serve(self, module=SHOP):
        portal = self._stack.enter_context(start_blocking_portal())
        client = semel.connect(serve=load(module))
        self._stack.enter_context(portal.wrap_async_context_manager(client))

    def until(self, check):
        """A command brings its own event loop, so this cannot be `eventually`."""
        deadline = time.monotonic() + 30
        while not (seen := check()):
            assert time.monotonic() < deadline, self("runs").output
            time.sleep(0.02)
        return seen

    def reaches(self, run, status):
        """Wait for a status, and give all that `show` then knows."""
        return self.until(lambda: (s := self.json("show", run))["status"] == status and s)


@pytest.fixture
def database(sqlite_url):
    return sqlite_url


@pytest.fixture
def cli(database, record, tmp_path, monkeypatch):
    """`cli("runs", code=0)` runs a command in an empty folder, on the test's `database`."""
    monkeypatch.setenv("SEMEL_DATABASE_URL", database)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for variable in ("SEMEL_MODULES", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)
    with ExitStack() as stack:
        yield Terminal(stack)
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def launch(tmp_path):
    """Starts `python -m semel` as a process, whose temporary files go to `tmp_path / "tmp"`."""
    (tmp_path / "tmp").mkdir()
    with ExitStack() as stack:

        def launch(*words, **options):
            process = subprocess.Popen(
                [sys.executable, "-m", "semel", *map(str, words)],
                cwd=tmp_path,
                env={**os.environ, "TMPDIR": str(tmp_path / "tmp"), "PYTHONPATH": IMPORT_PATH},
                text=True,
                **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options},
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield launch
