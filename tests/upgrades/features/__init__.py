"""Format 1 databases whose runs were stopped in the middle of every feature."""
