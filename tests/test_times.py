"""Durations as people write them, and the back-off that is made of them."""

import math
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semel import InvalidValueError, Retry
from semel.times import LONGEST, from_datetime, to_datetime, to_millis


@pytest.mark.parametrize(
    ("duration", "millis"),
    [
        ("50ms", 50),
        ("1h 30m", 5_400_000),
        ("1h30m", 5_400_000),
        (" 1 hour, 30 Minutes\n", 5_400_000),
        ("30d", 2_592_000_000),
        ("1.5s", 1500),
        (".5S", 500),
        ("0", 0),
        (0, 0),
        (1.1, 1100),
        (0.0001, 1),
        (timedelta(minutes=2), 120_000),
    ],
)
def test_a_duration_is_read_and_never_rounded_down(duration, millis):
    assert to_millis(duration) == millis


@pytest.mark.parametrize(
    "duration",
    [
        *("", "5", "1M", "1 month", "1y", "-1s", "1,5s", "1s later", "1001000d", "9" * 400 + "s"),
        *(-1, math.nan, math.inf, 10**400, True, None, b"1s", timedelta(seconds=-1)),
    ],
    ids=lambda duration: repr(duration)[:20],
)
def test_an_unclear_or_impossible_duration_is_refused_by_its_name(duration):
    with pytest.raises(InvalidValueError, match=r"^lease must .* \"1h 30m\""):
        to_millis(duration, "lease")


@given(st.tuples(*[st.integers(0, 10_000)] * 5))
def test_text_seconds_and_timedelta_agree(parts):
    days, hours, minutes, seconds, millis = parts
    delta = timedelta(days, seconds, 0, millis, minutes, hours)
    text = f"{days}d {hours}h {minutes}m {seconds}s {millis}ms"
    expected = delta // timedelta(milliseconds=1)
    assert to_millis(text) == to_millis(delta) == to_millis(delta.total_seconds()) == expected


@given(st.text("0123456789.,-e smhdwM"))
def test_any_text_is_read_within_bounds_or_refused(text):
    with suppress(InvalidValueError):
        assert 0 <= to_millis(text) <= LONGEST


@given(st.datetimes(max_value=datetime(9000, 1, 1), timezones=st.just(UTC)))
def test_a_moment_is_rounded_up_to_the_millisecond(moment):
    late_by = to_datetime(from_datetime(moment, "until")) - moment
    assert timedelta(0) <= late_by < timedelta(milliseconds=1)


def test_a_moment_without_a_zone_is_refused():
    with pytest.raises(InvalidValueError, match="time zone"):
        from_datetime(datetime(2030, 1, 1), "until")


def test_back_off_doubles_from_a_second_up_to_five_minutes():
    delays = [Retry().backoff(failures) for failures in (1, 2, 3, 10, 10**9)]
    assert delays == [1000, 2000, 4000, 300_000, 300_000]


@pytest.mark.parametrize(
    "option", [{"attempts": 0}, {"attempts": "3"}, {"factor": 0.5}, {"delay": "soon"}], ids=str
)
def test_an_impossible_retry_policy_is_refused_by_option(option):
    with pytest.raises(InvalidValueError, match=next(iter(option))):
        Retry(**option)
