"""Compares the ledger with a provider's own list. The list is spooled to disk, so any size fits."""

import asyncio
import sqlite3
from collections.abc import AsyncIterable, AsyncIterator, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from semel.core.rows import EffectRow, EffectState
from semel.errors import InvalidValueError
from semel.limits import check_name
from semel.store import queries, restores
from semel.store.ops import effects
from semel.store.store import Store
from semel.times import Millis
from semel.values.codec import Codec
from semel.values.payloads import encode_payload
from semel.values.value import NULL, Value
from semel.values.wire import dumps

Records = Iterable[tuple[str, Any]] | AsyncIterable[tuple[str, Any]]
_PAGE = 2000


@dataclass
class Audit:
    """The keys on which the ledger and the provider disagree."""

    matched: int = 0
    missing_in_ledger: list[str] = field(default_factory=list)
    """The provider has a record, and the ledger no success."""
    missing_at_provider: list[str] = field(default_factory=list)
    different: list[str] = field(default_factory=list)
    duplicated: list[str] = field(default_factory=list)
    """The provider has more than one record."""
    settled: list[str] = field(default_factory=list)
    """Doubts that `settle=True` has recorded as applied. They count as matched."""
    would_settle: list[str] = field(default_factory=list)
    """Those of `missing_in_ledger` that it would."""

    @property
    def clean(self) -> bool:
        """Whether the two agree on everything."""
        missing = self.missing_in_ledger or self.missing_at_provider
        return not (missing or self.different or self.duplicated)


async def audit(
    store: Store,
    effect: str,
    codec: Codec,
    records: Records,
    period: tuple[Millis | None, Millis | None],
    settler: str | None,
) -> Audit:
    report = Audit()
    # A client that only compares may have no right to write.
    is_restored = bool(
        (await (restores.check if settler else restores.read)(store)).restoring_since
    )
    with closing(sqlite3.connect("")) as spool:
        spool.execute(
            "CREATE TABLE records (key TEXT PRIMARY KEY, receipt TEXT, times INT) WITHOUT ROWID"
        )
        async for page in _pages(records):
            spool.executemany(
                "INSERT INTO records VALUES (?, ?, 1) "
                "ON CONFLICT (key) DO UPDATE SET times = times + 1",
                page,
            )
        listed = spool.execute("SELECT key, receipt, times FROM records ORDER BY key")
        while batch := listed.fetchmany(_PAGE):
            found = await store.select(queries.receipts(row[0] for row in batch))
            entries = {e.key: e for e in found if e.effect in (effect, "")}
            others = {e.key for e in found}.difference(entries)
            doubts = {
                key: Value(receipt)
                for key, receipt, times in batch
                if times == 1 and key not in others and _is_doubt(entries.get(key), is_restored)
            }
            doubts = {key: receipt for key, receipt in doubts.items() if _fits(codec, receipt)}
            if settler is None:
                report.would_settle += doubts
            else:
                settling = (
                    _settle(store, effect, *doubt, entries, settler) for doubt in doubts.items()
                )
                report.settled += filter(None, await asyncio.gather(*settling))
            for key, receipt, times in batch:
                if times > 1:
                    report.duplicated.append(key)
                if key not in entries or entries[key].receipt is None:
                    report.missing_in_ledger.append(key)
                elif times == 1 and codec.same(entries[key].receipt or NULL, Value(receipt)):
                    report.matched += 1
                elif times == 1:
                    report.different.append(key)
        ours = queries.successes(effect, *period, _PAGE)
        unlisted = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT key FROM records)"
        async for successes in store.pages(ours):
            keys = dumps([entry.key for entry in successes])
            report.missing_at_provider += [key for (key,) in spool.execute(unlisted, (keys,))]
    return report


def _is_doubt(entry: EffectRow | None, is_restored: bool) -> bool:
    """After a restore, what the ledger lacks or has as failed may have been sent since."""
    if entry is None or entry.state == EffectState.FAILED:
        return is_restored
    return entry.state in (EffectState.UNKNOWN, EffectState.NEEDS_RECONCILIATION)


def _fits(codec: Codec, receipt: Value) -> bool:
    try:
        codec.decode(receipt, "The receipt")
    except InvalidValueError:
        return False
    return True


async def _settle(
    store: Store, effect: str, key: str, receipt: Value, entries: dict[str, EffectRow], by: str
) -> str | None:
    """Gives the key, unless the entry has come to an end by itself meanwhile."""
    entry = await store.request(effects.settle, key, by, effect, receipt)
    if entry is None:
        return None
    entries[key] = entry
    return key


async def _pages(records: Records) -> AsyncIterator[list[tuple[str, str]]]:
    page: list[tuple[str, str]] = []
    number = 0
    async for record in records if isinstance(records, AsyncIterable) else _each(records):
        number += 1
        if not isinstance(record, tuple | list) or len(record) != 2:
            raise InvalidValueError(f"Record {number} must be a pair of a key and a receipt.")
        key = check_name(record[0], f"The key of record {number}")
        page.append((key, encode_payload(record[1], f"The receipt of record {number}").json))
        if len(page) == _PAGE:
            yield page
            page = []
            await asyncio.sleep(0)  # A list that never waits must not hold up the event loop.
    yield page


async def _each(records: Iterable[Any]) -> AsyncIterator[Any]:
    for record in records:
        yield record
