import pytest

from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import STORIES, Bluff, Over, Showdown


def pytest_collection_modifyitems(items):
    """These stories send and hear nothing that `Call` and `Race` do not, so one platform does."""

    def repeats(item):
        given = item.callspec.params if hasattr(item, "callspec") else {}
        on_discord = given.get("platform_name") == "discord"
        return on_discord and given.get("story") in (Bluff, Showdown, Over)

    items[:] = [item for item in items if not repeats(item)]


@pytest.fixture(autouse=True)
def _short_real_waits(monkeypatch):
    monkeypatch.setattr("adapters.discord.inbox.RETRY_WAIT", 0.01)
    monkeypatch.setattr("adapters.discord.inbox.REDRAW_WAIT", 0.01)
    monkeypatch.setattr("adapters.discord.interaction.RETRY_WAITS", (0.01, 0.01))
    monkeypatch.setattr("adapters.telegram.polling.OFFER_EVERY", 0.05)
    monkeypatch.setattr("bot.store.lease.TRY_SECONDS", 0.02)
    monkeypatch.setattr("bot.store.lease.RENEW_SECONDS", 0.2)


@pytest.fixture
async def stage(redis, platform_name):
    async with FrailStage(redis, platform_name) as stage:
        yield stage


@pytest.fixture(params=STORIES, ids=lambda story: story.__name__.lower())
async def story(request, stage):
    """A table in each phase, about to take a move."""
    return await request.param.reached(stage)
