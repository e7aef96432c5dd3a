"""Each of these gets a short private answer, and `refusal` checks that nothing changed."""

import pytest

from bot.text.words import LANGUAGES
from tests.fakes.platform import Button
from tests.scenarios.live.steps import (
    group_text,
    lobby_of,
    lose,
    newcomer,
    pile_of,
    refusal,
    seats,
    stored,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform

REFUSED = {
    "mreda": "Did you mean merda?",
    "spons": "Did you mean spoons?",
    "merda jokrs": "Did you mean jokers?",
    "tappo grab=forks": "corks, spoons, counters, hands, cards",
    "tappo jokers": "It is for: merda",
    "merda talk": "It is for: porco",
    "burro pool=30": "It is for: merda, merde, ship",
    "ship deck=latin": "doesn't fit this game",
    "burro deck=sicilian": "It is for: tappo, porco, merda",
    "spoons ciuccio": "needs a Latin pack",
    "merda deck=sicilian courts=10": "don't go together",
    "merda deck=sicilian flush": "don't go together",
    "merda hands=0": "from 1 to 200",
    "merda jokers=-5": "jokers",
    "merda clock=4s": "from 5s to 7d",
    "merda clock=8d": "from 5s to 7d",
    "merda lang=xx": ", ".join(LANGUAGES),
    "ship bots=7": "from 0 to 6",
    "merda deck=sicilian bots=4": "3 or 4 players",
    "tappo ciuccio bots=10": "10 players",
    "merda " + "x" * 1000: "too long",
}


@every_platform
async def test_a_bad_game_or_option_is_refused_with_the_reason(stage):
    party = Party.gather(stage, 1)
    (ann,) = party
    for typed, reason in REFUSED.items():
        assert reason in await refusal(party, lambda typed=typed: ann.command(f"/new {typed}"))
    assert ann.public == []


async def test_too_few_cannot_start(stage):
    party = await Party.gather(stage, 2).sit("/new tappo")
    ann = party.robots[0]
    assert "One more player needed" in lobby_of(party).text
    assert "needs 3 players and has 2" in (await stage.do(ann.press("▶️"))).text
    assert "needs 3 players and has 2" in await refusal(party, lambda: ann.command("/go"))
    assert not ann.cards
    assert "hasn't started" in await refusal(party, lambda: ann.command("/hand"))


async def test_a_full_table_puts_a_person_in_line_and_takes_no_computer(stage):
    party = await Party.gather(stage, 2).sit("/new ship bots=5")
    assert "number 1 in line" in await refusal(party, lambda: newcomer(party).press("🪑"))
    assert "takes 7 players" in await refusal(party, lambda: party.robots[0].press("🤖"))


async def test_the_last_seat_goes_to_one_of_those_who_press_together(stage):
    party = await Party.gather(stage, 1).sit("/new ship bots=5")
    answers = await stage.do([newcomer(party, name).press("🪑") for name in ("Xia", "Yan", "Zoe")])
    assert sum("table is full" in answer.text for answer in answers) == 2
    assert "Players: 7" in lobby_of(party).text


async def test_a_second_new_or_join(stage, lobby):
    ann, bob, _ = lobby
    assert "already open" in await refusal(lobby, lambda: bob.command("/new tappo"))
    assert "already at" in await refusal(lobby, lambda: bob.command("/join"))
    assert "already at" in await refusal(lobby, lambda: ann.press("🪑"))
    await stage.do(ann.press("▶️"))
    assert "already on" in await refusal(lobby, lambda: bob.command("/new tappo"))
    assert "already at" in await refusal(lobby, lambda: bob.command("/join"))
    assert "already started" in await refusal(lobby, lambda: bob.command("/go"))


@every_platform
async def test_two_hosts_at_once_open_one_table(stage):
    party = Party.gather(stage, 2)
    await stage.do([robot.command("/new tappo") for robot in party])
    assert group_text(party).count("👑") == 1
    assert len(seats(lobby_of(party))) == 1


async def test_buttons_from_an_earlier_pass_hand_or_game(stage, party):
    ann, bob, *_ = party
    hand, pile = ann.hand, pile_of(party)
    buttons = [ann.cards[0], hand.button("✋"), hand.button("🎭")]

    def press(button):
        return lambda: stage.platform.press(ann.user, hand, button)

    await stage.do(party.pick_all())
    assert "cards have moved" in await refusal(party, press(buttons[0]))
    await lose(party, bob)
    await stage.wait(2000)
    for act in (press(buttons[0]), press(buttons[2])):
        assert "earlier hand" in await refusal(party, act)
    # To point a late slap to the new hand would be to invite a false one.
    for act in (press(buttons[1]), lambda: ann.slap(pile)):
        assert await refusal(party, act) == "That one is over, so your slap doesn't count."
    await stage.do(ann.command("/stop"))
    await party.start("/new merda")
    await stage.wait(2000)
    for act in (*map(press, buttons), lambda: ann.slap(pile)):
        assert "game is over" in await refusal(party, act)


async def test_an_onlooker_presses_in_the_lobby(stage, lobby):
    zoe = newcomer(lobby)
    for symbol in ("▶️", "🤖", "⚙️"):
        assert "Press 🪑" in await refusal(lobby, lambda symbol=symbol: zoe.press(symbol))
    assert "aren't at" in await refusal(lobby, lambda: zoe.press("🚪"))


@every_platform
async def test_an_onlooker_presses_in_a_game(stage, party):
    zoe, ann = newcomer(party), party.robots[0]
    assert "aren't playing" in await refusal(party, lambda: zoe.slap(pile_of(party)))
    assert "aren't playing" in await refusal(party, lambda: zoe.command("/hand"))
    for button in ann.hand.buttons:
        await refusal(party, lambda b=button: stage.platform.press(zoe.user, pile_of(party), b))
    assert not zoe.cards


async def test_a_player_who_is_out_presses(stage):
    party = await Party.gather(stage, 4).start("/new tappo")
    bob = party.robots[1]
    await lose(party, bob)
    await stage.wait(2000)
    assert "You are out" in await refusal(party, lambda: bob.slap(pile_of(party)))


@every_platform
@pytest.mark.parametrize("started", [False, True])
async def test_forged_and_garbled_payloads(stage, lobby, started):
    ann, bob, _ = lobby
    message, table = lobby_of(lobby), (await stored(lobby)).id
    if started:
        await stage.do(ann.press("▶️"))
        await stage.wait(2000)
    forged = [
        *("?", ":::", "💩" * 16, '{"user": 1}', "s", f"s:{table}", "s:aaaaaaaaaa:1"),
        *(f"s:{table}:-1", f"s:{table}:2", f"s:{table}:1:{ann.user.id}", f"c:{table}:1:9"),
        *(f"p:{table}:1:1:Z:moons", f"w:{table}:1:1:9"),
        *(f"l:{table}:1", f"o:{table}:1:A", f"nudge:{table}", f"shout:{table}"),
        *(f"pause:{table}", f"give:{table}:2:500", f"react:{table}:1:9"),
        *(f"kick:{table}:1", f"stop:{table}", f"again:{table}", f"switch:{table}:hands=0"),
        *(f"switch:{table}:talk", "me:language:xx", "chat:polite:on", "practice"),
    ]
    for payload in forged:
        button = Button("✋", payload)
        answer = await refusal(lobby, lambda b=button: stage.platform.press(bob.user, message, b))
        assert "went wrong" not in answer, payload


@every_platform
async def test_a_lobby_button_copied_to_another_group_seats_nobody(stage, lobby):
    join = lobby_of(lobby).button("🪑")
    other = await Party.gather(stage, 1).sit("/new tappo")
    stranger = newcomer(other).user
    await refusal(lobby, lambda: stage.platform.press(stranger, lobby_of(other), join))


async def test_a_language_that_the_bot_does_not_speak(stage, party):
    ann = party.robots[0]
    assert ", ".join(LANGUAGES) in await refusal(party, lambda: ann.command("/language klingon"))
