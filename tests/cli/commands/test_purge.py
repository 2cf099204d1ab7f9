def test_a_purge_deletes_only_what_ended_long_enough_ago(cli):
    live, ended = cli.start("listen"), cli.start("listen")
    cli("terminate", ended)

    assert "units" in cli("purge", "--older-than", "30", code=2).stderr
    assert cli.json("purge", "--older-than", "1h") == {"purged": 0}
    cli.until(lambda: cli("purge", "--older-than", "0").stdout == "Deleted 1 run.\n")
    assert [run["id"] for run in cli.json("runs")] == [live]
