"""Which message answers which, and what an answer leaves behind."""

import pytest
from msgspec.structs import replace

from core.outcomes import Refusal
from core.talk import apply_answers
from core.view import News
from tests.core.table import NO_SET, Table, cards


def merda(*drawn, options=""):
    table = Table(f"merda questions clock=1h {options}", NO_SET[: len(drawn)])
    for player, held in enumerate(drawn):
        table.game = table.game.with_player(player, drawn=cards(held))
    return table


def weights(table):
    return [player.kilos for player in table.view().players]


def test_once_someone_has_spoken_an_earlier_question_is_answered_only_by_a_reply():
    table = merda("2o", "3o", "", "")
    table.say(0, "first?")
    table.say(0, "second?")
    table.say(2, "yes")
    table.game = table.game.with_player(0, drawn=cards("7o"))
    assert table.say(3, "no") == Refusal.NO_EFFECT
    table.say(3, "well", reply_to="first?")
    assert weights(table) == [0, 3, 2, 7]


def test_a_players_own_question_stays_open_when_they_answer_another():
    table = merda("2o", "", "")
    table.say(1, "old?")
    table.wait(20_001)
    table.say(0, "new?")
    table.say(0, "so", reply_to="old?")
    table.say(2, "yes")
    assert weights(table) == [0, 0, 2]


def test_a_message_that_is_heard_twice_asks_once():
    table = merda("2o", "", "")
    table.say(0, "who?")
    assert table.say(0, "who?") == Refusal.NO_EFFECT


@pytest.mark.parametrize("during_a_bluff", [False, True])
@pytest.mark.parametrize(("others_out", "ending"), [(False, None), (True, "last_one")])
def test_an_answer_that_sinks_a_player_ends_the_game_if_one_is_left(
    during_a_bluff, others_out, ending
):
    table = merda("Ao", "7o", "", options="pool=15")
    if others_out:
        table.leave(2)
    if during_a_bluff:
        table.bluff(0)
        table.deliver()
    table.say(0, "who?")
    table.say(1, "me")
    if during_a_bluff:
        # So that no stand-in falls for the bluff.
        table.game = table.game.with_racer(2, seal="done").with_seat(2, due=None)
        assert weights(table) == [11, 7, 0]
        table.wait(4_000)
    number = table.view().news[-1].number
    assert table.view().news[-2:] == (
        News(number=number - 1, kind="kilos_taken", player=1, other=0, kilos=11),
        News(number=number, kind="splash", player=1, kilos=18),
    )
    assert table.view().ending == ending


def test_whoever_takes_a_seat_starts_afresh_and_only_their_own_baits_are_dropped():
    table = Table("porco talk async", 5)
    table.game = table.game.with_fate(3, "out").with_fate(4, "out")
    table.game = table.game.with_player(3, missed_in_a_row=2)
    table.game = replace(table.game, seats=table.game.seats[:3])
    table.hold(*NO_SET[:3])
    table.collect(1, "best")
    for player, message in ((4, "hello"), (3, "nice hat"), (3, "nice shoes")):
        table.say(player, message)
    table.say(1, "thanks")
    back = table.game.players[3]
    assert (back.gone, back.missed_in_a_row) == (0, 0)
    assert (table.own(3).order, table.game.seat(3).due) == (None, None)
    assert [bait.message for bait in table.game.baits] == ["hello"]


def test_an_answer_is_void_if_either_player_leaves_before_it_takes_effect():
    table = Table("merda questions", 6)
    for player, held in enumerate(("2o", "3o", "4o")):
        table.game = table.game.with_player(player, drawn=cards(held))
    table.leave(0)
    table.leave(4)
    table.game = apply_answers(replace(table.game, answers=((3, 0), (4, 1), (5, 2))))
    assert weights(table) == [2, 3, 0, 0, 0, 4]


def test_answering_someone_with_no_kilos_is_not_news():
    table = merda("", "", "")
    table.say(0, "who?")
    table.say(1, "me")
    assert table.view().news == ()
