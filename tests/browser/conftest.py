from functools import partial

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import find_chromium, launch
from tests.browser.phone import PATIENCE_MS, Phones
from tests.browser.stage import BrowserStage

expect.set_options(timeout=PATIENCE_MS)


# Starting Chromium costs more than most of these tests, so they share one, and its event loop.
fixture = partial(pytest_asyncio.fixture, loop_scope="session")


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@fixture(scope="package")
async def _chromium():
    if not find_chromium():
        pytest.skip("needs chromium on PATH")
    async with async_playwright() as playwright, await launch(playwright) as browser:
        yield browser


@fixture
async def browser(_chromium):
    yield _chromium
    for context in _chromium.contexts:
        await context.close()


@fixture
async def redis(_empty_store):
    async with _empty_store as client:
        yield client


@fixture
async def phones(browser):
    """An error on a console, or a request to another host, fails the test."""
    phones = Phones(browser)
    yield phones
    assert phones.faults == []


@pytest.fixture
def _virtual_time(monkeypatch):
    """The same deal each run, and a game of minutes in a moment, on a machine that may be busy."""
    monkeypatch.setattr("bot.table.seats.fresh_seed", lambda: b"browser")
    monkeypatch.setattr("bot.store.connection.TIMEOUT", 30)
    monkeypatch.setattr("bot.web.limits.MESSAGES_AT_ONCE", 1_000_000)
    monkeypatch.setattr("bot.web.limits.MOVES_A_SEAT", (1, 1_000_000))
    monkeypatch.setattr("bot.web.limits.HELLO_SECONDS", 600)
    monkeypatch.setattr("bot.web.limits.PONG_SECONDS", 600)


@fixture
async def web(phones, _virtual_time, redis):
    """`tappo web`."""
    async with BrowserStage(redis, phones) as stage:
        yield stage


@fixture
async def telegram(phones, _virtual_time, redis):
    async with BrowserStage(redis, phones, "telegram") as stage:
        yield stage


@fixture
async def discord(phones, _virtual_time, redis):
    async with BrowserStage(redis, phones, "discord") as stage:
        yield stage
