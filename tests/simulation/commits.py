"""Every version that every row ever had, with when it landed and who wrote it."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

from semel.core.rows import WorkerRow


class Version(NamedTuple):
    at: float
    process: Any
    row: Any
    """None once the row is deleted."""


class Commits:
    def __init__(self, scheduler):
        self._scheduler = scheduler
        self._serials = {}
        self._tables = defaultdict(dict)

    def add(self, process, changes):
        if changes.serial <= self._serials.get(changes.writer, 0):
            return  # It was sent again, and the World did nothing.
        self._serials[changes.writer] = changes.serial
        for table, change in changes.tables.items():
            for key in change.deletes:
                self._add(process, table, tuple(key), None)
            self.add_rows(process, change.updates + change.touches + change.inserts)

    def add_rows(self, process, rows):
        for row in rows:
            self._add(process, type(row), tuple(getattr(row, part) for part in row.KEY), row)

    def _add(self, process, table, key, row):
        versions = self._tables[table].setdefault(key, [])
        versions.append(Version(self._scheduler.now, process, row))

    def back_up(self):
        """Gives the function that restores it."""
        kept = {(t, key): h[-1].row for t, rows in self._tables.items() for key, h in rows.items()}

        def restore():
            for table, rows in self._tables.items():
                for key in rows:
                    self._add(None, table, key, kept.get((table, key)))

        return restore

    def histories(self, table):
        """The versions of each row, in the order in which the rows were first written."""
        return self._tables[table].values()

    def history(self, table, *key):
        return self._tables[table].get(key, [])

    def rows(self, table):
        """The rows that there are now. Those that were cleared with a purged run are included."""
        return [row for *_, (_, _, row) in self.histories(table) if row is not None]

    def last(self, table, *key, before=math.inf):
        """A row as it last stood before a time, even if it has been deleted."""
        versions = reversed(self.history(table, *key))
        return next((v.row for v in versions if v.row is not None and v.at < before), None)

    def lease_end(self, process, at):
        """When the lease ended, or will have, that a process had most recently taken at a time."""
        leases = [h for h in self.histories(WorkerRow) if h[0].process is process and h[0].at <= at]
        last = leases[-1][-1]
        return math.inf if last.row else last.at
