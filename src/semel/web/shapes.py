"""The queries, bodies and answers of the API that are not records of the client."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from semel import limits
from semel.client.client import Client
from semel.client.selections import Effects, Runs
from semel.core.ledger.outcomes import Abandoned, Absent, Applied, Outcome, Unknown
from semel.core.protocol import Status
from semel.core.rows import EffectState
from semel.edge.parsing import check_duration, parse_attributes, parse_moment, parse_times
from semel.errors import InvalidValueError
from semel.times import SECOND, to_millis
from semel.web.incoming import Fields


def _as_seconds(text: str) -> str | float:
    return to_millis(check_duration(text)) / SECOND if text[-1:].isalpha() else text


def _as_pair(given: object) -> object:
    return tuple(given) if isinstance(given, list) else given


Duration = Annotated[str, AfterValidator(check_duration)]
Attribute = Annotated[str, Field(json_schema_extra={"pattern": "^[^=]+=.+$"})]


class Attributed(Fields):
    attribute: list[Attribute] = Field(default_factory=list)
    """`name=value`, by which a run is found. It may be repeated."""


class StartOptions(Attributed):
    delay: Duration | None = None
    """How long to wait before the run begins, such as `10m`."""
    priority: int = Field(0, ge=-limits.PRIORITY, le=limits.PRIORITY)
    min_retention: Duration = "30d"
    """How long after the start the Idempotency-Key is kept, at least."""


class Limited(Fields):
    limit: int = Field(100, ge=1, le=1000)


class Page(Limited):
    after: str | None = None
    """The id, key or token of the last item of the page before."""


When = Annotated[str, AfterValidator(lambda text: parse_times(text) and text)]


class Searched(Fields):
    error: str | None = None
    """A part of its error."""
    text: str | None = None
    """A part of a run's token, hook, id or attribute values, or of an effect's key."""
    started: When | None = None
    """How far back, such as `2h`; or `FROM..UNTIL` in ISO 8601, either of which may be left out."""


class RunFilter(Attributed, Searched):
    workflow: str | None = None
    status: Status | None = None
    token: str | None = None
    parent: str | None = None
    ended: When | None = None

    def find(self, client: Client, ids: list[str] | None = None) -> Runs:
        plain = self.model_dump(include={"workflow", "status", "token", "parent", "error", "text"})
        return client.find(
            attributes=parse_attributes(self.attribute),
            started=parse_times(self.started),
            ended=parse_times(self.ended),
            ids=ids,
            **plain,
        )


class EffectFilter(Searched):
    effect: str | None = None
    state: EffectState | None = None
    flagged: bool = False

    def find(self, client: Client, keys: list[str] | None = None) -> Effects:
        plain = self.model_dump(include={"effect", "state", "flagged", "error", "text"})
        return client.find_effects(started=parse_times(self.started), keys=keys, **plain)


class RunPage(RunFilter, Page):
    pass


class CausePage(RunFilter, Limited):
    pass


class EffectPage(EffectFilter, Page):
    pass


class Patience(Fields):
    wait: Annotated[float, Field(ge=0, le=60), BeforeValidator(_as_seconds)] = 0
    """For how many seconds to wait for the run to end."""


class Holding(Fields):
    hold: Duration | None = None
    """If no run holds the token yet, how long to keep the payload for one, such as `1h`."""


class Position(Fields):
    start: int = Field(0, ge=0)


class Window(Fields):
    since: Duration = "24h"
    buckets: int = 24


class Signed(Fields):
    by: str = ""
    """Your name. It is needed unless the application's own check gives one, which wins."""


class Reasoned(Signed):
    reason: str = ""


class RunAction(RunPage, Reasoned):
    pass


class ForkPoint(Reasoned):
    at: int
    """The `ref` of a call in the run's history."""


class Clearing(Signed):
    revision: int
    reason: str


class BulkResolution(Signed):
    outcome: Literal["absent", "abandoned", "unknown"]
    as_of: str
    """When you looked, in ISO 8601. An entry that has changed since is skipped."""
    reason: str

    def as_outcome(self) -> Absent | Abandoned | Unknown:
        return WITHOUT_RECEIPT[self.outcome]


class Statement(Signed):
    effect: str
    records: list[Annotated[tuple[str, Any], BeforeValidator(_as_pair)]]
    """Each a key and its receipt."""
    since: str | None = None
    """If the records cover only a period, its beginning in ISO 8601."""
    until: str | None = None
    settle: bool = False

    def period(self) -> tuple[datetime | None, datetime | None]:
        since, until = (None if at is None else parse_moment(at) for at in (self.since, self.until))
        if since and until and since >= until:
            raise InvalidValueError("`since` must be before `until`.")
        return since, until


class Restore(Signed):
    done: bool = False


class NewDecision(Signed):
    version: int | str
    approved: bool
    comment: str = ""


WITHOUT_RECEIPT: dict[str, Absent | Abandoned | Unknown] = {
    "absent": Absent(),
    "abandoned": Abandoned(),
    "unknown": Unknown(),
}


class Resolution(Signed):
    outcome: Literal["applied", "absent", "abandoned", "unknown"]
    receipt: Any = None
    """What the effect would have returned. Give it with `applied`, and only then."""
    revision: int
    """The revision that you looked at."""
    reason: str

    def as_outcome(self) -> Outcome:
        if self.outcome == "applied":
            if "receipt" not in self.model_fields_set:
                raise InvalidValueError(
                    "An applied effect needs its receipt, even if that is null."
                )
            return Applied(self.receipt)
        if self.receipt is not None:
            raise InvalidValueError(f"An {self.outcome} effect has no receipt; leave it out.")
        return WITHOUT_RECEIPT[self.outcome]


@dataclass(frozen=True, slots=True)
class Started:
    run_id: str
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Result:
    result: Any


@dataclass(frozen=True, slots=True)
class Count:
    count: int
