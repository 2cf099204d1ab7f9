import subprocess
import sys

import pytest

from semel.cli import main
from tests.cli.conftest import SHOP


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_has_help_with_an_example(cli, command):
    assert f"  semel {command}" in cli(command, "--help").stdout
    assert f"  {command} " in cli("--help").stdout


def test_an_unknown_command_is_bad_input(cli):
    assert "No such command" in cli("rnus", code=2).stderr


@pytest.mark.parametrize(
    "words",
    [
        "runs",
        "show r",
        "approvals",
        "workers",
        "effects",
        "audit charge -",
        f"check {SHOP}",
        "cancel r",
        "send t",
        "purge --older-than 1d",
    ],
)
def test_a_mistyped_path_makes_no_database(cli, tmp_path, words):
    assert "typo.db" in cli(*words.split(), "--database", "typo.db", code=5).stderr
    assert list(tmp_path.iterdir()) == []


def test_reading_makes_no_tables_in_postgres(cli, postgres_url):
    cli("runs", "--database", postgres_url, code=5)
    cli("runs", "--database", postgres_url, code=5)


def test_a_mistyped_url_is_refused_without_its_password(cli):
    assert "hunter2" not in cli("runs", "-d", "postgresql:/me:hunter2@db/shop", code=5).output


def test_help_loads_no_tables_web_server_or_database_driver():
    program = (
        "import sys; from semel.cli import main; main(['--help'], standalone_mode=False);"
        "sys.exit(' '.join({'rich', 'starlette', 'uvicorn', 'psycopg'} & set(sys.modules)) or 0)"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
