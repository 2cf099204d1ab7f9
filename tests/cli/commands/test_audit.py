import json
from pathlib import Path

import pytest

from tests.cli.conftest import SHOP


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
        "settled": [],
        "would_settle": [],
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


def test_a_period_that_ends_before_it_begins_cannot_pass_for_clean(cli):
    charge(cli, "A1")
    swapped = ("--since", "2999-01-01T00:00Z", "--until", "2000-01-01T00:00Z")

    assert "before --until" in cli("audit", "charge", "-", *swapped, code=2).stderr


@pytest.mark.parametrize("name", ["export.csv", "EXPORT.TSV"])
def test_a_csv_file_is_known_by_its_name_or_by_the_option(cli, name):
    charge(cli, "A1")
    Path(name).write_text(export := "Key;id;amount;fee\ncharge:A1;ch_A1;5;1\n")
    typed = ("--receipt-field", ".", "--module", SHOP)

    assert cli.json("audit", "charge", name, *typed)["matched"] == 1
    assert cli.json("audit", "charge", "-", "--csv", *typed, input=export)["matched"] == 1


def test_settling_records_each_doubt_that_has_exactly_one_record(cli, record):
    cli.serve()
    ids = ["doubtful-listed", "doubtful-twice", "doubtful-unlisted"]
    runs = [cli.start("checkout", order={"id": id, "amount": 5}) for id in ids]
    cli.until(lambda: cli.json("effects", "--state", "needs_reconciliation", "--count") == 3)
    audit, records = ("audit", "charge", "-"), listing(ids[0], ids[1], ids[1])

    assert "--settle would settle 1 doubt." in cli(*audit, input=records, code=1).stdout
    cli(*audit, "--settle", input=records + "{", code=2)
    assert cli.json("effects", "--state", "succeeded") == []

    settled = cli(*audit, "--settle", "--by", "ana", input=records, code=1)

    assert "That settled 1 doubt." in settled.stdout
    assert cli.reaches(runs[0], "completed")["result"]["id"] == "ch_doubtful-listed"
    assert cli.json("effects", "charge:doubtful-listed")["history"][-1]["by"] == "ana"
    assert cli.json("effects", "--state", "needs_reconciliation", "--count") == 2
    assert sorted(record.entries()) == ids
