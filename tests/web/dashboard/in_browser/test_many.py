"""Repairing many runs and effects at once."""

import asyncio
import sqlite3
from contextlib import closing

from playwright.async_api import expect

from semel.web.dashboard import bulk
from tests.support.waiting import reaches
from tests.web import shop
from tests.web.browser import IN_BROWSER, posts_of, press
from tests.web.dashboard.histories import done_to, doubts, failed_runs

pytestmark = IN_BROWSER


async def confirm(page, what, clicks=1):
    await page.get_by_label("Your name").fill("Ana")
    await page.locator("[name=reason]").fill("The bank is back.")
    await page.get_by_role("button", name=f"Confirm for {what}").click(click_count=clicks)


async def test_an_action_on_a_selection_says_what_it_will_do_and_what_it_skipped(page, client):
    runs = [await client.start(shop.await_event()) for _ in range(3)]
    ended = await client.start(shop.echo())
    await ended.result()
    await page.goto("/runs")
    await expect(page.locator("#total")).to_have_text("4 runs")
    for run in (*runs[:2], ended):
        await page.get_by_label(f"Select {run.id}").check()
    await page.get_by_label("Action").select_option("cancel")

    await press(page, "On the selected")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Cancel: 3 runs")
    await expect(page.locator("main")).to_contain_text("its sagas undo what it did")
    assert await done_to(runs[0]) == []
    await confirm(page, "3 runs", clicks=2)

    await expect(page.get_by_role("status")).to_contain_text("Finished. 2 done; 1 skipped.")
    await expect(page.locator("#skipped")).to_contain_text(f"{ended.id} is completed")
    assert [await done_to(run) for run in runs] == [[("cancel", "Ana")]] * 2 + [[]]


async def test_all_runs_with_one_cause_are_retried_with_progress(page, client, monkeypatch):
    monkeypatch.setattr(bulk, "_BATCH", 3)
    runs, [other] = await failed_runs(client, 8), await failed_runs(client, 1, "No such card.")
    await page.goto("/")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Needs attention")
    await page.locator("#failed tr", has_text="bank is down").get_by_text("Retry…").click()
    shown = []
    await page.expose_function("tell", shown.append)
    await page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
            const bar = document.querySelector("progress");
            if (bar) tell(`${bar.value} of ${bar.max}`);
        })"""
    )

    await confirm(page, "8 runs")

    await expect(page.get_by_role("status")).to_contain_text("Finished. 8 done; 0 skipped.")
    assert shown == ["3 of 8", "6 of 8"]
    posts = posts_of(page)
    await page.reload()
    await page.go_back()
    assert posts == []
    assert [await done_to(run) for run in (*runs, other)] == [[("retry", "Ana")]] * 8 + [[]]


async def test_an_action_on_all_that_match_spares_what_came_to_match_later(page, client):
    late = await client.start(shop.await_event())
    await asyncio.gather(*(client.call(shop.echo()) for _ in range(2)))
    await page.goto("/runs?status=completed")
    await page.get_by_label("Action").select_option("delete")
    await press(page, "On all that match")

    await late.send("go")
    await late.result()
    await client.call(shop.echo())
    await confirm(page, "2 runs")

    await expect(page.get_by_role("status")).to_contain_text("Finished. 2 done; 1 skipped.")
    await expect(page.locator("#skipped")).to_contain_text(f"{late.id} has ended since")
    assert [run.workflow for run in await client.runs()] == ["echo", "await_event"]


async def test_one_answer_for_many_doubts_spares_one_that_a_colleague_has_had(
    page, sign_in, client
):
    first, second = await doubts(client, "1", "2 %41\n2")
    other = await sign_in()
    await page.goto("/effects?state=needs_reconciliation")
    await page.get_by_label("Action").select_option("absent")
    await press(page, "On all that match")
    await expect(page.locator("main")).to_contain_text("will then have happened twice")

    await other.goto("/effects")
    await other.get_by_label("Select charge:2").check()
    await other.get_by_label("Action").select_option("abandoned")
    await press(other, "On the selected")
    await confirm(other, "1 effect")
    await expect(other.get_by_role("status")).to_contain_text("Finished. 1 done")
    await confirm(page, "2 effects")

    await expect(page.get_by_role("status")).to_contain_text("Finished. 1 done")
    await first.result()
    await reaches(second, "failed")
    assert sorted(shop.charges) == ["1", "1", "2 %41\n2"]


async def test_a_run_is_counted_and_found_by_when_it_ended(page, client, sqlite_url):
    old, [recent] = await client.start(shop.await_event()), await failed_runs(client, 1)
    await reaches(old, "waiting")
    with closing(sqlite3.connect(sqlite_url, timeout=30)) as database, database:
        earlier = "created_at = created_at - :days, version = version + 1"
        database.execute(f"UPDATE semel_runs SET {earlier}", {"days": 3 * 86_400_000})
        database.execute("UPDATE semel_runs SET ended_at = created_at WHERE id = ?", [recent.id])
    await page.goto("/activity?since=1h")
    await expect(page.locator("#completed header")).to_contain_text("0 runs")

    await old.send("go")

    await expect(page.locator("#completed header")).to_contain_text("1 run")
    await expect(page.locator("#failed header")).to_contain_text("0 runs")
    assert await page.locator("#failures").count() == 0
    await page.goto("/runs")
    await page.get_by_label("Ended").fill("1h")
    await press(page, "Search")
    await expect(page.locator("#total")).to_have_text("1 run")
    started, ended = await page.locator(f"#run-{old.id} time").all_inner_texts()
    assert started == "3 d ago" != ended


async def test_a_statement_settles_what_it_can_and_the_rest_is_worked_through(page, client):
    runs = await doubts(client, "1", "2", "3", "4", "5")
    lines = ["key,charge_id", "charge:1,ch_a", "charge:2,ch_b", "charge:3,ch_c", "charge:3,ch_d"]
    file = {"name": "may.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}
    await page.goto("/")
    await press(page, "Upload a statement")
    await page.get_by_label("File, in UTF-8").set_input_files(file)
    await expect(page.get_by_label("Format")).to_have_value("csv")
    await page.get_by_label("Field with the receipt").fill(".")

    await press(page, "See what it settles")
    await expect(page.locator("#would-settle a")).to_have_text(["charge:1", "charge:2"])
    await expect(page.locator("#duplicated a")).to_have_text(["charge:3"])
    assert await client.find_effects(state="needs_reconciliation").count() == 5
    await page.get_by_label("Your name").fill("Ana")
    await press(page, "Settle 2", clicks=2)
    await expect(page.get_by_role("status")).to_contain_text("Settled 2.")

    await press(page, "Work through the rest")
    for key, choice, button in [
        ("charge:3", "It happened", "Save, and go to the next"),
        ("charge:4", "It did not happen", "Save, and go to the next"),
        ("charge:5", "Give it up", "Resolve"),
    ]:
        await expect(page.get_by_role("heading", level=1)).to_contain_text(key)
        await expect(page.get_by_label("Your name")).to_have_value("Ana")
        await page.get_by_label("Receipt, as JSON").fill('{"charge_id": "ch_c"}')
        await page.get_by_label(choice).check()
        await page.get_by_label("How you know").fill("The statement")
        await press(page, button)

    results = [await run.result() for run in runs[:4]]
    assert results == [f"shipped ch_{each}" for each in "abc4"]
    await reaches(runs[4], "failed")
    assert sorted(shop.charges) == ["1", "2", "3", "4", "4", "5"]
    for entry in await client.effects():
        assert "Ana" in [change.by for change in entry.history]
