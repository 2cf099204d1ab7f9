"""The results as a Markdown table."""

from collections.abc import Iterator

from benchmarks.plan import ENGINES, METRICS, STORES, Metric
from benchmarks.results import Results, Series, best_series, figure, lead

LEGEND = (
    "Figures are medians over the rounds. Beside a peer's figure is semel's lead over it: the "
    "median of the per-round ratios, and their range. Below 1, the peer is ahead."
)


def markdown(results: Results) -> str:
    engines = [name for name in ENGINES if any(case.engine == name for case in results)]
    header = ["Workload", "Measure", "Store", *(ENGINES[name].title for name in engines)]
    rows = [header, ["---"] * len(header)]
    for workload, metrics in METRICS.items():
        for metric in metrics:
            rows += _rows(results, workload, metric, engines)
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return f"{table}\n{LEGEND}\n"


def _rows(
    results: Results, workload: str, metric: Metric, engines: list[str]
) -> Iterator[list[str]]:
    measured = best_series(results, workload, metric)
    stores = [store for store in STORES if any(each.case.store == store for each in measured)]
    for store in stores or [None]:
        # An engine with storage of its own stands beside semel on every store.
        row = {each.case.engine: each for each in measured if each.case.store in (store, None)}
        if row:
            cells = (_cell(row.get(engine), row.get("semel"), metric) for engine in engines)
            yield [f"`{workload}`", metric.unit, STORES[store] if store else "", *cells]


def _cell(series: Series | None, semel: Series | None, metric: Metric) -> str:
    if series is None:
        return ""
    text = figure(series.median)
    if series.case.variant != "default":
        text += f" ({series.case.variant})"
    if semel and series is not semel and (ahead := lead(semel, series, metric)):
        text += f": {ahead}"
    return text
