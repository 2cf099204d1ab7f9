"""The results as an SVG chart, with one panel for each workload."""

import math
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.plan import ENGINES, METRICS, STORES, Case
from benchmarks.results import Results, best_series, figure

OURS, THEIRS = "#2563eb", "#9ca3af"


def draw(results: Results, path: Path) -> None:
    workloads = list(dict.fromkeys(case.workload for case, rounds in results.items() if rounds))
    columns = min(2, len(workloads))
    rows = math.ceil(len(workloads) / columns)
    chart = Figure(figsize=(5 * columns, 2.1 * rows), layout="constrained")
    for number, workload in enumerate(workloads, start=1):
        _panel(chart.add_subplot(rows, columns, number), results, workload)
    # Text stays text, and the same figures give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "semel"}):
        chart.savefig(path, format="svg", metadata={"Date": None, "Creator": None})


def _panel(axes: Axes, results: Results, workload: str) -> None:
    metric = METRICS[workload][0]
    measured = best_series(results, workload, metric)
    bars = axes.barh(
        [_label(series.case) for series in measured],
        [series.median for series in measured],
        color=[OURS if series.case.engine == "semel" else THEIRS for series in measured],
    )
    axes.bar_label(bars, [figure(series.median) for series in measured], padding=3)
    better = "higher" if metric.higher_is_better else "lower"
    axes.set_title(f"{workload}: {metric.unit}, {better} is better", loc="left", fontsize=10)
    axes.invert_yaxis()
    axes.margins(x=0.2)
    axes.set_xticks([])
    axes.tick_params(left=False)
    axes.spines[["top", "right", "bottom"]].set_visible(False)


def _label(case: Case) -> str:
    title = ENGINES[case.engine].title
    return f"{title}, {STORES[case.store]}" if case.store else title
