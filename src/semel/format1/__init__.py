"""All that is known of format 1, in which the first release stored runs.

`migration` moves a database's rows into today's tables. It leaves the entries of journals as they
are, and `journal` reads those as today's records. `execution` replays them by the rules under which
they were recorded, and changes to today's at the input `Upgraded`.

Nothing here may change in what it does to stored data. `tests/upgrades` holds such data.
"""

from semel.format1.execution import EXECUTIONS
from semel.format1.journal import read

__all__ = ["EXECUTIONS", "read"]
