import asyncio
import json

import pytest

import semel
from semel.web import create_app
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling, problem

START = "/api/workflows/process_order/runs"
BODY = {"order": {"order_id": "1", "amount": "9.50"}}


def keyed(key):
    return {"Idempotency-Key": key}


async def test_a_start_answers_with_its_run(http, client):
    response = await http.post(START, json=BODY)

    [info] = await client.runs()
    assert (response.status_code, response.json()) == (201, {"runId": info.id, "duplicate": False})
    result = await http.get(f"{response.headers['location']}/result?wait=30")
    assert result.json() == {"result": "shipped ch_1"}


async def test_racing_repeats_start_one_run(url):
    async with (
        shop.opened(url) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        posts = [http.post(START, json=BODY, headers=keyed("order:1")) for _ in range(20)]
        answers = [response.json() for response in await asyncio.gather(*posts)]

        [info] = await client.runs()
    assert {answer["runId"] for answer in answers} == {info.id}
    assert [answer["duplicate"] for answer in answers].count(False) == 1


@pytest.mark.parametrize(
    ("header", "token"),
    [
        (b"order:1", "order:1"),
        (b'"order:1"', "order:1"),
        (rb'"say \"hi\" \\"', 'say "hi" \\'),
        ("commande:é".encode(), "commande:é"),
    ],
)
async def test_the_idempotency_key_quoted_or_bare_is_the_token(http, client, header, token):
    run = await client.start(shop.process_order(shop.an_order()), token=token)

    response = await http.post(START, json=BODY, headers=keyed(header))

    assert (response.status_code, response.json()) == (200, {"runId": run.id, "duplicate": True})


@pytest.mark.parametrize("keys", [[b""], [b'""'], [b'"open'], [b"\xff"], [b"one", b"two"]])
async def test_a_malformed_idempotency_key_starts_nothing(http, client, keys):
    response = await http.post(START, json=BODY, headers=[("Idempotency-Key", k) for k in keys])

    assert "Idempotency-Key" in problem(response, 400)["detail"]
    assert await client.runs() == []


async def test_the_same_key_with_another_body_is_422(http):
    first = await http.post(START, json=BODY, headers=keyed("k"))
    other = {"order": {"order_id": "1", "amount": "10"}}

    details = problem(await http.post(START, json=other, headers=keyed("k")), 422)

    assert details["type"] == "urn:semel:input-mismatch"
    assert details["fields"] == ["order.amount"]
    assert details["conflictingRunId"] == first.json()["runId"]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b'{"order": {"order_id": "1", "amount": "lots"}}', "order.amount"),
        (b'{"order": {"amount": "1"}}', "order.order_id"),
        (b"{}", "lacks order"),
        (b'{"oder": {}}', "'oder'"),
        (b'{"gift": true, "gift": false}', "'gift' twice"),
        (b'{"order": NaN}', "NaN"),
        (b'{"order": 1.234567890123456789012}', "lose digits"),
        (b'{"order": 1e999}', "1e999"),
        (b'{"order": {"order_id": "\\ud800", "amount": "1"}}', "order.order_id"),
        (b"[]", "JSON object"),
        (b'{"order": ', "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="deep"),
    ],
)
async def test_a_bad_body_is_400_and_names_the_fault(http, client, body, named):
    assert named in problem(await http.post(START, content=body), 400)["detail"]
    assert await client.runs() == []


async def test_a_body_as_people_save_it_is_accepted(http):
    saved = b"\xef\xbb\xbf" + json.dumps(BODY, indent=2).replace("\n", "\r\n").encode()
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}

    assert (await http.post(START, content=saved, headers=as_curl_sends_it)).status_code == 201
    assert (await http.post("/api/workflows/echo/runs")).status_code == 201


async def test_an_unknown_workflow_is_404_and_the_known_are_named(http):
    response = await http.post("/api/workflows/proces_order/runs", json=BODY)

    assert "process_order" in problem(response, 404)["detail"]


async def test_the_query_gives_the_options_of_a_start(http, client):
    await http.post(f"{START}?delay=1h&priority=3&attribute=shop=a=b", json=BODY)

    [info] = await client.runs(attributes={"shop": "a=b"})
    assert (info.priority, shop.charges) == (3, [])
    assert "dealy" in problem(await http.post(f"{START}?dealy=1h", json=BODY), 400)["detail"]


@pytest.mark.parametrize("query", ["delay=soon", "minRetention=30"])
async def test_a_duration_without_units_is_refused_as_such(http, query):
    detail = problem(await http.post(f"{START}?{query}", json=BODY), 400)["detail"]

    assert f"{query.partition('=')[0]}: Write it with units" in detail


async def test_a_process_that_serves_nothing_starts_only_the_workflows_it_names(client, sqlite_url):
    async with (
        semel.connect(sqlite_url) as front,
        calling(create_app(front, key=KEY, workflows=[shop.echo]), WITH_KEY) as http,
    ):
        started = await http.post("/api/workflows/echo/runs", json={"value": 7})

        problem(await http.post(START, json=BODY), 404)
    assert await client.run(started.json()["runId"]).result() == 7
