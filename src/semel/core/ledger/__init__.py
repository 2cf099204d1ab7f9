"""The states of an effect, and what each permits. Nothing here does I/O."""
