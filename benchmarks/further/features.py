"""Scenarios in one process, one feature at a time."""

from collections import defaultdict
from functools import partial

from benchmarks.engine import expect, new_key, new_order
from benchmarks.further.costs import costed
from benchmarks.further.measuring import rate, three_steps, warm_up
from benchmarks.further.side import SLOTS, Document, Figures, Line, Role, Site

CHILDREN, CHUNKS = 10, 50
PAYLOADS = {"1 KiB": (2**10, 64), "100 KiB": (100 * 2**10, 8), "10 MiB": (10 * 2**20, 1)}
"""Bytes of JSON, and callers."""


async def calls(site: Site) -> Figures:
    async with site.open() as side:

        async def family() -> None:
            expect(await side.run("family", new_key(), new_order(CHILDREN)), {"n": CHILDREN})

        async def stream() -> None:
            read = [n async for n in side.narration(new_key(), new_order(CHUNKS))]
            expect(read, list(range(CHUNKS)))

        await warm_up(site, three_steps(side))
        runs, costs = await costed(site, "three steps", three_steps(side))
        figures = {("three steps", "runs/s"): runs.rate, **costs}
        for workflow, what in (("sync_steps", "three sync steps"), ("effects", "three effects")):
            figures[what, "runs/s"] = await rate(site, three_steps(side, workflow))
        figures["ten children a parent", "children/s"] = CHILDREN * await rate(site, family, 8)
        figures["streams, read live", "chunks/s"] = CHUNKS * await rate(site, stream, 8)
    return figures


async def sync_client(site: Site) -> Figures:
    async with site.open(Role(blocking=True)) as side:
        return {("three steps", "runs/s"): await rate(site, three_steps(side))}


async def payloads(site: Site) -> Figures:
    figures: Figures = {}
    async with site.open() as side:

        async def carry(document: Document) -> None:
            returned = await side.run("carry", new_key(), document)
            expect(len(returned.lines), len(document.lines))
            expect(returned.lines[-1], document.lines[-1])  # Comparing all would be what is timed.

        for what, (size, callers) in PAYLOADS.items():
            document = _document(min(size, site.count(10 * size)))
            figures[what, "runs/s"] = await rate(site, partial(carry, document), callers)
    return figures


def _document(size: int) -> Document:
    """About 100 bytes a line, with random text so that compression flatters nobody."""
    numbers = range(max(1, size // 100))
    return Document(lines=[Line(number=n, price=9.5, text=(new_key() * 2)[:62]) for n in numbers])


async def entities(site: Site) -> Figures:
    totals: defaultdict[str, list[int]] = defaultdict(list)
    async with site.open(Role(queues=("counters",), poll=0.005)) as side:

        async def add_one(counter: str) -> None:
            totals[counter].append(await side.add_one(counter))

        figures = {
            ("one hot key", "operations/s"): await rate(site, partial(add_one, "hot")),
            ("4,096 keys", "operations/s"): await rate(site, lambda: add_one(new_key()[:3])),
        }
    for seen in totals.values():
        expect(sorted(seen), list(range(1, len(seen) + 1)))
    return figures


async def limited(site: Site) -> Figures:
    async with site.open(Role(queues=("limited",), poll=0.005)) as side:
        runs = await rate(site, three_steps(side, "limited"))
    return {(f"three steps, {SLOTS} runs at once", "runs/s"): runs}
