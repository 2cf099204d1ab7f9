"""One program per engine: `python -m benchmarks.drivers.NAME_driver WORKLOAD`."""
