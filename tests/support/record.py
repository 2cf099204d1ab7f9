"""An append-only file in which steps, in any process, note that they really ran."""

import json
import os
from pathlib import Path
from typing import Any

VARIABLE = "SEMEL_TEST_RECORD"


class Record:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)

    def note(self, entry: Any) -> None:
        """Add a JSON value. It is one appending write, so writers never interleave."""
        with self.path.open("ab", buffering=0) as file:
            file.write(json.dumps(entry).encode() + b"\n")

    def entries(self) -> list[Any]:
        """Everything noted so far, oldest first."""
        if not self.path.exists():
            return []
        *whole_lines, _being_written = self.path.read_bytes().split(b"\n")
        return [json.loads(line) for line in whole_lines]

    def count(self, entry: Any) -> int:
        return self.entries().count(entry)


def note(entry: Any) -> None:
    """Add to the running test's `record` fixture, from its own process or from a worker."""
    Record(os.environ[VARIABLE]).note(entry)
