"""Entities, children, limits and deploys at scale: `python -m benchmarks.long_runs`."""
