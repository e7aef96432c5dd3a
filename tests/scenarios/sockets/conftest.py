import pytest

from bot.model.page_links import seat_link
from tests.scenarios.party import Party
from tests.scenarios.sockets.stage import PageStage


@pytest.fixture(autouse=True)
def _no_real_time_limits(monkeypatch):
    """A game of minutes is played in a moment, on a machine that may be busy."""
    monkeypatch.setattr("bot.web.limits.MESSAGES_AT_ONCE", 1_000_000)
    for rate in ("MOVES_A_SEAT", "MOVES_AN_ADDRESS", "ACTIONS_AN_ADDRESS"):
        monkeypatch.setattr(f"bot.web.limits.{rate}", (1, 1_000_000))
    monkeypatch.setattr("bot.web.limits.HELLO_SECONDS", 600)
    monkeypatch.setattr("bot.web.limits.PONG_SECONDS", 600)
    monkeypatch.setattr("bot.web.connection._FIRST_PINGS_SECONDS", 600)  # one round trip, of 0
    monkeypatch.setattr("bot.web.server._CUT_OFF_SECONDS", 600)


@pytest.fixture
async def web(redis):
    """`tappo web`."""
    async with PageStage(redis) as stage:
        yield stage


@pytest.fixture
async def hosted(redis, platform_name):
    """`tappo run`, with WEB_URL."""
    async with PageStage(redis, platform_name) as stage:
        yield stage


@pytest.fixture
async def party(hosted):
    """Ann, Bob and Cid in a group's web lobby. Each robot has its `link` and an open `page`."""
    party = await Party.gather(hosted, 3).sit("/new merda web")
    services = hosted.app.services
    for robot in party:
        robot.key = f"{hosted.platform.name}:{robot.user.id}"
        (table_id,) = (await services.stores.person_index.get(robot.key)).tables
        table = await services.tables.read(table_id)
        robot.link = seat_link(table, table.member(robot.key))
        robot.page = await hosted.open(robot.link)
    return party
