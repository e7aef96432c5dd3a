"""Each house rule's moment on screen."""

import pytest

from core.cards import Card
from tests.scenarios.live.steps import (
    call,
    labels,
    lines,
    lose,
    next_deal,
    pile_of,
    race,
    refusal,
    result_of,
    seats,
    stack_pile,
    stored,
)
from tests.scenarios.party import Party


async def start(stage, line, players=3):
    word = line.split()[0].upper()
    return await Party.gather(stage, players, f"{word}!").start(f"/new {line}")


def deck(party):
    return [label for robot in party for label in labels(robot.cards)]


async def draws(party, robot, *cards):
    """Lose a hand for each of these cards. Returns the last one's result."""
    await stack_pile(party, *cards)
    for _ in filter(None, cards):
        await lose(party, robot)
    return result_of(party)


@pytest.mark.parametrize(
    ("grab", "before", "after", "fate"),
    [
        ("corks", "🍾🍾🍾 3 corks", "🍾🍾 2 corks", "without a cork"),
        ("spoons", "🥄🥄🥄 3 spoons", "🥄🥄 2 spoons", "without a spoon"),
        ("hands", "🖐️ Hands on the pile", "🖐️ Hands on the pile", "top of the stack"),
    ],
)
async def test_grab(stage, grab, before, after, fate):
    party = await start(stage, f"tappo grab={grab}", 4)
    assert lines(pile_of(party), before)
    _, racers = await call(party)
    await race(party, racers)
    assert fate in party.results[0]
    await next_deal(party)
    assert lines(pile_of(party), after)
    assert f"Out: {racers[-1]}" in pile_of(party).text


@pytest.mark.parametrize(
    ("line", "players", "ranks", "suits"),
    [
        ("tappo", 3, "A23", "🪙 🍷 🗡️ 🪵"),
        ("tappo deck=french", 3, "A23", "♥️ ♦️ ♣️ ♠️"),
        ("spoons deck=latin", 3, "A23", "🪙 🍷 🗡️ 🪵"),
        ("merda deck=sicilian", 3, "JHK", "🪙 🍷 🗡️ 🪵"),
        ("porco deck=sicilian", 4, "JHKA", "🪙 🍷 🗡️ 🪵"),
        ("merde", 4, "KQJ2", "♥️ ♦️ ♣️ ♠️"),
        ("ship", 3, "A234567", "♥️ ♦️ ♣️"),
    ],
)
async def test_deck(stage, line, players, ranks, suits):
    party = await start(stage, line, players)
    assert sorted(deck(party)) == sorted(rank + suit for rank in ranks for suit in suits.split())


async def test_letters_fill_in_until_the_player_is_out(stage):
    party = await start(stage, "porco", 4)
    bob = party.robots[1]
    for letters in ("P▫▫▫▫", "POR▫▫"):
        await lose(party, bob)
        assert seats(pile_of(party))[1] == f"Bob · {letters}"
    await lose(party, bob)
    assert seats(pile_of(party)) == ["Ann", "Cid", "Dee"]
    assert "Bob now spells PORCO" in bob.private[-1].text


async def test_ciuccio_gives_a_different_player_a_fifth_card_each_hand(stage):
    party = await start(stage, "merda ciuccio")
    assert deck(party).count("🫏") == 1
    (first,) = (robot for robot in party if len(robot.cards) == 5)
    await race(party, (await call(party))[1])
    await next_deal(party)
    (second,) = (robot for robot in party if len(robot.cards) == 5)
    assert first is not second


async def test_turns_pass_one_card_at_a_time_to_the_right(stage):
    party = await start(stage, "merda turns deck=french hands=1")
    (first,) = (robot for robot in party if robot.cards)
    following = party.robots[party.robots.index(first) - 1]
    assert "Wait for your turn" in following.hand.text
    card = first.cards[0]
    await stage.do(first.pick(card))
    assert [robot for robot in party if robot.cards] == [following]
    assert f"{card.label}✨" in following.hand.text
    assert any("🃏" in robot.hand.text for robot in party)
    (holder,) = await party.pass_until_set()
    spare = next(c for c in holder.cards if "".join(labels(holder.cards)).count(c.label[0]) < 4)
    await stage.do(holder.pick(spare))
    await stage.wait(2000)
    assert "your turn" in await refusal(party, lambda: holder.slap(holder.hand))
    await party.play_out()
    assert len(party.results) == 1


@pytest.mark.parametrize(("options", "kilos"), [("", 8), ("courts=10", 10)])
async def test_courts_and_face_up_kilos(stage, options, kilos):
    party = await start(stage, f"merda {options}")
    result = await draws(party, party.robots[1], "A:cups", "J:coins")
    assert f"Bob draws J🪙: +{kilos} kg, {11 + kilos} kg in all." in result.text
    assert seats(pile_of(party))[1] == f"Bob · {11 + kilos} kg · A🍷 J🪙"
    assert "38 cards left" in pile_of(party).text


@pytest.mark.parametrize(
    ("score", "last"), [("kilos", "😵 Ann loses · 11 kg"), ("cards", "😵 Bob loses · 2 cards")]
)
async def test_score_decides_who_loses_when_the_pile_is_empty(stage, score, last):
    party = await start(stage, f"merda score={score}")
    ann, bob, _ = party
    await stack_pile(party, "A:cups", "2:cups", "3:cups", None)
    for robot in (ann, bob, bob):
        await lose(party, robot)
    assert "The pile is empty" in ann.standings.text
    assert lines(ann.standings, "😵") == [last]


@pytest.mark.parametrize(("option", "kilos"), [("jokers", 25), ("jokers=70", 70)])
async def test_jokers(stage, option, kilos):
    party = await start(stage, f"merda {option}")
    assert "42 cards left" in pile_of(party).text
    assert f"draws 🃏: +{kilos} kg" in (await draws(party, party.robots[0], "joker")).text


@pytest.mark.parametrize(
    ("option", "card"), [("flush", "K:coins"), ("flush=both deck=french", "7:hearts")]
)
async def test_flush_puts_the_cards_back_in_the_pile(stage, option, card):
    party = await start(stage, f"merda {option}")
    result = await draws(party, party.robots[0], f"5:{card[2:]}", card)
    assert "all 5 kg down the drain" in lines(result, "🚽")[0]
    assert seats(pile_of(party)) == ["Ann", "Bob", "Cid"]
    assert f"{51 if 'french' in option else 39} cards left" in pile_of(party).text


async def test_the_french_pile_has_aces_jokers_perfume_and_a_flush(stage):
    party = await start(stage, "merde")
    ann = party.robots[0]
    await draws(party, ann, "A:hearts", "joker")
    assert seats(pile_of(party))[0] == "Ann · 1,100 kg · A♥️ 🃏"
    result = await draws(party, ann, "3:clubs")
    assert "−1,000 kg, 100 kg left" in lines(result, "🌸")[0]
    result = await draws(party, ann, "7:clubs")
    assert "all 100 kg" in lines(result, "🚽")[0]
    assert seats(pile_of(party))[0] == "Ann"


async def test_pool_throws_a_player_out_and_ranks_them_last(stage):
    party = await start(stage, "merda pool=11 hands=2")
    ann, bob, _ = party
    result = await draws(party, ann, "A:cups")
    assert "Splash! Ann" in lines(result, "💦")[0]
    assert "Splash! Ann" in ann.private[-1].text
    assert seats(pile_of(party)) == ["Bob", "Cid"]
    await draws(party, bob, "2:cups")
    assert lines(bob.standings, "😵") == ["😵 Ann loses · 11 kg"]


async def test_bluff_off(stage):
    party = await start(stage, "merda bluff=off")
    assert not party.robots[0].hand.button("🎭")


async def test_clock(stage):
    party = await start(stage, "merda clock=45s")
    await stage.wait(44_900)
    assert "pass 1" in party.robots[0].hand.text
    await stage.wait(100)
    assert "pass 2" in party.robots[0].hand.text


async def test_where_cards_count_a_result_does_not_speak_of_kilos(stage):
    party = await start(stage, "merda score=cards")
    await stack_pile(party, "K:coins")
    await lose(party, party.robots[0])
    assert lines(result_of(party), "⚖️") == ["⚖️ Ann draws K🪙: one card more."]


async def test_the_group_never_hears_that_someone_holds_the_set_out_of_turn(stage):
    party = await start(stage, "merda turns")
    waiting = next(robot for robot in party if not robot.cards)
    cards = tuple(Card("A", suit) for suit in ("coins", "cups", "swords", "batons"))

    def deal_the_set(table):
        table.game = table.game.with_seat(party.robots.index(waiting), cards=cards)

    await stage.app.services.tables.change((await stored(party)).id, deal_the_set)
    await stage.wait(2000)
    await stage.do(waiting.react(pile_of(party)))
    assert waiting.private[-1].text == "Wait for your turn."
    stage.platform.set_dm_open(waiting.user, False)
    seen = waiting.public
    await stage.do(waiting.react(pile_of(party), "🔥"))
    assert waiting.public == seen
