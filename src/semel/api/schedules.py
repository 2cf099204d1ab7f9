"""Schedules: a workflow started at the times of a cron expression."""

from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cronsim import CronSim, CronSimError

from semel.api.workflows import Workflow
from semel.errors import InvalidValueError, UsageError
from semel.limits import check_name
from semel.times import DAY, SECOND, Millis, from_datetime, to_datetime

_SHORTHANDS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@annually": "0 0 1 1 *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}


class Schedule:
    """Starts `workflow(tick)` once for each tick, however many workers serve the schedule.

    After downtime only the latest missed tick runs. A tick does not wait for the one before it,
    unless the workflow has `concurrency=Limit(1)`. A sixth field, in front, gives seconds.

        nightly = semel.Schedule(report, cron="30 2 * * *", tz="Europe/Paris")
    """

    def __init__(
        self,
        workflow: Workflow[[datetime], Any],
        *,
        cron: str,
        tz: str | tzinfo = "UTC",
        name: str | None = None,
    ) -> None:
        if not isinstance(workflow, Workflow):
            raise UsageError(f"A Schedule takes a workflow; got {workflow!r:.80}.")
        self.workflow = workflow
        self.cron = " ".join(check_name(cron, "The cron expression").split())
        self.cron = _SHORTHANDS.get(self.cron.lower(), self.cron)
        try:
            self.tz = tz if isinstance(tz, tzinfo) else UTC if tz == "UTC" else ZoneInfo(tz)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise UsageError(f'{tz!r} is not a time zone; use one like "Europe/Paris".') from None
        try:
            self.next_after(0)
        except CronSimError as error:
            raise UsageError(f"{cron!r} is not a cron expression: {error}.") from None
        except StopIteration:
            raise UsageError(f"{cron!r} would never tick: no day fits all its fields.") from None
        self.name = check_name(
            name or f"{workflow.name} {self.cron} {self.tz}", "A schedule's name"
        )

    def next_after(self, moment: Millis) -> Millis:
        return next(self._ticks_after(moment))

    def latest_between(self, after: Millis, now: Millis) -> Millis | None:
        """The last tick later than `after` and no later than `now`."""
        span = SECOND  # Widened until it holds a tick, so that long downtime costs little.
        while True:
            latest = None
            for tick in self._ticks_after(max(after, now - span)):
                if tick > now:
                    break
                latest = tick
            if latest is not None or now - span <= after:
                return latest
            span = span * 8 if span < DAY else span * 2

    def _ticks_after(self, moment: Millis) -> Iterator[Millis]:
        # cronsim handles clock changes only for five fields, so a fixed second is added here.
        cron, offset, fields = self.cron, 0, self.cron.split()
        if len(fields) == 6 and fields[0].isdecimal() and int(fields[0]) < 60:
            cron, offset = " ".join(fields[1:]), int(fields[0]) * SECOND
        for local in CronSim(cron, to_datetime(moment - offset).astimezone(self.tz)):
            # In a repeated hour cronsim can give a time that has passed.
            if (tick := from_datetime(local, "A tick") + offset) > moment:
                yield tick

    def check_workflow(self) -> None:
        signature = self.workflow.signature
        try:
            signature.encode(signature.bind((to_datetime(0),), {}))
        except (UsageError, InvalidValueError):
            raise UsageError(
                f"The scheduled workflow {self.workflow.name} must take its tick, a datetime, "
                "and need no other argument."
            ) from None
