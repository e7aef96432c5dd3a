import asyncio
from contextlib import AsyncExitStack, suppress

import pytest

from adapters.discord import inbox, logins
from tests.adapters.discord.stage import MENU, Bot, Clock, until
from tests.fakes.discord import FakeDiscord


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def discord(clock):
    async with FakeDiscord(now=clock) as fake:
        yield fake
    assert fake.violations == []
    assert fake.thinking == []


@pytest.fixture
async def launch(discord, clock, monkeypatch):
    """Starts one more bot process, as it were."""
    monkeypatch.setattr(logins, "SPACING", 0)

    async def launch(listen=True, **settings):
        bot = Bot(discord, clock, **settings)
        stack.push_async_callback(bot.adapter.close)
        bot.identity = await bot.adapter.start()
        await bot.adapter.publish(MENU)
        if listen:
            bot.listening = asyncio.create_task(bot.adapter.listen(bot.handle))
            stack.push_async_callback(stop, bot.listening)
            shards = len(settings.get("shard_ids") or bot.adapter.hearing())
            await until(lambda: sum(map(bool, bot.adapter.hearing().values())) == shards)
        return bot

    async def stop(listening):
        listening.cancel()
        with suppress(asyncio.CancelledError):
            await listening

    async with AsyncExitStack() as stack:
        yield launch


@pytest.fixture
async def bot(launch, group):
    return await launch()


@pytest.fixture
def ada(discord):
    return discord.add_user("Ada", "it")


@pytest.fixture
def bob(discord):
    return discord.add_user("Bob", "es")


@pytest.fixture
def group(discord, ada, bob):
    return discord.add_group("cards", [ada, bob], admins=[ada], language="fr")


@pytest.fixture
def impatient(monkeypatch):
    """Defers at once, so that a slow handler need not be slow."""
    monkeypatch.setattr(inbox, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(inbox, "OTHER_PROCESS_WAIT", 0.01)
