"""Redis goes away under a running bot."""

import contextlib

import pytest

from bot.clock import MINUTE
from bot.hosting.settings import Settings
from bot.store.connection import open_redis
from bot.store.tables import table_key
from tests.fakes.robot import word_of
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import BOB, CALL, Call, Lobby, Passing, Race
from tests.scenarios.stage import eventually, every_platform

TRY_AGAIN = "I couldn't save that just now. Please try again in a moment."


async def come_back(stage, story):
    """The player does as told, and Telegram may offer the first press again as well."""
    await stage.app.heartbeat.beat()
    await stage.store.delete(*await stage.store.keys("tappo:once:*"), "nothing")
    await stage.do(story.again())


@every_platform
async def test_a_move_that_cannot_be_stored_is_not_confirmed(stage, story):
    wire = stage.processes[0].wire
    await stage.wait(0)
    wire.down = True
    receipt = story.move()
    assert await eventually(lambda: receipt.text) == TRY_AGAIN
    assert not await story.stored()
    stage.skip(MINUTE)
    wire.down = False
    await come_back(stage, story)
    await story.finish()


async def test_a_commit_whose_reply_is_lost_counts_once(stage, story):
    wire = stage.processes[0].wire
    await stage.wait(0)
    wire.trips = [lambda: None, lambda: setattr(wire, "down", True)]
    receipt = story.move()
    await eventually(lambda: receipt.text)
    assert await story.stored()
    stage.skip(1000)
    wire.down = False
    await come_back(stage, story)
    await story.finish()


async def test_a_call_whose_commit_gets_no_reply_comes_on_time(redis_proxy, platform_name):
    async with (
        open_redis(Settings(redis_url=redis_proxy.url)) as redis,
        FrailStage(redis, platform_name) as stage,
    ):
        story = await Call.reached(stage)
        called_at, repaid = stage.clock.now(), (await story.table()).repaid
        redis_proxy.lose("EVALSHA", ":table:")
        receipt = await stage.do(story.move())
        assert redis_proxy.lost == 1
        assert receipt.text != TRY_AGAIN
        for racer in (story.bob, story.cid):
            assert (word_of(racer.cry), racer.cry.at) == (CALL, called_at)
        await story.finish()
        assert (await story.result()).loser == BOB
        assert (await story.table()).repaid == repaid  # which a race that is run again would move


@every_platform
async def test_trying_again_as_told_does_not_count_twice(stage):
    story = await Lobby.reached(stage)
    wire = stage.processes[0].wire
    wire.down = True
    receipt = story.press(story.ann, "🤖")
    assert await eventually(lambda: receipt.text) == TRY_AGAIN
    wire.down = False
    await come_back(stage, story)
    assert (await story.table()).computers == 1


@contextlib.contextmanager
def killed(server):
    server.kill()
    yield
    server.start()


@contextlib.contextmanager
def paused(server):
    server.pause()
    yield
    server.resume()


@pytest.mark.parametrize(("outage", "phase"), [(killed, Passing), (killed, Race), (paused, Race)])
async def test_a_real_redis_is_killed_or_hangs(redis_server, platform_name, outage, phase):
    url = f"{redis_server.url}?socket_timeout={0.5 if outage is paused else 2}"
    async with (
        open_redis(Settings(redis_url=url)) as redis,
        FrailStage(redis, platform_name) as stage,
    ):
        story = await phase.reached(stage)
        await stage.wait(0)
        with outage(redis_server):
            receipt = story.move()
            assert await eventually(lambda: receipt.text) == TRY_AGAIN
            assert not await stage.app.ready()
            stage.skip(MINUTE)
        await come_back(stage, story)
        assert await stage.app.ready()
        await story.finish()


@pytest.mark.parametrize(
    "record", [b"\xc1 not MessagePack", b"\x92\x02\x80"], ids=["damaged", "later format"]
)
async def test_an_unreadable_table_stops_no_other(stage, logs, record):
    broken = await Passing.reached(stage)
    healthy = await Race.reached(stage)
    key = table_key((await broken.table()).id)
    await stage.store.set(key, record, keepttl=True)
    answer = await stage.do(broken.move())
    assert answer.text == "I can't read that table any more. /new opens another."
    await stage.do(healthy.move())
    await healthy.finish()
    await stage.wait(MINUTE)
    assert await stage.store.get(key) == record  # a later release may still open it
    await stage.do(broken.ann.command("/new"))
    assert broken.ann.public[-1].button("🪑")
    errors = [entry for entry in logs if entry["log_level"] == "error"]
    assert {entry["event"] for entry in errors} == {"event failed", "table cannot be served"}
    assert len(errors) <= 3  # its alarm and the sweep may both wake it before it is put off
    logs[:] = [entry for entry in logs if entry not in errors]


async def test_cards_from_after_a_restored_backup_cost_their_holder_nothing(stage):
    story = await Passing.reached(stage)
    key = table_key((await story.table()).id)
    backup = await stage.store.get(key)
    await stage.do(story.move())
    await stage.stop()
    await stage.store.set(key, backup)
    await stage.restart(MINUTE)
    assert "pass 2" in story.ann.hand.text
    for receipt in (story.ann.slap(story.ann.hand), story.bob.pick(story.bob.cards[0])):
        assert "/hand shows your cards" in (await stage.do(receipt)).text
    assert (await story.game()).result is None
    assert "pass 1" in story.ann.hand.text and "pass 1" in story.bob.hand.text
