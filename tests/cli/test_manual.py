"""The manual's page on the command line, typed in from top to bottom."""

import re
import shlex
from pathlib import Path

from semel.cli import main
from tests.support.processes import ROOT

PAGE = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
FILES = re.findall(
    r"`(\w+\.(?:py|jsonl|csv))`[^`]*(?:`\w+`\.)?\n\n```\w+\n(.*?)```", PAGE, re.DOTALL
)
COMMANDS = re.findall(r"^\$ semel ([^\n]+)\n(.*?)(?=^\$ |^```)", PAGE, re.DOTALL | re.MULTILINE)


def test_every_command_prints_what_the_page_shows(cli):
    for name, text in FILES:
        Path(name).write_text(text)
    cli.serve("shop")

    assert len(COMMANDS) == PAGE.count("\n$ ")
    for words, shown in COMMANDS:
        assert cli(*shlex.split(words)).stdout == shown
        cli.until(lambda: all(run["waiting_on"] or run["ended_at"] for run in cli.json("runs")))


def test_the_page_names_every_command():
    assert [name for name in main.list_commands(None) if f"`{name}" not in PAGE] == []
