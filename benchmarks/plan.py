"""Which engines run which workloads on which stores, and which figures are reported."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

IMPORT = "import"
SEQUENTIAL = ("three_steps", "latency", "long_run")
STORES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}


class Contender(NamedTuple):
    title: str
    module: str
    stores: tuple[str, ...]
    """Empty for an engine that brings its own storage."""


ENGINES = {
    "semel": Contender("semel", "semel", ("sqlite", "postgres")),
    "dbos": Contender("DBOS", "dbos", ("sqlite", "postgres")),
    "restate": Contender("Restate", "restate", ()),
    "absurd": Contender("Absurd", "absurd_sdk", ("postgres",)),
}


class Metric(NamedTuple):
    name: str
    unit: str
    higher_is_better: bool = False


P50, P99 = Metric("p50_ms", "median ms"), Metric("p99_ms", "p99 ms")

# The first metric of each workload is the one that is charted.
METRICS = {
    "three_steps": [Metric("runs_per_s", "runs/s", higher_is_better=True)],
    "latency": [P50, P99],
    "duplicates": [Metric("starts_per_s", "starts/s", higher_is_better=True)],
    "signal": [P50],
    "long_run": [Metric("steps_per_s", "steps/s", higher_is_better=True)],
    "fan_out": [Metric("seconds", "seconds")],
    "parked": [Metric("kib_per_run", "KiB a run"), Metric("idle_cpu_percent", "idle CPU %")],
    IMPORT: [Metric("ms", "ms")],
}


class Case(NamedTuple):
    workload: str
    engine: str
    store: str | None
    variant: str = "default"

    def __str__(self) -> str:
        return " ".join(part for part in self if part and part != "default")


def cases(workload: str, engines: Sequence[str], stores: Sequence[str]) -> Iterator[Case]:
    for engine in engines:
        supported = ENGINES[engine].stores
        if workload == IMPORT or not supported:
            chosen: list[str | None] = [None]
        else:
            chosen = [store for store in stores if store in supported]
        for store in chosen:
            for variant in _variants(engine, workload):
                yield Case(workload, engine, store, variant)


def _variants(engine: str, workload: str) -> tuple[str, ...]:
    if engine == "dbos" and workload != IMPORT:
        return ("async", "sync") if workload in SEQUENTIAL else ("async",)
    if engine == "restate" and workload == "parked":
        return ("default", "suspend")
    return ("default",)
