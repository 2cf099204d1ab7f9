import pytest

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
