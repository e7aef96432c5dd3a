import pytest

from core.commands import Stop
from core.penalty import kilos, starting_pile
from core.view import Drawn
from tests.core.table import Table, card, cards, rules


def held(table, player):
    return tuple(drawn.card for drawn in table.view().players[player].drawn)


@pytest.mark.parametrize(
    ("game", "lives"), [("tappo", 1), ("porco", 3), ("burro", 5), ("spoons", 5)]
)
def test_out_on_the_last_life(game, lives):
    table = Table(game)
    assert [table.lose(1).out for _ in range(lives)] == [False] * (lives - 1) + [True]
    assert (table.view().ring, table.own(1), table.result.losses) == ((0, 2, 3), None, lives)


@pytest.mark.parametrize(
    ("setup", "players", "size", "weight"),
    [
        ("merda", 4, 40, 260),
        ("merda deck=french", 4, 52, 380),
        ("merda", 11, 52, 380),
        ("merda courts=10", 4, 40, 272),
        ("merda deck=french courts=8-9-10", 4, 52, 368),
        ("merda jokers", 4, 42, 310),
        ("merda jokers=100", 4, 42, 460),
        ("merda deck=sicilian", 3, 28, 152),
        ("merda deck=sicilian", 4, 24, 108),
        ("merde", 3, 42, 2_576),
        ("merde", 10, 14, 2_400),
        ("ship", 3, 42, 2_576),
        ("ship", 7, 42, 2_576),
        ("tappo", 4, 0, 0),
    ],
)
def test_each_piles_size_and_weight(setup, players, size, weight):
    played = rules(setup, players)
    pile = starting_pile(played, players)
    assert (len(pile), kilos(pile, played)) == (size, weight)


@pytest.mark.parametrize(
    ("setup", "pile", "weights"),
    [
        ("merda", "Ao 2o 7o Jo Qo Ko", [11, 2, 7, 8, 9, 10]),
        ("merda deck=french", "Ah 3h 10h Jh Qh Kh", [11, 3, 10, 10, 10, 10]),
        ("merde", "2h 9h 10h Ah joker", [2, 9, 10, 100, 1_000]),
    ],
)
def test_the_loser_draws_a_card_until_the_pile_is_empty(setup, pile, weights):
    table = Table(setup, pile=pile)
    assert [table.lose(2).drew.kilos for _ in weights] == weights
    assert (held(table, 2), table.view().ending, table.ranking[-1]) == (
        cards(pile),
        "pile_empty",
        2,
    )


def test_parfum_takes_the_heaviest_card_or_is_wasted():
    table = Table("merde", pile="3d 9h Ah 4h 3h 2h")
    wasted, *_, used = [table.lose(0) for _ in range(5)]
    assert (wasted.effect, wasted.removed) == ("parfum", ())
    assert (used.removed, used.kilos) == ((Drawn(card("Ah"), 100),), 13)
    assert (held(table, 0), table.view().pile_left) == (cards("9h 4h"), 1)


def test_chasse_d_eau_takes_every_card_out_of_the_game():
    table = Table("merde", pile="joker 9h 7h 2h")
    *_, flush = [table.lose(0) for _ in range(3)]
    assert (flush.effect, flush.kilos, len(flush.removed)) == ("flush", 0, 2)
    assert (held(table, 0), table.view().pile_left) == ((), 1)


@pytest.mark.parametrize(
    ("option", "drawn", "flushes"),
    [
        ("flush", "Ko", True),
        ("flush", "Ku", False),
        ("flush", "7o", False),
        ("flush=seven", "7o", True),
        ("flush=seven", "Ko", False),
        ("flush=both", "7o", True),
        ("flush=both", "Ko", True),
        ("flush deck=french", "Kh", True),
        ("", "Ko", False),
    ],
)
def test_a_flush_puts_the_cards_back_and_itself_leaves_the_game(option, drawn, flushes):
    table = Table(f"merda {option}", pile=f"Au 2u {drawn} 3u")
    for _ in range(3):
        table.lose(0)
    assert held(table, 0) == cards("" if flushes else f"Au 2u {drawn}")
    assert set(table.game.pile) == set(cards("Au 2u 3u" if flushes else "3u"))


@pytest.mark.parametrize(("score", "worst"), [("kilos", [1, 0]), ("cards", [0, 1])])
def test_score_ranks_by_weight_or_by_cards(score, worst):
    table = Table(f"merda score={score}", pile="Ao 2o 3o 4o")
    for loser in (0, 1, 1):
        table.lose(loser)
    table.do(Stop(table.now))
    assert table.ranking[2:] == worst


def test_the_pool_puts_a_player_out_and_last_and_ends_the_game_at_one():
    table = Table("merda pool=10", 3, pile="Qo Ko Ao 2o")
    assert not table.lose(0).splash
    assert (table.lose(1).splash, table.view().ring) == (True, (0, 2))
    table.lose(0)
    assert (table.view().ending, table.ranking) == ("last_one", [2, 0, 1])
