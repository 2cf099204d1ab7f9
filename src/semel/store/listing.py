"""Paged lists. None of them loads a run's input or result."""

from dataclasses import replace

from semel.core.ids import make_id
from semel.core.rows import (
    ApprovalRow,
    AttributeRow,
    EffectRow,
    HeldRow,
    MessageRow,
    RunRow,
)
from semel.limits import check_count, check_name
from semel.store import queries
from semel.store.filters import ALWAYS, EffectFilter, RunFilter, as_ranges, equal, is_within
from semel.store.lookups import page_size
from semel.store.store import Store
from semel.times import SECOND, Millis
from semel.world.interface import Condition, Select

_LONGEST_PAGE = 100_000
_RARE = 1000
_LONGEST_STRIDE = 4096
_CLOCKS_AGREE_WITHIN = 600 * SECOND
_ALL_BUT_ID = [column for column in RunRow.__struct_fields__ if column != "id"]


async def runs(store: Store, wanted: RunFilter, limit: int, after: str | None) -> list[RunRow]:
    if not wanted.others():
        return await _matching(store, wanted.indexed(), wanted.attributes, after, _size(limit))
    size, bounds = _size(limit), _past("id", "<", after)
    if (ended_before := wanted.ended[1]) is not None:  # A run ends after it starts.
        bounds.append(("id", "<", make_id(max(ended_before + _CLOCKS_AGREE_WITHIN, 0), "")))
    found, last = await _among_the_newest(store, wanted, bounds, size)
    if len(found) == size or last is None:
        return found
    # A search reads most rows, which is quicker in the table's own order than by way of an index.
    order = "id || '' DESC" if wanted.text else "id DESC"
    older = [*wanted.conditions(), ("id", "<", last)]
    return found + await store.select(Select(RunRow, older, order, size - len(found)))


async def _among_the_newest(
    store: Store, wanted: RunFilter, bounds: list[Condition], size: int
) -> tuple[list[RunRow], str | None]:
    """Common matches fill a page from a few runs. Also gives the last of those, if more follow."""
    few, unused = _RARE + 2 * size, [column for column in _ALL_BUT_ID if column != "ended_at"]
    newest = await store.select(Select(RunRow, bounds, "id DESC", few, omit=unused))
    # Asked about endings, SQLite would go through their whole index again for each id.
    keys = [[run.id] for run in newest if is_within(run.ended_at, wanted.ended)]
    where = replace(wanted, ended=ALWAYS).conditions()
    found = await store.select(Select(RunRow, where, "t.id DESC", size, keys=keys))
    return found, newest[-1].id if len(newest) == few else None


async def _matching(
    store: Store, where: list[Condition], attributes: dict[str, str], after: str | None, size: int
) -> list[RunRow]:
    """Each filter has an index, and the sparsest leads: no planner knows which that is."""
    if not attributes and len(where) <= 1:
        return await store.select(Select(RunRow, where + _past("id", "<", after), "id DESC", size))
    found: list[RunRow] = []
    stride = size
    while len(found) < size:
        candidates = await _candidates(store, where, attributes, after, stride)
        ids = min(candidates, key=lambda ids: ids[-1] if len(ids) == stride else "")
        if not attributes and stride > max(size, _RARE):
            # Matches are rare: let the indexes alone meet.
            lead = where[candidates.index(ids)]
            others = as_ranges([condition for condition in where if condition != lead])
            rest = [lead, *others, *_past("id", "<", after)]
            return found + await store.select(Select(RunRow, rest, "id DESC", size - len(found)))
        runs = await store.select(Select(RunRow, where, "t.id DESC", keys=[[id] for id in ids]))
        found += [run for run in runs if attributes.items() <= (run.attributes or {}).items()]
        if len(ids) < stride:
            break
        after, stride = ids[-1], max(stride, min(4 * stride, _LONGEST_STRIDE))
    return found[:size]


async def _candidates(
    store: Store, where: list[Condition], attributes: dict[str, str], after: str | None, most: int
) -> list[list[str]]:
    """For each filter on its own, the ids of the newest runs that pass it."""
    by_column = [
        Select(RunRow, [condition, *_past("id", "<", after)], "id DESC", most, omit=_ALL_BUT_ID)
        for condition in where
    ]
    by_attribute = [
        Select(
            AttributeRow, equal(name=n, value=v) + _past("run_id", "<", after), "run_id DESC", most
        )
        for n, v in attributes.items()
    ]
    pages = await store.read(*by_column, *by_attribute)
    return [[row.id if isinstance(row, RunRow) else row.run_id for row in page] for page in pages]


async def effects(
    store: Store, wanted: EffectFilter, limit: int, after: str | None
) -> list[EffectRow]:
    where = wanted.conditions() + _past("key", ">", after)
    return await store.select(
        Select(EffectRow, where, "key || ''" if wanted.text else "key", _size(limit))
    )


async def approvals(store: Store, limit: int, after: str | None) -> list[ApprovalRow]:
    waiting: list[ApprovalRow] = []
    where = [("open", "=", True), *_past("token", ">", after)]
    async for page in store.pages(Select(ApprovalRow, where, "token", _size(limit))):
        owners = await store.select(queries.runs_by_id(asked.run_id for asked in page))
        live, now = {run.id for run in owners if run.ended_at is None}, store.now()
        waiting += [
            asked
            for asked in page
            if asked.run_id in live and (asked.deadline is None or asked.deadline > now)
        ]
        if len(waiting) >= limit:
            break
    return waiting[:limit]


async def unread(store: Store, run: RunRow, limit: int) -> list[MessageRow]:
    found: list[MessageRow] = []
    async for page in store.pages(queries.payloads(run.id, min(limit, page_size(run)))):
        found += page
        if len(found) >= limit:
            break
    return found[:limit]


async def holds_expired_until(store: Store) -> Millis:
    """Now, unless a live run has claimed held payloads earlier, and has yet to move them."""
    now, tokens = store.now(), await store.select(queries.claimed_tokens())
    runs = await store.select(queries.runs_by_id(token.run_id or "" for token in tokens))
    live = {run.id for run in runs if run.ended_at is None}
    return min([now, *(token.claimed_at or now for token in tokens if token.run_id in live)])


async def expired_holds(store: Store, limit: int) -> list[HeldRow]:
    expired = [("expires_at", "<=", await holds_expired_until(store))]
    return await store.select(Select(HeldRow, expired, "expires_at DESC", _size(limit)))


async def left_unread(store: Store, limit: int) -> list[tuple[RunRow, MessageRow]]:
    """The payloads of the runs that most recently ended without having received them."""
    found: list[tuple[RunRow, MessageRow]] = []
    for run in await store.select(queries.runs_with_undelivered(_size(limit))):
        if len(found) < limit:
            found += [(run, message) for message in await unread(store, run, limit - len(found))]
    return found


def _past(column: str, operator: str, after: str | None) -> list[Condition]:
    return [] if after is None else [(column, operator, check_name(after, "after="))]


def _size(limit: int) -> int:
    return check_count(limit, "limit", most=_LONGEST_PAGE)
