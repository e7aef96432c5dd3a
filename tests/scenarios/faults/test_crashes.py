"""Processes die, stop and overlap, and players lose nothing by it."""

import pytest
from redis import exceptions

from bot.clock import MINUTE
from tests.fakes.platform import Fault
from tests.fakes.robot import word_of
from tests.scenarios.faults.frail import CRASH_POINTS, FrailStage
from tests.scenarios.faults.phases import (
    BOB,
    CALL,
    CID,
    QUICK,
    SLOW,
    Call,
    Over,
    Passing,
    Race,
    Sealed,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import Process, eventually, every_platform


async def cut_short(*_):
    raise exceptions.ConnectionError


@every_platform
@pytest.mark.parametrize("point", CRASH_POINTS)
async def test_a_crash_loses_no_confirmed_move(stage, story, point):
    receipt = await stage.crash(point, story.move)
    confirmed = receipt.acknowledged
    assert await story.stored() == (point != "before the commit")
    assert await story.stored() or not confirmed
    stage.skip(MINUTE)
    await stage.start()
    if not receipt.acknowledged:
        await stage.do(story.again())
    await story.finish()


@every_platform
@pytest.mark.parametrize("point", CRASH_POINTS)
async def test_a_crash_while_a_table_opens_leaves_the_chat_usable(stage, point):
    ann, bob, _ = Party.gather(stage)
    await stage.crash(point, lambda: ann.command("/new"))
    stage.skip(5000)
    await stage.start()
    if not ann.newest("🪑"):
        await stage.do(ann.command("/new"))
    await stage.do(bob.command("/join"))
    [lobby] = [message for message in ann.public if message.button("🪑")]
    assert "Ann" in lobby.text and "Bob" in lobby.text


async def test_a_crash_while_the_records_are_written_counts_the_game_once(stage, monkeypatch):
    story = await Over.reached(stage)
    process = stage.processes[0]
    monkeypatch.setattr(process.app.services.stores.boards, "update", cut_short)
    await stage.do(story.move())
    await stage.kill(process)
    await stage.start()
    await story.finish()


async def test_a_whispered_hand_outlives_the_process_that_drew_it(redis):
    async with FrailStage(redis, "discord") as stage:
        party = Party.gather(stage, 3, CALL)
        party.robots[BOB].user.dm_open = False
        story = await Passing.reached(stage, party)
        await stage.crash("after the commit", story.move)
        stage.skip(MINUTE)
        await stage.start()
        await story.finish()
        assert story.bob.hand.only_for is story.bob.user


@every_platform
async def test_a_cut_race_is_run_again_and_timed_afresh(stage):
    story = await Race.reached(stage)
    await stage.do(story.move())
    await stage.restart(MINUTE)
    await story.finish()
    assert any("the race is run again" in message.text for message in story.bob.private)
    assert [(t.player, t.ms) for t in (await story.result()).times] == [(CID, QUICK), (BOB, SLOW)]


async def test_a_slap_held_up_by_a_crash_does_not_open_the_new_seal(stage):
    story = await Sealed.reached(stage)
    await stage.crash("before the commit", story.move)
    stage.skip(MINUTE)
    await stage.start()
    await stage.wait(2 * MINUTE)  # Cid has put the phone down
    assert story.cid.newest("👀")
    await story.finish()


async def test_the_pick_clock_gets_back_the_downtime_and_no_more(stage):
    story = await Passing.reached(stage)  # 2.5 s of its 20 are gone
    await stage.wait(0)
    await stage.restart(10 * MINUTE)
    await stage.wait(17_499)
    assert (await story.game()).pass_number == 1
    await stage.wait(1)
    assert [player.missed for player in (await story.game()).players] == [0, 0, 1]


@pytest.mark.parametrize("phase", [Passing, Race])
async def test_a_platform_that_comes_back_second_gets_all_its_downtime(redis, phase):
    async with FrailStage(redis, "telegram", "discord") as stage:
        story = await phase.reached(stage)
        await stage.wait(0)
        await stage.stop()
        stage.skip(MINUTE)
        await redis.set("tappo:lease:telegram", "a process that was killed")
        stage.processes.append(process := Process(stage))
        telegram, discord = process.adapters
        await eventually(lambda: process.hears(discord))
        await stage.wait(0)
        stage.skip(4000)
        await stage.lapse()
        await eventually(lambda: process.hears(telegram))
        await stage.wait(0)
        await stage.do(story.move())
        await story.finish()


@every_platform
async def test_two_processes_send_what_one_would(stage, story):
    await stage.start()
    await stage.do(story.move())
    assert await story.stored()
    await story.finish()
    said = [(m.place, m.text) for r in story.party for m in r.private]
    said += [(m.place, m.text) for m in story.ann.public]
    assert len(set(said)) == len(said)
    assert [r for r in stage.platform.requests if r.status == 409] == []


@every_platform
async def test_the_second_process_takes_over_from_the_first(stage, story):
    new = await stage.start()
    await stage.wait(0)
    await stage.processes.pop(0).stop()
    await eventually(lambda: new.hears(new.adapters[0]))
    await stage.do(story.move())
    assert await story.stored()
    await story.finish()


async def test_a_refusal_that_both_processes_hear_is_given_once(redis):
    async with FrailStage(redis, "discord") as stage:
        story = await Passing.reached(stage)
        await stage.start()
        assert stage.platform.listeners == 2
        await stage.do(story.bob.command("/new"))
        await stage.do(story.bob.command("/stop"))
        old = story.bob.cards[0]
        await stage.do(story.move())
        await stage.do(story.bob.pick(old))
        assert sorted(m.text.split(".")[0] for m in story.bob.private if m.only_for) == [
            "A game is already on here",
            "Only the host or a chat admin can do that",
            "The cards have moved since",
        ]


async def test_a_call_that_died_half_sent_costs_nobody_the_hand(redis):
    """The survivor heard all along, so no downtime shows that the race was spoilt."""
    async with FrailStage(redis, "discord") as stage:
        story = await Call.reached(stage)
        stage.platform.fault = lambda name, place: Fault(500) if place is story.cid.dm else None
        wire, execute = stage.processes[0].wire, stage.store.execute_command

        async def no_reports(*command, **options):
            if ":table:" in str(command[3:4]) and await story.stored():
                await eventually(lambda: wire.down)
            return await (wire._execute if wire.down else execute)(*command, **options)

        wire.client.execute_command = no_reports
        story.move()
        await eventually(lambda: story.bob.cry and word_of(story.ann.public[-1]) == CALL)
        dying = stage.processes.pop()
        await stage.start()
        stage.processes.append(dying)
        await stage.kill(dying)
        stage.platform.fault = lambda name, place: None
        await story.finish()
