"""What one version of a type stored is read by another whole, or not at all."""

from collections import namedtuple
from dataclasses import dataclass, field, make_dataclass
from typing import Annotated
from uuid import UUID, uuid4

import pytest
from pydantic import BaseModel, BeforeValidator, Field, create_model

import semel
from semel.values.codec import codec_for
from semel.values.failure import describe, revive
from tests.support.connecting import parked_run, resumed, waits_on


class Old(BaseModel):
    cents: int


class New(Old):
    currency: str = "USD"
    tags: list[str] = []


def read(value, annotation):
    stored = codec_for(type(value)).encode(value, "The order").as_stored()
    return codec_for(annotation).decode(stored, "The order")


def appended_to():
    (order := New(cents=1)).tags.append("gift")
    return order


def test_a_field_that_was_left_at_its_constant_default_may_be_passed_over():
    assert read(New(cents=1), Old) == Old(cents=1)


@pytest.mark.parametrize(
    ("order", "lost"),
    [
        (New(cents=1, currency="JPY"), "currency"),
        (New(cents=1, currency="USD"), "currency"),
        (appended_to(), "tags"),
    ],
)
def test_any_other_field_is_not(order, lost):
    with pytest.raises(semel.UnknownFieldError) as refused:
        read(order, Old)
    assert refused.value.fields == [lost]


def test_a_changed_default_does_not_change_what_was_stored():
    class Later(Old):
        currency: str = "EUR"

    assert read(New(cents=1), Later).currency == "USD"


def test_declared_changes_follow_one_another():
    @semel.dropped("tags")
    @semel.renamed("unit", to="code")
    @semel.renamed("currency", to="unit")
    @dataclass
    class Later:
        cents: int
        code: str = ""

    assert read(New(cents=1, currency="JPY", tags=["a"]), Later) == Later(1, "JPY")


@pytest.mark.parametrize("change", [semel.dropped("cents"), semel.renamed("sum", to="total")])
def test_a_declaration_that_does_not_fit_its_class_is_refused(change):
    @change
    class Later(Old): ...

    with pytest.raises(semel.UsageError, match="Later"):
        codec_for(Later)


def test_stored_text_becomes_a_number_only_by_the_users_own_validator():
    class Text(BaseModel):
        cents: str

    class Converted(BaseModel):
        cents: Annotated[int, BeforeValidator(int)]

    with pytest.raises(semel.InvalidValueError, match="text at cents"):
        read(Text(cents="007"), Old)
    with pytest.raises(semel.InvalidValueError, match="text"):
        read("007", int)
    assert read(Text(cents="007"), Converted).cents == 7


def test_an_undeclared_rename_does_not_bring_another_default():
    class Later(Old):
        unit: str = "EUR"

    with pytest.raises(semel.UnknownFieldError, match="currency"):
        read(New(cents=1), Later)


def test_a_member_of_a_union_is_not_taken_for_another():
    class Refund(Old): ...

    @semel.renamed(Refund.__qualname__)
    class Return(BaseModel):
        cents: int

    class Charge(BaseModel):
        cents: int

    stored = codec_for(Charge | Refund).encode(Refund(cents=1), "").as_stored()
    with pytest.raises(semel.InvalidValueError, match="Refund"):
        codec_for(Charge).decode(stored, "")
    assert type(codec_for(Charge | Return).decode(stored, "")) is Return


def test_extra_fields_are_not_dropped_when_they_are_no_longer_allowed():
    strict, loose = (
        create_model("Note", __config__={"extra": extra}) for extra in ("ignore", "allow")
    )
    with pytest.raises(semel.UnknownFieldError, match="currency"):
        read(loose(currency="JPY"), strict)


def test_a_named_tuple_is_not_read_in_another_order():
    before, after = (namedtuple("Transfer", names) for names in ("payer payee", "payee payer"))
    with pytest.raises(semel.UnknownFieldError, match="payer"):
        read(before("ada", "bob"), after)


def test_an_exceptions_attribute_follows_its_declared_rename():
    def declined(field):
        return make_dataclass("Declined", [(field, int, 0)], bases=(Exception,))

    before, undeclared = declined("code"), declined("reason")
    failure = describe(before(code=5), (before,))
    with pytest.raises(semel.InvalidValueError, match="code"):
        revive(failure, (undeclared,))
    assert revive(failure, (semel.renamed("code", to="reason")(undeclared),)).reason == 5


async def test_a_workflow_that_has_begun_keeps_the_defaults_of_its_parameters(sqlite_url):
    def charging(default):
        @semel.workflow(name="charge")
        async def charge(fee: int = default) -> int:
            await semel.receive("go")
            return fee

        return charge

    run_id = await parked_run(sqlite_url, charging(1)(), "go")
    assert await resumed(sqlite_url, charging(2), run_id, "go") == 1


async def test_a_payload_that_holds_the_awaited_class_elsewhere_is_only_set_aside(sqlite_url):
    @semel.workflow
    async def take() -> list[int]:
        one, (other,) = await semel.receive("in", Old), await semel.receive("in", list[Old])
        return [one.cents, other.cents]

    async with semel.connect(sqlite_url, serve=take) as client:
        await (run := await client.start(take())).send("in", [Old(cents=1)])
        await run.send("in", Old(cents=2))
        assert await run.result("30s") == [2, 1]


@dataclass
class Tracked:
    cents: int
    ref: UUID = field(default_factory=uuid4)


class Note(BaseModel):
    ref: UUID = Field(default_factory=uuid4)


async def test_what_a_factory_fills_in_stays_the_same_on_replay(url):
    seen = set()

    @semel.workflow(name="pay")
    async def before(order: Old) -> None:
        await semel.receive("note")

    @semel.workflow(name="pay")
    async def after(order: Tracked) -> None:
        note = await semel.receive("note", Note)
        seen.add((order.ref, note.ref))
        await semel.receive("end")

    run_id = await parked_run(url, before(Old(cents=1)), "note")
    async with semel.connect(url, serve=after) as client:
        await (run := client.run(run_id)).send("note", {})
        await waits_on(run, "end")
    async with semel.connect(url, serve=after) as client:
        await (run := client.run(run_id)).send("end")
        await run.result("30s")
    assert len(seen) == 1
