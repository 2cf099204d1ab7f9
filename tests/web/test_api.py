import asyncio
from urllib.parse import quote

import pytest

import semel
from semel.web import create_app
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.hosting import KEY, WITH_KEY, calling, problem

AWKWARD = "a/b c?d#e%f\n/resolve"


async def doubtful(client, order_id="1"):
    run, effect = await shop.doubtful_order(client, order_id)
    return run, f"/api/effects/{quote(effect.key, safe='')}"


async def test_runs_are_listed_newest_first_by_filter_and_page(http, client):
    runs = [await client.start(shop.echo(n), attributes={"odd": str(n % 2)}) for n in range(4)]
    waiting = await client.start(shop.listen(), token="t")
    await reaches(waiting, "waiting")

    async def ids(query):
        return [info["id"] for info in (await http.get(f"/api/runs?{query}")).json()]

    assert await ids("workflow=echo&limit=2") == [runs[3].id, runs[2].id]
    assert await ids(f"workflow=echo&after={runs[2].id}") == [runs[1].id, runs[0].id]
    assert await ids("attribute=odd=1") == [runs[3].id, runs[1].id]
    assert await ids("status=waiting&token=t") == [waiting.id]


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("status=done", "status"),
        ("limit=0", "limit"),
        ("attribute=odd", "name=value"),
        ("status=failed&status=blocked", "more than once"),
        ("token=%00", "NUL"),
    ],
)
async def test_a_bad_query_is_400(http, query, named):
    assert named in problem(await http.get(f"/api/runs?{query}"), 400)["detail"]


async def test_our_names_are_in_camel_case_and_users_names_are_untouched(http, client):
    run = await client.start(shop.price(shop.an_order()), attributes={"shop_id": "7"})
    order = {"order_id": "1", "amount": "9.50", "note": ""}

    assert (await http.get(f"/api/runs/{run.id}/result?wait=30")).json() == {"result": order}
    info = (await http.get(f"/api/runs/{run.id}")).json()
    assert (info["attributes"], info["waitingOn"]) == ({"shop_id": "7"}, None)
    history = (await http.get(f"/api/runs/{run.id}/history")).json()
    assert history[0]["value"] == {"order": order}


async def test_a_result_is_202_until_the_run_ends_and_409_if_it_fails(http, client):
    waiting, failed = await client.start(shop.await_event()), await client.start(shop.doomed("no"))

    pending = await http.get(f"/api/runs/{waiting.id}/result")
    assert (pending.status_code, pending.json()["id"]) == (202, waiting.id)
    details = problem(await http.get(f"/api/runs/{failed.id}/result?wait=30"), 409)
    assert (details["type"], details["runId"]) == ("urn:semel:run-failed", failed.id)
    await waiting.terminate()
    details = problem(await http.get(f"/api/runs/{waiting.id}/result"), 409)
    assert details["type"] == "urn:semel:run-cancelled"


async def test_a_run_that_failed_with_one_of_semels_errors_is_409_too(http, client):
    run = await client.start(shop.notify("free"))

    details = problem(await http.get(f"/api/runs/{run.id}/result?wait=30s"), 409)

    assert "HookNotFoundError" in details["detail"]


async def test_a_result_is_given_as_stored_though_its_annotation_has_changed(sqlite_url):
    @semel.workflow(name="echo")
    async def newer_echo(value: int) -> int:
        return value

    async with shop.opened(sqlite_url) as client:
        run = await client.start(shop.echo("text"))
        await run.result()
    async with (
        semel.connect(sqlite_url, serve=[newer_echo]) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        assert (await http.get(f"/api/runs/{run.id}/result")).json() == {"result": "text"}


async def test_a_wait_for_a_result_ends_with_202_when_the_server_closes(client):
    run, asked = await client.start(shop.await_event()), asyncio.Event()
    app = create_app(client, authorize=lambda _: asked.set() or True)

    async with calling(app) as http:
        waiting = asyncio.create_task(http.get(f"/api/runs/{run.id}/result?wait=60"))
        await asked.wait()
        app.state.service.close()

        assert (await waiting).status_code == 202


@pytest.mark.parametrize(
    "path",
    ["runs/x", "runs/x/result", "runs/x/streams/s", "hooks/x", "effects/x", "nothing", "runs/"],
)
async def test_what_does_not_exist_is_404(http, path):
    problem(await http.get(f"/api/{path}"), 404)


async def test_a_hook_of_any_token_gets_each_keyed_payload_once(http, client):
    hook = f"/api/hooks/{quote(AWKWARD, safe='')}"
    problem(await http.post(hook, json="lost"), 404)
    early = await http.post(f"{hook}?hold=1h", json="early")
    run = await client.start(shop.listen(3), token=AWKWARD)

    answers = [await http.post(hook, json=n, headers={"Idempotency-Key": "k"}) for n in (1, 2)]
    await http.post(hook)

    assert early.json() == {"runId": None, "duplicate": False}
    assert [answer.json()["duplicate"] for answer in answers] == [False, True]
    assert await run.result() == ["early", 1, None]
    assert (await http.get(hook)).json() == {"token": AWKWARD, "runId": run.id}
    assert problem(await http.post(hook, json="late"), 409)["type"] == "urn:semel:hook-closed"


async def test_an_event_reaches_its_run_and_an_unwanted_one_is_listed(http, client):
    run = await client.start(shop.await_event("a/b"))

    await http.post(f"/api/runs/{run.id}/events/other", json=1)
    [unread] = (await http.get(f"/api/runs/{run.id}/unread")).json()
    await http.post(f"/api/runs/{run.id}/events/a/b", json={"ok": True})

    assert (unread["name"], unread["payload"]) == ("other", 1)
    assert await run.result() == {"ok": True}


async def test_a_payload_that_nobody_claimed_is_listed(http):
    await http.post("/api/hooks/t?hold=1ms", json=5)

    async def undelivered():
        return (await http.get("/api/undelivered")).json()

    assert [(item["token"], item["payload"]) for item in await eventually(undelivered)] == [
        ("t", 5)
    ]


async def test_an_approval_is_decided_once_for_its_version(http, client):
    run = await client.start(shop.refund("refund:1", {"amount": 5}))
    await eventually(client.approvals)
    verdict = {"version": 2, "approved": True, "by": "ana"}

    async def decide(**changes):
        return await http.post("/api/approvals/refund:1", json=verdict | changes)

    assert (await http.get("/api/approvals")).json()[0]["request"] == {"amount": 5}
    assert "approved" in problem(await decide(approved="no"), 400)["detail"]
    assert problem(await decide(version=1), 409)["version"] == 2
    decision = (await decide()).json()
    assert (await run.result()).id == decision["id"]
    contrary = problem(await decide(approved=False), 409)
    assert contrary["type"] == "urn:semel:already-decided"
    assert (contrary["approved"], contrary["by"]) == (True, "ana")


async def test_a_decision_needs_a_name_from_its_body_or_from_the_hosts_check(http, client):
    run = await client.start(shop.refund("refund:1"))
    await eventually(client.approvals)
    path, verdict = "/api/approvals/refund:1", {"version": 2, "approved": True}

    for unsigned in (verdict, verdict | {"by": " "}):
        assert "who you are" in problem(await http.post(path, json=unsigned), 400)["detail"]
    async with calling(create_app(client, authorize=lambda _: "ana")) as known:
        (await known.post(path, json=verdict)).raise_for_status()
    assert (await run.result()).by == "ana"


async def test_resolving_as_applied_finishes_the_run_with_no_second_charge(http, client):
    run, path = await doubtful(client, AWKWARD)
    [listed] = (await http.get("/api/effects?state=needs_reconciliation")).json()
    assert (await http.get(path)).json() == listed
    word = {"outcome": "applied", "revision": listed["revision"], "by": "ana", "reason": "seen"}

    async def resolve(**changes):
        return await http.post(f"{path}/resolve", json=word | changes)

    assert "receipt" in problem(await resolve(), 400)["detail"]
    assert "receipt" in problem(await resolve(outcome="absent", receipt=1), 400)["detail"]
    assert "charge_id" in problem(await resolve(receipt={}), 400)["detail"]
    assert (await resolve(receipt={"charge_id": "ch_9"})).json()["state"] == "succeeded"
    assert problem(await resolve(outcome="absent"), 409)["type"] == "urn:semel:stale-revision"
    assert (await run.result(), shop.charges) == ("shipped ch_9", [AWKWARD])


@pytest.mark.parametrize(
    ("outcome", "status", "charges"), [("absent", "completed", 2), ("abandoned", "failed", 1)]
)
async def test_only_an_absent_effect_is_sent_again(http, client, outcome, status, charges):
    run, path = await doubtful(client)
    revision = (await http.get(path)).json()["revision"]

    word = {"outcome": outcome, "revision": revision, "by": "ana", "reason": "looked"}
    await http.post(f"{path}/resolve", json=word)

    await reaches(run, status)
    assert len(shop.charges) == charges


async def test_a_run_is_controlled_and_what_cannot_apply_is_409(http, client):
    run = await client.start(shop.await_event())
    await reaches(run, "waiting")

    assert (await http.post(f"/api/runs/{run.id}/pause")).json()["status"] == "paused"
    assert "paused" in problem(await http.post(f"/api/runs/{run.id}/retry"), 409)["detail"]
    assert (await http.post(f"/api/runs/{run.id}/resume")).json()["status"] != "paused"
    await http.post(f"/api/runs/{run.id}/cancel")
    await reaches(run, "cancelled")
    problem(await http.post(f"/api/runs/{run.id}/terminate"), 409)
    problem(await http.get(f"/api/runs/{run.id}/cancel"), 405)


async def test_workers_are_listed(http):
    [worker] = (await http.get("/api/workers")).json()

    assert "process_order" in worker["workflows"]
