"""The time and memory that an audit of a large ledger takes. Memory is as Linux reports it.

python -m benchmarks.audit_size --world sqlite [--records 1000000]
"""

import argparse
import asyncio
import resource
import time
from collections.abc import Iterator

import semel
from benchmarks.worlds import WORLDS, database
from semel.core.rows import EffectRow
from semel.values.payloads import encode_payload
from semel.world.interface import Changes, TableChanges
from semel.world.urls import world_at
from tests.support.payments import unprotected
from tests.support.provider import Receipt

_PAGE = 1000
_STRIDE = 2_654_435_761  # A prime, so that stepping by it visits every record, out of key order.


def _record(n: int) -> tuple[str, Receipt]:
    return f"charge:{n}", Receipt(f"ch_{n:024}", n)


async def fill(url: str, records: int) -> None:
    """Write successes straight into the ledger, which is quicker than running the effects."""

    def entry(key: str, receipt: Receipt) -> EffectRow:
        claim = (key, unprotected.name, "", "{}", world.now(), "run", "step")
        return EffectRow(*claim, state="succeeded", receipt=encode_payload(receipt))

    world = world_at(url)
    await world.open()
    try:
        for first in range(0, records, _PAGE):
            page = [entry(*_record(n)) for n in range(first, min(first + _PAGE, records))]
            tables = {EffectRow: TableChanges(inserts=page)}
            assert await world.commit(Changes("fill", 1 + first, world.now(), tables))
    finally:
        await world.close()


def _statement(records: int) -> Iterator[tuple[str, Receipt]]:
    """The provider's list, with one disagreement of each kind."""
    scattered = (n * _STRIDE % records for n in range(records))
    yield from (_record(n) for n in scattered if n > 1)
    yield from [("charge:1", Receipt("another", 1)), _record(2), _record(records)]


async def audit(url: str, records: int) -> None:
    async with semel.connect(url) as client:
        report = await client.audit(unprotected, _statement(records))
    planted = [f"charge:{records}"], ["charge:0"], ["charge:1"], ["charge:2"]
    assert report == semel.Audit(records - 3, *planted), report


def _peak_mib() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=1_000_000)
    parser.add_argument("--world", choices=WORLDS, required=True)
    options = parser.parse_args()
    with database(options.world) as url:
        asyncio.run(fill(url, options.records))
        before, began, cpu = _peak_mib(), time.monotonic(), time.process_time()
        asyncio.run(audit(url, options.records))
        print(
            f"{options.records:,} records in {time.monotonic() - began:.0f} s "
            f"({time.process_time() - cpu:.0f} s of this process's CPU); "
            f"peak memory {_peak_mib()} MiB, and {before} MiB before the audit"
        )
