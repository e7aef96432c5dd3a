"""What a live game shows, rings for and leaves behind on its players' phones."""

import pytest

from tests.fakes.robot import word_of
from tests.scenarios.days.steps import ask, rings
from tests.scenarios.live.steps import (
    FIRST_HAS_SET,
    NO_SET,
    deal,
    labels,
    lines,
    lose,
    pile_of,
    race,
    result_of,
    stored,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import by_platform, every_platform


async def three(stage, line="/new merda", language="en"):
    return await Party.gather(stage, 3, "MERDA!", language).start(line)


def with_buttons(place):
    return [labels(m.buttons) for m in place.messages if m.buttons and not m.deleted]


@by_platform(
    "line, call", everywhere=[("tappo", "TAPPO!")], on_telegram=[("merda hands=3", "MERDA!")]
)
async def test_only_the_start_the_cries_and_the_end_ring_and_no_dead_button_is_left(
    stage, line, call
):
    party = await Party.gather(stage, 3, call).start(f"/new {line}")
    await stage.do(party.robots[1].press("🎭"))
    await party.play_out()
    await stage.wait(1_000)
    for place in (party.group, *(robot.dm for robot in party)):
        first, *others, last = rings(place)
        assert first.button("▶️" if place.owner else "🎴") is None
        assert ("Played by" if place is party.group else "Hand 1, pass") in first.text
        assert last.text.startswith("🏁")
        assert all(word_of(m) or f"Out of the game: {place.owner.name}" in m.text for m in others)
        assert with_buttons(place) == [["🔁 Rematch"]]


async def test_telegram_removes_a_hand_and_its_call_in_one_request(telegram):
    party = await three(telegram)
    ann, bob, cid = party
    await deal(party, *FIRST_HAS_SET)
    await telegram.do(ann.slap(ann.hand))
    finished = {bob.hand.id, bob.cry.id}
    await race(party, [bob, cid], gap=200)
    deletions = [r for r in telegram.platform.requests if "delete" in r.name and r.place is bob.dm]
    assert [(r.name, set(r.body["message_ids"])) for r in deletions] == [
        ("deleteMessages", finished)
    ]


@every_platform
async def test_a_result_is_one_message_with_three_seconds_to_itself_and_takes_no_slaps(stage):
    party = await three(stage)
    ann, bob, cid = party
    await deal(party, *FIRST_HAS_SET)
    await stage.do(ann.slap(ann.hand))
    await race(party, [bob, cid], gap=200)
    await stage.wait(2_999)
    result = ann.public[-1]
    assert (result is result_of(party), bool(result.picture), result.buttons) == (True, True, [])
    assert ("💥 Cid" in bob.private[-1].text, bob.hand) == (True, None)
    await stage.wait(1)
    assert "Hand 2" in pile_of(party).text and "Hand 2, pass 1" in bob.hand.text
    await stage.wait(2_500)
    await stage.do(bob.react(result, "😁"))
    assert len(party.results) == 1


async def test_a_hand_shows_the_scores_what_is_left_and_the_time_for_a_pick(stage):
    party = await three(stage, "/new merda hands=3 clock=45s")
    ann, _, cid = party
    await deal(party, *NO_SET)
    await lose(party, cid)
    kilos = (await stored(party)).game.result.kilos
    assert ann.hand.text.split("\n")[1:3] == [
        f"📊 Ann 0 kg · Bob 0 kg · Cid {kilos} kg",
        "🖐️ Hands on the pile · 39 cards left to draw · one more hand after this",
    ]
    assert "Pick a card to pass to Bob. You have 45 s." in ann.hand.text


async def test_a_hand_says_when_a_bluff_failed_and_when_a_card_was_passed_for_its_player(stage):
    party = await three(stage)
    ann, bob, cid = party
    await deal(party, "A:coins A:cups A:swords 3:coins", *NO_SET[1:])
    await stage.do(bob.press("🎭"))
    word = word_of(cid.cry)
    await stage.wait(4_000)
    for robot in party:
        assert lines(robot.hand, "🎭 Nobody") == [f"🎭 Nobody fell for Bob's {word} Play goes on."]
    await stage.do(party.pick(bob))
    await stage.wait(20_000)
    assert lines(ann.hand, ("⏱️", "🎭 Nobody")) == ["⏱️ Your time ran out, so I passed 3🪙 for you."]
    assert lines(bob.hand, ("⏱️", "🎭 Nobody")) == []


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_passing_a_card_out_of_a_set_takes_a_second_press(stage, pace):
    party = await three(stage, f"/new merda {pace}")
    ann = party.robots[0]
    await deal(party, *FIRST_HAS_SET)
    hand, (one, other, *_) = ann.hand, ann.cards
    for card in (one, other):
        warned = await stage.do(stage.platform.press(ann.user, hand, card))
        assert warned.text == "That breaks your set! Press it again, or ✋ to call."
        assert (await stored(party)).game.seat(0).pick is None
    await stage.do(stage.platform.press(ann.user, hand, other))
    assert str((await stored(party)).game.seat(0).pick) == "A:cups"


async def test_the_spare_fifth_card_is_passed_at_once(stage):
    party = await three(stage, "/new merda ciuccio")
    ann = party.robots[0]
    await deal(party, f"{FIRST_HAS_SET[0]} ciuccio", *FIRST_HAS_SET[1:])
    await stage.do(ann.press("🫏", ann.hand))
    assert str((await stored(party)).game.seat(0).pick) == "ciuccio"


@pytest.mark.parametrize(("option", "between"), [("", "🎭"), ("bluff=off", "📖"), ("async", "🎭")])
async def test_a_row_of_other_buttons_lies_between_the_cards_and_the_slap(discord, option, between):
    party = await three(discord, f"/new merda {option}")
    rows = [row["components"] for row in party.robots[0].hand.components]
    assert [len(rows[-3]), rows[-2][0]["label"][0]] == [4, between]
    assert [button["label"] for button in rows[-1]] == ["✋ Slap"]


async def test_with_closed_dms_the_cards_are_the_lowest_message(discord):
    party = Party.gather(discord, 4, "MERDA!")
    ann, bob, cid, _ = party
    discord.platform.set_dm_open(ann.user, False)
    await party.start("/new merda")

    def lowest():
        return discord.platform.seen_by(ann.user, party.group)[-1]

    assert lowest() is ann.hand and "Hand 1" in ann.hand.text
    await lose(party, bob)
    assert lowest() is ann.hand and "Hand 2" in ann.hand.text
    await discord.do(bob.press("🎭"))
    await discord.wait(4_000)
    await discord.do(cid.command("/leave"))
    assert lowest() is ann.hand
    assert sum(bool(message.button("🎭")) for message in ann.private) == 1


async def test_burros_pile_and_hand_teach_the_word(stage):
    party = await three(stage, "/new burro")
    lesson = "📣 When someone calls, press BURRO! among the three words. ✋ alone is not enough."
    for message in (pile_of(party), party.robots[0].hand):
        assert lines(message, "📣") == [lesson]
    assert "once someone calls, press ✋" not in pile_of(party).text


async def test_in_talk_whoever_goes_out_learns_the_way_back_and_the_others_are_warned(listening):
    party = await three(listening, "/new porco talk")
    ann, bob, cid = party
    for _ in range(3):
        await deal(party, *NO_SET)
        await lose(party, cid)
    assert "You can get back in" in cid.private[-1].text
    assert lines(ann.hand, "🤐")[0].startswith("🤐 Don't answer Cid in the group")
    await listening.do(cid.say("nice cards"))
    await listening.do(bob.say("thanks"))
    assert "You can get back in" in bob.private[-1].text
    assert lines(cid.hand, "🤐")[0].startswith("🤐 Don't answer Bob in the group")
    assert not any("You can get back in" in m.text for m in (*ann.private, *ann.public))


async def test_the_standings_name_the_loser_first_and_give_them_no_medal(stage):
    party = await three(stage, "/new merda hands=1")
    await deal(party, *NO_SET)
    await lose(party, party.robots[1])
    kilos = (await stored(party)).game.result.kilos
    assert party.robots[0].standings.text.split("\n")[2:5] == [
        f"😵 Bob loses · {kilos} kg",
        "🥇 Ann · 0 kg",
        "🥇 Cid · 0 kg",
    ]


@pytest.mark.parametrize(
    ("language", "deck", "letters", "names"),
    [
        ("it", "latin", "FCR", "fante (F), cavallo (C), re (R)"),
        ("es", "latin", "SCR", "sota (S), caballo (C), rey (R)"),
        ("en", "latin", "JHK", "knave (J), horse (H), king (K)"),
        ("de", "french", "BDK", "Bube (B), Dame (D), König (K)"),
        ("fr", "french", "VDR", "valet (V), dame (D), roi (R)"),
    ],
)
async def test_court_cards_have_their_readers_letters(telegram, language, deck, letters, names):
    party = await three(telegram, f"/new merda deck={deck} lang=en", language)
    ann, suit = party.robots[0], {"latin": "cups", "french": "clubs"}[deck]
    await deal(party, f"A:{suit} J:{suit} Q:{suit} K:{suit}", *NO_SET[1:])
    assert "".join(card.label[0] for card in ann.cards) == f"A{letters}"
    assert ann.cards[2].label in (await telegram.do(ann.pick(ann.cards[2]))).text
    assert names in await ask(telegram, ann, "/rules", ann.dm)


async def test_a_game_left_to_computers_does_not_repeat_the_last_result(stage):
    party = await Party.gather(stage, 2, "TAPPO!").start("/new tappo bots=2 level=easy")
    ann, bob = party
    await lose(party, ann)
    await stage.do(bob.command("/leave"))
    assert "Only computers" in ann.standings.text
    for place in (party.group, ann.dm):
        assert sum("End of hand 1" in message.text for message in place.messages) == 1
