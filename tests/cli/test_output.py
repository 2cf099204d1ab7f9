import os
import pty
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from semel.cli import output
from semel.edge.text import printable
from tests.cli.conftest import SHOP

LOUD = "[red]x[/] :smile: \x1b]0;title\x07\x9b2J\u202e"
SPELT_OUT = r"[red]x[/] :smile: \x1b]0;title\x07\x9b2J\u202e"
OBEYED = set("\x07\x9b\u202e")


@given(st.text(st.characters()))
def test_printable_text_is_one_line_with_no_control_character(text):
    shown = printable(text)
    assert len(shown.splitlines()) <= 1
    assert not any(c < " " or "\x7f" <= c <= "\x9f" for c in shown)


def test_ordinary_text_is_left_as_it_is():
    assert printable("Zoë 注文 👩‍🔬 C:\\dir") == "Zoë 注文 👩‍🔬 C:\\dir"


@pytest.mark.parametrize("as_json", [[], ["--json"]])
def test_escapes_and_markup_in_users_text_stay_text(cli, as_json):
    cli.serve()
    cli.reaches(cli.start("fail", "--token", LOUD, message=LOUD), "failed")
    cli.reaches(cli.start("checkout", order={"id": LOUD, "amount": 1}), "completed")
    cli.reaches(cli.start("ask", version=LOUD, request=LOUD), "waiting")

    for words in (
        ["runs"],
        ["show", LOUD],
        ["effects"],
        ["effects", f"charge:{LOUD}"],
        ["approvals"],
    ):
        shown = cli(*words, *as_json).output
        assert not OBEYED & set(shown)
        assert "[red]x[/] :smile: " in shown
        assert as_json or SPELT_OUT in shown
    waiting = ("start", f"{SHOP}:fail", "-", "--as", "message", "--wait")
    assert r"\x1b]0;" in cli(*waiting, input='"\\u001b]0;"', code=1).stderr


def test_a_terminal_gets_colour_and_whole_ids_but_no_escape_of_the_users(cli, launch, monkeypatch):
    cli.serve()
    cli.reaches(run := cli.start("fail", "--token", LOUD, message=LOUD), "failed")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("NO_COLOR", raising=False)
    screen, terminal = pty.openpty()
    launch("runs", stdout=terminal)
    os.close(terminal)

    shown = b""
    with open(screen, "rb", buffering=0) as reading, suppress(OSError):  # How Linux says it ended.
        while chunk := reading.read(4096):
            shown += chunk
    assert run in shown.decode()
    assert "\x1b[31mfailed" in shown.decode()
    assert not OBEYED & set(shown.decode())


def test_a_terminal_that_lacks_a_character_gets_its_escape(cli, launch, monkeypatch):
    cli.start("listen", "--token", "注文")
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")

    assert r"\u6ce8\u6587" in launch("runs").communicate()[0]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (200, ["ID    NOTE", "注文  " + " ".join(["word"] * 9), "b"]),
        (36, ["ID    NOTE", "注文  word word word word word word", "      word word word", "b"]),
        (26, ["ID", "注文", "  word word word word word", "  word word word word", "b"]),
    ],
)
def test_a_narrow_terminal_folds_only_the_last_column(monkeypatch, capsys, columns, expected):
    terminal = Console(width=columns, force_terminal=False)
    monkeypatch.setattr(output, "console", lambda: terminal)
    output.print_table(["ID", "NOTE"], [["注文", " ".join(["word"] * 9)], ["b", None]])

    assert capsys.readouterr().out.splitlines() == expected


@pytest.mark.parametrize(("hours", "shown"), [(1.5, "90m"), (47.5, "47h"), (100, "4d"), (-1, "0s")])
def test_an_age_is_given_in_one_unit(hours, shown):
    assert output.age(datetime.now(UTC) - timedelta(hours=hours)) == shown
