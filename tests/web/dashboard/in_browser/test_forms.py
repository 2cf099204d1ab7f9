"""The dashboard in a real Chromium."""

import pytest
from playwright.async_api import expect
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route

import semel
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.browser import IN_BROWSER, fill_in
from tests.web.hosting import calling

MARKUP = '"><img src=x onerror=alert(1)></textarea><script>alert(2)</script>{{7*7}}\x1b[31m\u202e'
AS_TEXT = MARKUP.replace("\x1b", "\\x1b").replace("\u202e", "\\u202e")
pytestmark = IN_BROWSER


async def test_an_operator_resolves_a_charge_in_doubt_and_a_stale_tab_is_refused(page, client):
    run, _ = await shop.doubtful_order(client)
    await page.get_by_role("link", name="charge:1").click()  # It appears with no reload.
    stale = await page.context.new_page()
    await stale.goto(page.url)
    await stale.get_by_role("button", name="Live").click()
    await fill_in(stale, "It did not happen")

    await fill_in(page, "It happened")
    await expect(page.get_by_label("Receipt, as JSON")).to_have_value(
        '{\n  "charge_id": <string>\n}'
    )
    await page.get_by_label("Receipt, as JSON").fill('{"charge_id": "ch_9"}')
    await page.get_by_role("button", name="Resolve").click()
    await page.wait_for_selector("#receipt")
    await page.get_by_role("link", name="process_order").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("process_order Completed")
    await expect(page.get_by_role("region", name="Result")).to_contain_text("shipped ch_9")

    await stale.get_by_role("button", name="Resolve").click()
    await expect(stale.get_by_role("alert")).to_contain_text("has changed since revision")
    assert (await run.result(), shop.charges) == ("shipped ch_9", ["1"])


@pytest.mark.parametrize("way", ["back", "reload", "update"])
async def test_an_answer_is_bound_to_the_revision_at_which_it_was_typed(page, client, way):
    _, seen = await shop.doubtful_order(client)
    await page.goto("/effect?key=charge:1")
    await fill_in(page, "It did not happen")
    if way == "back":
        await page.get_by_role("link", name="process_order").click()
        await page.wait_for_url("**/runs/*")

    await client.resolve(seen.key, semel.Unknown(), revision=seen.revision, by="Ben", reason="?")
    await eventually(lambda: client.effects(state="needs_reconciliation"))
    if way == "update":
        await expect(page.get_by_role("button", name="Resolve")).to_be_disabled()
    else:
        await (page.go_back() if way == "back" else page.reload())

    sends = await page.locator("#resolve form").evaluate(
        "form => Object.fromEntries(new FormData(form))"
    )
    if sends["revision"] != str(seen.revision):
        assert (sends.get("outcome"), sends["reason"]) == (None, "")


async def test_a_refused_receipt_is_not_offered_as_an_amendment_of_a_newer_one(page, client):
    _, seen = await shop.doubtful_order(client)
    await page.goto("/effect?key=charge:1")
    await page.get_by_role("button", name="Live").click()
    await fill_in(page, "It happened")
    await page.get_by_label("Receipt, as JSON").fill("not JSON")
    applied = semel.Applied(shop.Receipt("ch_9"))
    await client.resolve(seen.key, applied, revision=seen.revision, by="Ben", reason="I looked")

    await page.get_by_role("button", name="Resolve").click()

    await expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
    assert "ch_9" in await page.locator("#amend textarea").input_value()


async def test_an_operator_amends_a_receipt(page, client):
    await client.call(shop.charge(shop.an_order()))
    await page.goto("/effect?key=charge:1")

    await page.get_by_text("Amend the receipt").click()
    await page.get_by_label("that fits tests.web.shop.Receipt").fill('{"charge_id": "ch_77"}')
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_label("How you know").fill("The provider's console")
    await page.get_by_role("button", name="Amend").click()

    await expect(page.locator("#receipt")).to_contain_text("ch_77")
    await expect(page.locator("#history")).to_contain_text("Old receipt")


async def test_markup_and_terminal_escapes_stay_text(page, client):
    doubtful, effect = await shop.doubtful_order(client, MARKUP, note=MARKUP)
    failed = await client.start(shop.doomed(MARKUP), token=MARKUP, attributes={MARKUP: MARKUP})
    waiting = await client.start(shop.await_event(MARKUP))
    await waiting.send(f"{MARKUP}!", MARKUP)
    await client.start(shop.refund(MARKUP, MARKUP))
    await client.resume_hook(f"{MARKUP}!", MARKUP, hold="1ms")
    await reaches(failed, "failed")
    await reaches(waiting, "waiting")
    await eventually(client.approvals)

    async def check():
        await expect(page.locator("main")).to_contain_text(AS_TEXT)
        assert await page.locator("main img, main script").count() == 0
        assert not {"\x1b", "\u202e"} & set(await page.content())
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await check()  # As a live update brought it.
    runs = [f"/runs/{run.id}" for run in (doubtful, failed, waiting)]
    for path in ["/", "/runs", *runs, "/approvals", "/activity", "/effects"]:
        await page.goto(path)
        await check()
    await page.get_by_role("link", name="charge:").click()
    await page.wait_for_selector("#history")
    await check()
    await fill_in(page, "Give it up")
    await page.get_by_role("button", name="Resolve").click()
    await reaches(doubtful, "failed")
    assert (await client.effect(effect.key)).history[-1].by == "Ana"


async def test_the_keyboard_is_enough_and_an_update_keeps_its_place(page, client):
    run = await client.start(shop.fulfil(shop.an_order()), token="order:1")
    await eventually(lambda: client.effects(state="succeeded"))

    async def tab_to(target):
        await target.wait_for()
        for _ in range(30):
            if await target.evaluate("element => element === document.activeElement"):
                return
            await page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {target}.")

    async def press(target):
        await tab_to(target)
        await page.keyboard.press("Enter")

    await press(page.get_by_role("link", name="Runs", exact=True))
    await page.wait_for_url("**/runs")
    await page.keyboard.type("/order:1\n")
    await page.wait_for_url("**/runs?q=order*")
    await press(page.get_by_role("link", name="fulfil"))
    step = page.locator("summary", has_text="reserve")
    await press(step)
    await run.send("delivered")

    await expect(page.get_by_role("heading", level=1)).to_have_text("fulfil Completed")
    await expect(step).to_be_focused()
    await expect(page.get_by_text("Attempt 2 failed")).to_be_visible()


async def test_a_form_keeps_what_its_user_saw_and_typed(page, client):
    await client.start(shop.haggle("offer"))
    await eventually(client.approvals)
    await page.goto("/approvals")
    await page.get_by_label("Your name").fill("Ana")
    await page.keyboard.press("Enter")  # It is no decision.

    await client.decide("offer", version=1, approved=False, by="Ben")
    await expect(page.get_by_text("This request has changed")).to_be_visible()
    await expect(page.get_by_label("Your name")).to_have_value("Ana")
    await expect(page.get_by_role("button", name="Approve")).to_be_disabled()

    await page.get_by_role("link", name="Reload the list").click()
    await expect(page.get_by_role("button", name="Approve")).to_be_enabled()


async def ask(client, *tokens):
    for token in tokens:
        await client.start(shop.refund(token))

    async def all_wait():
        return set(tokens) <= set(await undecided(client))

    await eventually(all_wait)


async def undecided(client):
    return [asked.token for asked in await client.approvals()]


async def point_at(page, token, button):
    target = page.get_by_role("region", name=token, exact=True).get_by_role("button", name=button)
    await target.hover()
    return target


async def click_in_place(page):
    await page.mouse.down()
    await page.mouse.up()


@pytest.mark.parametrize("width", [1280, 380])
async def test_an_update_moves_no_approval_from_under_the_pointer(page, client, width):
    await page.set_viewport_size({"width": width, "height": 1600})
    await client.start(shop.haggle("c"))
    await eventually(client.approvals)
    await ask(client, "b", "d")
    await page.goto("/approvals")
    await page.get_by_role("region", name="d").get_by_label("Your name").fill("Ana")
    approve = await point_at(page, "d", "Approve")
    place = await approve.bounding_box()

    await client.decide("b", version=2, approved=True, by="Ben")  # It closes.
    await client.decide("c", version=1, approved=False, by="Ben")  # It changes.
    await ask(client, "a")
    await page.get_by_role("region", name="a", exact=True).wait_for()

    assert await approve.bounding_box() == place
    await expect(page.locator("main h2")).to_have_text(["b", "c", "d", "a"])
    await expect(page.get_by_role("button", name="Approve", disabled=True)).to_have_count(2)
    async with page.expect_navigation():
        await click_in_place(page)
    await expect(page.get_by_role("status")).to_contain_text("Approved: d, version 2.")


@pytest.mark.parametrize("refused", [False, True])
async def test_a_second_click_decides_no_other_request(page, client, refused):
    await ask(client, MARKUP, "next")
    await page.goto("/approvals")
    await page.get_by_role("button", name="Live").click()
    await page.get_by_label("Your name").first.fill("Ana")
    if refused:
        await client.decide(MARKUP, version=2, approved=True, by="Ben")
    await point_at(page, AS_TEXT, "Reject")

    async with page.expect_navigation():
        await click_in_place(page)
    assert await page.locator("main button").count() == 0
    await click_in_place(page)

    says = "That was not carried out" if refused else f"Rejected: {AS_TEXT}, version 2."
    await expect(page.locator("main")).to_contain_text(says)
    await expect(page.locator("main")).to_contain_text(AS_TEXT)
    assert await undecided(client) == ["next"]
    await page.get_by_role("link", name="Back to the approvals").click()
    await expect(page.locator("main h2")).to_have_text(["next"])


async def test_another_sites_form_cannot_act_for_whoever_is_signed_in(page, client):
    run = await client.start(shop.await_event())
    form = f'<form method="post" action="{page.url}api/runs/{run.id}/terminate"><button>Go'

    async with calling(Starlette(routes=[Route("/", lambda _: HTMLResponse(form))])) as other:
        await page.goto(str(other.base_url))  # Another port: the browser sends the cookie along.
        await page.get_by_role("button").click()
        await expect(page.get_by_text("another site cannot act")).to_be_visible()
    assert (await run.info()).ended_at is None


async def test_the_theme_follows_the_system_until_it_is_switched(page):
    async def background():
        return await page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = await background()
    await page.emulate_media(color_scheme="dark")
    assert await background() != light

    await page.get_by_role("button", name="Switch between light and dark").click()
    await page.reload()
    assert await background() == light
