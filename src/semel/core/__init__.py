"""Runs workflow code on a private loop and matches it against a journal. No I/O."""
