from benchmarks.plan import Case
from benchmarks.table import markdown


def rounds(metric, *values):
    return {n: {metric: value} for n, value in enumerate(values) if value is not None}


def test_the_lead_is_taken_round_by_round_against_the_faster_variant():
    table = markdown(
        {
            Case("three_steps", "semel", "sqlite"): rounds("runs_per_s", 1000, 4000, 3000),
            Case("three_steps", "dbos", "sqlite", "async"): rounds("runs_per_s", 50, 50, 900),
            Case("three_steps", "dbos", "sqlite", "sync"): rounds("runs_per_s", 100, 200, 600),
        }
    )
    assert "| SQLite | 3,000 | 200 (sync): **10x** (5 to 20) |" in table


def test_a_peer_that_takes_less_time_shows_a_lead_below_one():
    table = markdown(
        {
            Case("fan_out", "semel", "postgres"): rounds("seconds", 2),
            Case("fan_out", "restate", None): rounds("seconds", 1),
        }
    )
    assert "| PostgreSQL | 2 | 1: **0.5x** (0.5 to 0.5) |" in table


def test_a_failed_round_gives_no_ratio():
    table = markdown(
        {
            Case("import", "semel", None): rounds("ms", None, 10),
            Case("import", "dbos", None): rounds("ms", 90, 30),
        }
    )
    assert "| 10 | 60: **3x** (3 to 3) |" in table
