"""The routes that find many runs or effects, and put them right."""

from datetime import UTC, datetime

import pytest

from semel.web import create_app
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.hosting import calling, problem

LONG_AGO = "2000-01-01T00:00Z"


async def started(client, status, *calls, **options):
    runs = [await client.start(call, **options) for call in calls]
    for run in runs:
        await reaches(run, status)
    return runs


async def in_doubt(client, *ids):
    runs = [await client.start(shop.process_order(shop.an_order(id, note="reset"))) for id in ids]
    doubts = client.find_effects(state="needs_reconciliation")

    async def all_wait():
        return await doubts.count() == len(ids)

    await eventually(all_wait)
    return runs


async def posted(http, path, body=None, **options):
    return (await http.post(f"/api/{path}", json=body, **options)).raise_for_status().json()


async def test_one_filter_lists_and_counts_runs(http, client):
    [failed] = await started(client, "failed", shop.doomed("No route"), attributes={"at": "north"})
    [waiting] = await started(client, "waiting", shop.listen(), token="order:A17")

    for query, runs in [
        ("error=route", [failed]),
        ("text=der:A1", [waiting]),
        ("text=nort", [failed]),
        ("started=1h", [waiting, failed]),
        (f"started=..{LONG_AGO}", []),
        (f"ended={LONG_AGO}..", [failed]),
    ]:
        listed = (await http.get(f"/api/runs?{query}")).json()
        assert [info["id"] for info in listed] == [run.id for run in runs]
        assert (await http.get(f"/api/counts/runs?{query}")).json() == {"count": len(runs)}


async def test_one_filter_lists_and_counts_effects(http, client):
    await in_doubt(client, "lost")
    await client.call(shop.process_order(shop.an_order("fine")))

    for query, keys in [
        ("effect=charge&started=1h", ["charge:fine", "charge:lost"]),
        ("error=reset", ["charge:lost"]),
        ("text=fin", ["charge:fine"]),
        ("flagged=true", []),
    ]:
        assert [entry["key"] for entry in (await http.get(f"/api/effects?{query}")).json()] == keys
        assert (await http.get(f"/api/counts/effects?{query}")).json() == {"count": len(keys)}


async def test_causes_come_commonest_first_and_find_their_runs(http, client):
    await started(client, "failed", *map(shop.doomed, ["No route", "Lost 17", "Lost 4711"]))

    [cause] = (await http.get("/api/causes?limit=1")).json()

    assert (cause["workflow"], cause["count"]) == ("doomed", 2)
    found = await http.get("/api/counts/runs", params={"error": cause["error"]})
    assert found.json() == {"count": 2}


async def test_a_bulk_action_goes_on_page_by_page_and_says_what_it_skipped(http, client):
    [done] = await started(client, "completed", shop.echo(1))
    failed = await started(client, "failed", *map(shop.doomed, "ab"))
    path = "bulk/runs/retry?started=1h&limit=2&by=ana&reason=fixed"

    first = await posted(http, path)
    rest = await posted(http, f"{path}&after={first['last']}")

    assert first == {"done": 2, "skipped": {}, "last": failed[0].id, "finished": False}
    assert (rest["done"], list(rest["skipped"]), rest["finished"]) == (0, [done.id], True)
    for run in failed:
        assert [(c.by, c.reason) for c in (await run.info()).controls] == [("ana", "fixed")]


@pytest.mark.parametrize("ending", ["cancel", "terminate"])
async def test_each_bulk_action_reaches_only_the_runs_that_match(http, client, ending):
    [run] = await started(client, "waiting", shop.await_event())
    [other] = await started(client, "waiting", shop.listen(), token="t")

    for action, status in [("pause", "paused"), ("resume", "waiting"), (ending, "cancelled")]:
        assert (await posted(http, f"bulk/runs/{action}?workflow=await_event"))["done"] == 1
        await reaches(run, status)
    await posted(http, "bulk/runs/delete?workflow=await_event")

    assert [(info.id, info.controls) for info in await client.runs()] == [(other.id, [])]


@pytest.mark.parametrize(
    "query", ["", "limit=5&by=ana", "text=", "started=..", "status=waiting&workflow=", "stauts=x"]
)
async def test_a_bulk_action_needs_a_clear_filter(http, client, query):
    [run] = await started(client, "waiting", shop.await_event())

    problem(await http.post(f"/api/bulk/runs/terminate?{query}"), 400)
    assert (await run.info()).status == "waiting"


async def test_a_control_is_recorded_under_the_hosts_name_or_else_the_given_one(http, client):
    [run] = await started(client, "waiting", shop.await_event())

    await posted(http, f"runs/{run.id}/pause?by=ana&reason=why")
    async with calling(create_app(client, authorize=lambda _: "bo")) as known:
        info = await posted(known, f"runs/{run.id}/resume?by=ana")

    assert [(c["by"], c["reason"]) for c in info["controls"]] == [("ana", "why"), ("bo", "")]


async def test_an_ended_run_is_rid_of_its_payloads_and_deleted(http, client):
    [run] = await started(client, "waiting", shop.await_event())
    await run.send("other", 1)
    path = f"/api/runs/{run.id}"
    problem(await http.post(f"{path}/dismiss"), 409)
    problem(await http.delete(path), 409)
    await run.terminate()
    assert len(await client.undelivered()) == 1

    assert (await http.post(f"{path}/dismiss")).json()["unread"] == 0
    assert await client.undelivered() == []
    assert (await http.delete(path)).status_code == 204
    problem(await http.get(path), 404)


async def test_a_run_is_forked_once_for_a_key_and_only_past_its_effect(http, client):
    [run] = await started(client, "completed", shop.process_order(shop.an_order()))
    refs = {event.name: event.ref for event in await run.history()}
    path, keyed = f"runs/{run.id}/fork", {"Idempotency-Key": "again"}

    first, again = [await posted(http, path, {"at": refs["ship"]}, headers=keyed) for _ in "12"]

    assert (first["duplicate"], again) == (False, first | {"duplicate": True})
    assert await client.run(first["runId"]).result() == "shipped ch_1"
    refusal = problem(await http.post(f"/api/{path}", json={"at": refs["charge"]}), 409)
    assert "charge" in refusal["detail"]
    problem(await http.post(f"/api/{path}", json={"at": 99}), 400)
    assert shop.charges == ["1"]


async def test_one_answer_serves_all_in_doubt_that_have_not_changed_since(http, client):
    runs = await in_doubt(client, "1", "2")
    path = "bulk/effects/resolve?state=needs_reconciliation"
    word = {"outcome": "absent", "asOf": datetime.now(UTC).isoformat(), "by": "ana", "reason": "no"}

    problem(await http.post("/api/bulk/effects/resolve", json=word), 400)
    for unclear in ({"outcome": "applied"}, {"asOf": "2000-01-01"}, {"by": ""}):
        problem(await http.post(f"/api/{path}", json=word | unclear), 400)
    assert len((await posted(http, path, word | {"asOf": LONG_AGO}))["skipped"]) == 2
    assert (await posted(http, path, word))["done"] == 2

    assert [await run.result() for run in runs] == ["shipped ch_1", "shipped ch_2"]
    assert sorted(shop.charges) == ["1", "1", "2", "2"]


async def test_an_audit_settles_a_doubt_only_when_someone_says_so(http, client):
    listed, _ = await in_doubt(client, "1", "2")
    statement = {"effect": "charge", "records": [["charge:1", {"charge_id": "ch_9"}]]}

    assert (await posted(http, "audits", statement))["wouldSettle"] == ["charge:1"]
    problem(await http.post("/api/audits", json=statement | {"settle": True}), 400)
    report = await posted(http, "audits", statement | {"settle": True, "by": "ana"})

    assert (report["settled"], report["matched"]) == (["charge:1"], 1)
    assert (await listed.result(), sorted(shop.charges)) == ("shipped ch_9", ["1", "2"])
    assert (await client.effect("charge:2")).state == "needs_reconciliation"


async def test_an_audit_keeps_to_its_period_and_names_a_bad_record(http, client):
    await client.call(shop.process_order(shop.an_order()))
    empty = {"effect": "charge", "records": []}

    for bound, missing in [("since", ["charge:1"]), ("until", [])]:
        assert (await posted(http, "audits", empty | {bound: LONG_AGO}))[
            "missingAtProvider"
        ] == missing
    for bad, named in [
        ({"since": LONG_AGO, "until": LONG_AGO}, "before"),
        ({"records": [["a", 1], ["b"]]}, "records.1"),
    ]:
        assert named in problem(await http.post("/api/audits", json=empty | bad), 400)["detail"]


async def test_after_a_restore_nothing_is_sent_unasked_until_that_is_done(http, client):
    assert (await posted(http, "restored", {"by": "ana"}))["restored"]
    await client.start(shop.process_order(shop.an_order("lost")))
    await eventually(lambda: client.effects(state="needs_reconciliation"))

    metrics = await posted(http, "restored", {"done": True})

    assert (metrics["restored"], metrics["needsReconciliation"]) == (False, 1)
    await client.call(shop.process_order(shop.an_order("new")))
    assert shop.charges == ["new"]


async def test_a_flag_is_cleared_at_the_revision_that_was_seen(http, client):
    [run] = await in_doubt(client, "1")
    word = {"revision": (await client.effect("charge:1")).revision, "by": "ana", "reason": "why"}
    await posted(http, "effects/charge:1/resolve", word | {"outcome": "abandoned"})
    await reaches(run, "failed")
    await shop.flag(client, "charge:1")
    [entry] = (await http.get("/api/effects?flagged=true")).json()

    problem(await http.post("/api/effects/charge:1/clear-flag", json=word), 409)
    cleared = await posted(
        http, "effects/charge:1/clear-flag", word | {"revision": entry["revision"]}
    )

    assert (cleared["flagged"], await client.effects(flagged=True)) == (False, [])
