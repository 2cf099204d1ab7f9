from pathlib import Path

import pytest

CODE = """import semel

@semel.step
async def screen() -> None: ...

@semel.step
async def verify() -> None: ...

@semel.workflow
async def onboard() -> None:
    print("begun")
    await {first}()
    await semel.receive("signed")
"""


@pytest.fixture
def waiting(cli):
    Path("deployed.py").write_text(CODE.format(first="screen"))
    Path("changed.py").write_text(CODE.format(first="verify"))
    cli.serve("deployed")
    cli("start", "deployed:onboard")
    cli.until(lambda: "signed" in cli("runs").stdout)
    return cli.json("runs")[0]["id"]


def test_a_check_names_the_run_both_calls_and_the_line_and_changes_nothing(cli, waiting):
    before = cli.json("show", waiting)

    (finding,) = cli.json("check", "changed", code=1)
    assert finding["run_id"] == waiting
    assert "screen" in finding["expected"]
    assert "verify" in finding["actual"]
    assert finding["line"].endswith("changed.py:12")
    shown = cli("check", "changed", code=1).stdout
    assert all(finding[fact] in shown for fact in ("run_id", "expected", "actual", "line"))
    assert cli.json("show", waiting) == before


def test_a_check_of_matching_code_passes_and_counts_what_it_does_not_serve(cli, waiting):
    assert cli.json("check", "deployed") == []
    cli.start("listen")

    ran = cli("check", "deployed")
    assert ran.stdout == "Replayed 1 live run; 0 would block.\n"
    assert "1 live run of listen" in ran.stderr
    cli("check", "deployed", "--require-all", code=1)
