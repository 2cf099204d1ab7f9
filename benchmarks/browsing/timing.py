"""Each page, list route and `semel runs` query, asked several times."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import psutil
import psycopg
from click.testing import CliRunner

import semel
from semel.cli import main
from semel.web import create_app
from tests.web.hosting import KEY, WITH_KEY, calling


class Time(NamedTuple):
    wall_ms: float
    cpu_ms: float


def _filters(old: str) -> list[dict[str, str]]:
    """Common and rare values alone, and pairs that are each common but never occur together."""
    return [
        {},
        {"after": old},
        {"status": "completed"},
        {"status": "failed"},
        {"status": "blocked"},
        {"workflow": "process_order"},
        {"workflow": "refund"},
        {"workflow": "process_order", "status": "failed"},
        {"workflow": "doomed", "status": "completed"},
        {"token": "completed:1"},
        {"token": "completed:1", "status": "completed"},
        {"token": "completed:1", "workflow": "process_order"},
        {"attribute": "customer=c1"},
        {"attribute": "customer=c1", "status": "completed"},
        {"attribute": "region=eu"},
        {"attribute": "region=eu", "status": "failed"},
        {"parent": old},
        {"parent": old, "status": "completed"},
    ]


def _narrowings() -> list[str]:
    """What the form above the list of runs can ask, apart from a search."""
    return [
        *("", "status=completed", "status=failed", "status=waiting", "status=blocked"),
        *("workflow=process_order", "workflow=refund", "workflow=process_order&status=completed"),
        *("workflow=process_order&status=failed", "workflow=doomed&status=completed"),
        *("workflow=doomed&status=failed", "error=Out of stock", "error=never seen"),
        *("error=Out of stock&status=failed&ended=24h", "error=stock&workflow=process_order"),
        *("started=1h", "started=30d", "started=7d&status=failed", "started=30d&workflow=refund"),
        *("started=30d&workflow=doomed&status=completed", "ended=1h", "ended=24h", "ended=30d"),
        *("ended=1h&status=completed", "ended=30d&status=completed", "ended=7d&status=failed"),
        *("ended=1h&workflow=process_order", "ended=30d&workflow=process_order"),
        *("ended=30d&workflow=refund", "ended=1h&started=30d"),
    ]


def _searches(old: str) -> list[str]:
    """A whole token and id, parts of them, rare and common attribute values, and no match."""
    runs = ("completed:999000", "99900", old, old[-8:], "c9999", "customer=c1", "eu", "nowhere")
    return [
        *(f"/runs?q={text}" for text in runs),
        *("/runs?q=c9999&status=completed", "/api/runs?text=c9999", "/api/counts/runs?text=eu"),
        *(f"/effects?q={text}" for text in ("charge:first:5", "first:99900", "nowhere")),
    ]


def is_search(asked: str) -> bool:
    return "?q=" in asked or "?text=" in asked


def _paths(run: str, old: str) -> list[str]:
    queries = ["&".join(map("=".join, chosen.items())) for chosen in _filters(old)]
    ledger = ("", "state=needs_reconciliation", "state=succeeded", "state=flagged")
    ledger += ("effect=charge", "effect=refund", "error=reset", "started=1h", "started=30d")
    paths = [
        *("/", f"/runs?after={old}", f"/runs/{run}", "/effect?key=charge:lost"),
        *(f"{page}?{query}" for page in ("/runs", "/api/counts/runs") for query in _narrowings()),
        *(f"/effects?{query}" for query in ledger),
        *("/approvals", "/workers", "/api/causes", "/api/counts/effects"),
        *(f"/activity?since={since}" for since in ("1h", "24h", "7d", "30d")),
        *(f"/api/runs?{query}" for query in queries),
        *("/api/effects", "/api/effects?state=unknown", "/api/effects?flagged=true"),
        *("/api/effects?flagged=true&state=succeeded", "/api/approvals", "/api/undelivered"),
        *("/api/workers", "/api/metrics", "/api/activity", *_searches(old)),
    ]
    return [path.removesuffix("?") for path in paths]


class Stopwatch:
    """CPU time counts this process and the PostgreSQL server. A busy machine hardly changes it."""

    def __init__(self, url: str) -> None:
        self.times: dict[str, list[Time]] = {}
        self._server = None
        if url.startswith("postgresql://"):
            with psycopg.connect(url) as connection:
                self._server = psutil.Process(connection.info.backend_pid).parent()

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        server, cpu, began = self._server_cpu(), time.process_time(), time.perf_counter()
        yield
        wall, cpu = time.perf_counter() - began, time.process_time() - cpu
        cpu += self._server_cpu() - server
        self.times.setdefault(what, []).append(Time(1000 * wall, 1000 * cpu))

    def _server_cpu(self) -> float:
        seconds = 0.0
        for process in [self._server, *self._server.children()] if self._server else []:
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])  # Its own, and its ended children's.
        return seconds


def measure(url: str, rounds: int) -> dict[str, list[Time]]:
    watch = Stopwatch(url)
    old = asyncio.run(_over_http(url, rounds, watch))
    for chosen in _filters(old) * rounds:
        words = ["runs", *(f"--{name}={value}" for name, value in chosen.items())]
        with watch.timing(" ".join(["semel", *words])):
            ran = CliRunner().invoke(main, [*words, "--database", url])
        assert ran.exit_code == 0, ran.output
    return watch.times


async def _over_http(url: str, rounds: int, watch: Stopwatch) -> str:
    """Gives the id of a run from long ago."""
    async with (
        semel.connect(url) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        [old], [doubtful] = [await client.runs(token=t) for t in ("completed:130", "doubtful")]
        for path in _paths(doubtful.id, old.id) * rounds:
            with watch.timing(f"GET {path}"):
                (await http.get(path, timeout=None)).raise_for_status()
    return old.id
