"""Chatter costs Redis nothing, and one person cannot cost it much."""

import asyncio
import contextlib
import contextvars
import itertools
import math
from unittest.mock import patch

import pytest

from adapters.contract import NotStored
from adapters.events import Chat, Command, Deletion, Event, Person, Press, Reaction, Room, Text
from bot.chat.dispatch import flood_control
from bot.chat.dispatch.allowance import A_SECOND, AT_ONCE
from bot.hosting.settings import Settings
from bot.store import announcements, table_chats
from bot.store.connection import open_redis
from core.waiting import GRACE, SHORTEST
from tests.redis_servers import RedisServer
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage, eventually

_ids = itertools.count(1)


@contextlib.contextmanager
def commands_sent(stage, kind=Event):
    """Those that events of a kind cause. Heartbeats and sweeps go on whatever people do."""
    sent, client = [], type(stage.redis)
    execute, handle = client.execute_command, flood_control.FloodControl.__call__
    cause = contextvars.ContextVar("cause", default=None)

    async def traced(self, event):
        token = cause.set(event)
        try:
            return await handle(self, event)
        finally:
            cause.reset(token)

    async def spy(self, *command, **options):
        if isinstance(cause.get(), kind):
            sent.append(command)
        return await execute(self, *command, **options)

    with (
        patch.object(flood_control.FloodControl, "__call__", traced),
        patch.object(client, "execute_command", spy),
    ):
        yield sent


async def informed(stage):
    await eventually(lambda: all(p.app.table_chats.complete for p in stage.processes))


def event_of(kind, robot, at, **fields):
    """As an adapter would hand it over, from the robot's group."""
    name = robot.platform.name
    chat, person = Chat(name, str(robot.group.id)), Person(name, str(robot.user.id), robot.name)
    return kind(id=f"made:{next(_ids)}", at=at, chat=chat, person=person, **fields)


def press_of(robot, button, at):
    fields = {"payload": button.payload, "message": str(robot.private[-1].id), "room": Room.LINE}
    return event_of(Press, robot, at, **fields)


def chat_away(robot):
    for _ in range(20):
        message = robot.say("what a day?")
        robot.react(message)
        robot.platform.delete_message(message)


async def test_chatter_where_there_is_no_table_costs_no_command(stage):
    await stage.start()
    await informed(stage)
    groups = [Party.gather(stage, 1) for _ in range(5)]
    with commands_sent(stage) as sent:
        for party in groups:
            chat_away(party.robots[0])
        await stage.settle()
        assert sent == []
        await stage.do(groups[0].robots[0].command("/new"))
        assert sent


@pytest.mark.parametrize("game", ["merda", "burro", "merda questions"])
async def test_nor_does_what_a_table_does_not_listen_for(redis, platform_name, game):
    async with Stage(redis, platform_name, discord_message_content=True) as stage:
        await stage.start()  # on Discord, both processes hear everything
        party = Party.gather(stage, 4)
        onlooker = party.robots.pop()
        await party.start(f"/new {game}")
        await informed(stage)
        await stage.do(onlooker.say("the table is looked up once"))
        with commands_sent(stage) as sent:
            for _ in range(20):
                onlooker.react(onlooker.say("burro?"))
                if "questions" not in game:
                    party.robots[1].say("who is winning?")
            onlooker.react(onlooker.public[-1])
            await stage.settle()
        assert sent == []


async def test_nor_does_the_echo_of_a_deletion(redis):
    async with Stage(redis, "discord") as stage:
        party = await Party.gather(stage, 3).start("/new merda")
        ann = party.robots[0]
        await informed(stage)
        await stage.wait(3000)
        pile, hand = ann.newest("✋"), ann.hand
        await stage.do(ann.say("the table is looked up once"))
        with commands_sent(stage) as sent:
            stage.platform.delete_message(ann.say("oops"))
            stage.platform.delete_message(party.robots[1].hand)
            await stage.settle()
        assert sent == []
        with commands_sent(stage, Deletion) as sent:
            await stage.do(ann.slap(hand))
            await stage.wait(10_000)
        assert pile.deleted
        assert hand.deleted
        assert sent == []


async def test_a_process_hears_of_a_table_that_another_opened_and_started(redis):
    async with Stage(redis, "telegram") as stage:
        standby = (await stage.start()).app
        await informed(stage)
        party = Party.gather(stage, 3)
        bob = party.robots[1]

        async def is_heard():
            told = asyncio.Event()
            chats, forget = standby.table_chats, standby.table_chats.on_change
            chats.on_change = lambda chat: (forget(chat), chat == "last" and told.set())
            await redis.publish("tappo:chats", "last")
            await told.wait()
            with commands_sent(stage) as sent:
                for _ in range(2):  # the first may need a lookup
                    sent.clear()
                    await standby.dispatcher(event_of(Reaction, bob, 0, message="1"))
            return bool(sent)

        assert not await is_heard()
        await party.sit("/new merda")
        assert not await is_heard()
        await stage.do(party.robots[0].press("▶️"))
        assert await is_heard()
        await stage.do(party.robots[0].command("/stop"))
        assert not await is_heard()


async def test_a_table_from_before_the_start_is_heard(stage):
    party = await Party.gather(stage, 3).start("/new merda")
    await stage.wait(3000)
    await stage.restart()
    await informed(stage)
    ann = party.robots[0]
    await stage.do(ann.react(ann.newest("✋")))
    assert party.results == ["💥 Ann · slapped first without a set."]


async def test_a_table_opened_while_the_subscription_was_cut_is_found(redis_server, monkeypatch):
    monkeypatch.setattr(announcements, "_RETRY", 0.01)
    async with open_redis(Settings(redis_url=redis_server.url)) as redis:
        chats = table_chats.TableChats(redis, lambda: False)
        following = asyncio.create_task(chats.follow())
        await eventually(lambda: chats.complete)
        await redis.set("tappo:place:telegram:-7:12", "unannounced")
        assert not chats.may_have_table("telegram:-7")
        await redis.execute_command("CLIENT KILL TYPE pubsub")
        await eventually(lambda: chats.complete and chats.may_have_table("telegram:-7"))
        following.cancel()
        await asyncio.wait([following])


async def test_a_cluster_is_read_whole_and_carries_announcements(redis_cluster):
    async with open_redis(Settings(redis_url=redis_cluster.url, redis_cluster=True)) as redis:
        older = [f"telegram:-{number}" for number in range(20)]
        for chat in older:
            await redis.set(f"tappo:place:{chat}:", "a table", ex=60)
        chats, other = (table_chats.TableChats(redis, lambda: False) for _ in range(2))
        following = asyncio.create_task(chats.follow())
        await eventually(lambda: chats.complete)
        assert all(map(chats.may_have_table, older))
        assert not chats.may_have_table("discord:7")
        await other.announce("discord:7")
        await eventually(lambda: chats.may_have_table("discord:7"))
        following.cancel()
        await asyncio.wait([following])


async def test_a_subscription_left_on_the_old_primary_is_renewed(redis_server, monkeypatch):
    monkeypatch.setattr(announcements, "_QUIET", 0.01)
    monkeypatch.setattr(announcements, "_ECHO_WAIT", 0.01)
    monkeypatch.setattr(announcements, "_QUIET_IF_IDLE", math.inf)
    live_games = []
    with RedisServer() as other:
        async with open_redis(Settings(redis_url=redis_server.url)) as redis:
            chats = table_chats.TableChats(redis, lambda: bool(live_games))
            following = asyncio.create_task(chats.follow())
            await eventually(lambda: chats.complete)
            redis_server.swap_with(other)
            with redis_server.client() as new_primary, other.client() as old_primary:
                new_primary.set("tappo:place:telegram:-7:", "opened after the failover")
                old_primary.client_kill_filter(_type="normal")  # the subscription stays
            live_games.append("in another process")
            await eventually(lambda: chats.complete and chats.may_have_table("telegram:-7"))
            following.cancel()
            await asyncio.wait([following])


async def test_a_redis_that_bans_channels_is_asked_each_time(redis_server, logs):
    with redis_server.client() as client:
        client.execute_command("ACL SETUSER default resetchannels")
    async with (
        open_redis(Settings(redis_url=redis_server.url)) as redis,
        Stage(redis, "telegram") as stage,
    ):
        party = await Party.gather(stage, 3).start("/new merda")
        await stage.wait(3000)
        ann = party.robots[0]
        await stage.do(ann.react(ann.newest("✋")))
        assert party.results == ["💥 Ann · slapped first without a set."]
    refused = {entry["event"] for entry in logs if "&tappo:*" in entry.get("cause", "")}
    assert refused >= {"cannot subscribe", "cannot announce a chat's table"}
    logs.clear()  # or those errors would fail the test


async def mash(stage, robot, buttons, seconds):
    """300 presses a second. Returns their answers."""
    answers, buttons = [], itertools.cycle(buttons)
    for _ in range(round(seconds * 10)):
        start = stage.clock.now()
        await stage.wait(100)
        for number in range(1, 31):
            press = press_of(robot, next(buttons), start + number * 100 // 30)
            answers.append(await stage.app.dispatcher(press))
    await stage.settle()
    return answers


async def test_excess_picks_cost_no_commit_and_no_slap(redis):
    async with Stage(redis, "telegram") as stage:
        party = await Party.gather(stage, 3).start("/new merda")
        ann = party.robots[0]
        await stage.wait(3000)
        with commands_sent(stage) as sent:
            answers = await mash(stage, ann, ann.cards, seconds=1)
        assert AT_ONCE <= len(sent) <= AT_ONCE + A_SECOND + 5
        told = [line for answer in answers for line in answer.screen.lines if "Too fast" in line[0]]
        assert told == [
            ("Too fast: I take 20 presses a second from each person, and ignore the rest.",)
        ]
        await stage.do(ann.slap(ann.hand))
        assert party.results == ["💥 Ann · slapped first without a set."]


async def test_mashing_past_the_limit_is_still_a_false_start(redis):
    async with Stage(redis, "telegram") as stage:
        party = await Party.gather(stage, 3).start("/new tappo")
        await stage.wait(3000)
        await stage.do(party.robots[2].slap(party.robots[2].hand))  # leaves a final of two
        ann = party.robots[0]
        while not ann.wait:
            if not party.pick_all():
                await stage.wait(100)
            await stage.settle()
        await mash(stage, ann, [ann.wait.button("✋")], seconds=(GRACE + SHORTEST) / 2000)
        assert "Ann" in party.results[-1]
        assert "false start" in party.results[-1]


async def test_when_redis_is_slow_chatter_goes_first_then_commands_then_moves(redis, monkeypatch):
    for rank, most in (("CHATTER", 2), ("COMMANDS", 4), ("MOVES", 6)):
        monkeypatch.setattr(flood_control, f"MOST_FOR_{rank}", most)
    async with Stage(redis, "telegram") as stage:
        party = await Party.gather(stage, 3).start("/new merda")
        ann, now, answers = party.robots[0], stage.clock.now(), asyncio.Event()
        execute = type(redis).execute_command

        async def slow(*command, **options):
            await answers.wait()
            return await execute(*command, **options)

        async def offer(make, count=10):
            """How many were taken in, and what became of the others."""
            tasks = [asyncio.create_task(stage.app.dispatcher(make())) for _ in range(count)]
            await asyncio.sleep(0)
            refusals = {type(task.exception()) for task in tasks if task.done()}
            waiting.extend(taken := [task for task in tasks if not task.done()])
            return len(taken), refusals

        waiting = []
        monkeypatch.setattr(type(redis), "execute_command", slow)
        try:
            chatter = await offer(lambda: event_of(Text, ann, now, message="1", text="hi"))
            shouts = await offer(lambda: event_of(Text, ann, now, message="1", text="Burro!"), 1)
            commands = await offer(lambda: event_of(Command, ann, now, name="help"))
            stage.clock.move_to(now + 1)
            moves = await offer(lambda: press_of(ann, ann.cards[0], now))
        finally:
            answers.set()
        await asyncio.gather(*waiting)
        assert (chatter, shouts) == ((2, {type(None)}), (1, set()))
        assert (commands, moves) == ((1, {NotStored}), (2, {NotStored}))
        await stage.wait(0)
        assert stage.app.monitor.outages_after(0)  # so that nobody loses by the lost moves
