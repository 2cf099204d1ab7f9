"""Digests, which replay compares, and the comparison of two inputs under one token."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, RootModel, model_validator

from semel import InvalidValueError, UsageError
from semel.values.compare import differences
from semel.values.signature import Signature
from semel.values.value import Value

documents = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=3), inner),
)


@dataclass
class Order:
    id: int
    amount: Decimal
    tags: set[str] = field(default_factory=set)


def place(order: Order, express: bool = False) -> None: ...


PLACE = Signature(place, "place")


def stored(signature, *args, **kwargs):
    return signature.encode(signature.bind(args, kwargs))


def signature_of(annotation):
    def takes(given: annotation): ...

    return Signature(takes, "takes")


def digest(value, annotation=Any):
    signature = signature_of(annotation)
    return signature.record(stored(signature, value))[0]


def changes(old, new):
    """What a replay finds, if the recorded call had the one and today's has the other."""
    before, after = signature_of(type(old)), signature_of(type(new))
    return after.changes(stored(after, new), *before.record(stored(before, old)))


def shuffled(value, random):
    if isinstance(value, dict):
        keys = random.sample(list(value), len(value))
        return {key: shuffled(value[key], random) for key in keys}
    return [shuffled(item, random) for item in value] if isinstance(value, list) else value


@given(documents, st.randoms(use_true_random=False))
def test_the_order_of_keys_makes_no_difference(document, random):
    other = shuffled(document, random)
    assert digest(document) == digest(other)
    assert list(differences(document, other)) == []


@given(documents, documents)
def test_values_have_differences_exactly_when_they_are_unequal(one, other):
    assert bool(list(differences(one, other))) == (one != other)


@given(st.lists(st.text(), max_size=5), st.lists(st.text(), max_size=5))
def test_digests_are_equal_exactly_when_lists_are(one, other):
    assert (digest(one) == digest(other)) == (one == other)


@given(st.lists(st.integers(), unique=True))
def test_a_digest_ignores_the_order_of_a_set(members):
    backwards = members[::-1]
    assert digest(set(members)) == digest(set(backwards))


@given(st.text(), st.text())
def test_fingerprints_are_equal_exactly_when_texts_are(one, other):
    assert (Value(one).fingerprint() == Value(other).fingerprint()) == (one == other)


@pytest.mark.parametrize(
    ("one", "other"),
    [(1, "1"), (None, "None"), ([1, 2], [2, 1]), ([[1], 2], [1, [2]])],
)
def test_a_digest_tells_near_values_apart(one, other):
    assert digest(one) != digest(other)


@pytest.mark.parametrize("size", [1, 5000])
def test_a_call_still_matches_with_a_new_field_at_its_default_and_a_renamed_class(size):
    class Before(BaseModel):
        id: str

    class After(BaseModel):
        id: str
        note: str = ""
        tags: list[str] = []

    assert changes(Before(id="x" * size), After(id="x" * size)) == ""
    found = changes(Before(id="x" * size), After(id="x" * size, note="x"))
    assert found == (
        "given.note" if size == 1 else "arguments that are too large to have been kept"
    )


def test_a_call_matches_however_its_arguments_are_passed():
    order = Order(1, Decimal(2))
    recorded = PLACE.record(stored(PLACE, order))
    for args, kwargs in [((order, False), {}), ((), {"express": False, "order": order})]:
        assert PLACE.changes(stored(PLACE, *args, **kwargs), *recorded) == ""
    assert PLACE.changes(stored(PLACE, order, True), *recorded) == "express"


def test_inputs_that_are_equal_are_the_same_however_they_are_written():
    one = stored(PLACE, Order(1, Decimal("1.1")))
    other = stored(PLACE, express=False, order=Order(1, Decimal("1.10")))
    assert one.fingerprint() != other.fingerprint()
    assert PLACE.differences(one, other) == []


def test_one_instant_is_the_same_in_any_zone():
    noon = datetime(2025, 1, 1, 12, tzinfo=UTC)
    assert list(differences(noon, noon.astimezone(timezone(timedelta(hours=2))))) == []


def test_differences_are_named_by_path():
    one, other = stored(PLACE, Order(1, Decimal(1))), stored(PLACE, Order(1, Decimal(2)), True)
    assert sorted(PLACE.differences(one, other)) == ["express", "order.amount"]


def test_a_stored_input_is_read_under_todays_annotations():
    before_tags = '{"order":{"id":1,"amount":"2"}}'
    assert PLACE.differences(Value(before_tags), stored(PLACE, Order(1, Decimal(2)))) == []


def test_a_stored_input_that_no_longer_fits_differs():
    assert "order" in PLACE.differences(Value('{"order":7}'), stored(PLACE, Order(1, Decimal(2))))


def test_every_kind_of_parameter_survives_storage():
    def takes(a: int, /, b: int = 2, *rest: Decimal, c: int = 3, **more: bytes):
        return a, b, rest, c, more

    signature = Signature(takes, "takes")
    arguments = signature.decode(stored(signature, 1, 5, Decimal(6), d=b"\xff"))
    assert signature.apply(takes, arguments) == (1, 5, (Decimal(6),), 3, {"d": b"\xff"})


def test_wrong_arguments_are_refused_by_name():
    with pytest.raises(UsageError, match=r"place.*'order'"):
        PLACE.bind((), {})
    with pytest.raises(InvalidValueError, match="no parameter 'expres'"):
        PLACE.read({"order": {"id": 1, "amount": "2"}, "expres": True})


def test_an_annotation_that_is_not_defined_at_run_time_is_named():
    def takes(order: "Undefined"): ...  # noqa: F821

    with pytest.raises(UsageError, match="Undefined"):
        Signature(takes, "takes")


def test_a_misspelt_field_from_outside_is_refused_and_an_unrelated_one_is_ignored():
    order = {"id": 1, "amount": "2"}
    with pytest.raises(InvalidValueError, match=r"order\.Tag\. Is tags meant"):
        PLACE.read({"order": order | {"Tag": ["gift"]}})
    assert PLACE.read({"order": order | {"source": "shop"}}) == {"order": Order(1, Decimal(2))}


def test_an_argument_given_twice_is_refused():
    with pytest.raises(UsageError, match="multiple values"):
        PLACE.bind((1,), {"order": 2})


def test_keys_that_only_look_misspelt_are_accepted():
    class Paint(BaseModel):
        color: str = ""
        _source: str = ""

        @model_validator(mode="before")
        @classmethod
        def respell(cls, given):
            return {"color": given["colour"]}

    def takes(paint: Paint, counts: RootModel[dict[str, int]], ids: dict[int, int]): ...

    given = {"paint": {"colour": "red", "source": "x"}, "counts": {"roots": 1}, "ids": {"1": 2}}
    read = Signature(takes, "takes").read(given)
    assert (read["paint"].color, read["counts"].root, read["ids"]) == ("red", {"roots": 1}, {1: 2})
