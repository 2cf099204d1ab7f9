import json
from pathlib import Path

import pytest

from tests.cli.conftest import SHOP

CHECKOUT = f"{SHOP}:checkout"
EACH = ("start", CHECKOUT, "--each", "-", "--as", "order", "--token-field", "id")
LINES = '{"id": "A1", "amount": 1}\n{"id": "Zoë\u2028B", "amount": 2}\n'


def tokens(cli):
    return sorted(run["token"] for run in cli.json("runs", "--limit", 1000))


def test_a_repeated_start_gives_the_same_run_and_other_input_is_refused(cli):
    start = ("start", CHECKOUT, "--as", "order", "--token", "t")
    first, again = (cli.json(*start, '{"id": "A1", "amount": 5}') for _ in range(2))

    assert first["duplicate"] is False
    assert again == {"run_id": first["run_id"], "duplicate": True}
    assert "amount" in cli(*start, '{"id": "A1", "amount": 6}', code=4).stderr


def test_waiting_prints_the_result_or_exits_with_the_failure(cli):
    cli.serve()
    order = '{"order": {"id": "A1", "amount": 5}}'

    result = json.loads(cli("start", CHECKOUT, "-", "--wait", input=order).stdout)
    assert result == {"id": "ch_A1", "amount": 5}
    assert "boom" in cli("start", f"{SHOP}:fail", '{"message": "boom"}', "--wait", code=1).stderr


def test_a_run_that_failed_with_one_of_semels_errors_exits_as_any_failed_run(cli):
    cli.serve()
    ran = cli("start", f"{SHOP}:notify", '{"token": "free"}', "--wait", code=1)

    assert "failed with HookNotFoundError" in ran.stderr


def test_a_wait_that_times_out_leaves_the_run_and_says_that_nobody_serves_it(cli):
    ran = cli("start", "listen", "-m", SHOP, "--wait", "--timeout", "10ms", code=6)

    assert "a worker that serves listen" in ran.stderr
    assert [run["status"] for run in cli.json("runs")] == ["pending"]


def test_options_reach_the_run_and_modules_may_come_from_the_environment(cli, monkeypatch):
    monkeypatch.setenv("SEMEL_MODULES", SHOP)
    run = cli("start", "listen", "--priority", 3, "--attribute", "q=a=b").stdout.strip()

    shown = cli.json("show", run)
    assert (shown["priority"], shown["attributes"]) == (3, {"q": "a=b"})


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["checkout"], "MODULE:NAME"),
        ([f"{SHOP}:chekout"], "checkout"),
        ([CHECKOUT], "lacks order"),
        ([CHECKOUT, "[9.90, 0.10000000000000001, 1.234567890123456789]"], "56789 would lose"),
        ([CHECKOUT, "{id: 1}"], "not valid JSON"),
        ([CHECKOUT, '{"id": "A1"}'], "no parameter 'id'"),
        ([CHECKOUT, '{"id": "A1", "amount": 5}'], "give --as order."),
        ([CHECKOUT, '{"id": "A1", "amount": "lots"}', "--as", "order"], "order.amount"),
        ([CHECKOUT, "--each", "-"], "--token-field"),
        ([CHECKOUT, "--each", "-", "--token", "t"], "takes no"),
        ([CHECKOUT, "--each", "-", "--encoding", "klingon"], "klingon"),
        ([f"{SHOP}:listen", "--token-field", "id"], "--each"),
        ([f"{SHOP}:listen", "--wait", "--timeout", "soon"], "--timeout"),
        ([f"{SHOP}:listen", "--delay", "5"], "--delay"),
        ([f"{SHOP}:listen", "--attribute", "tenant"], "name=value"),
        ([f"{SHOP}:listen", "--attribute", "tenant="], "is empty"),
        ([f"{SHOP}:listen", "--priority", "101"], "--priority"),
        ([f"{SHOP}:listen", "--token", ""], "is empty"),
        ([f"{SHOP}:listen", "--token", "order:A1\r"], "space around it"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(cli, database, words, complaint):
    assert complaint in cli("start", *words, code=2).stderr
    assert not Path(database).exists()


def test_a_file_started_again_adds_nothing(cli, url):
    lines = "".join(f'{{"id": "A{n}", "amount": {n}}}\n' for n in range(600))
    each = (*EACH, "--database", url)

    assert cli.json(*each, input=lines) == {"started": 600, "duplicates": 0, "refused": 0}
    assert cli.json(*each, input=lines) == {"started": 0, "duplicates": 600, "refused": 0}
    assert len(cli.json("runs", "--limit", 1000, "--database", url)) == 600


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + LINES,
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        "\n" + LINES.replace("\n", "  \n\t\n"),
        LINES.rstrip("\n"),
        f"\ufeff{LINES}\ufeff{LINES}",
    ],
)
def test_a_file_is_read_as_people_save_it(cli, saved):
    cli(*EACH, input=saved.encode())
    assert tokens(cli) == ["A1", "Zoë\u2028B"]


def test_another_encoding_is_refused_until_it_is_named(cli):
    assert "--encoding" in cli(*EACH, input=LINES.encode("utf-16"), code=2).stderr
    cli(*EACH, "--encoding", "utf-16", input=LINES.encode("utf-16"))
    assert tokens(cli) == ["A1", "Zoë\u2028B"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b'{"id": "A9", "amount": 1', "not valid JSON"),
        (b'{"id": "A9", "amount": NaN}', "NaN"),
        (b'{"id": "A9", "amount": 1, "amount": 2}', "two values"),
        (b'{"id": "A9", "amount": "1,5"}', "order.amount"),
        (b'{"ID": "A9", "amount": 1}', "found 'ID'"),
        (b'{"id": null, "amount": 1}', "text or a whole number"),
        (b'{"id": "", "amount": 1}', "is empty"),
        (b'{"id": "Zo\xeb", "amount": 1}', "not utf-8"),
        (b'{"id": "A1 ", "amount": 1}', "space around it"),
        (b'[{"id": "A9", "amount": 1}]', "one whole record"),
        (b"[", "one whole record"),
        (b"[" * 5000, "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "line",
)
def test_a_bad_line_is_named_by_its_number_and_no_line_starts(cli, database, line, complaint):
    error = cli(*EACH, "--token-prefix", "o:", input=LINES.encode() + b"\n" + line, code=2).stderr

    assert "Line 4: " in error
    assert complaint in error
    assert not Path(database).exists()


def test_a_line_with_other_input_for_its_token_is_named_and_the_rest_start(cli):
    lines = '{"id": "A1", "amount": 1}\n{"id": "A1", "amount": 2}\n{"id": "A2", "amount": 3}'
    ran = cli(*EACH, input=lines, code=4)

    assert "Line 2: " in ran.stderr
    assert tokens(cli) == ["A1", "A2"]


def test_a_line_that_only_a_start_can_refuse_is_named_and_the_rest_start(cli):
    lines = '{"id": 1, "tenant": ""}\n{"id": 2, "tenant": "acme"}'
    ran = cli("start", f"{SHOP}:export", "--each", "-", "--token-field", "id", input=lines, code=4)

    assert "Line 1: " in ran.stderr
    assert tokens(cli) == ["2"]


@pytest.mark.parametrize(
    ("field", "beside", "token"),
    [
        ("order.id", {}, "o:A1"),
        ("request", {"request": 7}, "o:7"),
        ("request.id", {"request": {"id": 7}}, "o:7"),
        ("request.id", {"request.id": 7}, "o:7"),
    ],
)
def test_a_token_may_be_inside_the_arguments_or_beside_them(cli, field, beside, token):
    line = {"order": {"id": "A1", "amount": 1}} | beside
    Path("orders.jsonl").write_text(json.dumps(line))
    cli("start", CHECKOUT, "--each", "orders.jsonl", "--token-field", field, "--token-prefix", "o:")

    assert tokens(cli) == [token]
