import asyncio
import itertools

import pytest
import structlog

from bot.cli.serving import new_event_loop
from tests.scenarios.stage import Stage


def pytest_asyncio_loop_factories(item):
    if item.path.name == "test_simcord.py":  # that simulator works only on asyncio's own loop
        return {"asyncio": asyncio.new_event_loop}
    return {"production": new_event_loop}


@pytest.fixture(autouse=True)
def _same_deals_every_run(monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr("bot.table.seats.fresh_seed", lambda: b"%d" % next(seeds))


@pytest.fixture(autouse=True)
def logs():
    """What the bot logs. An error fails the test, unless the test takes it out of the list."""
    with structlog.testing.capture_logs(processors=[structlog.processors.format_exc_info]) as found:
        yield found
    assert [entry for entry in found if entry["log_level"] == "error"] == []


@pytest.fixture
def platform_name():
    """Unless the test is marked `every_platform`."""
    return "telegram"


@pytest.fixture
async def stage(redis, platform_name):
    async with Stage(redis, platform_name) as stage:
        yield stage


@pytest.fixture
def whole_profile(monkeypatch):
    """The bot publishes its menus and descriptions in every language, as in production."""
    monkeypatch.setattr(Stage, "whole_profile", True)
