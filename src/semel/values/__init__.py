"""Records, errors, values, durations and limits. Nothing here does I/O."""
