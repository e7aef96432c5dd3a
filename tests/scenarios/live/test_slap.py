import pytest

from tests.fakes.platform import Fault
from tests.fakes.robot import word_of
from tests.scenarios.live.steps import (
    call,
    cry_of,
    labels,
    lines,
    lose,
    newcomer,
    pile_of,
    race,
    refusal,
    result_of,
    until_word,
    without_set,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

SENDS = ("sendMessage", "POST /channels/{channel_id}/messages")


def times(party):
    """Each racer's name and time in the last result, in the order shown."""
    found = lines(result_of(party), ("🖐️ ", "💥 "))
    return [" ".join(line.split(" ", 1)[1].split(" · ")[:2]) for line in found if " s" in line[:22]]


async def call_despite(party, caller, fault):
    """Call while `fault` strikes. A 429 holds a message back on the game's own clock."""
    platform = party.stage.platform
    platform.fault = lambda name, place: fault(name, place) or None
    await party.stage.do(caller.slap(caller.hand))
    platform.fault = lambda *_: None


@every_platform
async def test_a_call_reaches_the_group_and_every_racer_as_a_new_message(stage, party):
    caller, racers = await call(party)
    for message in (cry_of(party), *(racer.cry for racer in racers)):
        assert word_of(message) == "MERDA!"
        assert caller.name in message.text
        assert not message.silent
        assert message.edits == 0
    assert all(racer.cry.place is racer.dm for racer in racers)


@every_platform
async def test_the_result_shows_the_set_the_times_in_order_the_loser_and_the_penalty(stage, party):
    caller, (a, b, c) = await call(party)
    cards = " ".join(labels(caller.cards))
    await race(party, [b, c, a], gap=250)
    assert times(party) == [f"{b} 0.25 s", f"{c} 0.50 s", f"{a} 0.75 s"]
    for message in (result_of(party), *(robot.private[-1] for robot in party)):
        assert f"{caller} called with {cards}" in message.text
        assert lines(message, "💥") == [f"💥 {a} · 0.75 s · slowest, on top of the stack."]
        assert f"{a} draws" in message.text


@every_platform
async def test_any_reaction_on_the_pile_or_the_call_is_a_slap(stage, party):
    caller, *_ = await party.pass_until_set()
    a, b, c = (robot for robot in party if robot is not caller)
    pile = pile_of(party)
    await stage.do(caller.react(pile, "🔥"))
    for robot, message, emoji in ((c, cry_of(party), "💩"), (a, pile, "👍"), (b, b.cry, "🎉")):
        await stage.wait(200)
        await stage.do(robot.react(message, emoji))
    assert times(party) == [f"{c} 0.20 s", f"{a} 0.40 s", f"{b} 0.60 s"]


@every_platform
async def test_only_a_players_first_reaction_counts(stage, party):
    _, (a, b, c) = await call(party)
    cry = cry_of(party)
    await stage.wait(100)
    await stage.do(a.react(cry))
    await race(party, [b])
    await stage.do(stage.platform.react(a.user, cry, remove=True))
    await stage.do(a.react(cry, "🔥"))
    assert "already" in await refusal(party, lambda: a.slap(a.cry))
    await race(party, [c])
    assert times(party) == [f"{a} 0.10 s", f"{b} 0.20 s", f"{c} 0.30 s"]


@every_platform
async def test_removals_onlookers_and_other_messages_are_no_slaps(stage, party):
    ann, bob, *_ = party
    lobby = ann.public[0]
    await lose(party, ann)
    await stage.wait(2000)
    sent = len(bob.private)
    await stage.do(stage.platform.react(bob.user, pile_of(party), remove=True))
    await stage.do(newcomer(party).react(pile_of(party)))
    for message in (lobby, result_of(party), ann.say("nice one")):
        await stage.do(bob.react(message))
    assert party.results == ["💥 Ann · slapped first without a set."]
    assert len(bob.private) == sent


@every_platform
@pytest.mark.parametrize(
    ("game", "emoji"), [("merda", "💩"), ("merde", "💩"), ("tappo", "🍾"), ("porco", "👏")]
)
async def test_the_bot_puts_the_games_emoji_on_the_pile_and_the_cry(stage, game, emoji):
    party = await Party.gather(stage, 3).start(f"/new {game}")
    await stage.do(party.robots[0].press("🎭"))
    assert (pile_of(party).bot_reaction, cry_of(party).bot_reaction) == (emoji, emoji)
    assert party.results == []


@every_platform
async def test_a_racer_whose_call_came_late_is_timed_from_their_own_copy(stage, party):
    caller, *_ = await party.pass_until_set()
    late, a, b = (robot for robot in party if robot is not caller)
    await call_despite(party, caller, lambda _, place: place is late.dm and Fault(429, 1))
    await race(party, [a], gap=400)
    await race(party, [b], gap=200)
    assert not late.cry
    await stage.wait(400)
    await race(party, [late], gap=300)
    assert times(party) == [f"{late} 0.30 s", f"{a} 0.40 s", f"{b} 0.60 s"]


@every_platform
async def test_a_racer_whom_the_call_missed_does_not_lose(stage, party):
    caller, *_ = await party.pass_until_set()
    missed, a, b = (robot for robot in party if robot is not caller)
    await call_despite(party, caller, lambda _, place: place is missed.dm and Fault(429, 30))
    await race(party, [a, b])
    await stage.wait(8000)
    assert [line.split()[1] for line in party.results] == [b.name]
    assert f"{missed} · the call didn't get through" in result_of(party).text


async def test_the_last_racer_gets_the_slowest_time_and_a_short_grace(stage, party):
    _, (a, b, c) = await call(party)
    await race(party, [a, b], gap=500)
    await stage.wait(400)
    assert party.results == []
    await stage.wait(200)
    assert party.results[0].startswith(f"💥 {c} · too slow")


async def test_a_race_that_nobody_runs_ends_after_eight_seconds(stage, party):
    caller, _ = await call(party)
    await stage.wait(7900)
    assert party.results == []
    await stage.wait(100)
    (loser,) = party.results
    assert "too slow" in loser
    assert caller.name not in loser


async def test_a_late_slap_on_a_finished_call_costs_nothing(stage, party):
    _, racers = await call(party)
    cry, late = cry_of(party), racers[-1]
    await race(party, racers)
    await stage.wait(3000)
    await stage.do(late.react(cry))
    await refusal(party, lambda: late.slap(cry))
    assert len(party.results) == 1


async def test_a_slap_without_the_set_is_forgiven_for_two_seconds_and_then_loses(stage):
    party = await Party.gather(stage, 3).start("/new merda")
    robot = without_set(party)[0]
    await stage.wait(1900)
    assert "Too early" in await refusal(party, lambda: robot.slap(robot.hand))
    await stage.wait(100)
    await stage.do(robot.slap(pile_of(party)))
    assert party.results == [f"💥 {robot} · slapped first without a set."]


@every_platform
async def test_a_bluff_is_a_call_but_for_the_word(stage, party):
    def looks(message):
        word = word_of(message)
        marked = [(kind, text.replace(word, "")) for kind, text in message.marked_up]
        text, buttons = message.text.replace(word, ""), labels(message.buttons)
        return text, marked, buttons, message.silent, message.bot_reaction, message.picture

    crier, *_ = await party.pass_until_set()
    others = [robot for robot in party if robot is not crier]
    await stage.do(crier.press("🎭"))
    bluffs = [cry_of(party), *(robot.cry for robot in others)]
    await stage.wait(4000)
    await stage.do(crier.slap(crier.hand))
    calls = [cry_of(party), *(robot.cry for robot in others)]
    assert list(map(looks, bluffs)) == list(map(looks, calls))
    assert {word_of(message) for message in calls} == {"MERDA!"}
    (word,) = {word_of(message) for message in bluffs}
    assert word != "MERDA!"


async def test_only_the_first_to_slap_on_a_bluff_loses(stage, party):
    bluffer, first, second, *_ = without_set(party)
    await stage.do(bluffer.press("🎭"))
    bluff = cry_of(party)
    await stage.wait(250)
    await stage.do(first.react(bluff))
    await stage.do(second.slap(bluff))
    assert party.results == [f"💥 {first} · fell for {bluffer}'s bluff: {word_of(bluff)}"]
    await stage.do(party.robots[0].command("/stop"))
    assert f"Best bluffer: {bluffer}" in first.standings.text


async def test_a_bluff_holds_the_cards_for_four_seconds_and_keeps_the_picks(stage, party):
    ann, bob, *_ = party
    await stage.do(party.pick(ann))
    await stage.do(ann.press("🎭"))
    bluff = cry_of(party)
    await stage.do(party.pick_all())
    await stage.wait(3900)
    assert "pass 1" in ann.hand.text
    await stage.wait(100)
    assert "pass 2" in ann.hand.text
    await refusal(party, lambda: bob.slap(bluff))
    assert "Too soon" in await refusal(party, lambda: bob.press("🎭"))
    await stage.wait(6000)
    assert "No more bluffs" in await refusal(party, lambda: ann.press("🎭"))
    assert party.results == []


async def test_slaps_on_a_bluff_that_has_become_a_call_count_in_the_race(stage, party):
    holder, *_ = await party.pass_until_set()
    bluffer, a, b = (robot for robot in party if robot is not holder)
    await stage.do(bluffer.press("🎭"))
    bluff = cry_of(party)
    await stage.do(holder.slap(bluff))
    assert word_of(cry_of(party)) == "MERDA!"
    await stage.wait(100)
    await stage.do(a.slap(bluff))
    await race(party, [bluffer, b])
    assert times(party) == [f"{a} 0.10 s", f"{bluffer} 0.20 s", f"{b} 0.30 s"]


async def test_in_the_final_the_bot_shows_both_sets_and_calls(stage):
    party = await Party.gather(stage, 3, "TAPPO!").start("/new tappo")
    ann, bob, cid = party
    await lose(party, cid)
    assert "the final" in pile_of(party).text
    finalists = Party(stage, [ann, bob], party.call)
    await finalists.pass_until_set()
    assert f"Bob: {' '.join(labels(bob.cards))}" in ann.wait.text
    await until_word(stage, ann)
    await race(party, [bob, ann], gap=200)
    assert lines(ann.standings, ("😵", "🥇", "🥈")) == ["😵 Cid loses", "🥇 Bob", "🥈 Ann"]


async def test_a_bluffer_who_slaps_on_their_own_bluff_makes_a_false_slap(stage, party):
    bluffer = without_set(party)[0]
    await stage.do(bluffer.press("🎭"))
    await stage.do(bluffer.react(cry_of(party)))
    assert party.results == [f"💥 {bluffer} · slapped first without a set."]


@every_platform
async def test_a_slap_that_beats_every_copy_of_the_call_takes_no_time(stage, party):
    caller, *_ = await party.pass_until_set()
    eager, a, b = (robot for robot in party if robot is not caller)
    await call_despite(party, caller, lambda name, _: name in SENDS and Fault(429, 1))
    await stage.wait(700)
    await stage.do(eager.slap(pile_of(party)))
    await stage.wait(300)
    await race(party, [a, b])
    assert times(party) == [f"{eager} 0.00 s", f"{a} 0.10 s", f"{b} 0.20 s"]


async def test_a_call_that_reaches_nobody_is_dealt_again(stage, party):
    caller, *_ = await party.pass_until_set()
    await call_despite(party, caller, lambda name, _: name in SENDS and Fault(429, 30))
    await stage.wait(31_000)
    assert "nobody loses" in result_of(party).text
    assert party.results == []


@every_platform
async def test_blocking_the_bot_is_no_excuse(stage, party):
    caller, *_ = await party.pass_until_set()
    blocker, a, b = (robot for robot in party if robot is not caller)
    await stage.do(stage.platform.set_dm_open(blocker.user, False))
    await stage.do(caller.slap(caller.hand))
    await race(party, [a, b])
    await stage.wait(1000)
    assert party.results[0].startswith(f"💥 {blocker} · too slow")
