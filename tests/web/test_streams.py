import json

from semel.web import create_app, streams
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling, problem


async def events_of(response):
    event = {}
    async for line in response.aiter_lines():
        if line:
            name, _, value = line.partition(":")
            event[name or "comment"] = json.loads(value) if name == "data" else value.strip()
        else:
            yield event
            event = {}


async def test_a_stream_is_live_and_resumes_after_the_last_event(http, client):
    run = await client.start(shop.recite())
    path = f"/api/runs/{run.id}/streams/words"

    async with http.stream("GET", path) as response:
        await run.send("words", ["one\n\ndata: line", "two"])
        first = await anext(events_of(response))
    await run.send("words", ["three"])
    await run.send("words", [])
    async with http.stream("GET", path, headers={"Last-Event-ID": first["id"]}) as response:
        *rest, end = [event async for event in events_of(response)]

    assert response.headers["content-type"].startswith("text/event-stream")
    assert (first["id"], first["data"]["value"]) == ("0", "one\n\ndata: line")
    assert [(event["id"], event["data"]["value"]) for event in rest] == [
        ("1", "two"),
        ("2", "three"),
    ]
    assert (end["event"], end["data"]["status"]) == ("end", "completed")
    assert (await http.get(path, headers={"Last-Event-ID": "2"})).status_code == 204
    assert "three" in (await http.get(f"{path}?start=2")).text


async def test_a_position_that_cannot_be_is_400(http, client):
    path = f"/api/runs/{(await client.start(shop.recite())).id}/streams/words"

    problem(await http.get(path, headers={"Last-Event-ID": "latest"}), 400)
    problem(await http.get(f"{path}?start={2**64}"), 400)


async def test_a_silent_stream_is_kept_alive_until_the_server_closes(client, monkeypatch):
    monkeypatch.setattr(streams, "KEEP_ALIVE_SECONDS", 0.01)
    run, app = await client.start(shop.recite()), create_app(client, key=KEY)

    async with (
        calling(app, WITH_KEY) as http,
        http.stream("GET", f"/api/runs/{run.id}/streams/words") as response,
    ):
        events = events_of(response)
        assert await anext(events) == {"comment": ""}
        app.state.service.close()
        assert all([event == {"comment": ""} async for event in events])
