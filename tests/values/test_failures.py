"""Exceptions as stored records, and back."""

import json
from dataclasses import dataclass
from decimal import Decimal

import pytest

import semel
from semel.limits import NOTE_CHARACTERS
from semel.values.failure import OWN_ERRORS, describe, revive


class Declined(Exception):
    def __init__(self, code: str, *, amount: Decimal):
        super().__init__(f"Declined with {code}")
        self.code, self.amount = code, amount


class Stolen(Declined):
    pass


@dataclass
class OutOfStock(Exception):
    sku: str


@dataclass(frozen=True)
class Frozen(Exception):
    sku: str


@dataclass(slots=True)
class Slotted(Exception):
    sku: str


def stored(error, keep=()):
    return json.loads(json.dumps(describe(error, keep), ensure_ascii=False).encode())


def test_an_exception_with_required_arguments_comes_back_with_typed_attributes():
    error = revive(stored(Stolen("x", amount=Decimal("1.50")), (Declined,)), (Declined,))
    assert type(error) is Stolen
    assert (str(error), error.code, error.amount) == ("Declined with x", "x", Decimal("1.50"))


@pytest.mark.parametrize("kind", [OutOfStock, Frozen, Slotted])
def test_a_dataclass_exception_keeps_its_fields(kind):
    assert revive(stored(kind(sku="a"), (kind,)), (kind,)).sku == "a"


@pytest.mark.parametrize(
    ("error", "attribute"),
    [
        (KeyError("k"), "args"),
        (FileNotFoundError(2, "No such file", "a.txt"), "filename"),
        (json.JSONDecodeError("Expecting value", "{", 1), "pos"),
    ],
    ids=repr,
)
def test_a_standard_exception_keeps_its_message_and_attributes(error, attribute):
    copy = revive(stored(error, (type(error),)), (type(error),))
    assert (str(copy), getattr(copy, attribute)) == (str(error), getattr(error, attribute))


def test_an_error_with_an_attribute_that_cannot_be_stored_is_not_built_again():
    error = Declined("x", amount=Decimal(1))
    error.response = object()
    assert revive(failure := stored(error, (Declined,)), (Declined,)) is None
    assert "response" in failure["not_kept"]


def test_a_stored_name_never_brings_a_class_that_was_not_listed():
    failure = stored(KeyError("k"), (KeyError,))
    assert revive(failure, (Declined,)) is None


@pytest.mark.parametrize("message", ["nul \0", "surrogate \ud800", "x" * 10**6], ids=len)
def test_any_message_can_be_stored(message):
    kept = stored(ValueError(message))["message"]
    assert kept.startswith(message[:3])
    assert "\0" not in kept
    assert len(kept) < 2 * NOTE_CHARACTERS


def test_an_exception_that_cannot_print_itself_is_still_recorded():
    class Mute(Exception):
        def __str__(self):
            raise RuntimeError

    assert stored(Mute())["type"] == "Mute"


def test_semels_own_errors_keep_their_facts():
    error = semel.InputMismatchError("No.", token="t", conflicting_run_id="r", fields=["a"])
    copy = revive(stored(error, OWN_ERRORS), OWN_ERRORS)
    assert (type(copy), vars(copy)) == (type(error), vars(error))


def test_every_exported_error_derives_from_semel_error():
    errors = [getattr(semel, name) for name in semel.__all__ if name.endswith("Error")]
    assert errors
    assert all(issubclass(error, semel.SemelError) for error in errors)
