"""Prints the spans and gauges of one run, in a process of its own: OpenTelemetry is global."""

import asyncio
import json
import sys

from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

import semel
from tests.support.waiting import eventually, reaches


@semel.step
def pack() -> None:
    trace.get_tracer("app").start_span("inside pack").end()


@semel.effect
async def charge() -> None: ...


@semel.workflow
async def ship() -> None:
    await charge()
    raise LookupError


@semel.workflow
async def order() -> None:
    await pack()
    await semel.receive("go")
    await ship()


@semel.workflow
async def untraced() -> None: ...


async def main(url):
    async with semel.connect(url) as client:
        before_tracing = await client.start(untraced())
    spans, provider, gauges = InMemorySpanExporter(), TracerProvider(), InMemoryMetricReader()
    provider.add_span_processor(SimpleSpanProcessor(spans))
    trace.set_tracer_provider(provider)
    metrics.set_meter_provider(MeterProvider([gauges]))
    async with semel.connect(url, serve=[order, ship, untraced]) as client:
        await client.run(before_tracing.id).result()
        with trace.get_tracer("app").start_as_current_span("request"):
            run = await client.start(order())
        await reaches(run, "waiting")
    async with semel.connect(url, serve=[order, ship]) as client:
        await client.run(run.id).send("go")
        await reaches(client.run(run.id), "failed")
        data = await eventually(gauges.get_metrics_data)
    finished = spans.get_finished_spans()
    names = {span.context.span_id: span.name for span in finished}
    report = {
        "spans": sorted([s.name, s.parent and names[s.parent.span_id]] for s in finished),
        "failed": sorted(span.name for span in finished if not span.status.is_ok),
        "gauges": [metric.name for metric in data.resource_metrics[0].scope_metrics[0].metrics],
    }
    print(json.dumps(report))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
