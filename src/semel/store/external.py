"""Landing one operation inside the caller's own transaction, instead of with the committer."""

import asyncio
from typing import Any

from semel.core.ids import Ids
from semel.errors import DatabaseError
from semel.store.committer import Batch, Invocation
from semel.store.transaction import LocalCapacity, Snapshot
from semel.world.interface import BusyError, World

_MOST_CONFLICTS = 50


async def land_within(
    world: World, ids: Ids, transaction: object, operation: Invocation, patience: float
) -> Any:
    loop, guest = asyncio.get_running_loop(), world.join_transaction(transaction)
    gives_up_at, conflicts = loop.time() + patience, 0
    while conflicts < _MOST_CONFLICTS and loop.time() < gives_up_at:
        batch = Batch([operation], Snapshot(), world.now, LocalCapacity())
        changes = await batch.plan("", 0, ids.first_version(), guest.read)
        try:
            # With nothing to write, a check would only lock rows until the caller commits.
            if batch.tx.written and not await guest.commit(changes):
                conflicts += 1
                continue
        except BusyError:  # A rival's transaction is still open; its outcome decides this one's.
            continue
        ((outcome, refusal),) = batch.outcomes
        if refusal is not None:
            raise refusal
        return outcome
    raise DatabaseError(
        "Another transaction holds this token or run, or changed it after this transaction's "
        "snapshot was taken. Nothing was written; roll back and try again."
    )
