"""News that comes late is recorded, and flagged if the effect may have happened twice."""

import pytest

from semel import Abandoned, Applied, Retry
from semel.core.ledger.entries import LedgerEntry
from semel.core.ledger.rules import Protection
from semel.core.rows import EffectRow
from semel.values.value import EMPTY, Value

PROTECTION = Protection(Retry(5), dedupes=60_000, settle=0)
NO_DEDUPES = Protection(Retry(5), settle=0)


@pytest.fixture
def books():
    """An entry whose first attempt has been given up for dead."""
    books = LedgerEntry(EffectRow("key", "charge", "", EMPTY, 0, "run", "step"), 1, "worker")
    books.claim("w1", "run", "step")
    books.orphaned()
    return books


def claim_afresh(books):
    books.not_found(books.entry.revision, books.now, NO_DEDUPES)
    books.claim("w1", "run", "step")


def receipt(books, attempt, text):
    books.returned(attempt, Value(text))


def test_a_late_receipt_that_nothing_contradicts_is_not_flagged(books):
    receipt(books, 1, '"a"')
    assert (books.entry.state, books.entry.receipt, books.entry.flagged) == (
        "succeeded",
        Value('"a"'),
        False,
    )


def test_a_late_receipt_is_flagged_if_the_effect_was_sent_afresh_meanwhile(books):
    claim_afresh(books)
    receipt(books, 1, '"a"')
    assert (books.entry.state, books.entry.flagged) == ("succeeded", True)


def test_a_second_receipt_leaves_the_first_in_place_and_is_kept_in_the_history(books):
    books.resolve(Applied(Value('"a"')), books.entry.revision, "")
    receipt(books, 1, '"b"')
    assert (books.entry.receipt, books.entry.flagged) == (Value('"a"'), True)
    assert '"b"' in books.entry.history[-1].reason


def test_a_late_receipt_of_an_abandoned_effect_is_recorded_and_flagged(books):
    books.resolve(Abandoned(), books.entry.revision, "")
    receipt(books, 1, '"a"')
    assert (books.entry.state, books.entry.flagged) == ("succeeded", True)


def test_two_sends_are_flagged_even_if_their_receipts_are_equal(books):
    claim_afresh(books)
    receipt(books, 2, "null")
    receipt(books, 1, "null")
    assert books.entry.flagged


def test_a_superseded_attempt_that_ends_in_doubt_after_a_success_is_flagged(books):
    claim_afresh(books)
    receipt(books, 2, '"b"')
    books.raised(1, "ConnectionError", NO_DEDUPES)
    assert (books.entry.state, books.entry.flagged) == ("succeeded", True)


def test_a_final_refusal_of_a_resend_does_not_hide_an_earlier_double_send(books):
    claim_afresh(books)
    books.raised(2, "ConnectionError", PROTECTION)
    books.resend("w1")
    books.refused(3, "declined", None, PROTECTION)
    receipt(books, 1, '"a"')
    assert books.entry.flagged


def test_a_resend_that_was_released_unsent_does_not_make_a_receipt_suspect(books):
    books.resend("w1")
    books.unsent(2)
    receipt(books, 1, '"a"')
    assert not books.entry.flagged


def test_the_same_receipt_from_a_resend_and_from_the_first_attempt_is_no_surprise(books):
    books.resend("w1")
    receipt(books, 2, '"a"')
    receipt(books, 1, '"a"')
    assert not books.entry.flagged


def test_a_claim_that_was_released_unsent_is_known_not_applied_and_due_again(books):
    books.unsent(1)
    assert (books.entry.state, books.entry.next_at) == ("failed", books.now)


def test_a_late_error_reopens_the_doubt_that_a_look_up_had_cleared(books):
    books.not_found(books.entry.revision, books.now, NO_DEDUPES)
    books.raised(1, "ConnectionError", NO_DEDUPES)
    assert books.entry.state == "unknown"


def amend(books, text):
    books.resolve(Applied(Value(text)), books.entry.revision, "")


def test_a_flag_outlasts_an_amendment_until_the_receipt_is_confirmed(books):
    claim_afresh(books)
    receipt(books, 1, '"a"')
    amend(books, '"b"')
    assert books.entry.flagged
    amend(books, '"b"')
    assert (books.entry.receipt, books.entry.flagged) == (Value('"b"'), False)


@pytest.mark.parametrize("from_the_provider", [True, False])
def test_the_newest_receipt_that_fits_comes_back_in_place_of_a_misfit(books, from_the_provider):
    if from_the_provider:
        receipt(books, 1, '"wrong"')
    for text in ('"right"', "1", "2"):
        amend(books, text)
    books.reject_receipt("", fitting={Value('"wrong"'), Value('"right"')})
    assert (books.entry.state, books.entry.receipt) == ("succeeded", Value('"right"'))


def test_only_what_succeeded_can_be_marked_undone(books):
    revision = books.entry.revision
    books.undo()
    assert (books.entry.undone, books.entry.revision) == (False, revision)
