"""Test workflows on the real engine, with a clock that skips ahead and faults on request."""

from semel.testing.kit import Kit, connect, crash_at_every_point
from semel.testing.sync import SyncKit, connect_sync

__all__ = ["Kit", "SyncKit", "connect", "connect_sync", "crash_at_every_point"]
