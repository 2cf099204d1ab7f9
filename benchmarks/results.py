"""The figures of one sitting, and how they are compared."""

from statistics import median
from typing import Any, NamedTuple

from benchmarks.plan import ENGINES, Case, Metric

Results = dict[Case, dict[int, dict[Any, float]]]
"""Each case's figures by round. A round in which the case failed is absent."""


class Series(NamedTuple):
    """One metric of one case, by round."""

    case: Case
    values: dict[int, float]

    @property
    def median(self) -> float:
        return median(self.values.values())


def best_series(results: Results, workload: str, metric: Metric) -> list[Series]:
    """For each engine and store, the variant with the best median."""
    variants: dict[tuple[str, str | None], list[Series]] = {}
    for case, rounds in results.items():
        if case.workload == workload and rounds:
            values = {number: figures[metric.name] for number, figures in rounds.items()}
            variants.setdefault((case.engine, case.store), []).append(Series(case, values))
    best = max if metric.higher_is_better else min
    chosen = [best(rivals, key=lambda series: series.median) for rivals in variants.values()]
    return sorted(chosen, key=lambda series: list(ENGINES).index(series.case.engine))


def leads(ours: Series, theirs: Series, metric: Metric) -> list[float]:
    """How many times better `ours` was, in each round that both finished.

    Empty if any figure is zero or less, as growth in memory can be: leaving out only those rounds
    would tilt the rest.
    """
    pairs = [(ours.values[n], theirs.values[n]) for n in ours.values if n in theirs.values]
    if any(min(pair) <= 0 for pair in pairs):
        return []
    return [us / them if metric.higher_is_better else them / us for us, them in pairs]


def lead(ours: Series, theirs: Series, metric: Metric) -> str:
    """The median of the leads, and their range."""
    if not (ratios := leads(ours, theirs, metric)):
        return ""
    return f"**{figure(median(ratios))}x** ({figure(min(ratios))} to {figure(max(ratios))})"


def figure(value: float) -> str:
    """Three significant digits, or the whole number if it has more."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
