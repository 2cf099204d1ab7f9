import asyncio

import pytest

import semel
from tests.cli.conftest import SHOP
from tests.web.shop import flag

KEY = "charge:doubtful"


@pytest.fixture
def doubtful(cli):
    """A run whose charge waits for an operator, and the words that begin to resolve it."""
    cli.serve()
    run = cli.start("checkout", order={"id": "doubtful", "amount": 5})
    (entry,) = cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation"))
    return run, ("resolve", KEY, "--revision", entry["revision"], "--reason", "looked")


def test_an_effect_found_at_the_provider_is_not_sent_again(cli, doubtful, record):
    run, resolve = doubtful
    assert "TimeoutError: no answer" in cli("effects", KEY).stdout
    cli(*resolve, "--applied", '{"id": "ch_9", "amount": 5}', "--by", "ops")

    assert cli.reaches(run, "completed")["result"] == {"id": "ch_9", "amount": 5}
    assert "has changed since revision" in cli(*resolve, "--absent", code=4).stderr
    assert record.entries() == ["doubtful"]
    last = cli.json("effects", KEY)["history"][-1]
    assert (last["by"], last["reason"]) == ("ops", "looked")


@pytest.mark.parametrize(
    ("outcome", "status", "sends"), [("--absent", "completed", 2), ("--abandoned", "failed", 1)]
)
def test_only_an_absent_effect_is_sent_again(cli, doubtful, record, outcome, status, sends):
    run, resolve = doubtful
    cli(*resolve, outcome)

    cli.reaches(run, status)
    assert record.count("doubtful") == sends


def test_an_effect_that_is_handed_back_is_not_sent_again(cli, doubtful, record):
    _, resolve = doubtful
    assert "handed back" in cli(*resolve, "--unknown").stdout

    (entry,) = cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation"))
    assert entry["history"][-2]["event"] == "handed_back"
    assert record.entries() == ["doubtful"]


def test_a_receipt_of_the_wrong_shape_comes_back_to_the_operator(cli, doubtful, record):
    _, resolve = doubtful
    cli(*resolve, "--applied", '"ch_9"')

    (entry,) = cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation"))
    assert "receipt" in entry["reason"]
    assert record.entries() == ["doubtful"]


def test_an_unclear_resolution_changes_nothing(cli, doubtful):
    _, resolve = doubtful
    before = cli.json("effects", KEY)

    for unclear in [], ["--absent", "--abandoned"], ["--applied", "ch_9"]:
        cli(*resolve, *unclear, code=2)
    cli("effects", "charge:other", code=3)
    assert cli.json("effects", KEY) == before


def test_resolving_points_to_the_ledger_for_a_wrong_key_and_an_unchecked_receipt(cli):
    cli.serve()
    cli.start("checkout", "--token", "t", order={"id": "doubtful", "amount": 5})
    (entry,) = cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation"))
    applied = ("--revision", entry["revision"], "--applied", '"ch_1"', "--reason", "seen")

    assert "`semel effects` lists" in cli("resolve", "t", *applied, code=3).stderr
    assert "does not fit" in cli("resolve", entry["key"], *applied).stderr


@pytest.fixture
def outage(cli):
    """Two charges in doubt, and one that succeeded."""
    cli.serve()
    ids = ("doubtful-1", "doubtful-2", "fine")
    runs = [cli.start("checkout", order={"id": id, "amount": 5}) for id in ids]
    cli.reaches(runs[-1], "completed")
    cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation", "--count") == 2)
    return runs


def test_effects_are_found_and_counted(cli, outage):
    for options, found in [
        (("--effect", "charge", "--started", "1h"), ["doubtful-1", "doubtful-2", "fine"]),
        (("--error", "no answer"), ["doubtful-1", "doubtful-2"]),
        (("--text", "ful-2"), ["doubtful-2"]),
        (("--text", outage[2]), ["fine"]),
        (("--flagged",), []),
    ]:
        assert [e["key"] for e in cli.json("effects", *options)] == [f"charge:{i}" for i in found]
        assert cli.json("effects", *options, "--count") == len(found)


def test_one_answer_serves_all_in_doubt_that_have_not_changed_since(cli, outage, record):
    resolve = ("resolve", "--effect", "charge", "--absent", "--reason", "none there")
    assert "may be sent again? To say so, add --yes" in cli(*resolve, code=2).stderr
    assert cli.json(*resolve, "--yes", "--as-of", "2000-01-01T00:00Z", code=4)["done"] == 0

    bulk = cli.json(*resolve, "--yes", code=4)

    assert (bulk["done"], list(bulk["skipped"])) == (2, ["charge:fine"])
    for run in outage:
        cli.reaches(run, "completed")
    assert [record.count(id) for id in ("doubtful-1", "doubtful-2", "fine")] == [2, 2, 1]


@pytest.mark.parametrize(
    "words",
    [
        ["--absent"],
        [KEY, "--absent"],
        [KEY, "--revision", 3, "--absent", "--effect", "charge"],
        [KEY, "--revision", 3, "--absent", "--as-of", "2000-01-01T00:00Z"],
        ["--effect", "charge", "--applied", "1"],
        ["--effect", "charge", "--clear-flag"],
    ],
)
def test_an_answer_is_for_one_key_or_for_a_filter(cli, doubtful, words):
    assert "KEY" in cli("resolve", *words, "--reason", "looked", "--yes", code=2).stderr
    assert cli.json("effects", KEY)["state"] == "needs_reconciliation"


def test_a_flag_is_listed_until_it_is_cleared(cli, doubtful, database):
    _, resolve = doubtful
    cli(*resolve, "--abandoned")

    async def answer_late():
        async with semel.connect(database) as client:
            await flag(client, KEY)

    asyncio.run(answer_late())
    (entry,) = cli.json("effects", "--flagged")
    assert "MAY HAVE HAPPENED TWICE" in cli("effects").stdout

    cli("resolve", KEY, "--clear-flag", "--revision", entry["revision"], "--reason", "refunded")

    assert cli.json("effects", "--flagged") == []


def test_after_a_restore_nothing_is_sent_unasked_until_that_is_done(cli, record):
    cli.start("checkout", "--token", "lost", order={"id": "lost", "amount": 5})
    assert cli.json("restored")["restored"]
    receipt = ("--applied", '{"id": "ch_9", "amount": 5}', "--reason", "on the statement")
    cli("resolve", "charge:known", "--revision", 0, *receipt)
    known = cli.start("checkout", order={"id": "known", "amount": 5})
    cli("worker", SHOP, "--until-idle")
    assert cli.json("show", known)["result"]["id"] == "ch_9"

    assert "1 still wait" in cli("restored", "--done").stdout
    cli.start("checkout", order={"id": "new", "amount": 5})
    cli("worker", SHOP, "--until-idle")
    assert record.entries() == ["new"]
