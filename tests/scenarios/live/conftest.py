import pytest

from tests.scenarios.party import Party
from tests.scenarios.stage import Stage


@pytest.fixture
async def telegram(redis):
    async with Stage(redis, "telegram") as stage:
        yield stage


@pytest.fixture
async def discord(redis):
    async with Stage(redis, "discord") as stage:
        yield stage


@pytest.fixture
async def lobby(stage):
    """Ann, Bob and Cid, seated for merda."""
    return await Party.gather(stage, 3, "MERDA!").sit("/new merda")


@pytest.fixture
async def party(stage):
    """Ann, Bob, Cid and Dee in the first hand of merda, late enough for a slap to count."""
    party = await Party.gather(stage, 4, "MERDA!").start("/new merda")
    await stage.wait(2000)
    return party


@pytest.fixture
async def listening(redis, platform_name):
    """The bot where it can read what a group says."""
    async with Stage(redis, platform_name, discord_message_content=True) as stage:
        yield stage
