import json

import pytest

from tests.cli.conftest import SHOP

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


def charge(cli, *ids):
    cli.serve()
    for run in [cli.start("checkout", order={"id": id, "amount": 5}) for id in ids]:
        cli.reaches(run, "completed")


def listing(*ids, amount=5):
    records = ({"key": f"charge:{i}", "receipt": {"id": f"ch_{i}", "amount": amount}} for i in ids)
    return "".join(f"{json.dumps(record)}\r\n\r\n" for record in records)


def test_an_audit_names_every_kind_of_disagreement(cli):
    charge(cli, "same", "twice", "unlisted", "other")
    records = "\ufeff" + listing("same", "twice", "twice", "stray") + listing("other", amount=6)

    assert cli.json("audit", "charge", "-", input=records, code=1) == {
        "clean": False,
        "matched": 1,
        "duplicated": ["charge:twice"],
        "missing_in_ledger": ["charge:stray"],
        "missing_at_provider": ["charge:unlisted"],
        "different": ["charge:other"],
    }
    shown = cli("audit", "charge", "-", input=records, code=1).stdout
    assert "Happened more than once (1):\ncharge:twice\n" in shown


def test_an_export_of_another_shape_is_compared_as_the_effects_own_type(cli):
    charge(cli, "A1")
    export = '{"id": "ch_A1", "amount": 5, "fee": 1, "metadata": {"key": "charge:A1"}}'
    audit = ("audit", "charge", "-", "--key-field", "metadata.key", "--receipt-field", ".")

    assert cli.json(*audit, input=export, code=1)["different"] == ["charge:A1"]
    assert cli.json(*audit, "--module", SHOP, input=export)["matched"] == 1


def test_an_audit_keeps_to_its_period_which_needs_a_time_zone(cli):
    charge(cli, "A1")
    audit = ("audit", "charge", "-")

    cli(*audit, "--since", "2000-01-01T00:00Z", code=1)
    cli(*audit, "--until", "2000-01-01T00:00+02:00")
    assert "2000-01-01T00:00:00Z" in cli(*audit, "--since", "2000-01-01", code=2).stderr


def test_an_audit_names_a_bad_line_or_an_unknown_effect(cli):
    cli.start("listen")
    records = listing("A1") + '{"key": "charge:A2"}'

    error = cli("audit", "charge", "-", input=records, code=2).stderr
    assert "Line 3: The field 'receipt' is missing" in error
    assert "known: charge" in cli("audit", "chrage", "-", "-m", SHOP, code=2).stderr


def test_resolving_points_to_the_ledger_for_a_wrong_key_and_an_unchecked_receipt(cli):
    cli.serve()
    cli.start("checkout", "--token", "t", order={"id": "doubtful", "amount": 5})
    (entry,) = cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation"))
    applied = ("--revision", entry["revision"], "--applied", '"ch_1"', "--reason", "seen")

    assert "`semel effects` lists" in cli("resolve", "t", *applied, code=3).stderr
    assert "does not fit" in cli("resolve", entry["key"], *applied).stderr
