"""The figures as a Markdown table."""

from collections import defaultdict

from benchmarks.plan import STORES, Metric
from benchmarks.results import Results, Series, figure, lead

LEGEND = (
    "Each cell has semel's median over the rounds. Where DBOS can do the same, its median follows, "
    "and then semel's lead: the median of the per-round ratios, and their range."
)


def markdown(results: Results) -> str:
    rows: dict[tuple[str, str, str], dict[tuple[str, str], Series]] = defaultdict(dict)
    for case, rounds in results.items():
        for label in next(iter(rounds.values()), ()):
            series = Series(case, {number: figures[label] for number, figures in rounds.items()})
            rows[case.workload, *label][case.store, case.engine] = series
    header = ["Scenario", "What", "Measure", *STORES.values()]
    lines = [header, ["---"] * len(header)]
    for (scenario, what, unit), row in rows.items():
        cells = (_cell(row.get((s, "semel")), row.get((s, "dbos")), unit) for s in STORES)
        lines.append([f"`{scenario}`", what, unit, *cells])
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return f"{table}\n{LEGEND}\n"


def _cell(ours: Series | None, theirs: Series | None, unit: str) -> str:
    text = figure(ours.median) if ours else ""
    if theirs:
        text += f" / {figure(theirs.median)}"
    if ours and theirs and not unit.startswith("measured"):
        # More is better in a rate, and less in everything else.
        text += f": {lead(ours, theirs, Metric(unit, unit, unit.endswith('/s')))}"
    return text
