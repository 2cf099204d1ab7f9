from pathlib import Path

import pytest


@pytest.mark.parametrize("command", ["cancel", "terminate"])
def test_a_waiting_run_can_be_ended(cli, command):
    cli.serve()
    cli.reaches(run := cli.start("await_event"), "waiting")

    assert run in cli(command, run).stdout
    cli.reaches(run, "cancelled")


def test_a_paused_run_goes_on_when_it_is_resumed(cli):
    cli.start("listen", "--token", "t")
    assert [run["status"] for run in cli.json("pause", "t")] == ["paused"]
    cli("send", "t", "7")
    cli.serve()

    cli("resume", "t")
    assert cli.reaches("t", "completed")["result"] == 7


def test_a_failed_run_is_retried_from_its_step(cli, tmp_path):
    cli.serve()
    cli.reaches(run := cli.start("read", path=str(tmp_path / "late.txt")), "failed")
    Path("late.txt").write_text("here now")

    cli("retry", run)
    assert cli.reaches(run, "completed")["result"] == "here now"
    assert "completed" in cli("retry", run, code=4).stderr


def test_one_run_that_refuses_does_not_hold_up_the_rest(cli):
    first, last = cli.start("listen"), cli.start("listen")
    ran = cli("pause", first, "nobody", last, code=3)

    assert "'nobody'" in ran.stderr
    assert [run["status"] for run in cli.json("runs")] == ["paused", "paused"]
