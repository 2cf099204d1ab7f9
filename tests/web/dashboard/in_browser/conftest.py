from contextlib import AsyncExitStack

import pytest_asyncio
from playwright.async_api import expect

from semel.web import create_app
from tests.web import shop
from tests.web.browser import chromium
from tests.web.hosting import KEY, calling

expect.set_options(timeout=60_000)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def client(sqlite_url):
    async with shop.opened(sqlite_url) as client:
        yield client


@pytest_asyncio.fixture(loop_scope="module")
async def sign_in(browser, client):
    """Gives the tab of one more operator. No script may fail in it, and none be refused."""
    faults = []

    async def sign_in():
        context = await browser.new_context(base_url=str(http.base_url))
        await contexts.enter_async_context(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        page = await context.new_page()
        await page.goto(f"/#key={KEY}")
        await expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        assert KEY not in page.url
        return page

    async with calling(create_app(client, key=KEY)) as http, AsyncExitStack() as contexts:
        yield sign_in
    assert faults == []


@pytest_asyncio.fixture(loop_scope="module")
async def page(sign_in):
    return await sign_in()
