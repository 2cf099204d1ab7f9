from pathlib import Path

import pytest

CODE = """import semel

@semel.step
async def screen() -> None: ...

@semel.step
async def verify() -> None: ...

@semel.workflow(name="onboard")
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
    assert all(fact in shown for fact in (waiting, "step screen", "step verify", finding["line"]))
    assert cli.json("show", waiting) == before


def test_a_check_fails_on_runs_that_the_code_does_not_serve_unless_they_are_ignored(cli, waiting):
    assert cli.json("check", "deployed") == []
    cli.start("listen")

    assert "1 live run of listen" in cli("check", "deployed", code=1).stdout
    ran = cli("check", "deployed", "--ignore", "listen")
    assert ran.stdout == "Replayed 1 live run; 0 would block.\n"


def test_a_check_groups_runs_by_cause(cli, waiting):
    cli("start", "deployed:onboard")
    cli.until(lambda: cli("runs").stdout.count("signed") == 2)

    shown = cli("check", "changed", code=1).stdout
    assert "2 live runs of onboard" in shown and shown.count("step verify") == 1


LATER = """
    if semel.patched("audit"):
        await verify()

@semel.workflow(name="onboard", version=2)
async def second() -> None: ...

@semel.workflow(name="onboard", version=3)
async def third() -> None: ...
"""


def test_a_check_says_which_versions_and_patches_no_live_run_needs(cli, waiting):
    Path("later.py").write_text(CODE.format(first="screen") + LATER)

    shown = cli("check", "later").stdout
    assert "No live run needs version 2 of onboard." in shown and "version 1" not in shown
    assert "old branch of the patch 'audit'" in shown
