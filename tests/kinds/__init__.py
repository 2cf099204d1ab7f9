"""Generates types and values, and passes each through a real worker in every place a value goes."""
