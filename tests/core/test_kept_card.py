"""A set of three, and a joker that must be kept for a turn, as in dorminhoco."""

from collections import Counter

import pytest

from core.cards import JOKER
from core.outcomes import Event, Refusal
from tests.core.table import Table, rules

HANDS = ("Ah 2h 3h joker", "Ad Ac 2d", "2c 3d 3c")


@pytest.mark.parametrize("players", [3, 13])
def test_the_deck_is_three_cards_of_a_rank_a_player_and_a_joker(players):
    seats = Table("dorminhoco", players).game.seats
    ranks = Counter(card.rank for seat in seats for card in seat.cards)
    assert ranks.pop("joker") == 1
    assert list(ranks.values()) == [3] * players
    assert sorted(len(seat.cards) for seat in seats) == [3] * (players - 1) + [4]


def test_whoever_is_passed_the_joker_keeps_it_for_one_turn():
    table = Table("dorminhoco", HANDS)
    assert Event.PASSED in table.pick(0, "joker")  # it was dealt, and not passed
    assert table.own(1).must_keep == JOKER
    assert table.pick(1, "joker") == Refusal.MUST_KEEP
    for player, passed in ((1, "2d"), (2, "3d"), (0, "2h")):
        table.pick(player, passed)
    assert Event.PASSED in table.pick(1, "joker")


def test_three_of_a_kind_can_be_called_beside_a_kept_joker():
    table = Table("dorminhoco", ("2h 3h 2d joker", "Ah Ad Ac", "2c 3d 3c"))
    table.pick(0, "joker")
    assert Event.CALLED in table.slap(1)


def test_no_move_that_is_made_for_a_seat_passes_a_kept_joker():
    kept = 0
    for seed in range(8):
        table = Table("dorminhoco level=easy", 5, computers=(1, 2, 3, 4), seed=seed)
        while not table.game.over:
            hand, keepers = table.game.hand, [p for p in table.game.ring if table.own(p).must_keep]
            turn = table.game.pass_number
            table.next_deadline()
            if keepers and (table.game.hand, table.game.pass_number) == (hand, turn + 1):
                kept += 1
                assert JOKER in table.game.seat(keepers[0]).cards
    assert kept > 10


def test_typing_turns_does_not_turn_the_game_round():
    assert rules("dorminhoco turns") == rules("dorminhoco")
