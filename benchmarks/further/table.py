"""The figures as a Markdown table."""

from collections.abc import Mapping

from benchmarks.plan import STORES, Case
from benchmarks.results import figure

Measured = Mapping[Case, Mapping[tuple[str, str], float] | None]
"""Each case's figures, by what was measured and its unit; None if the case failed."""

HEADER = ["Scenario", "What", "Measure", "Store", "semel", "DBOS", "Lead"]
LEGEND = "The lead is how many times better semel did. Below 1, DBOS is ahead."


def markdown(measured: Measured) -> str:
    rows: dict[tuple[str, str, str], dict[str, dict[str, float]]] = {}
    for case, figures in measured.items():
        for (what, unit), value in (figures or {}).items():
            stores = rows.setdefault((case.workload, what, unit), {})
            stores.setdefault(STORES[case.store], {})[case.engine] = value
    lines = [HEADER, ["---"] * len(HEADER)]
    for (scenario, what, unit), stores in rows.items():
        for store, values in stores.items():
            ours, theirs = values.get("semel"), values.get("dbos")
            cells = ["" if value is None else figure(value) for value in (ours, theirs)]
            lines.append([f"`{scenario}`", what, unit, store, *cells, _lead(ours, theirs, unit)])
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    failed = "".join(f"- Failed: {case}\n" for case, got in measured.items() if got is None)
    return "\n".join(filter(None, [table, f"{LEGEND}\n", failed]))


def _lead(ours: float | None, theirs: float | None, unit: str) -> str:
    """More is better in a rate, and less in everything else."""
    if not ours or not theirs or unit.startswith("measured"):
        return ""
    return f"**{figure(ours / theirs if unit.endswith('/s') else theirs / ours)}x**"
