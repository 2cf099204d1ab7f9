"""A deterministic simulator: the real engine on a virtual clock, under seeded faults."""
