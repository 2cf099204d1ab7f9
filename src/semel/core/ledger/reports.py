"""What can be told to the ledger about an entry. `entries` says what each one does to it."""

from msgspec import Struct

from semel.core.ledger.outcomes import Outcome
from semel.core.ledger.rules import Protection
from semel.times import Millis
from semel.values.value import Value


class Returned(Struct):
    """An attempt gave a receipt."""

    attempt: int
    receipt: Value
    compared: tuple[Value, bool] | None = None
    """Another receipt that the entry has, and whether the two mean the same."""


class Refused(Struct):
    """An attempt raised `NotApplied`, which says nothing about any earlier attempt."""

    attempt: int
    reason: str
    retry_after: Millis | None
    protection: Protection


class Unsent(Struct):
    """The worker gave up its claim before calling the provider."""

    attempt: int


class Raised(Struct):
    """An attempt ended with no word on what the provider did."""

    attempt: int
    reason: str
    protection: Protection
    needs_operator: bool = False


class Overran(Struct):
    """An attempt passed its timeout, or has taken minutes. It stays open, and may yet send."""

    attempt: int


class Orphaned(Struct):
    """The lease of the worker with the open attempt has ended."""


class Found(Struct):
    """The reconciler answered `Applied`."""

    receipt: Value


class NotFound(Struct):
    """The reconciler answered `Absent`, having begun to look when the entry had `revision`."""

    revision: int
    begun_at: Millis
    protection: Protection


class LookupFailed(Struct):
    revision: int
    reason: str
    protection: Protection


class Escalated(Struct):
    reason: str


class ReceiptChecked(Struct):
    """A worker has held an operator's receipt against the effect's annotation."""

    revision: int
    problem: str | None
    fitting: frozenset[Value] = frozenset()
    """Those of the entry's earlier receipts that would do instead."""


class Restored(Struct):
    """The database was restored then, and has lost whatever was sent after its backup."""

    at: Millis


class FlagCleared(Struct):
    revision: int
    reason: str


class RunRetried(Struct):
    pass


class Undone(Struct):
    pass


class Resolved(Struct):
    """An operator's word, which holds only for the entry as they saw it."""

    outcome: Outcome
    revision: int
    reason: str


Report = (
    Returned
    | Refused
    | Unsent
    | Raised
    | Overran
    | Orphaned
    | Found
    | NotFound
    | LookupFailed
    | Escalated
    | ReceiptChecked
    | Restored
    | FlagCleared
    | RunRetried
    | Undone
    | Resolved
)
