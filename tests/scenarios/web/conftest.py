import pytest

from tests.scenarios.party import Party
from tests.scenarios.web.steps import web_stage


@pytest.fixture
async def web(redis, platform_name):
    """The bot with WEB_URL set. `stage` is the bot without."""
    async with web_stage(redis, platform_name) as stage:
        yield stage


@pytest.fixture
async def telegram(redis):
    async with web_stage(redis, "telegram") as stage:
        yield stage


@pytest.fixture
async def discord(redis):
    async with web_stage(redis, "discord") as stage:
        yield stage


@pytest.fixture
async def lobby(web):
    """Ann, Bob and Cid, seated for merda on the web."""
    return await Party.gather(web, 3).sit("/new merda web")
