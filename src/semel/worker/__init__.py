"""The engine's I/O: leases, claiming runs, and running their steps and effects."""
