import asyncio

import pytest

from adapters.contract import ACTIVE_FOR, BadCredentials
from adapters.discord import watchdog
from adapters.discord.logins import Logins
from tests.adapters.discord.stage import failing, until
from tests.fakes.platform import Fault

DAY = 86_400


async def test_start_logs_in_without_connecting(discord, launch):
    bot = await launch(listen=False)
    assert (bot.identity.name, bot.identity.failures, discord.identifies) == ("Tappo", (), 0)
    assert "permissions=274878008384" in bot.identity.invite
    assert bot.adapter.hearing() == {"discord:0/1": None}
    assert bot.adapter.dm_link("join") is None


async def test_a_wrong_token_or_shard_stops_start(launch):
    with pytest.raises(BadCredentials, match="DISCORD_TOKEN") as refused:
        await launch(token="a-wrong-one")
    assert "a-wrong-one" not in str(refused.value)
    with pytest.raises(BadCredentials, match="DISCORD_SHARD_IDS"):
        await launch(shard_count=2, shard_ids=[2])


async def test_a_refused_login_names_the_setting_and_is_not_repeated(discord, launch):
    discord.allow_message_content = False
    bot = await launch(listen=False, message_content=True)
    assert "DISCORD_MESSAGE_CONTENT" in bot.identity.failures[0]
    with pytest.raises(BadCredentials, match="DISCORD_MESSAGE_CONTENT"):
        await bot.adapter.listen(bot.handle)
    discord.shards_needed = 2
    with pytest.raises(BadCredentials, match="DISCORD_SHARD_COUNT"):
        await bot.adapter.listen(bot.handle)
    discord.token = "reset"
    with pytest.raises(BadCredentials, match="DISCORD_TOKEN"):
        await bot.adapter.listen(bot.handle)
    assert discord.identifies == 2


async def test_discord_says_where_to_connect_and_with_how_many_shards(discord, launch, clock):
    discord.shards_needed = 2
    bot = await launch(gateway_url=None)
    assert bot.adapter.hearing() == {"discord:0/2": clock(), "discord:1/2": clock()}


async def test_each_process_hears_its_own_shard(discord, launch, ada, group, clock):
    odd = discord.add_group("odd", [ada])
    first, second = [await launch(shard_count=2, shard_ids=[shard]) for shard in (0, 1)]
    for place in (group, odd, discord.dm(ada)):
        discord.say(ada, place, "hello")
    await discord.drained()
    assert [int(event.chat.id) for event in first.events] == [group.id, discord.dm(ada).id]
    assert [int(event.chat.id) for event in second.events] == [odd.id]
    assert second.adapter.hearing() == {"discord:0/2": None, "discord:1/2": clock()}


async def test_a_drop_is_resumed_with_what_was_missed(discord, bot, ada, group, clock):
    hearing = []

    async def note(event):
        hearing.append(bot.adapter.hearing())

    bot.script = note
    discord.drop_connections()
    clock.at += 1000
    discord.say(ada, group, "missed")
    await until(lambda: bot.adapter.hearing() == {"discord:0/1": None})
    await until(lambda: hearing)
    assert (hearing, discord.identifies) == ([{"discord:0/1": clock()}], 1)


async def test_a_quiet_gateway_is_asked_for_a_sign_of_life_only_after_an_event(
    discord, launch, ada, group, clock, monkeypatch
):
    monkeypatch.setattr(watchdog, "TICK", 0.005)
    monkeypatch.setattr(watchdog, "GIVE_UP_AFTER", 4000)
    gateway, idle_ticks = discord.gateway, []

    def noting_idle_ticks(socket, in_use, on_frame, any_live_game):
        return watchdog.Watchdog(
            socket,
            lambda: in_use() or idle_ticks.append(gateway.heartbeats),
            on_frame,
            any_live_game,
        )

    monkeypatch.setattr("adapters.discord.gateway.Watchdog", noting_idle_ticks)
    await launch()
    await until(lambda: gateway.heartbeats > 3)
    assert idle_ticks == []
    with monkeypatch.context() as patch:
        patch.setattr("adapters.discord.gateway.ACTIVE_FOR", 0)
        await until(lambda: len(idle_ticks) >= 10 * watchdog.ASK_AFTER)
    [before] = set(idle_ticks)
    clock.at += 10 * ACTIVE_FOR  # as when the host has slept
    await until(lambda: gateway.heartbeats > before + 5)


async def test_a_request_to_reconnect_is_resumed(discord, bot, clock):
    clock.at += 1000
    discord.ask_to_reconnect()
    await until(lambda: bot.adapter.hearing() == {"discord:0/1": clock()})
    assert discord.identifies == 1


async def test_a_lost_session_logs_in_again_and_is_no_join(discord, bot, ada, group):
    discord.fault = failing("GET /gateway/bot", Fault(502))
    discord.drop_connections(resumable=False)
    discord.say(ada, group, "lost")
    await until(lambda: discord.listeners)
    await discord.drained()
    assert (bot.events, discord.identifies) == ([], 2)


async def test_the_last_logins_of_the_day_are_not_spent(discord, launch):
    discord.identifies = 995
    bot = await launch(listen=False)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(bot.adapter.listen(bot.handle), 0.2)
    assert discord.identifies == 995


@pytest.mark.parametrize("shards", [1, 4, 32])
def test_endless_logins_stay_under_a_thousand_a_day(shards):
    logins, due, count = Logins(shards), dict.fromkeys(range(shards), 0.0), 0
    while (now := min(due.values())) < DAY:
        shard = min(due, key=due.get)
        due[shard] += logins.book(shard, now, {"max_concurrency": 1})
        count += due[shard] < DAY
    assert 700 < count < 850


def test_shards_that_share_a_slot_log_in_five_seconds_apart():
    logins = Logins(4)
    assert [logins.book(shard, 0, {"max_concurrency": 2}) for shard in range(4)] == [0, 0, 5, 5]


def test_a_process_that_keeps_crashing_leaves_a_reserve():
    now, remaining = 0, 1000
    while now < DAY - 1:
        now += 1 + Logins(1).book(
            0, now, {"remaining": remaining, "reset_after": (DAY - now) * 1e3}
        )
        remaining -= 1
    assert remaining >= 10
