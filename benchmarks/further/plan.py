"""The scenarios, quickest first, and who runs each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from benchmarks.plan import STORES, Case


class Scenario(NamedTuple):
    module: str
    """It holds a function of the scenario's name."""
    engines: tuple[str, ...] = ("semel", "dbos")
    stores: tuple[str, ...] = tuple(STORES)


SCENARIOS = {
    "calls": Scenario("features"),
    "sync_client": Scenario("features"),
    "payloads": Scenario("features"),
    "entities": Scenario("features"),
    "limited": Scenario("features"),
    "workers": Scenario("apart"),
    "arrivals": Scenario("apart"),
    "distance": Scenario("apart", stores=("postgres",)),
    "http": Scenario("interfaces"),
    "bulk": Scenario("interfaces"),
    "timers": Scenario("crowds"),
    "takeover": Scenario("crowds"),
    "wakes": Scenario("crowds"),
    "long_run": Scenario("crowds"),
    "waiting": Scenario("millions", engines=("semel",)),
    "finished": Scenario("millions", engines=("semel",)),
}


def cases(name: str, engines: Sequence[str], stores: Sequence[str]) -> Iterator[Case]:
    """The engines of one row run back to back."""
    for store in stores:
        for engine in engines:
            if store in SCENARIOS[name].stores and engine in SCENARIOS[name].engines:
                yield Case(name, engine, store)
