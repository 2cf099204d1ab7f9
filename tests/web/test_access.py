import re
import time

import pytest

import semel
from semel.web import access, create_app, dashboard
from semel.web.api import API
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling, problem

START = "/api/workflows/echo/runs"


@pytest.fixture
async def stranger(client):
    async with calling(create_app(client, key=KEY, max_body=1000)) as http:
        yield http


@pytest.mark.parametrize("key", [None, "", " \n"])
def test_an_app_must_be_told_whom_to_admit(client, key):
    with pytest.raises(semel.UsageError, match="key=, set SEMEL_API_KEY, or give authorize="):
        create_app(client, key=key)


async def test_the_key_may_come_from_the_environment(client, monkeypatch):
    monkeypatch.setenv("SEMEL_API_KEY", f"{KEY}\n")

    async with calling(create_app(client), WITH_KEY) as http:
        assert (await http.get("/api/runs")).status_code == 200


async def test_only_the_health_check_answers_without_the_key(stranger):
    routes = [*(operation.route for operation in API), *dashboard.PAGES]
    requests = [
        (method, re.sub("{.*?}", "x", route.path))
        for route in routes
        for method in route.methods - {"HEAD"}
    ]

    for method, path in [*requests, ("GET", "/api/openapi.json"), ("POST", "/webhooks/unknown")]:
        response = await stranger.request(method, path)
        problem(response, 401)
        assert response.headers["www-authenticate"] == "Bearer"
    assert (await stranger.get("/healthz")).status_code == 200


@pytest.mark.parametrize(
    "header", [b"Bearer", b"Bearer wrong", b"Bearer \xff", KEY, f"Basic {KEY}"]
)
async def test_anything_but_the_key_is_refused(stranger, header):
    problem(await stranger.get("/api/runs", headers={"Authorization": header}), 401)


async def test_a_hooks_token_is_not_a_credential(stranger, client):
    run = await client.start(shop.listen(), token="unguessable")

    for headers in ({}, {"Authorization": "Bearer unguessable"}):
        problem(await stranger.post("/api/hooks/unguessable", json=1, headers=headers), 401)
    assert (await run.info()).unread == 0


async def test_a_session_begins_with_the_key_and_ends_on_signing_out(stranger):
    assert (await stranger.post("/sign-in", data={"key": "wrong"})).status_code == 401
    assert not stranger.cookies

    cookie = (await stranger.post("/sign-in", data={"key": KEY})).headers["set-cookie"]
    assert "HttpOnly" in cookie and KEY not in cookie
    assert (await stranger.get("/")).status_code == 200

    await stranger.post("/sign-out")
    assert (await stranger.get("/")).status_code == 401


async def test_signing_out_ends_that_session_in_every_process_and_no_other(stranger, sqlite_url):
    async def sign_in():
        answer = await stranger.post("/sign-in", data={"key": KEY})
        return {"Cookie": answer.headers["set-cookie"].partition(";")[0]}

    other, copied = await sign_in(), await sign_in()
    await stranger.post("/sign-out")

    async with semel.connect(sqlite_url) as client, calling(create_app(client, key=KEY)) as second:
        for server in (stranger, second):
            problem(await server.get("/api/runs", headers=copied), 401)
            assert (await server.get("/api/runs", headers=other)).status_code == 200


async def test_the_address_that_a_wrong_key_leaves_behind_leads_to_the_form(stranger):
    page = await stranger.get("/sign-in", headers={"Accept": "text/html"}, follow_redirects=True)

    assert "Sign in to semel" in page.text


async def test_a_session_expires_and_cannot_be_extended(stranger, monkeypatch):
    monkeypatch.setattr(access, "SESSION_SECONDS", -1)
    cookie = (await stranger.post("/sign-in", data={"key": KEY})).headers["set-cookie"]
    name, ends_at, signature = re.match(r"(\w+)=(\d+)\.(\w+)", cookie).groups()

    for claimed in (ends_at, int(time.time()) + 3600, "never"):
        response = await stranger.get("/", headers={"Cookie": f"{name}={claimed}.{signature}"})
        assert response.status_code == 401


@pytest.mark.parametrize(
    ("wanted", "location"),
    [
        ("/runs?q=a%20b", "/runs?q=a%20b"),
        ("//shop.invalid", "/shop.invalid"),
        ("/\\shop.invalid", "/%5Cshop.invalid"),
        ("/\t/shop.invalid", "/%09/shop.invalid"),
    ],
)
async def test_signing_in_leads_only_to_a_page_of_ours(stranger, wanted, location):
    response = await stranger.post("/sign-in", data={"key": KEY, "next": wanted})

    assert response.headers["location"] == location


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://shop.invalid"},
        {"Origin": "null"},
    ],
)
async def test_a_cross_site_request_cannot_act(stranger, client, headers):
    problem(await stranger.post(START, headers=headers | WITH_KEY), 403)
    assert (await stranger.post("/sign-in", data={"key": KEY}, headers=headers)).status_code == 403
    await stranger.post("/sign-in", data={"key": KEY})
    problem(await stranger.post(START, headers=headers), 403)

    assert await client.runs() == []
    assert (await stranger.post(START, headers={"Origin": str(stranger.base_url)})).is_success


async def test_a_body_over_the_limit_is_refused_however_it_comes(stranger, client):
    async def in_parts():
        for _ in range(11):
            yield b" " * 100

    assert (await stranger.post(START, content=b" " * 1000, headers=WITH_KEY)).is_success
    for path, content in [(START, b" " * 1001), (START, in_parts()), ("/sign-in", b" " * 1001)]:
        response = await stranger.post(path, content=content, headers=WITH_KEY)
        assert "1,000 bytes" in problem(response, 413)["detail"]
    assert len(await client.runs()) == 1


@pytest.mark.parametrize(
    ("verdict", "status"),
    [(True, 200), ("ana", 200), (False, 403), (None, 403), ("", 403), (object(), 403)],
)
async def test_the_hosts_check_admits_by_true_or_a_name(client, monkeypatch, verdict, status):
    monkeypatch.setenv("SEMEL_API_KEY", KEY)  # It must not open an app that was not given it.

    async def check():
        return verdict

    async with calling(create_app(client, authorize=lambda _: check()), WITH_KEY) as http:
        assert (await http.get("/api/runs")).status_code == status
        assert (await http.post("/sign-in", data={"key": ""})).status_code == 401


async def test_pages_allow_no_outside_source_and_no_frame(http):
    policy = (await http.get("/")).headers["content-security-policy"]

    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
