"""Databases that each schema version wrote, which every later release must open and finish."""
