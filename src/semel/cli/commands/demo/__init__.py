"""`semel demo`: orders, real workers and an unreliable provider, on semel's public API alone."""
