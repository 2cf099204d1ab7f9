"""Workflows composed at random, disturbed at each wait, and judged apart from the engine."""
