from collections import Counter

import pytest

from core.cards import CIUCCIO, JOKER
from core.deck import playing_deck, set_in
from core.games import GAMES
from core.luck import Luck
from core.rules import Lives, Pile, SetOf
from tests.core.table import Table, cards, rules


def dealt(table):
    return [card for seat in table.game.seats for card in seat.cards]


def ranks(table):
    return Counter(card.rank for card in dealt(table))


def test_the_ten_games():
    assert [
        (name, p.min_players, p.max_players, p.rules.deck.pack, p.rules.passing.to, p.rules.grab)
        for name, p in GAMES.items()
    ] == [
        ("tappo", 3, 13, "latin", "left", "corks"),
        ("porco", 3, 13, "latin", "left", "corks"),
        ("merda", 3, 13, "latin", "left", "hands"),
        ("merde", 3, 10, "french", "right", "hands"),
        ("burro", 3, 10, "latin", "right", "hands"),
        ("spoons", 3, 13, "french", "left", "spoons"),
        ("ship", 3, 7, "french", "right", "hands"),
        ("chancho", 3, 10, "latin", "right", "hands"),
        ("schlafmütze", 3, 13, "french", "left", "counters"),
        ("dorminhoco", 3, 13, "french", "left", "cards"),
    ]
    assert [preset.rules.penalty for preset in GAMES.values()] == [
        *(Lives(1), Lives(3), Pile("italian"), Pile("french"), Lives(5), Lives(5), Pile("french")),
        *(Lives(7), Lives(1), Lives(3)),
    ]


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ("tappo", "A 2 3"),
        ("burro", "A 2 3 4 5 6 7 J Q K"),
        ("spoons", "A 2 3 4 5 6 7 8"),
        ("merda", "A 2 3 4 5 6 7 8 9 10 J Q K"),
        ("merde", "K Q J"),
        ("merde", "K Q J 2 4"),
        ("merde", "K Q J 2 4 5 6 8 9 10"),
        ("tappo deck=sicilian", "J Q K"),
        ("porco deck=sicilian", "J Q K A"),
    ],
)
def test_four_cards_of_one_rank_for_each_player_are_dealt_four_each(setup, expected):
    table = Table(setup, len(expected.split()))
    assert ranks(table) == dict.fromkeys(expected.split(), 4)
    assert {len(seat.cards) for seat in table.game.seats} == {4}


def test_the_default_pack_turns_french_above_ten_players():
    assert {c.suit for c in dealt(Table("tappo", 10))} == {"coins", "cups", "swords", "batons"}
    assert {c.suit for c in dealt(Table("tappo", 11))} == {"hearts", "diamonds", "clubs", "spades"}


def test_the_deck_is_rebuilt_for_those_still_in_from_the_same_pack():
    table = Table("tappo", 11)
    table.lose(4)
    assert table.view().ring == (0, 1, 2, 3, 5, 6, 7, 8, 9, 10)
    assert set(ranks(table)) == {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10"}


@pytest.mark.parametrize("setup", ["merde pool=1", "merda deck=sicilian pool=1"])
def test_a_deck_that_starts_from_the_courts_plays_its_final_with_kings_and_queens(setup):
    table = Table(setup, 3, pile="2h 4h")
    table.lose(0)
    assert ranks(table) == {"K": 4, "Q": 4}


def test_ship_deals_seven_each_from_the_whole_pack():
    table = Table("ship", 5)
    assert [len(seat.cards) for seat in table.game.seats] == [7] * 5
    assert len(set(dealt(table))) == 35
    assert len({card for seed in range(20) for card in dealt(Table("ship", 5, seed=seed))}) == 52


@pytest.mark.parametrize("players", [2, 3])
def test_a_small_ship_uses_a_suit_of_seven_for_each_player(players):
    ship = rules("ship")
    suits = Counter(card.suit for card in playing_deck(ship.deck, ship.set_of, players))
    assert list(suits.values()) == [7] * players


@pytest.mark.parametrize(
    ("hand", "set_of", "expected"),
    [
        ("7h 7d 7c 7s", SetOf("rank", 4), "7h 7d 7c 7s"),
        ("7h 7d 7c Ks", SetOf("rank", 4), ""),
        ("Ks 7s 7d 7c 7h", SetOf("rank", 4), "7h 7d 7c 7s"),
        ("Qo Qu Qe ciuccio", SetOf("rank", 4), ""),
        ("7h 7d 7c joker", SetOf("rank", 4), ""),
        ("Kh 2h 3h 5h 8h 9h Ah", SetOf("suit", 7), "Ah 2h 3h 5h 8h 9h Kh"),
        ("Kh 2h 3h 5h 8h 9h Ad", SetOf("suit", 7), ""),
    ],
)
def test_what_makes_a_set(hand, set_of, expected):
    assert set_in(cards(hand), set_of) == cards(expected)


def test_with_the_ciuccio_a_different_player_holds_five_cards_each_hand():
    table = Table("merda ciuccio", 3)
    holders = []
    for _ in range(12):
        assert dealt(table).count(CIUCCIO) == 1
        sizes = [len(seat.cards) for seat in table.game.seats]
        assert sorted(sizes) == [4, 4, 5]
        holders.append(sizes.index(5))
        table.lose(0)
    assert all(holders[hand] != holders[hand + 1] for hand in range(11))


@pytest.mark.parametrize(("setup", "extra"), [("tappo turns", CIUCCIO), ("spoons turns", JOKER)])
def test_turns_adds_the_packs_extra_card(setup, extra):
    assert [card for card in dealt(Table(setup, 4)) if not card.suit] == [extra]


def test_the_seed_decides_the_deal():
    assert dealt(Table("tappo", 5, seed=1)) == dealt(Table("tappo", 5, seed=1))
    assert dealt(Table("tappo", 5, seed=1)) != dealt(Table("tappo", 5, seed=2))


def test_stored_games_draw_the_same_under_any_python():
    assert Luck(b"seed", 1, "deal").shuffled(range(8)) == [2, 1, 3, 5, 7, 0, 6, 4]
