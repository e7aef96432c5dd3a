"""Slapping blindly, and keeping others from a set, as players try them in a chat."""

import pytest

from bot.model.records import Board, Record, Tally
from tests.fakes.platform import Fault
from tests.fakes.robot import is_wait
from tests.scenarios.days.steps import ask, stranger
from tests.scenarios.live.steps import (
    FIRST_HAS_SET,
    NO_SET,
    deal,
    labels,
    lines,
    lose,
    next_deal,
    race,
    stored,
    until_word,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

FALSE_START = "false start: slapped before the word could be seen."
ONE_PASS_FROM_SETS = "A:coins A:cups A:swords 2:batons", "2:coins 2:cups 2:swords A:batons"


async def final(stage, game="tappo", party=None):
    """Ann and Bob, one pass from both holding a set."""
    party = await (party or Party.gather(stage, 3, f"{game.upper()}!")).start(f"/new {game}")
    ann, bob, cid = party
    while len((await stored(party)).game.ring) > 2:
        await deal(party, *NO_SET)
        await lose(party, cid)
    await deal(party, *ONE_PASS_FROM_SETS)
    return Party(stage, [ann, bob], party.call)


async def last_pass(finalists):
    finalists.pick_all()
    await finalists.stage.settle()


def tap_lowest(robot):
    """On the last button of the chat, whatever it is."""
    message = robot.private[-1]
    return robot.platform.press(robot.user, message, message.buttons[-1])


async def test_tapping_blindly_through_the_final_loses_and_sets_no_record(stage):
    ann, bob = finalists = await final(stage)
    await last_pass(finalists)
    assert ann.wait.text.startswith("⚡ Everyone has a set, so the call is mine.")
    assert f"Bob: {' '.join(labels(bob.cards))}" in ann.wait.text
    assert "Any sooner is a false start, and loses the hand." in ann.wait.text
    assert ("Wait for my call." in ann.hand.text, "press ✋" in ann.hand.text) == (True, False)
    for _ in range(10):
        told = await stage.do(tap_lowest(ann))
        assert told.text == "Wait for the word! A false start loses the hand."
        await stage.wait(200)
    await stage.do(tap_lowest(ann))
    assert finalists.results[-1] == f"💥 Ann · {FALSE_START}"
    assert lines(ann.standings, "🥇") == ["🥇 Bob"]


@every_platform
@pytest.mark.parametrize(("after", "loser"), [(149, f"Ann · {FALSE_START}"), (150, "Bob · 0.35")])
async def test_a_slap_within_150_ms_of_the_word_is_a_false_start(stage, after, loser):
    ann, bob = finalists = await final(stage)
    await last_pass(finalists)
    began = stage.clock.now()
    await until_word(stage, ann)
    assert 2_500 <= stage.clock.now() - began <= 4_500
    await race(finalists, [ann], gap=after)
    await race(finalists, [bob], gap=350 - after)
    assert finalists.results[-1].startswith(f"💥 {loser}")


@every_platform
async def test_a_reaction_on_the_pile_in_the_wait_is_a_false_start(stage):
    ann, _ = finalists = await final(stage)
    await last_pass(finalists)
    pile = next(message for message in reversed(ann.public) if message.button("🎴"))
    assert is_wait(ann.public[-1])
    await stage.wait(2_000)
    await stage.do(ann.react(pile))
    assert finalists.results[-1] == f"💥 Ann · {FALSE_START}"


async def test_burros_wait_has_a_trap_under_each_word_and_the_typed_word_is_one_too(stage):
    ann, bob = finalists = await final(stage, "burro")
    await last_pass(finalists)
    assert labels(ann.wait.buttons) == ["…", "…", "…", "✋ Slap"]
    await stage.wait(2_000)
    await stage.do(ann.press("…", ann.wait))
    assert finalists.results[-1] == f"💥 Ann · {FALSE_START}"
    await next_deal(finalists)
    await deal(finalists, *ONE_PASS_FROM_SETS)
    await last_pass(finalists)
    await stage.wait(2_000)
    await stage.do(bob.say("burro", bob.dm))
    assert finalists.results[-1] == f"💥 Bob · {FALSE_START}"


async def test_the_word_waits_for_a_warning_that_is_held_up(stage):
    ann, bob = finalists = await final(stage)
    back = stage.clock.now() + 5_000

    def hold_up(name, place):
        posting = name.endswith(("sendMessage", "/messages")) and place is bob.dm
        return Fault(429, retry_after=1) if posting and stage.clock.now() < back else None

    stage.platform.fault = hold_up
    await last_pass(finalists)
    await stage.wait(4_900)
    await stage.do(bob.slap(bob.hand))
    await stage.wait(2_500)
    assert (ann.cry, any(map(is_wait, bob.private))) == (None, True)
    await until_word(stage, ann)
    await race(finalists, [bob, ann], gap=300)
    assert finalists.results[-1].startswith("💥 Ann · 0.60 s")


async def test_with_closed_dms_the_groups_warning_is_the_players_own(discord):
    party = Party.gather(discord, 3, "TAPPO!")
    discord.platform.set_dm_open(party.robots[0].user, False)
    ann, _ = finalists = await final(discord, party=party)
    await last_pass(finalists)
    await discord.wait(2_000)
    await discord.do(ann.slap(ann.wait))
    assert finalists.results[-1] == f"💥 Ann · {FALSE_START}"


@every_platform
async def test_a_race_that_is_run_again_has_its_wait_and_a_repeated_reaction_is_not_in_it(stage):
    party = await Party.gather(stage, 3, "MERDA!").start("/new merda")
    ann, bob, cid = party
    await deal(party, *FIRST_HAS_SET)
    pile = ann.public[-1]
    await stage.do(ann.slap(ann.hand))
    await stage.wait(300)
    await stage.do(bob.react(pile))
    await stage.restart(downtime=5_000)
    while not bob.wait:
        await stage.wait(stage.clock.next_alarm() - stage.clock.now())
    assert (bob.wait.text.split("\n")[0], ann.wait) == ("⚡ The call is about to come again.", None)
    await stage.wait(2_000)
    if stage.platform.name == "discord":  # where a repeated event is the same as a second reaction
        await stage.do(bob.react(pile))
    await stage.do(cid.slap(cid.wait))
    assert party.results == [f"💥 Cid · {FALSE_START}"]


async def test_keeping_one_card_of_each_rank_ends_in_a_race_after_a_warning(stage):
    party = await Party.gather(stage, 3, "TAPPO!").start("/new tappo")
    ann, *others = party
    await deal(party, *NO_SET)
    await stage.wait(1_000)
    warnings = []
    for _ in range(15):
        warnings += lines(ann.hand, "⚠️")
        ranks = [card.label[0] for card in ann.cards]
        assert set(ranks) == {"A", "2", "3"}
        ann.pick(max(ann.cards, key=lambda card: ranks.count(card.label[0])))
        for robot in others:
            party.pick(robot)
        await stage.settle()
    then = "If nobody has called by then, I call and everyone races."
    counts = "3 passes to go.", "2 passes to go.", "Last pass!"
    assert warnings == [f"⚠️ {count} {then}" for count in counts]
    for message in (ann.wait, ann.public[-1]):
        assert message.text.startswith(
            "⚡ The passes have run out, so the call is mine.\nSlap only"
        )
    await until_word(stage, ann)
    await race(party, [*others, ann], gap=200)
    assert party.results[0].startswith("💥 Ann · 0.60 s")
    assert any("The passes ran out, so the bot called." in message.text for message in ann.public)


async def test_a_tap_meant_for_a_card_that_lands_on_a_bluffs_word_is_ignored(stage):
    party = await Party.gather(stage, 3, "BURRO!").start("/new burro")
    ann, bob, _ = party
    await stage.wait(2_000)
    await stage.do(ann.press("🎭"))
    await stage.wait(100)
    assert "Too early" in (await stage.do(bob.press("BURRO!", bob.cry))).text
    await stage.wait(4_000)
    assert party.results == []


async def test_typing_burros_word_all_the_time_stops_it_counting(stage):
    party = await Party.gather(stage, 3, "BURRO!").start("/new burro")
    caller, typer, _ = party
    await deal(party, *FIRST_HAS_SET)
    for _ in range(2):
        await stage.do(typer.say("burro", typer.dm))
    await stage.do(caller.slap(caller.hand))
    await stage.wait(300)
    await stage.do(typer.say("burro", typer.dm))
    assert "you have to press it" in typer.private[-1].text
    assert (await stored(party)).game.racer(1).half is None


async def test_practice_teaches_the_wait(stage, monkeypatch):
    monkeypatch.setattr("core.passing.SPARE_PASSES", -2)  # so that the bot calls after one pass
    ann = stranger(stage.platform, "Ann")
    await stage.do(ann.command("/start"))
    await stage.do(ann.press("🎓"))
    standings = await Party(stage, [ann], "SPOONS!").play_out()
    wait = next(message for message in ann.dm.messages if is_wait(message))
    assert "🎓 Hold your finger over ✋, but don't press yet." in wait.text
    assert "when you see ⚡, wait for my call" in standings.text


@every_platform
async def test_stored_times_that_no_person_could_make_are_left_out_of_the_records(stage):
    party = Party.gather(stage, 3)
    ann, stores = party.robots[0], stage.app.services.stores
    key, tally = f"{stage.platform.name}:{ann.user.id}", Tally("Ann", games=3)
    tally.fastest, tally.slaps = 10, [10, 149, 150, 400, 900]
    await stores.records.put(key, Record(tally))
    await stores.boards.put(f"{stage.platform.name}:{party.group.id}", Board(3, {key: tally}))
    shown = await ask(stage, ann, "/stats")
    assert (shown.count("0.15 s"), shown.count("0.40 s"), "0.01 s" in shown) == (2, 2, False)
