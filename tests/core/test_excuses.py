"""A player whom the platform lets down."""

from msgspec.structs import replace

from core.commands import Excuse, StandIn
from core.outcomes import Refusal
from tests.core.table import FIRST_HAS_SET, Table, cards


def stand_in(table, player):
    return table.do(StandIn(table.game.now, player))


def excuse(table, player, cry=1):
    return table.do(Excuse(table.game.now, player, cry))


def test_a_stand_in_passes_a_spare_card_once_and_no_move_is_missed():
    table = Table("merda")
    stand_in(table, 0)
    assert table.game.seat(0).pick in cards("2c 3s")
    assert stand_in(table, 0) == Refusal.NO_EFFECT
    for player in (1, 2, 3):
        stand_in(table, player)
    assert table.game.pass_number == 2
    assert [player.missed for player in table.game.players] == [0] * 4


def test_a_stand_in_calls_a_set_but_not_before_the_deal_and_never_races():
    table = Table("merda", FIRST_HAS_SET)
    table.game = replace(table.game, dealt_at=table.game.now + 1)
    assert stand_in(table, 0) == Refusal.NO_EFFECT
    table.game = replace(table.game, dealt_at=table.game.now)
    stand_in(table, 0)
    assert (table.game.cry.player, table.game.cry.is_bluff) == (0, False)
    assert stand_in(table, 1) == Refusal.NO_EFFECT


def test_an_excused_racer_does_not_lose_but_the_slowest_of_the_rest_does():
    table = Table("merda", FIRST_HAS_SET)
    table.call()
    assert [excuse(table, 0), excuse(table, 3, cry=2)] == [Refusal.NO_EFFECT] * 2
    excuse(table, 3)
    for player in (1, 2, 3):
        table.slap(player, after=300)
    assert table.result.loser == 2


def test_there_is_no_excuse_for_a_bluff_or_over_days():
    live, days = Table("merda"), Table("merda async", FIRST_HAS_SET)
    assert excuse(live, 1) == Refusal.NO_EFFECT
    live.bluff(0)
    days.slap(0)
    assert [excuse(live, 1), excuse(days, 1)] == [Refusal.NO_EFFECT] * 2
