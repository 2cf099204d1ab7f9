from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from semel import Event
from semel.client.records import Wait
from semel.core.waits import WaitKind
from semel.web.dashboard.timeline import draw, spans_of

BEGAN = datetime(2030, 1, 1, tzinfo=UTC)
WEEK = 7 * 86_400


def at(seconds):
    return BEGAN + timedelta(seconds=seconds)


def rows_of(events, *, now, status="waiting", waits=(), effects=()):
    ended_at = None if status == "waiting" else at(now)
    run = SimpleNamespace(id="r", created_at=BEGAN, ended_at=ended_at, status=status, waits=waits)
    run.waiting_on = "; ".join(map(str, waits))
    spans = spans_of(run, [Event(at(seconds), *rest) for seconds, *rest in events])
    return draw(spans, effects, at(now))


def test_each_attempt_has_a_bar():
    [row] = rows_of(
        [
            (0, "step", "called", "ship", 1),
            (1, "step", "retrying", "ship", 1, "Busy"),
            (2, "step", "completed", "ship", 1),
        ],
        now=2,
    )

    assert (row.attempts, row.bars) == (2, [("failed", 0, 50), ("completed", 50, 50)])


def test_a_short_step_shows_beside_a_long_wait():
    events = [
        (0, "step", "called", "ship", 1),
        (0.05, "step", "completed", "ship", 1),
        (0.05, "wait", "began", "event:paid"),
    ]

    step, wait = rows_of(events, now=WEEK, waits=[Wait(WaitKind.EVENT, "paid")])

    assert 1 <= step.bars[0].width < 10
    assert (wait.span.name, wait.bars[0].left + wait.bars[0].width) == ("event paid", 100)


def test_a_wait_keeps_its_beginning_whatever_else_reaches_the_run():
    events = [
        (0, "wait", "began", "event:paid"),
        (1, "payload", "arrived", "event:other", 1, 1),
        (5, "payload", "arrived", "event:paid", 2, 2),
        (5, "payload", "received", "event:paid", 2),
        (5, "wait", "ended", "event:paid", 2),
    ]

    paid, unread = rows_of(events, now=5)

    assert (unread.state, unread.length.seconds) == ("arrived", 0)
    assert (paid.state, paid.length.seconds, paid.span.value) == ("received", 5, 2)


def test_each_payload_shows_its_own_fate():
    events = [
        (1, "payload", "arrived", "event:stars", 1, "many"),
        (2, "payload", "arrived", "event:stars", 2, 5),
        (2, "payload", "arrived", "event:stars", 3, 4),
        (3, "payload", "set_aside", "event:stars", 1, "Not a number."),
        (3, "payload", "received", "event:stars", 2),
    ]

    fates = [(row.span.value, row.state, row.span.remark) for row in rows_of(events, now=3)]

    assert fates == [
        ("many", "set_aside", "Not a number."),
        (5, "received", None),
        (4, "arrived", None),
    ]


def test_a_timer_ends_with_its_journal_and_hides_no_other_wait():
    events = [
        (0, "timer", "set", "", 1, at(WEEK).isoformat()),
        (1, "run", "continued", "meter"),
        (2, "timer", "set", "", 3, at(WEEK).isoformat()),
        (2, "wait", "began", "event:paid"),
    ]

    timer = Wait(WaitKind.TIMER, until=at(60))
    rows = rows_of(events, now=5, waits=[Wait(WaitKind.EVENT, "paid"), timer])

    assert [(row.span.kind, row.state) for row in rows] == [
        ("timer", "cancelled"),
        ("run", "continued"),
        ("timer", "waiting"),
        ("wait", "waiting"),
    ]


def test_a_wait_from_before_the_events_is_not_taken_for_one_whose_name_begins_alike():
    waits = [Wait(WaitKind.EVENT, "pay"), Wait(WaitKind.EVENT, "payment")]

    rows = rows_of([(1, "wait", "began", "event:payment")], now=5, waits=waits)

    assert [(row.span.name, row.span.began_earlier) for row in rows] == [
        ("event pay", True),
        ("event payment", False),
    ]


def test_an_effect_shows_the_states_of_its_entry():
    history = [
        SimpleNamespace(at=at(seconds), event="", state=state)
        for seconds, state in enumerate(["in_progress", "unknown", "needs_reconciliation"])
    ]
    entry = SimpleNamespace(key="r:1", state="needs_reconciliation", attempts=1, history=history)
    entry.abandoned = False

    [row] = rows_of([(0, "effect", "called", "charge", 1, "r:1")], now=3, effects=[entry])

    assert [bar.state for bar in row.bars] == [change.state for change in history]
    assert row.state == "needs_reconciliation"


def test_nothing_goes_on_in_a_run_that_has_ended():
    [row] = rows_of([(0, "step", "called", "ship", 1)], now=4, status="cancelled")

    assert (row.state, row.length.seconds) == ("cancelled", 4)
