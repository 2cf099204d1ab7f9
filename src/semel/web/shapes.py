"""The queries, bodies and answers of the API that are not records of the client."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from semel.ledger.outcomes import Abandoned, Absent, Applied
from semel.model import limits
from semel.model.errors import InvalidValueError
from semel.model.rows import EffectState, Status
from semel.web.incoming import Fields

Attribute = Annotated[str, Field(json_schema_extra={"pattern": "^[^=]+=.+$"})]


class StartOptions(Fields):
    delay: str | None = None
    """How long to wait before the run begins, such as `10m`."""
    priority: int = Field(0, ge=-limits.PRIORITY, le=limits.PRIORITY)
    min_retention: str = "30d"
    """How long after the start the Idempotency-Key is kept, at least."""
    attribute: list[Attribute] = Field(default_factory=list)
    """`name=value`, to find the run by."""


class Limited(Fields):
    limit: int = Field(100, ge=1, le=1000)


class Page(Limited):
    after: str | None = None
    """The id, key or token of the last item of the page before."""


class RunFilter(Page):
    workflow: str | None = None
    status: Status | None = None
    token: str | None = None
    parent: str | None = None
    attribute: list[Attribute] = Field(default_factory=list)
    """`name=value`."""


class EffectFilter(Page):
    state: EffectState | None = None
    flagged: bool = False


class Patience(Fields):
    wait: float = Field(0, ge=0, le=60)
    """For how many seconds to wait for the run to end."""


class Holding(Fields):
    hold: str | None = None
    """If no run holds the token yet, how long to keep the payload for one, such as `1h`."""


class Position(Fields):
    start: int = Field(0, ge=0)


class Window(Fields):
    since: str = "24h"
    buckets: int = 24


class Verdict(Fields):
    version: int | str
    approved: bool
    by: str
    comment: str = ""


class Resolution(Fields):
    outcome: Literal["applied", "absent", "abandoned"]
    receipt: Any = None
    """What the effect would have returned. Give it with `applied`, and only then."""
    revision: int
    """The revision that you looked at."""
    by: str
    reason: str

    def as_outcome(self) -> Applied[Any] | Absent | Abandoned:
        if self.outcome == "applied":
            if "receipt" not in self.model_fields_set:
                raise InvalidValueError(
                    "An applied effect needs its receipt, even if that is null."
                )
            return Applied(self.receipt)
        if self.receipt is not None:
            raise InvalidValueError(f"An {self.outcome} effect has no receipt; leave it out.")
        return Absent() if self.outcome == "absent" else Abandoned()


@dataclass(frozen=True, slots=True)
class Started:
    run_id: str
    duplicate: bool


@dataclass(frozen=True, slots=True)
class Result:
    result: Any
