"""What the dashboard's pages say and do, without a browser."""

import html
import re
import sqlite3
from contextlib import closing

import pytest

import semel
from semel.web import create_app
from semel.web.dashboard.rendering import PAGE_SIZE
from tests.support import payments
from tests.support.provider import Order
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.dashboard.histories import done_to, failed_runs
from tests.web.dashboard.reading import hidden_fields, listed, words
from tests.web.hosting import KEY, WITH_KEY, calling

AS_A_BROWSER = {"Accept": "text/html"}


def next_page(response):
    return html.unescape(re.search('href="([^"]*)" rel="next"', response.text)[1])


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("/", "Nothing needs you"),
        ("/", "Failed runs 0"),
        ("/runs", "No runs yet"),
        ("/effects", "No effect matches"),
        ("/approvals", "Nothing waits for a decision"),
        ("/workers", "No worker is running"),
        ("/activity?since=30d", "0 runs"),
    ],
)
async def test_a_page_with_nothing_to_show_says_so(sqlite_url, path, says):
    async with (
        semel.connect(sqlite_url) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        assert says in words(await http.get(path))


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("/runs/x", 404, "Run not found"),
        ("/effect?key=x", 404, "Effect not found"),
        ("/nowhere", 404, "no such page"),
        ("/runs?status=done", 400, "should be 'pending'"),
        ("/activity?since=ever", 400, "must be one of"),
    ],
)
async def test_a_page_that_cannot_be_shown_says_why(http, path, status, says):
    assert says in words(await http.get(path, headers=AS_A_BROWSER), status)


async def test_the_first_page_lists_all_that_needs_a_person(http, client):
    @semel.workflow
    async def forgotten() -> None: ...

    @semel.workflow(name="doomed")
    async def older_doomed(message: int) -> None: ...

    await shop.doubtful_order(client)
    await client.start(shop.refund("refund:1", {"amount": 5}))
    await client.start(forgotten())
    await client.resume_hook("payment:1", "paid", hold="1ms")
    await reaches(await client.start(older_doomed(1), token="mismatch"), "blocked")
    await eventually(client.approvals)
    await eventually(client.undelivered)

    page = words(await http.get("/"))

    assert re.search(
        "Effects in doubt 1 Blocked runs 1 Failed runs 0 Backlog 1 .* Effects to resolve "
        ".* charge:1 .* Blocked runs .* mismatch .* Approvals .* refund:1 "
        '.* Undelivered payloads .* payment:1 "paid" .* nobody serves .* forgotten',
        page,
    )
    metrics = (await http.get("/api/metrics")).json()
    assert (metrics["effectsInDoubt"], metrics["unserved"]) == (1, ["forgotten"])


async def test_a_worker_whose_lease_has_ended_is_not_counted(sqlite_url):
    async with (
        semel.connect(sqlite_url) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        async with shop.opened(sqlite_url):
            assert "Workers 1" in words(await http.get("/"))
            with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
                database.execute("CREATE TABLE killed AS SELECT * FROM semel_workers")
        with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
            database.execute("UPDATE killed SET expires_at = started_at")
            database.execute("INSERT INTO semel_workers SELECT * FROM killed")

        assert "Offline" in words(await http.get("/workers"))
        assert "Workers 0" in words(await http.get("/"))


async def test_a_worker_that_has_died_is_still_listed(http, sqlite_url):
    with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
        database.execute(
            "INSERT INTO semel_deaths (id, label, last_seen_at, expires_at, version) "
            "SELECT 'w', 'web-3:417', started_at, started_at + 86400000, 1 FROM semel_workers"
        )

    assert re.search("Lost in the last day .* web-3:417", words(await http.get("/workers")))


async def test_a_search_finds_a_run_by_whatever_is_known_of_it(http, client):
    attributes = {"shop": "7", "for": "order-417"}
    run = await client.start(shop.listen(), token="a=b c", attributes=attributes)
    await client.call(shop.echo())

    for text in ("a=b c", "=b", " shop = 7 ", "rder-41", f"{run.id}\n", f"…{run.id[-8:]}"):
        assert listed(await http.get("/runs", params={"q": text, "status": ""})) == [run.id]
    assert "No run matches" in words(await http.get("/runs?q=shop=7&status=failed"))


async def test_the_next_page_keeps_the_filters(http, client):
    await client.start(shop.listen(), token="other")
    runs = [await client.start(shop.echo()) for _ in range(PAGE_SIZE + 1)]

    first = await http.get("/runs?workflow=echo")
    second = await http.get(next_page(first))

    assert listed(first) + listed(second) == [run.id for run in reversed(runs)]
    assert 'rel="next"' not in second.text
    assert all(f"{len(runs)} runs" in words(page) for page in (first, second))


async def test_effects_are_found_by_any_part_of_their_key(http, client):
    for order_id in ("1", "10", "2"):
        await client.call(shop.charge(shop.an_order(order_id)))

    assert listed(await http.get("/effects?q=ge:1"), "effect") == ["charge%3A1", "charge%3A10"]
    assert listed(await http.get("/effects?state=flagged"), "effect") == []


async def test_a_runs_page_shows_attempts_children_and_what_it_waits_for(http, client):
    run = await client.start(shop.fulfil(shop.an_order()))

    async def page():
        return words(await http.get(f"/runs/{run.id}"))

    async def waits_for_its_event():
        return "wait event delivered Waiting" in await page()

    await eventually(waits_for_its_event)
    waiting = await page()
    await run.send("delivered", "by bike")
    await run.result()

    assert "step reserve 3 attempts" in waiting
    assert re.search("Attempt 2 failed after .*: ConnectionError: The warehouse is busy", waiting)
    assert re.search("child process_order .* timer until .* Fired .* Children", waiting)
    assert re.search('event delivered .*Received .* "by bike" .* Result null', await page())


async def test_a_runs_page_leads_to_its_effect_in_doubt_among_many(http, client):
    orders = [shop.an_order("first", note="reset"), *(shop.an_order(str(n)) for n in range(25))]
    run = await client.start(shop.charge_all(orders))

    async def offers_to_resolve():
        return 'charge%3Afirst">Resolve<' in (await http.get(f"/runs/{run.id}")).text

    await eventually(offers_to_resolve)


async def test_a_runs_page_says_why_a_payload_was_set_aside_and_that_a_timeout_was_not_needed(
    sqlite_url,
):
    @semel.workflow
    async def review() -> int:
        return await semel.receive("stars", int, timeout="7d")

    async with (
        semel.connect(sqlite_url, serve=[review]) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        run = await client.start(review())
        await reaches(run, "waiting")
        assert re.search("timeout of event stars Waiting", words(await http.get(f"/runs/{run.id}")))
        await run.send("stars", "many")
        await run.send("stars", 5)
        await run.result()

        page = words(await http.get(f"/runs/{run.id}"))

    assert "timeout of event stars Not needed" in page
    assert re.search('event stars Received .* 5 event stars Set aside .* "many"', page)
    assert re.search('Unread payloads .* "many" Set aside. The wait takes int. .* integer', page)


async def test_only_an_effect_that_semel_can_look_into_may_be_handed_back(sqlite_url, record):
    async with (
        semel.connect(sqlite_url, serve=payments.EFFECTS) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        await client.start(payments.unprotected(Order("bare", script=("drop",))))
        order = Order("known", script=("accept drop",), lookups=("drop",) * 3)
        run = await client.start(payments.reconciled(order))
        await payments.in_state(client, "charge:bare", "needs_reconciliation")
        effect = await payments.in_state(client, order.key, "needs_reconciliation")

        assert "Let semel try again" not in words(await http.get("/effect?key=charge:bare"))
        assert "Let semel try again" in words(await http.get("/effect?key=charge:known"))
        form = {"outcome": "unknown", "revision": effect.revision, "by": "ana", "reason": "Back up"}
        await http.post("/effect?key=charge:known", data=form)

        assert (await run.result(30)).amount == order.amount


async def test_a_huge_value_is_cut_short(http, client):
    run = await client.start(shop.echo("x" * 100_000))
    await run.result()

    response = await http.get(f"/runs/{run.id}")

    assert "96,002 more characters" in response.text and len(response.text) < 20_000


async def test_a_control_acts_or_the_page_says_why_not(http, client):
    run = await client.start(shop.await_event())
    await reaches(run, "waiting")

    async def press(button):
        return await http.post(f"/runs/{run.id}", data={"do": button}, follow_redirects=True)

    assert "await_event Paused" in words(await press("pause"))
    assert "not carried out" not in words(await press("pause"))
    assert "not carried out" in words(await press("retry"), 409)
    assert (await press("result")).status_code == 400


async def test_an_approval_is_decided_for_the_version_that_was_shown(http, client):
    run = await client.start(shop.refund("../refund 1&2"))
    await eventually(client.approvals)
    form = await http.get("/approvals")
    action = html.unescape(re.search(r'action="(/approvals.*?)"', form.text)[1])
    form_data = {"decision": "reject", "by": " ana ", "comment": "No receipt."}

    stale = await http.post(action.replace("version=2", "version=1"), data=form_data)
    undecided = await http.post(action, data={"by": "ana"})
    done = await http.post(action, data=form_data, follow_redirects=True)

    assert "now asked for version 2" in words(stale, 409)
    assert "approve or to reject" in words(undecided, 400)
    assert "recorded" in words(done)
    decision = await run.result()
    assert (decision.approved, decision.by, decision.comment) == (False, "ana", "No receipt.")
    assert re.search("Rejected .* Decided by ana", words(await http.get(f"/runs/{run.id}")))


@pytest.mark.parametrize(
    ("receipt", "says"),
    [("", "Enter the receipt"), ('{"charge_id": …}', "not valid JSON"), ("{}", "charge_id")],
)
async def test_a_bad_receipt_is_refused_and_what_was_typed_is_kept(http, client, receipt, says):
    _, effect = await shop.doubtful_order(client)
    form = {"outcome": "applied", "revision": effect.revision, "by": "ana", "reason": "I looked"}

    refused = await http.post("/effect?key=charge:1", data=form | {"receipt": receipt})

    assert says in words(refused, 400) and receipt in words(refused, 400)
    assert 'value="I looked"' in refused.text
    assert await client.effect("charge:1") == effect


async def test_a_runs_page_tells_of_an_effects_doubt_and_of_its_amended_receipt(http, client):
    run, effect = await shop.doubtful_order(client)
    signed = {"by": "ana", "reason": "Seen"}
    await client.resolve(
        effect.key, semel.Applied({"charge_id": "typo"}), revision=effect.revision, **signed
    )
    await run.result()
    before, effect = words(await http.get(f"/runs/{run.id}")), await client.effect(effect.key)

    await client.resolve(
        effect.key, semel.Applied({"charge_id": "ch_9"}), revision=effect.revision, **signed
    )

    assert re.search("In doubt at .* Connection", before) and "mended" not in before
    after = words(await http.get(f"/runs/{run.id}"))
    assert re.search("since been amended.* typo.* Succeeded Amended", after.replace('"', " "))


async def test_a_resolution_that_comes_after_a_success_is_not_offered_as_an_amendment(http, client):
    await client.call(shop.charge(shop.an_order()))
    form = {"outcome": "applied", "revision": 1, "by": "ana", "reason": "I looked"}

    refused = await http.post(
        "/effect?key=charge:1", data=form | {"receipt": '{"charge_id": "mine"}'}
    )

    assert "has changed since" in words(refused, 409)
    assert "mine" not in refused.text and "I looked" not in refused.text


@pytest.mark.parametrize("state", ["succeeded", "failed"])
async def test_a_flag_is_listed_until_an_operator_clears_it(http, client, sqlite_url, state):
    await client.call(shop.charge(shop.an_order('"<1>')))
    with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
        database.execute(
            "UPDATE semel_effects SET flagged = TRUE, state = ?, version = version + 1", [state]
        )
    assert "may have happened twice" in words(await http.get("/"))
    page = await http.get("/effect", params={"key": 'charge:"<1>'})
    hidden = re.findall('type="hidden" name="(.*?)" value="(.*?)"', page.text)[:2]
    form = {name: html.unescape(value) for name, value in hidden}

    await http.post(page.url, data=form | {"by": "ana", "reason": "Refunded the second."})

    assert "Nothing needs you" in words(await http.get("/"))
    assert len(shop.charges) == 1
    assert "leared Refunded the second." in words(await http.get(page.url))


async def test_activity_counts_what_completed_and_failed(http, client):
    await client.call(shop.echo())
    for _ in range(3):
        await reaches(await client.start(shop.doomed("no")), "failed")

    assert re.search(
        "^Needs attention .* Failed runs 3 .* by cause .* 3 doomed", words(await http.get("/"))
    )
    page = words(await http.get("/activity"))
    periods = (await http.get("/api/activity?since=1h&buckets=6")).json()

    assert "Completed 1 run " in page and "Failed 3 runs, or 75%" in page
    assert (len(periods), sum(period["failed"] for period in periods)) == (6, 3)


async def test_a_receipt_of_text_may_be_typed_bare_but_is_never_an_object(sqlite_url):
    @semel.effect(key=lambda: "ping")
    async def ping() -> str:
        raise ConnectionResetError

    async with (
        semel.connect(sqlite_url, serve=[ping]) as client,
        calling(create_app(client, key=KEY), WITH_KEY) as http,
    ):
        run = await client.start(ping())
        [effect] = await eventually(lambda: client.effects(state="needs_reconciliation"))
        await reaches(run, "waiting")
        form = {"outcome": "applied", "revision": effect.revision, "by": "ana", "reason": "Seen"}

        refused = await http.post("/effect?key=ping", data=form | {"receipt": '{"id": 1}'})
        await http.post("/effect?key=ping", data=form | {"receipt": "ch_1"})

        assert "valid string" in words(refused, 400)
        assert await run.result() == "ch_1"


async def test_what_is_decided_or_amended_is_shown_whole(http, client):
    order_id = "x" * 900
    await client.start(shop.refund("refund:1", "x" * 5000 + "and the small print"))
    await client.call(shop.charge(shop.an_order(order_id)))
    effect, signed = await client.effect(f"charge:{order_id}"), {"by": "ana", "reason": "Seen"}
    long = semel.Applied(shop.Receipt("x" * 5000 + "its end"))
    await client.resolve(effect.key, long, revision=effect.revision, **signed)
    await eventually(client.approvals)

    assert "and the small print" in words(await http.get("/approvals"))
    assert "its end" in words(await http.get("/effect", params={"key": effect.key}))


async def test_an_amendment_leaves_a_flag_standing(http, client, sqlite_url):
    await client.call(shop.charge(shop.an_order()))
    with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
        database.execute("UPDATE semel_effects SET flagged = TRUE, version = version + 1")
    revision = (await client.effect("charge:1")).revision
    form = {"outcome": "applied", "revision": revision, "by": "ana", "reason": "A typo"}

    same = await http.post("/effect?key=charge:1", data=form | {"receipt": '{"charge_id": "ch_1"}'})
    await http.post("/effect?key=charge:1", data=form | {"receipt": '{"charge_id": "ch_2"}'})

    assert "which it already has" in words(same, 400)
    assert "charge:1 Succeeded Amended Flagged" in words(await http.get("/effect?key=charge:1"))


async def test_a_batch_that_is_sent_again_does_not_act_again(http, client):
    [run], path = await failed_runs(client, 1), "/bulk/runs?do=retry&scope=all&status=failed"
    form = hidden_fields(await http.get(path)) | {"by": "Ana"}

    first = await http.post(path, data=form)
    await reaches(run, "failed")
    second = await http.post(path, data=form)

    assert "1 done; 0 skipped" in words(first)
    assert "has had a retry by Ana since" in words(second)
    assert await done_to(run) == [("retry", "Ana")]


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"statement": "{"}, "not valid JSON"),
        ({"statement": '{"id": "charge:1"}'}, "key"),
        ({"settle": "true"}, "Say who you are"),
    ],
)
async def test_a_statement_that_cannot_be_used_says_why_and_is_kept(http, given, says):
    form = {"effect": "charge", "statement": '{"key": "charge:1", "receipt": 1}'} | given

    page = words(await http.post("/statement", data=form), 400)

    assert re.search(f"not carried out.*{says}.* A provider's statement A doubt", page)
    assert form["statement"] in page
