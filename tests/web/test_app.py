import re
import sys
from contextlib import asynccontextmanager

import django.conf
import django.core.asgi
import django.http
import django.urls
import pytest
from fastapi import FastAPI
from opentelemetry import trace
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from starlette.testclient import TestClient

import semel
from semel.web import Start, Stripe, create_app, webhook
from tests.support.waiting import eventually
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling, problem
from tests.web.signing import SECRET, signed_by_stripe

urlpatterns = [django.urls.path("hello", lambda request: django.http.HttpResponse("hello"))]


def hello(request=None):
    return PlainTextResponse("hello")


def in_fastapi(app, lifespan):
    host = FastAPI(lifespan=lifespan)
    host.get("/hello")(hello)
    host.mount("/ops/semel", app)
    return host


def in_starlette(app, lifespan):
    return Starlette(routes=[Route("/hello", hello), Mount("/ops/semel", app)], lifespan=lifespan)


def in_django(app, lifespan):
    if not django.conf.settings.configured:
        this_module = sys.modules[__name__]
        django.conf.settings.configure(
            ROOT_URLCONF=this_module, LOGGING_CONFIG=None, TIME_ZONE=None
        )
    site = django.core.asgi.get_asgi_application()
    return Starlette(routes=[Mount("/ops/semel", app), Mount("/", site)], lifespan=lifespan)


@webhook(Stripe(SECRET))
def stripe(event):
    return Start(shop.echo(event.id))


@pytest.mark.parametrize("mounted", [in_fastapi, in_starlette, in_django])
def test_the_app_works_whole_under_a_hosts_path(sqlite_url, mounted):
    client = semel.connect(sqlite_url, serve=shop)

    @asynccontextmanager
    async def lifespan(_):
        async with client:
            yield

    with TestClient(mounted(create_app(client, key=KEY, webhooks=[stripe]), lifespan)) as http:
        assert http.get("/hello").text == "hello"
        problem(http.get("/ops/semel/api/runs"), 401)
        started = http.post(
            "/ops/semel/api/workflows/echo/runs", json={"value": 7}, headers=WITH_KEY
        )
        result = http.get(f"{started.headers['location']}/result?wait=30", headers=WITH_KEY)
        assert result.json() == {"result": 7}

        body = '{"id": "evt_1"}'
        sent = http.post("/ops/semel/webhooks/stripe", content=body, headers=signed_by_stripe(body))
        assert sent.json()["outcome"] == "started"

        form = http.get("/ops/semel/runs", headers={"Accept": "text/html"})
        wanted = re.search('name="next" value="(.*?)"', form.text)[1]
        page = http.post("/ops/semel/sign-in", data={"key": KEY, "next": wanted})
        assert page.url.path == "/ops/semel/runs"
        assert [cookie.path for cookie in http.cookies.jar] == ["/ops/semel"]
        for link in set(re.findall('(?:href|src)="([^#].*?)"', page.text)):
            assert link.startswith("/ops/semel/") and http.get(link).status_code == 200


async def test_the_name_that_the_host_gives_is_the_one_recorded(client):
    run = await client.start(shop.refund("refund:1"))
    await eventually(client.approvals)
    app = create_app(client, authorize=lambda request: request.cookies.get("user"))

    async with calling(app, {"Cookie": "user=ana"}) as http:
        verdict = {"version": 2, "approved": True, "by": "someone else"}
        await http.post("/api/approvals/refund:1", json=verdict)

    assert (await run.result()).by == "ana"


async def test_health_follows_the_database(sqlite_url):
    client = semel.connect(sqlite_url)
    async with calling(create_app(client, key=KEY)) as http:
        async with client:
            assert (await http.get("/healthz")).json() == {"status": "ok"}
        problem(await http.get("/healthz"), 503)


async def test_a_request_is_handled_in_its_callers_trace(client):
    trace_id, seen = "0af7651916cd43dd8448eb211c80319c", []

    def authorize(request):
        seen.append(trace.get_current_span().get_span_context().trace_id)
        return True

    async with calling(create_app(client, authorize=authorize)) as http:
        await http.get("/api/runs", headers={"traceparent": f"00-{trace_id}-b7ad6b7169203331-01"})
        await http.get("/api/runs", headers={"traceparent": "nonsense"})

    assert seen == [int(trace_id, 16), trace.INVALID_TRACE_ID]
