"""SQLite has one writer at a time, so a process that is frozen in a commit holds up all others."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def between_commits(url: str) -> Iterator[None]:
    """On SQLite, no process of semel's is in a commit during this block."""
    if url.startswith("postgresql:"):
        yield
        return
    with open(f"{url}-lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
