"""Repair after an outage or a restore, measured with real worker processes."""
