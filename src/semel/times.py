"""Durations as people write them, and the whole milliseconds in which the engine counts."""

import math
import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from semel.errors import InvalidValueError

Duration = timedelta | float | str
"""A `timedelta`, seconds, or text such as `"50ms"`, `"1h 30m"` or `"30d"`."""

Until = Duration | datetime
"""How long a workflow waits, or until when."""

Millis = int
"""A duration, or a moment since the Unix epoch by the database's clock."""

SECOND: Millis = 1000
DAY: Millis = 86_400 * SECOND
CLOCK_SLACK: Millis = 30 * SECOND
"""A stored time that is further ahead than this shows that the clock has been set back."""
LONGEST: Millis = 1000 * 365 * DAY

_EPOCH = datetime.fromtimestamp(0, UTC)
_MILLISECOND = timedelta(milliseconds=1)
_UNITS = {
    spelling: size
    for spellings, size in (
        ("ms msec millisecond milliseconds", 1),
        ("s sec secs second seconds", SECOND),
        ("m min mins minute minutes", 60 * SECOND),
        ("h hr hrs hour hours", 3600 * SECOND),
        ("d day days", DAY),
        ("w week weeks", 7 * DAY),
    )
    for spelling in spellings.split()
}
_PART = re.compile(r"(\d{1,20}(?:\.\d{1,20})?|\.\d{1,20})\s*([A-Za-z]+)[\s,]*", re.ASCII)


def to_millis(duration: Duration, what: str = "A duration") -> Millis:
    """Read a duration, rounding up so that no wait ends early."""
    if isinstance(duration, str):
        exact = _parse(duration)
    elif isinstance(duration, timedelta):
        exact = duration / _MILLISECOND
    elif isinstance(duration, int | float) and not isinstance(duration, bool):
        exact = duration * SECOND
    else:
        exact = None
    if exact is None or not 0 <= exact <= LONGEST:
        raise InvalidValueError(
            f"{what} must be from zero to 1,000 years, as a timedelta, a number of seconds or "
            f'text with units such as "50ms", "1h 30m" or "30d"; got {duration!r:.80}.'
        )
    return math.ceil(round(exact, 3))


def optional_millis(duration: Duration | None, what: str) -> Millis | None:
    return None if duration is None else to_millis(duration, what)


def wait_millis(until: Until, now: Millis, what: str) -> Millis:
    """A workflow may wake at any later time, so a wait that is already over is no mistake."""
    if isinstance(until, datetime):
        return max(0, from_datetime(until, what) - now)
    if isinstance(until, timedelta):
        until = max(until, timedelta(0))
    elif isinstance(until, int | float) and until < 0:
        until = 0
    return to_millis(until, what)


@lru_cache(maxsize=256)
def _parse(text: str) -> float | None:
    text, position, total = text.strip(), 0, 0.0
    if text == "0":
        return 0
    while part := _PART.match(text, position):
        size = _UNITS.get(part[2].lower())
        if size is None or part[2] == "M":  # A capital M is as likely to mean months.
            return None
        total += float(part[1]) * size
        position = part.end()
    return total if text and position == len(text) else None


def to_datetime(moment: Millis) -> datetime:
    return _EPOCH + moment * _MILLISECOND


def from_datetime(moment: datetime, what: str) -> Millis:
    if not isinstance(moment, datetime) or moment.utcoffset() is None:
        raise InvalidValueError(
            f"{what} must be a datetime with a time zone, such as datetime.UTC; got {moment!r:.80}."
        )
    return -((_EPOCH - moment) // _MILLISECOND)
