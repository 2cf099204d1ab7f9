"""The bad runs, for a worker process whose watchdog waits seconds where it would wait minutes."""

from semel.edge import supervision
from semel.worker import watchdog
from tests.faults.bad_runs import *  # noqa: F403

watchdog._TICK, watchdog.LOGGED_AFTER, watchdog.GIVEN_UP_AFTER = 0.1, 0.5, 2
supervision._RESTART_AFTER = 1
