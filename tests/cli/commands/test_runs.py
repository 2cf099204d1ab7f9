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


def test_runs_are_found_and_counted_by_error_text_and_time(cli):
    cli.serve()
    failed = cli.start("fail", "--attribute", "shop=north", message="No route")
    waiting = cli.start("listen", "--token", "order:A17")
    cli.reaches(failed, "failed")

    for options, found in [
        (("--error", "route"), [failed]),
        (("--error", "%"), []),
        (("--text", "der:A1"), [waiting]),
        (("--text", "nort"), [failed]),
        (("--started", "1h"), [waiting, failed]),
        (("--started", "..2000-01-01T00:00Z"), []),
        (("--ended", "2000-01-01T00:00+02:00.."), [failed]),
    ]:
        assert [run["id"] for run in cli.json("runs", *options)] == found
        assert cli("runs", *options, "--count").stdout == f"{len(found)}\n"


def test_failed_runs_are_grouped_by_a_cause_that_finds_them_again(cli):
    cli.serve()
    for message in ("Order 17 is lost", "Order 4711 is lost", "No route"):
        cli.reaches(cli.start("fail", message=message), "failed")

    causes = cli.json("runs", "--causes")

    assert [cli.json("runs", "--error", cause["error"], "--count") for cause in causes] == [2, 1]
    assert cli("runs", "--causes").stdout.splitlines()[1].split()[:2] == ["2", "fail"]
    assert "only one" in cli("runs", "--causes", "--count", code=2).stderr
