"""What /readyz and tappo_platform_up vouch for."""

import pytest

from bot.clock import MINUTE
from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from tests.fakes.platform import Fault
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.stage import eventually


@pytest.mark.parametrize(
    ("fault", "cure"),
    [
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0"),
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
    ],
)
async def test_a_redis_that_answers_but_takes_no_write_is_not_enough(redis_server, fault, cure):
    async with (
        open_redis(Settings(redis_url=redis_server.url)) as redis,
        FrailStage(redis, "telegram") as stage,
    ):
        with redis_server.client() as client:
            client.execute_command(*fault.split())
            assert not await stage.app.ready()
            client.execute_command(*cure.split())
        assert await stage.app.ready()


async def test_a_platform_that_is_down_shows_in_its_metric_and_leaves_the_process_ready(redis):
    async with FrailStage(redis, "telegram", "discord") as stage:
        telegram, [process] = stage.fakes["telegram"], stage.processes
        assert await stage.app.ready()
        telegram.fault = lambda name, _: Fault(status=502) if name == "getUpdates" else None
        telegram.drop_connections()
        await eventually(lambda: not process.hears(process.adapters[0]))
        assert await stage.app.ready()
        figures = await stage.app.scrape()
        assert b'tappo_platform_up{platform="telegram"} 0.0' in figures
        assert b'tappo_platform_up{platform="discord"} 1.0' in figures
        telegram.fault = lambda *_: None
        await eventually(lambda: process.hears(process.adapters[0]))
        assert b'tappo_platform_up{platform="telegram"} 1.0' in await stage.app.scrape()


async def test_a_standby_has_telegram_up_for_as_long_as_the_poller_beats(redis):
    async with FrailStage(redis, "telegram") as stage:
        standby = await stage.start()
        await eventually(lambda: standby.app.services.adapters)
        assert await standby.app.platform_up("telegram")
        stage.processes[0].wire.down = True
        stage.skip(MINUTE)
        assert not await standby.app.platform_up("telegram")
        stage.processes[0].wire.down = False
