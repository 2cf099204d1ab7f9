import semel
from semel.cli.commands import runs


def test_runs_are_filtered_and_paged_newest_first(cli):
    ids = [cli.start("listen", "--token", n, "--attribute", f"odd={n % 2}") for n in range(3)]

    def listed(*options):
        return [run["id"] for run in cli.json("runs", *options)]

    assert listed() == ids[::-1]
    assert listed("--attribute", "odd=1") == listed("--token", 1) == [ids[1]]
    assert listed("--status", "FAILED") == listed("--workflow", "checkout") == []
    assert f"--after {ids[1]}" in cli("runs", "--limit", 2).stderr
    assert listed("--after", ids[1]) == [ids[0]]


def test_a_parent_is_named_by_its_id_or_its_token(cli):
    cli.serve()
    cli.reaches(run := cli.start("supervise", "--token", "t"), "waiting")
    (child,) = cli.json("runs", "--parent", run)

    assert [listed["id"] for listed in cli.json("runs", "--parent", "t")] == [child["id"]]


def test_a_piped_table_has_one_whole_line_for_each_run(cli):
    run = cli.start("listen", "--token", "t" * 200)

    _, row = cli("runs").stdout.splitlines()
    assert row.split()[:4] == [run, "pending", "listen", "t" * 200]


def test_a_run_is_shown_by_id_or_token_with_its_history_and_result(cli, monkeypatch):
    cli.serve()
    run = cli.start("checkout", "--token", "order:A1", order={"id": "A1", "amount": 5})
    shown = cli.reaches(run, "completed")

    assert shown["result"] == {"id": "ch_A1", "amount": 5}
    assert [e["action"] for e in shown["history"] if e["kind"] == "effect"] == [
        "called",
        "completed",
    ]
    assert cli("show", "order:A1").stdout == cli("show", run).stdout
    monkeypatch.setattr(runs, "EVENTS_SHOWN", 2)
    assert "The last 2 of 4 events" in cli("show", run).stdout
    assert "order:A2" in cli("show", "order:A2", code=3).stderr


def test_a_stuck_run_shows_what_it_waits_for_and_what_it_has_not_read(cli):
    cli.serve()
    run = cli.start("await_event")
    cli.reaches(run, "waiting")
    sent = cli("send", run, '"misspelt"', "--event", "nesw")
    cli.reaches(run, "waiting")

    assert "not waiting for event nesw, but for event news" in sent.stderr
    shown = cli("show", run).stdout
    assert "news" in shown
    assert "1 unread payload:" in shown
    assert "event nesw" in shown


def test_json_lists_every_unread_payload(cli, database):
    run = cli.start("await_event")
    with semel.connect_sync(database) as client:
        for number in range(105):
            client.run(run).send("other", number)

    assert [p["payload"] for p in cli.json("show", run)["unread_payloads"]] == list(range(105))


def test_a_failed_run_shows_its_traceback(cli):
    cli.serve()
    cli.reaches(run := cli.start("fail", message="boom"), "failed")
    assert "raise RuntimeError(message)" in cli("show", run).stdout
