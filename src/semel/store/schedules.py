"""A schedule's last tick, which lets each tick through once however many workers try."""

from semel.model.orders import Admission
from semel.model.rows import Schedule
from semel.model.time import Millis
from semel.store.admission import admit
from semel.store.draft import Draft


def begin_schedule(draft: Draft, name: str) -> Millis:
    """The schedule's last tick. A new schedule has none to make up for."""
    return (draft.get(Schedule, name) or draft.add(Schedule(name, draft.now))).last_tick


def admit_tick(draft: Draft, name: str, tick: Millis, admission: Admission) -> None:
    schedule = draft.get(Schedule, name)
    if schedule is not None and schedule.last_tick < tick:
        draft.edit(schedule).last_tick = tick
        admit(draft, admission)
