"""A value comes back equal from storage, or is refused by field when it is first seen."""

import math
from collections import deque
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, Literal
from uuid import UUID
from zoneinfo import ZoneInfo

import numpy
import pydantic
import pytest
from dateutil import tz
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field, SecretStr
from typing_extensions import TypedDict

from semel import InvalidValueError, LimitError, UsageError
from semel.values.codec import codec_for
from semel.values.payloads import encode_payload
from semel.values.value import Value


class Colour(Enum):
    RED = "red"
    BLUE = 2


@dataclass
class Line:
    sku: str
    price: Decimal


@dataclass
class GiftLine(Line):
    message: str


@dataclass
class Twin:
    sku: str
    price: Decimal


@dataclass
class Cat:
    kind: Literal["cat"]


@dataclass
class Dog:
    kind: Literal["dog"]


class Address(TypedDict):
    city: str


class Customer(BaseModel):
    name: str


class Vip(Customer):
    discount: int


@dataclass
class Order:
    customer: Customer
    lines: list[Line]


class Aliased(BaseModel):
    order_id: int = Field(0, alias="orderId")


class Computed(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)
    at: datetime

    @pydantic.computed_field
    def year(self) -> int:
        return self.at.year


class Login(BaseModel):
    password: SecretStr


class Blob(BaseModel):
    data: bytes


class Reading(BaseModel):
    level: float | None


class Cents(BaseModel):
    amount: Annotated[int, pydantic.AfterValidator(lambda amount: amount * 100)]


class Hidden(BaseModel):
    note: str = Field("", exclude=True)
    _cache: int = 0


@dataclass
class Late:
    total: int = field(init=False, default=0)


class Opaque:
    pass


def with_attribute(value, name, content):
    setattr(value, name, content)
    return value


def nested(levels):
    value = 0
    for _ in range(levels):
        value = [value]
    return value


def round_trip(annotation, value):
    codec = codec_for(annotation)
    text = codec.encode(value, "The value")
    copy = codec.decode(text, "The value")
    assert repr(codec.decode(Value.from_text(text.to_text()), "The value")) == repr(copy)
    return copy


LINE = Line("a", Decimal("1.10"))
NEW_YORK = ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    ("annotation", "value"),
    [
        (tuple[int, str], (1, "a")),
        (Decimal, Decimal("12345678901234567.8910")),
        (UUID, UUID(int=7)),
        (date, date(2024, 2, 29)),
        (timedelta, timedelta(days=-1, microseconds=1)),
        (Colour, Colour.BLUE),
        (bytes, b"\xff\x00\xfe"),
        (dict[int, str], {2: "b", 1: "a"}),
        (frozenset[int], frozenset({1, 2})),
        (int, 10**30),
        (float, math.inf),
        (float, math.nan),
        (str, "nul \0 quote \" ' \\ emoji 🧾"),
        (Address, {"city": "Oslo"}),
        (Order, Order(Customer(name="Ada"), [LINE])),
        (list[Customer | None], [Customer(name="Ada"), None]),
        (Customer | str, "Ada"),
        (Cat | Dog, Dog("dog")),
        (Aliased, Aliased(orderId=5)),
        (Any, {"plain": [1, 2.5, None, True]}),
        (Any, {"pair": (1, (2, 3)), "price": Decimal(1), "raw": b"x", "ids": {UUID(int=1): 2}}),
        (dict[UUID, Line], {UUID(int=1): LINE}),
        (int, True),
        (list[Line], [LINE, GiftLine("a", Decimal(1), "hi")]),
        (Order, Order(Vip(name="a", discount=1), [])),
        (Annotated[Decimal, pydantic.PlainSerializer(float)], Decimal("9.90")),
        (deque[int], deque([1], maxlen=3)),
        (list[Line | Twin], [Twin("a", Decimal(1)), LINE]),
        (list[str | Decimal], [Decimal(1), "1"]),
        (Blob, Blob(data=b"\xff")),
        (Reading, Reading(level=math.inf)),
        (pydantic.RootModel[bytes], pydantic.RootModel[bytes](b"ab")),
        (datetime, datetime(2025, 11, 2, 1, 30, tzinfo=NEW_YORK, fold=1)),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_a_typed_value_comes_back_exactly(annotation, value):
    assert repr(round_trip(annotation, value)) == repr(value)


def test_a_zone_of_another_library_comes_back_as_the_standard_one():
    assert round_trip(datetime, datetime(2025, 1, 1, tzinfo=tz.tzutc())).tzinfo is UTC
    winter = round_trip(datetime, datetime(2025, 1, 1, tzinfo=tz.gettz("America/New_York")))
    assert (winter + timedelta(days=180)).utcoffset() == timedelta(hours=-4)
    with pytest.raises(InvalidValueError, match="ZoneInfo"):
        round_trip(datetime, datetime(2025, 1, 1, tzinfo=tz.tzstr("EST5EDT")))


def test_members_of_a_union_with_the_same_fields_are_different_values():
    one, other = (codec_for(Line | Twin).encode(k("a", Decimal(1)), "") for k in (Line, Twin))
    assert one != other and one.fingerprint() != other.fingerprint()


def test_a_set_is_written_in_one_order():
    stored = codec_for(dict[frozenset[str], set[str]]).encode({frozenset("cab"): set("zyx")}, "")
    assert stored.plain() == {'["a","b","c"]': ["x", "y", "z"]}


def test_a_partial_update_keeps_which_fields_were_set():
    class Patch(BaseModel):
        name: str | None = None
        email: str | None = None

    assert round_trip(Patch, Patch(email=None)).model_dump(exclude_unset=True) == {"email": None}


def test_an_array_is_stored_by_its_own_serializer():
    class Scan(BaseModel):
        pixels: Annotated[
            numpy.ndarray,
            pydantic.PlainValidator(numpy.asarray),
            pydantic.PlainSerializer(lambda array: array.tolist()),
        ]

    assert round_trip(Scan, Scan(pixels=[[1, 2], [3, 4]])).pixels.trace() == 5


def test_a_stored_value_is_not_checked_against_the_disk_again(tmp_path):
    (path := tmp_path / "upload").touch()
    stored = codec_for(pydantic.FilePath).encode(path, "The value").as_stored()
    path.unlink()
    assert codec_for(pydantic.FilePath).decode(stored, "The value") == path


def test_a_strict_model_with_a_computed_field_comes_back():
    value = Computed(at=datetime(2025, 1, 1, tzinfo=UTC))
    assert round_trip(Computed, value) == value


@pytest.mark.parametrize("fold", [0, 1])
def test_a_time_in_a_repeated_hour_keeps_its_instant(fold):
    moment = datetime(2025, 11, 2, 1, 30, tzinfo=NEW_YORK, fold=fold)
    assert round_trip(datetime, moment).timestamp() == moment.timestamp()


def test_the_copy_shares_nothing_with_the_original():
    original = [[1]]
    round_trip(list[list[int]], original)[0].append(2)
    assert original == [[1]]


def test_no_two_readers_of_one_text_share_a_value():
    codec = codec_for(list[int])
    text = codec.encode([1], "The value")
    codec.decode(text, "The value").append(2)
    assert codec.decode(text, "The value") == [1]


def test_a_text_is_read_by_the_readers_annotation_and_not_the_writers():
    text = codec_for(Line).encode(LINE, "The value")
    assert codec_for(Any).decode(text, "The value") == {"sku": "a", "price": "1.10"}


@pytest.mark.parametrize(
    ("annotation", "value", "named"),
    [
        pytest.param(Login, Login(password="hunter2"), "password", id="secret"),
        pytest.param(list[Line], [LINE, Twin("a", Decimal(1))], "[1]", id="unrelated class"),
        pytest.param(Cents, Cents(amount=1), "amount", id="validator that runs again"),
        pytest.param(Hidden, Hidden(note="x"), "note", id="excluded field"),
        pytest.param(Hidden, with_attribute(Hidden(), "_cache", 1), "_cache", id="private"),
        pytest.param(Late, with_attribute(Late(), "total", 1), "total", id="init=False"),
        pytest.param(Address, {"city": "a", "zip": 1}, "zip", id="undeclared key"),
        pytest.param(Address, {}, "city", id="missing key"),
        pytest.param(Any, {"line": LINE}, "line", id="unannotated dataclass"),
        pytest.param(Any, {1: "a", "1": "b"}, "[1]", id="keys that collapse"),
        pytest.param(Any, {"sdk": Opaque()}, "sdk", id="foreign object"),
        pytest.param(Any, {"rows": (n for n in range(3))}, "rows", id="generator"),
        pytest.param(dict[str, int], {"count": "5"}, "count", id="text under int"),
        pytest.param(dict[str, int], {"count": None}, "count", id="None under int"),
        pytest.param(dict[str, Customer], {"who": Reading(level=1)}, "who", id="wrong model"),
        pytest.param(dict[str, str], {"name": "\ud800"}, "name", id="lone surrogate"),
        pytest.param(dict[str, int], {"\ud800": 1}, "ud800", id="lone surrogate in a key"),
        pytest.param(dict[str, int], {"huge": 10**5000}, "huge", id="5,000 digits"),
    ],
)
def test_what_would_change_in_storage_is_refused_by_field(annotation, value, named):
    with pytest.raises(InvalidValueError) as refused:
        codec_for(annotation).encode(value, "The value")
    assert named in str(refused.value)


def test_a_refusal_repeats_no_part_of_the_value():
    for annotation, value in [(Login, Login(password="hunter2")), (list[int], ["hunter2"])]:
        with pytest.raises(InvalidValueError) as refused:
            codec_for(annotation).encode(value, "The value")
        assert "hunter2" not in str(refused.value)
        assert refused.value.__cause__ is None


def test_an_annotation_that_json_cannot_hold_is_refused_by_name():
    with pytest.raises(UsageError, match="Opaque"):
        codec_for(list[Opaque])


def test_unions_that_differ_only_in_order_keep_their_own_codecs():
    assert codec_for(str | Decimal).decode(Value('"1"'), "") == "1"
    assert codec_for(Decimal | str).decode(Value('"1"'), "") == Decimal(1)


def test_a_payload_is_encoded_by_the_classes_of_its_parts():
    assert encode_payload({"lines": [LINE]}).plain() == {"lines": [{"sku": "a", "price": "1.10"}]}
    assert codec_for(Aliased).decode(encode_payload(Aliased(orderId=5)), "").order_id == 5


@pytest.mark.parametrize("part", [Login(password="hunter2"), SecretStr("hunter2"), Opaque()])
def test_a_payload_with_a_part_that_cannot_be_stored_is_refused_by_field(part):
    with pytest.raises(InvalidValueError, match="inner"):
        encode_payload({"inner": part})


def test_a_payload_whose_keys_would_collapse_is_refused():
    with pytest.raises(InvalidValueError):
        encode_payload({1: "a", "1": "b"})


def test_a_value_may_take_16_mib_and_no_more():
    largest = "x" * (16 * 2**20 - len('""'))
    assert round_trip(str, largest) == largest
    with pytest.raises(LimitError, match="16 MiB"):
        codec_for(str).encode(largest + "x", "The value")


def test_a_value_may_have_128_levels():
    assert round_trip(Any, nested(128)) == nested(128)


@pytest.mark.parametrize("levels", [129, 220, 100_000])
def test_a_deeper_value_is_past_the_limit(levels):
    with pytest.raises(LimitError, match="128 levels"):
        codec_for(Any).encode(nested(levels), "The value")


def test_a_value_that_holds_itself_or_shares_parts_without_end_is_refused():
    loop, shared = [], ["x" * 1000]
    loop.append(loop)
    for _ in range(100):
        shared = [shared, shared, "x" * 1000]
    for value in (loop, shared, [[[["x" * 10**7] * 8] * 8] * 8] * 8):
        with pytest.raises(LimitError, match="holds itself"):
            codec_for(Any).encode(value, "The value")


def test_brackets_in_text_are_not_levels():
    value = ['\\"' + "[{" * 500, "\\"]
    assert round_trip(Any, value) == value


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    )
)
def test_any_plain_json_comes_back_exactly(value):
    assert repr(round_trip(Any, value)) == repr(value)


@given(
    st.tuples(
        st.decimals(allow_nan=False, allow_infinity=False),
        st.datetimes(timezones=st.just(UTC)),
        st.dictionaries(st.integers(), st.binary()),
        st.sampled_from(Colour),
        st.uuids(),
    )
)
def test_any_value_of_the_common_types_comes_back_equal(value):
    assert round_trip(tuple[Decimal, datetime, dict[int, bytes], Colour, UUID], value) == value


def test_a_duration_in_place_of_a_type_is_pointed_to_timeout():
    with pytest.raises(UsageError, match="timeout="):
        codec_for("1d")


def test_a_call_that_was_not_awaited_is_named_as_such():
    async def price(): ...

    with pytest.raises(InvalidValueError, match="at total: it is a call that was not awaited"):
        codec_for(Any).encode({"total": (call := price())}, "The value")
    call.close()
