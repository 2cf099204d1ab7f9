"""Counts over time as columns. Measures are percentages, so a chart fits any width."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

_LEAST_HEIGHT = 1.5  # One failure must show beside thousands.


class Column(NamedTuple):
    start: datetime
    runs: int
    left: float
    height: float


class Chart(NamedTuple):
    columns: list[Column]
    step: float
    """From one column to the next."""
    top: int
    total: int


def chart_of(counts: Sequence[tuple[datetime, int]]) -> Chart:
    top, step = _round_above(max(runs for _, runs in counts)), 100 / len(counts)
    columns = [
        Column(start, runs, position * step, runs and max(100 * runs / top, _LEAST_HEIGHT))
        for position, (start, runs) in enumerate(counts)
    ]
    return Chart(columns, step, top, sum(runs for _, runs in counts))


def _round_above(most: int) -> int:
    """A round number whose half is whole, to label the axis with."""
    magnitude: int = 10 ** (len(str(most)) - 1)
    return next(top for top in range(2 * magnitude, 11 * magnitude, 2 * magnitude) if top >= most)
