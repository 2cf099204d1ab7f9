"""What one version of a type stored is read by another whole, or not at all."""

from dataclasses import dataclass, field
from typing import Annotated
from uuid import UUID, uuid4

import pytest
from pydantic import BaseModel, BeforeValidator, Field

import semel
from semel.values.codec import codec_for
from tests.support.connecting import parked_run, waits_on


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
    assert read(Text(cents="007"), Converted).cents == 7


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
