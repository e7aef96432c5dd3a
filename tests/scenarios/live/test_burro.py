import pytest

from tests.fakes.robot import word_of
from tests.scenarios.live.steps import (
    call,
    cry_of,
    labels,
    lines,
    lobby_of,
    next_deal,
    pile_of,
    race,
    refusal,
    result_of,
    stored,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@pytest.fixture
async def party(stage):
    party = await Party.gather(stage, 4, "BURRO!").start("/new burro")
    await stage.wait(2000)
    return party


def words_on(message):
    return [label for label in labels(message.buttons) if label.endswith("!")]


@every_platform
async def test_the_right_word_of_three_is_slap_and_shout_and_a_wrong_one_costs_time(stage, party):
    _, (a, b, *quick) = await call(party)
    await race(party, quick, gap=0)
    words = words_on(a.cry)
    assert len(set(words)) == 3
    wrong = next(word for word in words if word != "BURRO!")
    assert await refusal(party, lambda: a.press(wrong, a.cry)) == "Not that word!"
    await stage.wait(300)
    assert (await stage.do(a.press(wrong, a.cry))).text == "Not that word! That costs you 0.50 s."
    await race(party, [a, b])
    why = "pressed a wrong word, and lost by the 0.50 s that it added. The call was BURRO!"
    assert party.results == [f"💥 {a} · 0.90 s · {why}"]


@every_platform
@pytest.mark.parametrize("typed", ["burro", "  ¡BURRO!! "])
async def test_a_slap_counts_once_the_word_is_typed_in_the_dm(stage, party, typed):
    _, (a, b, *quick) = await call(party)
    await race(party, quick, gap=0)
    await stage.do(a.slap(a.cry))
    await race(party, [b], gap=300)
    assert party.results == []
    await stage.wait(100)
    await stage.do(a.say(typed, a.dm))
    assert party.results[0].startswith(f"💥 {a} · 0.40 s")


@every_platform
async def test_the_word_may_be_typed_in_the_group_before_the_reaction(listening):
    party = await Party.gather(listening, 4, "BURRO!").start("/new burro")
    _, (a, b, *quick) = await call(party)
    await race(party, quick, gap=0)
    await listening.do(a.say("Burro"))
    await listening.do(b.say("barro"))
    for robot in (b, a):
        await listening.wait(100)
        await listening.do(robot.react(cry_of(party)))
    await listening.wait(1000)
    assert f"{a} · 0.20 s" in result_of(party).text
    assert party.results[0].startswith(f"💥 {b} · too slow")


async def test_a_bluff_shows_three_words_too_and_fools_without_one(stage, party):
    ann, bob, *_ = party
    await stage.do(ann.press("🎭"))
    assert {"BURRO!", word_of(bob.cry)} < set(words_on(bob.cry))
    await stage.wait(250)
    await stage.do(bob.slap(bob.cry))
    assert party.results[0].startswith("💥 Bob · fell for Ann's bluff")
    await next_deal(party)
    assert lines(pile_of(party), "• Bob") == ["• Bob · B▫▫▫▫"]


@every_platform
async def test_the_lobby_warns_where_a_typed_word_would_go_unheard(stage):
    party = await Party.gather(stage, 1, bot_admin=False).sit("/new@tappo_test_bot burro")
    assert "press the word" in lobby_of(party).text.lower()


@every_platform
async def test_it_does_not_where_the_bot_reads_the_chat(listening):
    party = await Party.gather(listening, 1).sit("/new burro")
    assert "press the word" not in lobby_of(party).text.lower()


@pytest.mark.parametrize(
    ("typed", "counts"), [("burrooo", True), ("Burro burro!", True), ("buro", False)]
)
async def test_the_word_may_be_shouted_with_feeling(stage, party, typed, counts):
    _, (first, *_) = await call(party)
    await stage.do(first.press("✋", first.cry))
    await stage.do(first.say(typed, first.dm))
    game = (await stored(party)).game
    assert game.racer(party.robots.index(first)).slapped == counts
