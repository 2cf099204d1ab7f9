"""Test workflows on the real engine, with a clock that skips ahead and faults on request."""

from semel.testing.kit import Kit, connect, crash_at_every_point

__all__ = ["Kit", "connect", "crash_at_every_point"]
