"""Strict mypy and pyright accept every example, and reject the usual mistakes."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT
from tests.support.programs import require

REJECTED = "tests/typing/rejected.py"
CHECKED = ["examples", "tests/typing/accepted.py", REJECTED]

pytestmark = pytest.mark.timeout(600)


def run(*arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout


def mypy(folder):
    return run("mypy", "--strict", "--explicit-package-bases", *CHECKED)


def pyright(folder):
    require(shutil.which("node"), "Node.js, on which pyright runs,")
    settings = {
        "typeCheckingMode": "strict",
        "extraPaths": [str(ROOT)],
        "reportMissingTypeStubs": False,
    }
    (folder / "pyrightconfig.json").write_text(json.dumps(settings))
    return run("pyright", "--pythonpath", sys.executable, "-p", str(folder), *CHECKED)


@pytest.mark.parametrize("checker", [mypy, pyright])
def test_exactly_the_marked_mistakes_are_rejected(checker, tmp_path, monkeypatch):
    monkeypatch.setenv("PYRIGHT_PYTHON_IGNORE_WARNINGS", "1")  # No look for a newer release.
    monkeypatch.setenv("MYPYPATH", "src")
    report = checker(tmp_path)
    errors = re.findall(r"(\S+\.py):(\d+)(?::\d+ -|:) error", report)
    found = {(path.removeprefix(f"{ROOT}/"), int(line)) for path, line in errors}
    lines = enumerate((ROOT / REJECTED).read_text().splitlines(), 1)
    assert found == {(REJECTED, n) for n, line in lines if line.endswith("# rejected")}, report
