"""Each check passes a sound game, and fails one in which a single thing went wrong."""

import pytest

from bench.failures.audit import Kind, breaches, duplicates
from bench.robots.diary import Diary, Held, Page, Pick, Reaction, Sight, Turn

FIRST, SECOND = Turn(1, 1), Turn(1, 2)
HANDS = {
    "Ann": ("A🪙 2🪙 2🍷 3🪙", "2🪙 2🍷 3🪙 3🪵"),
    "Bob": ("A🍷 A🗡️ A🪵 2🗡️", "A🍷 A🗡️ A🪵 A🪙"),
    "Cid": ("2🪵 3🍷 3🗡️ 3🪵", "2🪵 3🍷 3🗡️ 2🗡️"),
}
PICKS = {"Ann": "A🪙", "Bob": "2🗡️", "Cid": "3🪵"}
RESULT = """End of hand 1
Bob called with A🍷 A🗡️ A🪵 A🪙
✋ Cid · 0.21 s
💥 Ann · too slow, and on top of the stack.
⚖️ Ann draws 5🪵: +5 kg, 5 kg in all."""
STANDINGS = """🏁 Final standings
The one hand has been played.
😵 Ann loses · 5 kg
🥇 Bob · 0 kg
🥈 Cid · 0 kg"""


def hand_text(turn, cards):
    return f"Merda\nHand {turn.hand}, pass {turn.number}\n{cards}\nPick a card."


@pytest.fixture
def diary():
    diary = Diary("a sound game", group=[Sight(0, 2, RESULT), Sight(0, 3, STANDINGS)])
    for name, hands in HANDS.items():
        page = diary.pages[name] = Page()
        for turn, cards in zip((FIRST, SECOND), hands, strict=True):
            page.hands[turn] = Held(0, frozenset(cards.split()))
            page.sights.append(Sight(0, 1, hand_text(turn, cards)))
        page.sights += diary.group
        page.picks[FIRST].append(Pick(0, PICKS[name], confirmed=True))
        diary.records[name] = f"📊 {name}\n1 game · 0 wins · 0 kg"
    diary.pages["Bob"].calls[1] = 0
    diary.pages["Ann"].reactions[1].append(Reaction(0, 1.6, 1.6))
    diary.pages["Cid"].reactions[1].append(Reaction(0, 0.2, 0.2))
    return diary


def kinds(diary):
    return {breach.kind for breach in breaches(diary)}


def reword(diary, old, new):
    for sights in (diary.group, *(page.sights for page in diary.pages.values())):
        sights[:] = [sight._replace(text=sight.text.replace(old, new)) for sight in sights]


def test_a_sound_game_passes(diary):
    assert breaches(diary) == []
    assert duplicates(diary) == []


def test_everyone_must_see_the_standings(diary):
    diary.pages["Cid"].sights.pop()
    assert kinds(diary) == {Kind.UNFINISHED}


def test_a_game_must_run_to_its_last_hand(diary):
    reword(diary, "The one hand has been played.", "Nobody was playing any more.")
    assert kinds(diary) == {Kind.UNFINISHED}


@pytest.mark.parametrize(("confirmed", "found"), [(True, {Kind.MOVE_LOST}), (False, set())])
def test_a_change_of_mind_binds_once_it_is_confirmed(diary, confirmed, found):
    diary.pages["Ann"].picks[FIRST].append(Pick(1, "3🪙", confirmed))
    assert kinds(diary) == found


def test_a_pick_made_for_a_player_is_a_punishment(diary):
    diary.pages["Ann"].picks[FIRST] = [Pick(0, "3🪙")]
    assert kinds(diary) == {Kind.PUNISHED}


def test_nobody_may_be_marked_absent(diary):
    away = "You missed three moves, so a computer is playing for you."
    diary.pages["Cid"].sights.append(Sight(0, 4, away))
    assert kinds(diary) == {Kind.PUNISHED}


def test_a_prompt_racer_must_not_lose_to_a_slow_one(diary):
    ann, cid = diary.pages["Ann"], diary.pages["Cid"]
    ann.reactions, cid.reactions = cid.reactions, ann.reactions
    reword(diary, "too slow", "0.20 s ")
    assert kinds(diary) == {Kind.PUNISHED}
    reword(diary, "Cid · 0.21 s", "Cid · the call didn't get through")
    assert kinds(diary) == set()


def test_nobody_may_lose_a_race_that_they_never_saw(diary):
    diary.pages["Ann"].reactions.clear()
    assert kinds(diary) == {Kind.PUNISHED}


def test_a_hand_must_not_reach_the_group(diary):
    diary.group.append(diary.pages["Ann"].sights[0])
    assert kinds(diary) == {Kind.LEAKED}


def test_a_hand_must_not_reach_another_player(diary):
    diary.pages["Bob"].sights.append(diary.pages["Ann"].sights[0])
    assert kinds(diary) == {Kind.LEAKED}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("5 kg in all", "10 kg in all"),
        ("loses · 5 kg", "loses · 10 kg"),
        ("Ann draws", "Cid draws"),
        ("in all.", "in all.\n💥 Cid · 0.21 s · slowest"),
    ],
)
def test_penalties_must_add_up(diary, old, new):
    reword(diary, old, new)
    assert kinds(diary) == {Kind.MISCOUNTED}


def test_everyone_must_be_told_the_same_result(diary):
    diary.group[0] = Sight(0, 2, RESULT.replace("too slow", "1.60 s "))
    assert kinds(diary) == {Kind.MISCOUNTED}


@pytest.mark.parametrize("stats", ["2 games · 0 wins", "No games yet.", "1 game · \nNo games yet."])
def test_a_game_is_recorded_once(diary, stats):
    diary.records["Bob"] = f"📊 Bob\n{stats}"
    assert kinds(diary) == {Kind.MISRECORDED}


def test_a_second_copy_is_counted_and_breaks_nothing(diary):
    diary.group.append(Sight(1, 4, STANDINGS))
    assert (duplicates(diary), breaches(diary)) == ([(None, (3, 4), False)], [])


def test_a_pick_that_a_page_showed_must_stay(diary):
    diary.pages["Ann"].undone.add(FIRST)
    assert kinds(diary) == {Kind.MOVE_LOST}


def test_nobodys_time_may_run_out(diary):
    diary.pages["Cid"].sights.append(Sight(0, 4, "Your time ran out, so I passed 3🪵 for you."))
    assert kinds(diary) == {Kind.PUNISHED}


@pytest.mark.parametrize(
    ("game", "penalty", "sound"),
    [
        ("tappo", "❌ Out of the game: Ann.", True),
        ("tappo", "❌ Out of the game: Cid.", False),
        ("porco", "🔤 Ann now spells P.", True),
        ("porco", "🔤 Ann now spells POR.", False),
        ("porco", "🔤 Ann now spells P.\n❌ Out of the game: Ann.", False),
    ],
)
def test_lives_must_add_up(diary, game, penalty, sound):
    diary.game = game
    reword(diary, RESULT.splitlines()[-1], penalty)
    assert kinds(diary) == (set() if sound else {Kind.MISCOUNTED})


def test_the_winner_must_be_the_one_who_is_left(diary):
    diary.game = "tappo"
    reword(diary, RESULT.splitlines()[-1], "❌ Out of the game: Ann.")
    reword(diary, "The one hand has been played.", "One player is left.")
    assert kinds(diary) == {Kind.MISCOUNTED}


@pytest.mark.parametrize(("shown", "found"), [("0.21", set()), ("1.98", {Kind.MISCOUNTED})])
def test_a_page_must_not_show_the_bots_delay_as_a_players_time(diary, shown, found):
    diary.pages["Cid"].sights.insert(
        0, Sight(0, 0, RESULT.replace("✋ Cid · 0.21", f"Cid · {shown}"))
    )
    assert kinds(diary) == found
