"""Generates a change of code, and deploys it and rolls it back under waiting runs and entities."""
