"""The machine's own Chromium, kept off the network, driven by Playwright."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.programs import require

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
