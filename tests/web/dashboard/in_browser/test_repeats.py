"""Back, reloads, double clicks and colleagues: nothing is done twice, or told untruly."""

import pytest
from playwright.async_api import expect

import semel
from tests.support.waiting import eventually, reaches
from tests.web import shop
from tests.web.browser import IN_BROWSER, fill_in, posts_of, press
from tests.web.dashboard.histories import done_to, doubts, failed_runs
from tests.web.hosting import KEY

pytestmark = IN_BROWSER


async def hold_still(page, path):
    """Open a page that hears of nothing, as in the moment between two updates."""
    await page.goto(path)
    await page.get_by_role("button", name="Live").click()


async def test_a_double_click_resolves_once_and_is_not_refused(page, client):
    [run] = await doubts(client, "1")
    await page.goto("/effect?key=charge:1")
    await fill_in(page, "It did not happen")
    posts = posts_of(page)

    await press(page, "Resolve", clicks=2)

    await expect(page.locator("#history")).to_contain_text("by Ana")
    assert await page.get_by_role("alert").count() == 0
    assert (await run.result(), shop.charges, len(posts)) == ("shipped ch_1", ["1", "1"], 1)


@pytest.mark.parametrize("action", ["Retry", "Pause"])
async def test_a_double_click_controls_a_run_once(page, client, action):
    run = await client.start(shop.doomed("no") if action == "Retry" else shop.await_event())
    await reaches(run, "failed" if action == "Retry" else "waiting")
    await page.goto(f"/runs/{run.id}")
    await page.get_by_label("Your name").fill("Ana")

    await press(page, action, clicks=2)

    await expect(page.locator("#controlled")).to_contain_text("Ana")
    assert await page.get_by_role("alert").count() == 0
    assert await done_to(run) == [(action.lower(), "Ana")]


async def test_a_request_whose_answer_was_lost_may_be_sent_again(page, client):
    [run] = await doubts(client, "1")
    await hold_still(page, "/effect?key=charge:1")
    await fill_in(page, "It did not happen")
    await page.locator("#resolve form").evaluate(
        "form => fetch('', {method: 'POST', body: new URLSearchParams(new FormData(form))})"
    )
    await run.result()

    await press(page, "Resolve")

    assert await page.get_by_role("alert").count() == 0
    assert shop.charges == ["1", "1"]


@pytest.mark.parametrize("way", ["reload", "back"])
async def test_coming_back_to_a_refusal_does_not_send_it_again(page, client, way):
    run = await client.start(shop.await_event())
    await reaches(run, "waiting")
    await hold_still(page, f"/runs/{run.id}")
    await run.pause(by="Ben")
    await run.resume(by="Ben")
    await press(page, "Pause")
    await expect(page.get_by_role("alert")).to_contain_text("That was not carried out.")
    posts = posts_of(page)

    if way == "back":
        await press(page, "Workers")
    await (page.go_back() if way == "back" else page.reload())

    await expect(page.get_by_role("heading", level=1)).to_contain_text("await_event")
    assert (posts, await page.get_by_role("alert").count()) == ([], 0)
    assert await done_to(run) == [("pause", "Ben"), ("resume", "Ben")]


async def test_of_two_operators_with_one_doubt_the_second_is_refused(page, sign_in, client):
    [run] = await doubts(client, "1")
    other = await sign_in()
    for tab, choice, name in [(page, "Give it up", "Ana"), (other, "It did not happen", "Ben")]:
        await hold_still(tab, "/effect?key=charge:1")
        await fill_in(tab, choice, name)

    await press(page, "Resolve")
    await press(other, "Resolve")

    await expect(other.get_by_role("alert")).to_contain_text("has changed since revision")
    await expect(other.get_by_role("heading", level=1)).to_contain_text("Given up")
    await expect(other.locator("main")).to_contain_text("It may have happened.")
    await expect(other.get_by_label("How you know")).to_have_value("The provider's console")
    await expect(other.get_by_label("It did not happen")).not_to_be_checked()
    await reaches(run, "failed")
    assert shop.charges == ["1"]


async def test_of_two_operators_with_one_verdict_the_second_is_told_whose_stands(
    page, sign_in, client
):
    run, other = await client.start(shop.refund("refund:1")), await sign_in()
    await eventually(client.approvals)
    for tab, name in [(page, "Ana"), (other, "Ben")]:
        await hold_still(tab, "/approvals")
        await tab.get_by_label("Your name").fill(name)

    await press(page, "Approve")
    await press(other, "Approve")

    await expect(page.get_by_role("status")).to_contain_text("Your decision is recorded.")
    await expect(other.get_by_role("status")).to_contain_text("Ana had already decided so.")
    assert (await run.result()).by == "Ana"


async def test_two_operators_who_retry_one_run_retry_it_once(page, sign_in, client):
    [run], other = await failed_runs(client, 1), await sign_in()
    for tab, name in [(page, "Ana"), (other, "Ben")]:
        await hold_still(tab, f"/runs/{run.id}")
        await tab.get_by_label("Your name").fill(name)

    await press(page, "Retry")
    await reaches(run, "failed")
    await press(other, "Retry")

    await expect(other.locator("#controlled")).to_contain_text("Ana")
    assert await done_to(run) == [("retry", "Ana")]


async def test_an_answer_outlasts_an_expired_sign_in_but_for_its_choice(page, client):
    await doubts(client, "1")
    await page.goto("/effect?key=charge:1")
    await fill_in(page, "It happened")
    await page.get_by_label("Receipt, as JSON").fill('{"charge_id": "ch_9"}')

    await page.context.clear_cookies()
    await expect(page.get_by_role("heading", name="Sign in to semel")).to_be_visible()
    await page.evaluate("key => { location.hash = `key=${key}` }", KEY)  # The printed link.

    await expect(page.get_by_label("How you know")).to_have_value("The provider's console")
    await expect(page.get_by_label("Receipt, as JSON")).to_have_value('{"charge_id": "ch_9"}')
    await expect(page.get_by_label("Your name")).to_have_value("Ana")
    await expect(page.get_by_label("It happened")).not_to_be_checked()


async def test_a_comment_outlasts_a_request_that_has_changed(page, client):
    await client.start(shop.haggle("offer"))
    await eventually(client.approvals)
    await page.goto("/approvals")
    await page.get_by_label("Comment").fill("Within the budget.")

    await client.decide("offer", version=1, approved=False, by="Ben")
    await eventually(client.approvals)
    await press(page, "Reload the list")

    await expect(page.locator("main")).to_contain_text("Version 2")
    await expect(page.get_by_label("Comment")).to_have_value("Within the budget.")


async def test_a_run_that_ends_under_its_page_can_be_forked_and_then_is_gone(page, client):
    [run] = await doubts(client, "1")
    await page.goto(f"/runs/{run.id}")
    page.on("dialog", lambda question: question.accept())

    effect, applied = await client.effect("charge:1"), semel.Applied(shop.Receipt("ch_9"))
    await client.resolve(effect.key, applied, revision=effect.revision, by="Ben", reason="Seen")
    await expect(page.get_by_role("heading", level=1)).to_have_text("process_order Completed")
    await page.locator("summary", has_text="ship").click()
    await press(page, "Fork from here")

    fork = client.run(page.url.rpartition("/")[2])
    assert (fork.id != run.id, await fork.result(), shop.charges) == (True, "shipped ch_9", ["1"])
    await page.go_back()
    await run.delete()
    await expect(page.locator("#pulse")).to_have_text("Gone")
