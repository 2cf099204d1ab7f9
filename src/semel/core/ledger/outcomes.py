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
    """An operator cannot tell, and hands the effect back to be treated as a fresh doubt.

    Inside `dedupes` it is sent again with the same key; after that its reconciler is asked.
    """


Outcome = Applied[Any] | Absent | Abandoned | Unknown
