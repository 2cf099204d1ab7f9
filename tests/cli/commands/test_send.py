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


def test_a_file_pasted_as_the_argument_may_keep_its_byte_order_mark(cli):
    run = cli.start("listen", "--token", "t")
    cli("send", "t", '\ufeff{"paid": true}\r')

    assert cli.json("show", run)["unread_payloads"][0]["payload"] == {"paid": True}


def test_the_shell_is_not_blamed_for_bad_json_on_standard_input(cli):
    cli.start("listen", "--token", "t")
    error = cli("send", "t", "-", input="{paid}", code=2).stderr

    assert "not valid JSON" in error and "shell" not in error
