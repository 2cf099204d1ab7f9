"""A small file system that can really be filled."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# `read` returns when the owner writes a line or dies, so even SIGKILL leaves nothing mounted.
_MOUNT = 'mount -t tmpfs -o "size=$1,mode=700" semel "$2" && echo ok && { read _; umount -l "$2"; }'


@contextmanager
def small_disk(folder: Path, size: int) -> Iterator[bool]:
    """Mount one on `folder` for the block. Gives whether this user may: it takes root on Linux."""
    with subprocess.Popen(
        ["sh", "-c", _MOUNT, "sh", str(size), folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as holder:
        try:
            yield bool(holder.stdout.readline())
        finally:
            holder.communicate(b"\n")


def fill(folder: Path) -> Path:
    """Take all free space with one file, and give its path."""
    assert folder.is_mount(), "Only a disk made for the purpose may be filled."
    ballast, space = folder / "ballast", os.statvfs(folder)
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, space.f_bavail * space.f_frsize)
    return ballast
