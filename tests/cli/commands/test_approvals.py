import getpass

import pytest


@pytest.mark.parametrize("version", [2, "2", "etag", -2])
def test_a_decision_holds_for_the_version_that_was_listed(cli, version):
    cli.serve()
    cli.reaches(run := cli.start("ask", version=version, request={"amount": 900}), "waiting")
    (asked,) = cli.json("approvals")
    decide = ("decide", asked["token"], "--version")

    assert asked["request"] == {"amount": 900}
    assert "now asked for version" in cli(*decide, 1, "--approve", code=4).stderr
    decision = cli.json(*decide, asked["version"], "--reject")
    assert (decision["approved"], decision["by"]) == (False, getpass.getuser())
    assert cli.reaches(run, "completed")["result"] == decision
    assert "already rejected" in cli(*decide, version, "--approve", code=4).stderr


@pytest.mark.parametrize("verdict", [[], ["--approve", "--reject"]])
def test_a_decision_must_be_one_or_the_other(cli, verdict):
    cli.start("listen")
    assert "either" in cli("decide", "approval", "--version", 1, *verdict, code=2).stderr


def test_a_decision_must_be_signed(cli):
    cli.start("listen")
    assert "blank" in cli("decide", "t", "--version", 1, "--approve", "--by", " ", code=2).stderr


def test_deciding_by_a_runs_token_says_where_the_approvals_are_listed(cli):
    cli.start("listen", "--token", "t")
    assert "semel approvals" in cli("decide", "t", "--version", 1, "--approve", code=3).stderr


def test_a_user_with_no_login_is_asked_for_a_name(cli, monkeypatch):
    def unlisted(uid):
        raise KeyError(uid)

    for variable in ("LOGNAME", "USER", "LNAME", "USERNAME"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("pwd.getpwuid", unlisted)

    assert "--by" in cli("decide", "approval", "--version", 1, "--approve", code=2).stderr
