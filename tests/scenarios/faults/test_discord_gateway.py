"""What the gateway's limits ask of the whole bot, across its processes."""

import asyncio
import contextlib

import pytest

from adapters.discord import logins, watchdog
from bot.cli.app import App
from bot.cli.serving import platforms
from bot.clock import MINUTE, SystemClock
from bot.hosting.settings import Settings
from tests.fakes.discord import FakeDiscord
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage, eventually


@contextlib.asynccontextmanager
async def shards(redis, discord, clock, count):
    """One process for each."""
    env = {name.lower(): value for name, value in discord.env.items()}
    stop = asyncio.Event()
    async with asyncio.TaskGroup() as group:
        for shard in range(count):
            settings = Settings(**env, discord_shard_count=count, discord_shard_ids=str(shard))
            group.create_task(App(redis, platforms(settings, clock.now)[0], clock).run(stop))
        yield
        stop.set()


async def test_shards_in_separate_processes_take_turns_to_identify(redis, monkeypatch):
    monkeypatch.setattr(logins, "TURN", 0.4)
    async with FakeDiscord() as discord:
        discord.max_concurrency, discord.identify_window = 1, 0.1
        async with shards(redis, discord, SystemClock(), 4):
            await eventually(lambda: discord.listeners == 4)
    assert discord.identifies == 4


@pytest.fixture
async def stage(redis, monkeypatch):
    monkeypatch.setattr(watchdog, "TICK", 0.01)
    monkeypatch.setattr(watchdog, "GIVE_UP_AFTER", 4000)
    async with Stage(redis, "discord") as stage:
        yield stage


async def is_probed(stage, monkeypatch):
    """Whether a heartbeat follows a silence, in a server where someone has just spoken."""
    discord, answers = stage.platform, []
    someone = discord.add_user("Zoe")
    await stage.do(discord.say(someone, discord.add_group("Chatter", [someone]), "hello"))
    await stage.wait(0)
    ask = stage.app.heartbeat.live_game_on

    def counted(platform):
        answers.append(discord.gateway.heartbeats)
        return ask(platform)

    with monkeypatch.context() as patch:
        patch.setattr(stage.app.heartbeat, "live_game_on", counted)
        await eventually(lambda: len(answers) >= 6)
    return answers[-1] > answers[1]


async def test_extra_heartbeats_are_sent_only_while_a_live_game_is_on(stage, monkeypatch):
    await Party.gather(stage, 3).start("/new merda async")
    party = await Party.gather(stage, 3).sit("/new merda clock=5m")
    assert not await is_probed(stage, monkeypatch)
    await stage.do(party.robots[0].press("▶️"))
    assert await is_probed(stage, monkeypatch)
    await stage.wait(MINUTE)
    await stage.do(party.pick_all())
    await stage.wait(MINUTE)
    assert await is_probed(stage, monkeypatch)
    await stage.do(party.robots[0].command("/stop"))
    assert not await is_probed(stage, monkeypatch)


async def test_an_opened_call_counts_as_live(stage, monkeypatch):
    party = await Party.gather(stage, 3).start("/new merda async")
    ann, bob, _ = party
    await stage.do(ann.press("🎭", ann.hand))
    await stage.do(bob.press("👀"))
    assert await is_probed(stage, monkeypatch)


async def test_a_new_process_knows_of_a_live_game(stage, monkeypatch):
    await Party.gather(stage, 3).start("/new merda")
    await stage.restart()
    assert await is_probed(stage, monkeypatch)
