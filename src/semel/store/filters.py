"""Which runs or effects are meant. One filter serves for listing, counting and acting."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from semel.core.ids import make_id
from semel.core.protocol import Status
from semel.core.rows import AttributeRow, EffectRow, EffectState, TokenRow
from semel.limits import check_name
from semel.store.statuses import ENDINGS
from semel.times import Millis
from semel.world.interface import Condition, Select

Period = tuple[Millis | None, Millis | None]
"""From, and until just before."""
ALWAYS: Period = (None, None)


@dataclass(frozen=True)
class RunFilter:
    workflow: str | None = None
    status: str | None = None
    token: str | None = None
    parent: str | None = None
    attributes: dict[str, str] = field(default_factory=dict)
    ids: list[str] | None = None
    error: str | None = None
    text: str | None = None
    started: Period = ALWAYS
    ended: Period = ALWAYS

    def indexed(self) -> list[Condition]:
        """Those conditions that each have an index in the order of ids."""
        return equal(
            workflow=self.workflow, status=self.status, token=self.token, parent=self.parent
        )

    def others(self) -> list[Condition]:
        # An id begins with the moment of its run's start.
        first, end = (None if at is None else make_id(max(at, 0), "") for at in self.started)
        where = _within("id", (first, end)) + _within("ended_at", self.ended)
        if self.ids is not None:
            where.append(("id", "in", self.ids))
        if self.error is not None:
            where.append(("cause", "!=", None))
            parts = [(column, "contains", self.error) for column in ("cause", "message")]
            where.append(("", "any", parts))
        if self.status is None and self.error is not None:
            where.append(_one_of("status", [Status.FAILED, Status.BLOCKED]))
        elif self.status is None and self.ended != ALWAYS:
            where.append(_one_of("status", ENDINGS))
        if self.text is not None:
            where.append(("", "any", _mentioning(self.text)))
        return where

    def conditions(self) -> list[Condition]:
        having = (
            ("id", "in", Select(AttributeRow, equal(name=name, value=value), column="run_id"))
            for name, value in self.attributes.items()
        )
        # The indexes that begin with the status also hold the workflow, but not the reverse.
        is_by_status = self.status or self.error is not None or self.ended != ALWAYS
        own = [c for c in self.indexed() if is_by_status and c[0] == "workflow"]
        rest = [c for c in self.indexed() if c not in own]
        return [*rest, *as_ranges(own), *self.others(), *having]

    @property
    def is_quick_to_count(self) -> bool:
        """One index holds all that it asks about, or leads to few rows."""
        if self.text or self.attributes:
            return False
        return self.ended == ALWAYS or not (self.workflow or self.started != ALWAYS)


def _mentioning(text: str) -> list[Condition]:
    is_hook = [("opened_by", ">", ""), ("token", "contains", text)]
    found: list[Condition] = [("token", "contains", text), ("attributes", "values contain", text)]
    found.append(("id", "in", Select(TokenRow, is_hook, column="opened_by")))
    if re.fullmatch("[0-9a-fA-F]+", text):
        found.append(("id", "contains", text))
    if named := re.fullmatch("(.+?)=(.+)", text, re.DOTALL):
        attribute = equal(name=named[1].strip(), value=named[2].strip())
        found.append(("id", "in", Select(AttributeRow, attribute, column="run_id")))
    return found


@dataclass(frozen=True)
class EffectFilter:
    effect: str | None = None
    state: str | None = None
    flagged: bool = False
    keys: list[str] | None = None
    error: str | None = None
    text: str | None = None
    started: Period = ALWAYS

    def conditions(self) -> list[Condition]:
        where = equal(effect=self.effect, state=self.state) + _within("created_at", self.started)
        if self.flagged:
            where.append(("key", "in", Select(EffectRow, [("flagged", "=", True)], column="key")))
        if self.keys is not None:
            where.append(("key", "in", self.keys))
        if self.error is not None:
            where.append(("reason", "contains", self.error))
            where.append(_one_of("state", (s for s in EffectState if s != EffectState.SUCCEEDED)))
        if self.text is not None:
            where.append(("", "any", [(c, "contains", self.text) for c in ("key", "run_id")]))
        return where

    @property
    def is_quick_to_count(self) -> bool:
        is_rare = self.flagged or self.state not in (None, EffectState.SUCCEEDED)
        return is_rare or self == EffectFilter(state=self.state)


def equal(**wanted: str | None) -> list[Condition]:
    return [(name, "=", check_name(v, f"{name}=")) for name, v in wanted.items() if v is not None]


def as_ranges(equalities: list[Condition]) -> list[Condition]:
    """The same conditions, in a form that makes a planner prefer another's index."""
    return [(column, side, value) for column, _, value in equalities for side in (">=", "<=")]


def _one_of(column: str, values: Iterable[str]) -> Condition:
    """`in` takes its list as JSON, which hides from a planner how rare the values are."""
    return ("", "any", [(column, "=", value) for value in values])


def _within(column: str, period: tuple[Any, Any]) -> list[Condition]:
    bounds = zip((">=", "<"), period, strict=True)
    return [(column, operator, bound) for operator, bound in bounds if bound is not None]


def is_within(moment: Millis | None, period: Period) -> bool:
    first, end = period
    if moment is None:
        return period == ALWAYS
    return (first is None or first <= moment) and (end is None or moment < end)
