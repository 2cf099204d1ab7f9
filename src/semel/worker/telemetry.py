"""Spans and log records that say which run they belong to, and that replay never repeats."""

import functools
import logging
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from semel.api.attempts import CURRENT
from semel.core.execution import running
from semel.core.protocol import Status
from semel.core.rows import EffectState, RunRow
from semel.store.events import EffectDoubted, RunEnded
from semel.values.failure import summary

Carrier = dict[str, str]
_NO_SPAN = nullcontext()
_CARRIED = ("traceparent", "tracestate")  # Never `baggage`, which may hold anything.
_BELOW_EVERY_HANDLER = -1
_DOUBTS: dict[str, str] = {
    EffectState.UNKNOWN: "is in doubt",
    EffectState.NEEDS_RECONCILIATION: "needs an operator",
}
_log = logging.getLogger("semel")


def _tracing() -> Any:
    """OpenTelemetry's trace API, if the application has given it a provider."""
    trace = sys.modules.get("opentelemetry.trace")
    if trace is None or isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):
        return None
    return trace


def current_trace() -> Carrier | None:
    """The caller's place in a trace, to be stored with a run."""
    if "opentelemetry.trace" not in sys.modules:
        return None
    if not sys.modules["opentelemetry.trace"].get_current_span().get_span_context().is_valid:
        return None
    carrier: Carrier = {}
    _propagator().inject(carrier)
    return {name: carrier[name] for name in _CARRIED if name in carrier}


def span(
    kind: str, name: str, run_id: str, parent: Carrier | None = None, **facts: str | int
) -> AbstractContextManager[Any]:
    """A span around real work: a child of `parent`, or else of the current span."""
    if (trace := _tracing()) is None:
        return _NO_SPAN
    context = _propagator().extract(parent) if parent else None
    attributes = {f"semel.{fact}": value for fact, value in {"run_id": run_id, **facts}.items()}
    started: AbstractContextManager[Any] = trace.get_tracer("semel").start_as_current_span(
        f"{kind} {name}", context, attributes=attributes
    )
    return started


def log_failure(event: RunEnded) -> None:
    if (run := event.run).error and run.status == Status.FAILED:
        _log.warning("Run %s of %s failed: %r", run.id, run.workflow, summary(run.error))


def log_doubt(event: EffectDoubted) -> None:
    entry = event.entry
    _log.warning("Effect %r %s: %r", entry.key, _DOUBTS[entry.state], entry.reason)


def run_ended(run: RunRow, parent: Carrier | None) -> None:
    """One span for the whole run, made at its end, as no process sees all of it."""
    if (trace := _tracing()) is None or run.ended_at is None:
        return
    whole = trace.get_tracer("semel").start_span(
        f"workflow {run.workflow}",
        _propagator().extract(parent or {}),
        attributes={"semel.run_id": run.id, "semel.status": str(run.status)},
        start_time=run.created_at * 1_000_000,
    )
    if run.status == Status.FAILED and run.error:
        whole.set_status(trace.StatusCode.ERROR, run.error["type"])
    whole.end(run.ended_at * 1_000_000)


@functools.cache
def _propagator() -> Any:
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    return TraceContextTextMapPropagator()


@functools.cache
def label_log_records() -> None:
    """Give every record a `semel_run_id`, and hide those that replayed or dropped code makes."""
    make = logging.getLogRecordFactory()

    def labelled(*args: Any, **kwargs: Any) -> logging.LogRecord:
        record = make(*args, **kwargs)
        if execution := running():
            record.semel_run_id = execution.run_id
            if execution.replaying or execution.loop.closed:
                record.levelno = _BELOW_EVERY_HANDLER
        else:
            attempt = CURRENT.get(None)
            record.semel_run_id = attempt.step().run_id if attempt else None
        return record

    logging.setLogRecordFactory(labelled)
