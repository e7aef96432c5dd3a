import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import find_chromium, launch

expect.set_options(timeout=60_000)


@pytest.fixture
async def browser():
    if not find_chromium():
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser
