import io
import os
import pty
import signal
import sys
from pathlib import Path

import click
import pytest

import semel
from semel.cli.bulk import act_on_all
from semel.cli.running import asynchronous
from semel.client import selections


def statuses(cli):
    return [run["status"] for run in cli.json("runs")][::-1]


def test_one_command_retries_all_that_failed_with_an_error(cli):
    cli.serve()
    runs = [cli.start("read", path="late.txt") for _ in range(3)]
    other = cli.start("fail", message="boom")
    cli.until(lambda: statuses(cli) == ["failed"] * 4)
    Path("late.txt").write_text("here now")

    ran = cli("retry", "--error", "FileNotFoundError", "--yes", "--by", "ana", "--reason", "fixed")

    assert ran.stdout == "3 done; 0 skipped.\n"
    for run in runs:
        (control,) = cli.reaches(run, "completed")["controls"]
        assert (control["by"], control["reason"]) == ("ana", "fixed")
    assert cli.json("show", other)["controls"] == []


def test_each_action_reaches_only_the_runs_that_match(cli):
    cli.serve()
    for workflow in ("await_event", "await_event", "listen"):
        cli.reaches(cli.start(workflow, *["--token", "t"] * (workflow == "listen")), "waiting")

    for action, left in [
        ("pause", ["paused"] * 2),
        ("resume", ["waiting"] * 2),
        ("cancel", ["cancelled"] * 2),
        ("dismiss", ["cancelled"] * 2),
        ("delete", []),
    ]:
        assert cli.json(action, "--workflow", "await_event", "--yes")["done"] == 2
        cli.until(lambda left=left: statuses(cli) == [*left, "waiting"])


def test_what_refuses_is_skipped_and_named(cli):
    live, ended = cli.start("listen"), cli.start("listen")
    cli("terminate", ended)

    shown = cli("delete", "--workflow", "listen", "--yes", code=4).stdout

    assert shown.startswith("1 done; 1 skipped.")
    assert f"Run {live} is pending" in shown


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--yes"], "either"),
        (["t", "--status", "pending", "--yes"], "either"),
        (["--status", "pending"], "Terminate 1 run? To say so, add --yes."),
        (["--status", "pending", "--workflow", "", "--yes"], "empty"),
        (["--text", " ", "--yes"], "empty"),
        (["--started", "..", "--yes"], "how far back"),
        (["--started", "2000-01-01..", "--yes"], "time zone"),
        (["--started", "2999-01-01T00:00Z..2000-01-01T00:00Z", "--yes"], "before it ends"),
    ],
)
def test_an_unclear_or_unconfirmed_command_does_nothing(cli, words, named):
    cli.start("listen", "--token", "t")

    assert named in cli("terminate", *words, code=2).stderr
    assert statuses(cli) == ["pending"]


def test_a_command_that_was_stopped_says_how_to_go_on(cli, monkeypatch):
    runs, pause = [cli.start("listen") for _ in range(3)], semel.Run.pause

    async def pause_only_the_newest(run, **signed):
        if run.id != runs[2]:
            raise semel.DatabaseError("The database is gone.")
        await pause(run, **signed)

    with monkeypatch.context() as patch:
        patch.setattr(selections, "_AT_ONCE", 1)
        patch.setattr(semel.Run, "pause", pause_only_the_newest)
        assert f"--after {runs[2]}" in cli("pause", "--started", "1h", "--yes", code=5).stderr

    assert cli.json("pause", "--started", "1h", "--yes", "--after", runs[2])["done"] == 2
    assert statuses(cli) == ["paused"] * 3


@pytest.mark.parametrize(
    ("typed", "code", "status"), [(b"y\n", 0, "paused"), (b"\n", 1, "pending")]
)
def test_a_terminal_is_asked_first(cli, launch, typed, code, status):
    cli.start("listen")
    keyboard, terminal = pty.openpty()
    try:
        os.write(keyboard, typed)
        process = launch("pause", "--status", "pending", stdin=terminal)
        assert "Pause 1 run? [y/N]" in process.communicate(timeout=60)[1]
    finally:
        os.close(keyboard)
        os.close(terminal)
    assert (process.returncode, statuses(cli)) == (code, [status])


def test_ctrl_c_ends_the_question(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def readline(self):
            signal.raise_signal(signal.SIGINT)
            pytest.fail("It went on waiting for a line.")

    monkeypatch.setattr(sys, "stdin", Terminal())

    with pytest.raises(click.Abort):
        asynchronous(act_on_all)(1, "Pause 1 run?", None, yes=False, as_json=False)
