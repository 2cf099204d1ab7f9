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
    cli("retry", run)  # A repeat is harmless.
    assert [each["action"] for each in cli.reaches(run, "completed")["controls"]] == ["retry"]
    assert "Only a failed" in cli("retry", cli.start("listen"), code=4).stderr


def test_one_run_that_refuses_does_not_hold_up_the_rest(cli):
    first, last = cli.start("listen"), cli.start("listen")
    ran = cli("pause", first, "nobody", last, code=3)

    assert "'nobody'" in ran.stderr
    assert [run["status"] for run in cli.json("runs")] == ["paused", "paused"]


def test_an_action_is_recorded_with_who_and_why(cli, monkeypatch):
    monkeypatch.setenv("LOGNAME", "bo")
    run = cli.start("listen")
    cli("pause", run, "--by", "ana", "--reason", "ticket \x1b7")
    cli("resume", run)

    controls = [(c["action"], c["by"]) for c in cli.json("show", run)["controls"]]
    assert controls == [("pause", "ana"), ("resume", "bo")]
    assert r"ticket \x1b7" in cli("show", run).stdout.partition("Done to it:")[2]


def test_a_fork_makes_its_step_again_and_a_token_makes_it_once(cli):
    cli.serve()
    Path("text").write_text("first")
    shown = cli.reaches(run := cli.start("read", path="text"), "completed")
    Path("text").write_text("second")
    fork = ("fork", run, "--at", shown["history"][1]["ref"], "--token", "again", "--by", "ana")

    forked = cli(*fork).stdout.strip()

    assert cli.reaches(forked, "completed")["result"] == "second"
    assert cli.json(*fork)["id"] == forked != run
    assert cli.json("show", forked)["controls"][0]["by"] == "ana"
    assert "ref of a call" in cli("fork", run, "--at", 99, code=2).stderr


def test_a_fork_that_would_repeat_an_effect_is_refused(cli, record):
    cli.serve()
    shown = cli.reaches(cli.start("checkout", order={"id": "A1", "amount": 5}), "completed")

    assert "charge" in cli("fork", shown["id"], "--at", shown["history"][1]["ref"], code=4).stderr
    assert (cli.json("runs", "--count"), record.entries()) == (1, ["A1"])


def test_unread_payloads_are_dismissed_once_their_run_has_ended(cli):
    cli("send", run := cli.start("await_event"), "1", "--event", "other")
    assert "may yet receive" in cli("dismiss", run, code=4).stderr
    cli("terminate", run)
    assert cli.json("show", run)["unread"] == 1

    cli("dismiss", run)

    assert cli.json("show", run)["unread_payloads"] == []


def test_only_an_ended_run_with_no_retained_token_is_deleted(cli):
    live, kept, ended = (
        cli.start("listen"),
        cli.start("listen", "--token", "t"),
        cli.start("listen"),
    )
    cli("terminate", kept, ended)

    assert "Terminate it first" in cli("delete", live, code=4).stderr
    assert "retained" in cli("delete", kept, code=4).stderr
    assert [run["id"] for run in cli.json("delete", ended)] == [ended]
    assert [run["id"] for run in cli.json("runs")] == [kept, live]
