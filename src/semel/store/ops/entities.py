"""An entity's state, which the operation that holds its slot is given and hands back."""

from semel.core.protocol import EntityEntered
from semel.core.rows import EntityRow, RunRow
from semel.errors import EntityCycleError
from semel.policies import EntityId
from semel.store.ops.inbox import post
from semel.store.transaction import Transaction
from semel.values.value import Value


def enter(tx: Transaction, run: RunRow, id: EntityId) -> None:
    entity = _edit(tx, id)
    entity.revision += 1
    # `EnterEntity` is an operation's first command, so its ref is known before it is issued.
    post(
        tx, run, EntityEntered(0, id.key, entity.revision, entity.state.as_stored(), entity.module)
    )


def leave(tx: Transaction, run: RunRow, id: EntityId, state: Value | None) -> None:
    caller = run.calling_entity
    if state is not None:
        entity = _edit(tx, id)
        entity.state, entity.module = state, run.module or entity.module
    if caller is not None:
        _count_call(tx, caller, id, -1)


def await_entity(tx: Transaction, caller: EntityId, id: EntityId) -> None:
    """Note that the caller's operation now waits for this entity, unless that closes a cycle."""
    paths, visited = [[caller, id]], {id}
    for path in paths:
        if path[-1] == caller:
            names = " -> ".join(map(str, path))
            raise EntityCycleError(
                f"These entities would wait for each other for ever: {names}. "
                "Make one of the calls with semel.start, which does not wait."
            )
        entity = tx.get(EntityRow, *path[-1])
        awaited = [other for other, _ in (entity and entity.calls) or () if other not in visited]
        paths += [[*path, other] for other in awaited]
        visited.update(awaited)
    _count_call(tx, caller, id, +1)


def _count_call(tx: Transaction, caller: EntityId, id: EntityId, change: int) -> None:
    entity = _edit(tx, caller)
    calls = dict(entity.calls or ())
    if count := calls.pop(id, 0) + change:
        calls[id] = count
    entity.calls = list(calls.items())


def _edit(tx: Transaction, id: EntityId) -> EntityRow:
    return tx.edit(tx.get(EntityRow, *id) or tx.add(EntityRow(*id)))
