"""The platform repeats itself, refuses, hangs or hangs up."""

import asyncio
import itertools
from collections import defaultdict

import pytest

from bot.clock import MINUTE
from tests.fakes.platform import Fault
from tests.fakes.robot import word_of
from tests.scenarios.days.steps import code_of, invitation
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import (
    BOB,
    CALL,
    CID,
    QUICK,
    SLOW,
    Call,
    Lobby,
    Passing,
    Race,
    Sealed,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import Process, eventually, every_platform

FAULTS = {"429": Fault(429, retry_after=1), "502": Fault(502), "lost reply": Fault(lose_reply=True)}


def draws(name):
    return name.startswith(("send", "edit", "PATCH")) or name.endswith("/messages")


def in_turn(*faults, only=None):
    """The next sends and edits in each chat, or `only` in one, meet these faults."""
    left = defaultdict(lambda: iter(faults))
    return lambda name, place: (
        next(left[place], None) if draws(name) and only in (None, place) else None
    )


@every_platform
async def test_an_event_that_comes_three_times_counts_once(stage, story):
    stage.platform.copies = lambda: [0, 0, 0.01]
    await stage.do(story.move())
    stage.platform.copies = lambda: [0]
    assert await story.stored()
    await story.finish()


@every_platform
async def test_sends_that_fail_in_every_way_are_made_good(stage, story):
    stage.platform.fault = in_turn(*FAULTS.values())
    await stage.do(story.move())
    assert await story.stored()
    await story.finish()


@every_platform
@pytest.mark.parametrize(("fault", "loser"), [("429", BOB), ("502", BOB), ("lost reply", None)])
async def test_a_call_sent_again_is_a_race_unless_nobody_knows_when_it_arrived(stage, fault, loser):
    story = await Call.reached(stage)
    stage.platform.fault = in_turn(FAULTS[fault])
    await stage.do(story.move())
    await story.finish()
    assert (await story.result()).loser == loser


@every_platform
async def test_a_dropped_connection_loses_nothing(stage, story):
    [process] = stage.processes
    await stage.wait(1)
    stage.platform.drop_connections()
    receipt = story.move()
    await eventually(lambda: receipt.acknowledged and process.hears(process.adapters[0]))
    await stage.wait(0)
    await story.finish()


@every_platform
async def test_a_race_that_a_hung_connection_cut_is_run_again(stage):
    story = await Call.reached(stage)
    await stage.do(story.move())
    await stage.wait(0)
    [process] = stage.processes
    [adapter] = process.adapters
    stage.platform.hang_connections()
    stage.skip(QUICK)
    story.slap(story.cid)
    stage.skip(4000)
    async with asyncio.timeout(20):  # the libraries alone would take 29 s and 60 s
        await eventually(lambda: not process.hears(adapter))
    stage.skip(100)
    await eventually(lambda: process.hears(adapter))
    await story.finish()
    assert [time.ms for time in (await story.result()).times] == [QUICK, SLOW]


async def test_a_gateway_session_that_is_lost_takes_no_race_with_it(redis, monkeypatch):
    monkeypatch.setattr("adapters.discord.logins.Logins.book", lambda *_: 0)
    async with FrailStage(redis, "discord") as stage:
        story = await Call.reached(stage)
        await stage.do(story.move())
        await stage.wait(0)
        stage.platform.drop_connections(resumable=False)
        story.slap(story.cid)  # Discord never sends this one
        stage.skip(300)
        [adapter] = stage.processes[0].adapters
        await eventually(lambda: stage.platform.identifies == 2)
        await eventually(lambda: stage.processes[0].hears(adapter))
        await story.finish()
        assert (await story.result()).loser == BOB


async def test_a_pick_that_arrives_after_its_pass_moves_no_card(stage):
    story = await Passing.reached(stage)
    old = story.ann.hand.button("A🪙")
    await stage.do(story.move())
    answer = await stage.do(story.ann.pick(old))
    assert answer.text.startswith("The cards have moved since.")
    await story.finish()
    assert (await story.game()).seats[0].pick is None


@every_platform
async def test_a_reaction_that_comes_again_in_the_next_hand_is_no_false_slap(stage):
    story = await Call.reached(stage)
    pile = story.ann.public[-1]
    await stage.do(story.move())
    call = story.ann.public[-1]
    await story.finish()
    await stage.wait(3000)
    for message in (pile, call):
        await stage.do(story.cid.react(message))
    assert (await story.game()).hand == 2


@every_platform
async def test_slaps_that_overtake_the_report_of_their_call_are_timed_fairly(stage):
    story = await Call.reached(stage)
    stage.platform.fault = in_turn(Fault(delay_reply=0.3), only=story.cid.dm)
    story.move()
    await eventually(lambda: story.cid.cry)
    await stage.do(story.cid.react(story.cid.cry))
    story.reflexes = {story.bob: 400}
    await story.finish()
    assert (await story.result()).loser == BOB


@every_platform
@pytest.mark.parametrize("where", ["dm", "group"])
async def test_a_reaction_on_a_call_whose_reply_was_lost_does_not_lose(stage, where):
    story = await Call.reached(stage)
    place = getattr(story.cid, where)
    stage.platform.fault = in_turn(Fault(lose_reply=True), only=place)
    await stage.do(story.move())
    first = next(message for message in place.messages if word_of(message) == CALL)
    await stage.wait(300)
    await stage.do(story.cid.react(first))
    # Having slapped, Cid pays no heed to a second copy, but would race if it were run again.
    story.ignore(story.cid, first)
    story.reflexes[story.bob] = 500
    await story.finish()


@every_platform
async def test_a_call_sent_twice_gives_its_racer_no_head_start(stage):
    """Bob is the slower here. Timed from his second copy, he would seem the quicker."""
    story = await Call.reached(stage)
    stage.platform.fault = in_turn(Fault(lose_reply=True), only=story.bob.dm)
    await stage.do(story.move())
    first = story.bob.cry
    await stage.wait(QUICK)
    await stage.do(story.slap(story.cid))
    await stage.wait(100)
    await stage.do(story.bob.slap(first))
    story.ignore(story.bob, first)
    await story.finish()


async def test_the_pick_clock_waits_for_a_hand_that_is_behind_other_news(stage):
    story = await Race.reached(stage)
    stage.platform.fault = lambda name, place: (
        Fault(503) if draws(name) and place is story.ann.dm else None
    )
    await stage.restart(MINUTE)  # Ann is owed word of the race being run again
    await story.until(story.result)
    await stage.wait(25_000)  # longer than the pick clock, and not so long that play goes on
    stage.platform.fault = lambda name, place: None
    await story.finish()


@every_platform
async def test_a_racer_whom_the_call_never_reaches_is_excused(stage):
    story = await Call.reached(stage)
    unlucky = story.cid.dm, story.group
    stage.platform.fault = lambda name, place: Fault(500) if place in unlucky else None
    await stage.do(story.move())
    await story.until(story.result)
    stage.platform.fault = lambda name, place: None
    await story.finish()
    times = (await story.result()).times
    assert [(t.player, t.ms, t.excused) for t in times] == [(BOB, SLOW, False), (CID, None, True)]


async def test_a_sealed_word_that_does_not_get_through_costs_no_time(stage):
    story = await Sealed.reached(stage)
    await stage.do(story.move())
    await stage.do(story.bob.press("👀"))
    stage.platform.fault = lambda name, place: Fault(503) if place is story.bob.dm else None
    await stage.wait(MINUTE)
    assert await story.result() is None
    stage.platform.fault = lambda name, place: None
    await story.finish()
    assert [time.ms for time in (await story.result()).times] == [QUICK, SLOW]


async def test_no_clock_runs_while_polls_fail(redis):
    async with FrailStage(redis, "telegram") as stage:
        story, [process] = await Race.reached(stage), stage.processes
        await stage.wait(0)
        stage.platform.fault = lambda name, place: Fault(502) if name == "getUpdates" else None
        stage.platform.drop_connections()
        await eventually(lambda: not process.hears(process.adapters[0]))
        story.move()
        stage.skip(MINUTE)
        await process.app.timers.sweep_as_needed()
        await eventually(lambda: not process.busy)
        stage.platform.fault = lambda name, place: None
        await story.finish()
        assert [time.ms for time in (await story.result()).times] == [QUICK, SLOW]


async def test_a_send_that_hangs_is_given_up_and_made_again(stage, monkeypatch):
    story = await Call.reached(stage)
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.delivery.limited_requests.SEND_SECONDS", 0.3)
        patch.setattr("adapters.telegram.adapter.LONGEST_HOLD", 0)
        stage.platform.fault = in_turn(Fault(500, delay=0.6), only=story.cid.dm)
        await stage.do(story.move())
    assert story.cid.cry is None
    await stage.wait(250)
    assert word_of(story.cid.cry) == CALL
    await story.finish()


@pytest.mark.parametrize(
    ("fault", "ms"),
    [(Fault(429, retry_after=45), 45_000), (Fault(503), 30_000)],
    ids=["429", "503"],
)
async def test_the_pick_clock_waits_for_a_hand_that_does_not_get_through(stage, fault, ms):
    story = await Passing.reached(stage)
    back = stage.clock.now() + ms

    def strike(name, place):
        return fault if draws(name) and place is story.bob.dm and stage.clock.now() < back else None

    stage.platform.fault = strike
    await stage.do(story.move())
    await stage.wait(ms - 1000)
    assert "pass 1" in story.bob.hand.text
    await story.finish()
    await stage.wait(15_000)
    await story.nobody_missed_a_move()


@pytest.mark.parametrize("line", ["/new merda", "/new merda async clock=20s"])
@pytest.mark.parametrize("bluff_after", [10_000, 25_000])
async def test_the_clock_stays_stopped_for_a_held_hand_when_someone_bluffs(
    stage, monkeypatch, line, bluff_after
):
    monkeypatch.setattr(Passing, "line", line)
    story = await Passing.reached(stage)
    back = stage.clock.now() + 35_000  # a live table would not wait much longer

    def strike(name, place):
        held = draws(name) and place is story.bob.dm and stage.clock.now() < back
        return Fault(429, retry_after=5) if held else None

    stage.platform.fault = strike
    await stage.do(story.move())
    await stage.wait(bluff_after)
    await stage.do(story.ann.press("🎭", story.ann.hand))
    await stage.wait(back + 5_000 - stage.clock.now())
    game = await story.game()
    assert (game.cry_count, game.pass_number, game.result) == (1, 2, None)
    await story.nobody_missed_a_move()
    await stage.wait(20_000)
    assert (await story.game()).players[BOB].missed == 1


async def test_retries_slow_down_while_a_platform_is_failing(stage):
    story = await Lobby.reached(stage)
    stage.platform.fault = lambda name, place: Fault(500) if place is story.group else None
    await stage.do(story.ann.command("/leave", story.ann.dm))
    await stage.wait(3 * MINUTE)
    tries = [r.at for r in stage.platform.requests if r.status == 500]
    gaps = [later - earlier for earlier, later in itertools.pairwise(tries)]
    assert gaps == [250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 60_000]


@every_platform
@pytest.mark.parametrize("down", ["platform", "redis"])
async def test_start_up_backs_off_and_spends_no_login(stage, logs, monkeypatch, down):
    monkeypatch.setattr("bot.store.logins.FIRST_PAUSE", 0.02)
    wire = stage.processes[0].wire
    await stage.stop()
    logins = getattr(stage.platform, "identifies", 0)
    wire.down = down == "redis"
    stage.platform.fault = lambda name, place: Fault(503) if down == "platform" else None
    stage.processes.append(process := Process(stage))
    retried = "reach Redis" if down == "redis" else f"log in to {stage.platform.name}"

    def pauses():
        tries = [entry for entry in logs if "will try again" in entry["event"]]
        return [entry["seconds"] for entry in tries if entry["what"] == retried]

    await eventually(lambda: len(pauses()) >= 4)
    assert pauses()[3] >= 4 * pauses()[0]
    assert getattr(stage.platform, "identifies", 0) == logins
    assert not await process.app.platform_up(stage.platform.name)
    wire.down, stage.platform.fault = False, lambda name, place: None
    await eventually(lambda: process.hears(process.adapters[0]))
    assert await process.app.platform_up(stage.platform.name)


@every_platform
async def test_a_send_made_again_ends_up_showing_the_newer_screen(stage):
    party = Party.gather(stage, 2)
    ann, bob = party
    stage.platform.fault = in_turn(FAULTS["lost reply"], only=party.group)
    await stage.do(ann.command("/new"))
    await stage.do(bob.press("🪑"))
    await stage.wait(1000)
    assert "• Bob" in ann.newest("▶️").text


async def test_a_slow_message_that_is_out_of_date_does_not_land_after_its_successor(stage):
    ann, bob, cid = Party.gather(stage, 3)
    await stage.do(ann.command("/new async", ann.dm))
    join = f"/join {code_of(invitation(ann))}"
    stage.platform.fault = in_turn(Fault(delay=0.5), only=ann.dm)
    bob.command(join, bob.dm)
    await eventually(lambda: bob.private)
    await stage.do(cid.command(join, cid.dm))
    lobbies = [message for message in ann.dm.messages if message.button("▶️")]
    assert "• Cid" in lobbies[-1].text
    assert [message.deleted for message in lobbies] == [True, True, False]
