"""The machine's own Chromium, kept off the network, driven by Playwright."""

import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from tests.support.programs import require

IN_BROWSER = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.slow]
"""Starting Chromium is slow, so a module's tests share one, and with it their event loop."""

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@asynccontextmanager
async def chromium():
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    require(found, "Chromium")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=found, args=_FLAGS) as browser,
    ):
        yield browser


async def fill_in(page, choice, name="Ana"):
    await page.get_by_label(choice).check()
    await page.get_by_label("Your name").fill(name)
    await page.get_by_label("How you know").fill("The provider's console")


async def press(page, button, clicks=1):
    """Press a button or follow a link, and wait for the page that it leads to."""
    name = re.compile(rf"^{button}\b")
    target = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    async with page.expect_navigation():
        await target.click(click_count=clicks)


def posts_of(page):
    """A list that grows by each form that the page sends from now on."""
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts
