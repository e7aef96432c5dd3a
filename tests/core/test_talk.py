import pytest

from core.outcomes import Refusal
from core.view import News
from tests.core.table import FIRST_HAS_SET, Table, cards


@pytest.fixture
def porco():
    """Player 3 is out and player 1 has one letter."""
    table = Table("porco talk clock=1h")
    for loser in (3, 3, 3, 1):
        table.lose(loser)
    table.hold(*FIRST_HAS_SET[:3])
    return table


def merda(options=""):
    """Player 0 has 18 kg and player 1 has 2."""
    table = Table(f"merda questions clock=1h {options}", pile="Ao 7o 2o 3o 4o")
    for loser in (0, 0, 1):
        table.lose(loser)
    return table


def weights(table):
    return [player.kilos for player in table.view().players]


def test_whoever_answers_a_player_who_is_out_gives_up_seat_cards_and_letters(porco):
    porco.say(3, "nice hat")
    porco.say(1, "thanks")
    seen = porco.view(3)
    assert (seen.ring, seen.own.cards) == ((0, 3, 2), cards("2h 2d 3c 4s"))
    assert (seen.players[3].losses, seen.players[1].out, porco.own(1)) == (1, True, None)
    assert seen.news == (News(number=1, kind="seat_taken", player=1, other=3),)


def test_an_answer_during_a_race_takes_effect_when_it_ends(porco):
    porco.say(3, "nice hat")
    porco.call(0)
    porco.say(1, "thanks")
    assert porco.view().ring == (0, 1, 2)
    porco.slap(1, after=100)
    porco.slap(2, after=100)
    assert (porco.result.loser, porco.view().ring) == (2, (0, 3, 2))


def test_chat_is_idle_without_the_rule_or_a_bait(porco):
    assert porco.say(0, "anyone?") == Table("merda").say(0, "anyone?") == Refusal.NO_EFFECT
    assert merda().say(0, "no question") == Refusal.NO_EFFECT


def test_a_player_who_is_out_does_not_keep_computers_waiting():
    table = Table("porco talk", computers=(1, 2, 3))
    for _ in range(3):
        table.hold(*FIRST_HAS_SET[::-1])
        table.now += 5_000
        table.game = table.game.with_table_still()
        table.slap(0)
    assert table.view().ending == "computers_left"


@pytest.mark.parametrize(("after", "expected"), [(20_000, [0, 20, 0, 0]), (20_001, [18, 2, 0, 0])])
def test_the_next_message_within_twenty_seconds_takes_the_askers_kilos(after, expected):
    table = merda()
    table.say(0, "whose turn?")
    table.say(0, "well")
    table.wait(after)
    table.say(1, "mine")
    assert weights(table) == expected


def test_a_reply_answers_at_any_time_but_only_once():
    table = merda()
    table.say(0, "whose turn?")
    table.wait(60_000)
    table.say(2, "mine", reply_to="whose turn?")
    assert table.view().news == (News(number=1, kind="kilos_taken", player=2, other=0, kilos=18),)
    table.lose(0)
    assert table.say(3, "no, mine", reply_to="whose turn?") == Refusal.NO_EFFECT
    assert weights(table) == [3, 2, 18, 0]


def test_an_answer_can_be_a_question_too():
    table = merda()
    table.say(0, "whose turn?")
    table.say(1, "why?")
    table.say(2, "because")
    assert weights(table) == [0, 0, 20, 0]


def test_kilos_taken_can_throw_a_player_in_the_pool():
    table = merda("pool=20")
    table.say(0, "whose turn?")
    table.say(1, "mine")
    assert (table.view().news[-1].kind, table.pick(1, "2h")) == ("splash", Refusal.NOT_PLAYING)
    assert table.own(1) is None
    table.game = table.game.with_table_still()
    table.lose(2)
    assert table.view().ring == (0, 2, 3)
