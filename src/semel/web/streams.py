"""A run's stream as server-sent events. An event's id is its position, so a reader can resume."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from semel.client.records import Chunk
from semel.client.run import Run
from semel.model.errors import InvalidValueError
from semel.model.limits import check_count, check_name
from semel.web.operations import to_json
from semel.web.service import service_of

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
    events = _events(run, run.stream(name, start), service_of(request).closing)
    return StreamingResponse(events, headers={"X-Accel-Buffering": "no"}, media_type=MEDIA_TYPE)


async def _events(
    run: Run[Any], chunks: AsyncIterator[Chunk[Any]], closing: asyncio.Event
) -> AsyncIterator[bytes]:
    closed = asyncio.create_task(closing.wait())
    coming = asyncio.ensure_future(anext(chunks, None))
    try:
        while not closed.done():
            await asyncio.wait(
                [coming, closed], timeout=KEEP_ALIVE_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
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
        closed.cancel()
