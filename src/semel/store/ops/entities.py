"""An entity's state, which the operation that holds its slot is given and hands back."""

from semel.core.rows import EntityRow, RunRow
from semel.errors import EntityCycleError
from semel.policies import ENTITY_GATE
from semel.store.ops.inbox import answer, post
from semel.store.transaction import Transaction

_ENTER_REF = 0


def enter(tx: Transaction, run: RunRow, address: str) -> None:
    entity = _edit(tx, address)
    entity.revision += 1
    post(tx, run, answer(_ENTER_REF, [address, entity.revision, entity.state]))


def leave(tx: Transaction, run: RunRow, address: str, state: str | None) -> None:
    if state is not None:
        _edit(tx, address).state = state
    _count_call(tx, run.lineage, address, -1)


def await_entity(tx: Transaction, lineage: list[str] | None, address: str) -> None:
    """Note that the innermost operation of a lineage now waits for this entity."""
    if (caller := _innermost(lineage)) is None:
        return
    paths, visited = [[caller, address]], {address}
    for path in paths:
        if path[-1] == caller:
            names = " -> ".join(step.removeprefix(ENTITY_GATE) for step in path)
            raise EntityCycleError(
                f"These entities would wait for each other for ever: {names}. "
                "Make one of the calls with semel.start, which does not wait."
            )
        entity = tx.get(EntityRow, path[-1])
        awaited = [name for name in (entity and entity.calls) or () if name not in visited]
        paths += [[*path, name] for name in awaited]
        visited.update(awaited)
    _count_call(tx, lineage, address, +1)


def _count_call(tx: Transaction, lineage: list[str] | None, address: str, change: int) -> None:
    if (caller := _innermost(lineage)) is not None:
        entity = _edit(tx, caller)
        calls = dict(entity.calls or {})
        if count := calls.pop(address, 0) + change:
            calls[address] = count
        entity.calls = calls


def _innermost(lineage: list[str] | None) -> str | None:
    return next((gate for gate in reversed(lineage or []) if gate.startswith(ENTITY_GATE)), None)


def _edit(tx: Transaction, address: str) -> EntityRow:
    return tx.edit(tx.get(EntityRow, address) or tx.add(EntityRow(address)))
