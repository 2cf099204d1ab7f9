"""Every Python example of the manual runs, each page in a process and a folder of its own."""

import os
import subprocess
import sys

import pytest

from tests.docs import run_page
from tests.support.processes import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WITH_EXAMPLES = [page for page in PAGES if run_page.blocks(page)]


def run_examples(page, folder):
    environment = {k: v for k, v in os.environ.items() if k != "SEMEL_DATABASE_URL"}
    command = [sys.executable, run_page.__file__, page]
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=100
    )


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_of_a_page_run(page, tmp_path):
    ran = run_examples(page, tmp_path)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_a_false_claim_fails_its_page_at_its_line(tmp_path):
    page = tmp_path / "wrong.md"
    page.write_text(
        "```python\nimport asyncio, inspect\nasync def two(): return 2\n```\n"
        "Some prose.\n"
        "```python\nassert 'return 2' in inspect.getsource(two)\nassert await two() == 3\n```\n"
    )
    ran = run_examples(page, tmp_path)
    assert ran.returncode == 1
    assert 'wrong-page.py", line 8' in ran.stderr
