from pathlib import Path

import pytest

from tests.upgrades import workflows
from tests.upgrades.databases import contents, restore

CHANGED = """import semel

@semel.workflow
async def pack() -> str:
    await semel.sleep("1s")
"""


@pytest.fixture
def database(url):
    restore(url, 1)
    return url


def test_other_commands_refuse_an_old_database_until_it_is_upgraded(cli):
    assert "semel upgrade" in cli("runs", code=5).stderr
    assert cli.json("upgrade") == {"upgraded": True}
    assert cli("upgrade").stdout == "The database is up to date.\n"
    assert "completed" in cli("runs").stdout


def test_a_check_replays_live_runs_and_writes_nothing(cli, database):
    Path("changed.py").write_text(CHANGED)
    before = contents(database)

    assert "0 would block" in cli("upgrade", "--check", workflows.__name__).stdout
    findings = cli.json("upgrade", "--check", "changed", code=1)
    assert ("hook packer", "timer") in [(each["expected"], each["actual"]) for each in findings]
    assert contents(database) == before


def test_a_check_needs_a_module_and_a_module_needs_a_check(cli, database):
    before = contents(database)
    for word in ("--check", workflows.__name__):
        assert "go together" in cli("upgrade", word, code=2).stderr
    assert contents(database) == before
