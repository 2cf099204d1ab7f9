"""semel beside DBOS in production's shapes: other processes, distance, every interface, size."""
