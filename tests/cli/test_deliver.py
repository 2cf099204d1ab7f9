import getpass

import pytest


def test_a_payload_reaches_its_hook_once(cli):
    run = cli.start("listen", "--token", "t")
    send = ("send", "t", '{"paid": true}', "--dedupe-key", "evt")

    assert [cli.json(*send)["duplicate"] for _ in range(2)] == [False, True]
    cli.serve()
    assert cli.reaches(run, "completed")["result"] == {"paid": True}
    assert "has ended" in cli("send", "t", code=4).stderr


def test_a_payload_for_a_free_token_is_refused_unless_it_is_held(cli):
    cli.serve()
    cli("send", "early", "1", code=3)

    assert "held" in cli("send", "early", "-", "--hold", "1h", input="\ufeff2\r\n").stdout
    assert cli.reaches(cli.start("listen", "--token", "early"), "completed")["result"] == 2


def test_an_event_reaches_its_run_and_bare_text_is_not_guessed_at(cli):
    cli.serve()
    run = cli.start("await_event")

    assert "Quote it" in cli("send", run, "hello", "--event", "news", code=2).stderr
    cli("send", run, "1", "--event", "news", "--hold", "1h", code=2)
    cli("send", run, '"hello"', "--event", "news")
    assert cli.reaches(run, "completed")["result"] == "hello"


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


def test_deciding_by_a_runs_token_says_where_the_approvals_are_listed(cli):
    cli.start("listen", "--token", "t")
    assert "semel approvals" in cli("decide", "t", "--version", 1, "--approve", code=3).stderr
