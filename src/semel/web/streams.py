"""A run's stream as server-sent events. An event's id is its position, so a reader can resume."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from semel.client.records import Chunk
from semel.client.run import Run
from semel.errors import InvalidValueError
from semel.limits import check_count, check_name
from semel.web.outgoing import to_json
from semel.web.service import Service, service_of

MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE_SECONDS = 15.0


async def stream_response(request: Request, run: Run[Any], name: str, start: int) -> Response:
    if last := request.headers.get("last-event-id"):
        if not re.fullmatch("[0-9]{1,10}", last):
            raise InvalidValueError("Last-Event-ID must be the id of an event of this stream.")
        start = int(last) + 1
    # The stream would check these only after the status had been sent.
    check_name(name, "A stream's name")
    check_count(start, "start", least=0)
    if (await run.info()).ended_at and await anext(run.stream(name, start), None) is None:
        return Response(status_code=204)  # Nothing else stops a browser from reconnecting.
    events = _events(service_of(request), run, run.stream(name, start))
    return StreamingResponse(events, headers={"X-Accel-Buffering": "no"}, media_type=MEDIA_TYPE)


async def _events(
    service: Service, run: Run[Any], chunks: AsyncIterator[Chunk[Any]]
) -> AsyncIterator[bytes]:
    coming = asyncio.ensure_future(anext(chunks, None))
    try:
        while not service.closing:
            with suppress(TimeoutError):
                async with service.until_closing():
                    await asyncio.wait([coming], timeout=KEEP_ALIVE_SECONDS)
            if not coming.done():
                yield b":\n\n"  # Proxies drop a connection that stays silent.
            elif (chunk := coming.result()) is None:
                yield b"event: end\ndata: %s\n\n" % to_json(await run.info())
                return
            else:
                yield b"id: %d\ndata: %s\n\n" % (chunk.position, to_json(chunk))
                coming = asyncio.ensure_future(anext(chunks, None))
    finally:
        coming.cancel()
