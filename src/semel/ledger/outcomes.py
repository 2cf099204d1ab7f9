"""What a reconciler or an operator says of an effect."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

R_co = TypeVar("R_co", covariant=True)


@dataclass(frozen=True)
class Applied(Generic[R_co]):
    """The provider has a record of the effect, and this is its receipt."""

    receipt: R_co


@dataclass(frozen=True)
class Absent:
    """The provider has no record of the effect. This permits one new attempt."""


@dataclass(frozen=True)
class Abandoned:
    """An operator gives the effect up. It fails for good, and is never sent again."""


@dataclass(frozen=True)
class Unknown:
    """An operator cannot tell, and hands the effect back: its reconciler is asked again.

    Inside `dedupes` it is first sent again with the same key, as after any doubt.
    """


Outcome = Applied[Any] | Absent | Abandoned | Unknown
