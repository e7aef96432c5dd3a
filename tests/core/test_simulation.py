from statistics import fmean, median

import msgspec
import pytest

from core import computer
from core.commands import Tick
from core.games import GAMES, Preset
from core.luck import Luck
from core.options import rules_for
from core.rules import Deck, Lives, Passing, Rules, SetOf
from core.simulation import expected_minutes, simulate, summarize
from core.step import deadline, start, step
from tests.core.table import Table, cards, read, rules


def records(setup, players, games):
    played = rules(setup, players)
    return [simulate(played, players, seed) for seed in range(games)]


def share_at_limit(played):
    return fmean(hand.at_limit for record in played for hand in record.hands)


@pytest.mark.parametrize("players", [3, 7])
def test_computers_rarely_stall_in_ship(players):
    assert share_at_limit(records("ship bluff=off", players, 6)) < 0.02


@pytest.mark.parametrize("setup", ["tappo turns", "tappo ciuccio", "ship turns hands=5"])
def test_computers_do_not_stall_over_an_extra_card(setup):
    assert share_at_limit(records(setup, 5, 25)) < 0.02


@pytest.mark.parametrize(("players", "passes"), [(3, 3), (5, 5), (8, 7)])
def test_hands_last_as_long_as_at_a_real_table(players, passes):
    played = records("tappo hands=1 bluff=off level=hard", players, 200)
    assert abs(median(record.hands[0].passes for record in played) - passes) <= 1


@pytest.mark.parametrize(("level", "ms"), [("easy", 1_900), ("normal", 1_300), ("hard", 900)])
def test_computers_take_human_time_bluff_and_are_fooled(level, ms):
    played = records(f"merda level={level}", 4, 8)
    slaps = [slap for record in played for row in record.standings for slap in row.slaps]
    assert median(slaps) == pytest.approx(ms, rel=0.1)
    assert min(slaps) >= 350
    assert any(hand.reason == "fooled" for record in played for hand in record.hands)


def test_harder_computers_are_fooled_less():
    def fooled(level):
        table = Table(f"tappo level={level}")
        table.bluff(0)
        return sum(computer.slaps(table.view(1), Luck(b"", n)) for n in range(1_000))

    assert fooled("easy") > fooled("normal") > fooled("hard") > 0


def test_a_computers_pick_does_not_depend_on_the_others_cards():
    for seed in range(20):
        picks = set()
        for others in (("Ac As 3h 3d", "2c 2s 3c 3s"), ("2c 2s 3c Ac", "3h 3d 3s As")):
            table = Table("tappo", ("Ah Ad 2h 2d", *others), computers=(0,), seed=seed)
            table.wait(4_000)
            picks.add(table.own(0).pick)
        assert len(picks) == 1
        assert None not in picks


def test_a_computer_gives_up_a_suit_that_stops_coming():
    def spares(received):
        hand, ship = cards("Ah 2h 3h 4h 5h 6h Ks"), rules("ship")
        return {computer.spare(hand, cards(received), ship, Luck(b"", n)).suit for n in range(30)}

    assert spares("2c 6h 3d 4d Ks") == {"spades"}
    assert spares("2c 5c 3d 4d Ks") == {"spades", "hearts"}


def test_a_record_as_json():
    record = simulate(rules("merde", 3), 3, seed=1)
    data = record.as_json()
    assert record == simulate(rules("merde", 3), 3, seed=1)
    assert list(data) == ["deck", "pile", "hands", "standings"]
    assert (len(data["deck"]), data["deck"][0], data["pile"].count("joker")) == (12, "K:hearts", 2)
    assert list(data["hands"][0]) == ["passes", "caller", "loser", "reason", "drew"]
    assert [hand["drew"] for hand in data["hands"]] == data["pile"]
    assert list(data["standings"][0]) == ["seat", "place", "kilos", "losses"]


def test_a_summary_counts_hands_losses_and_last_places():
    summary = summarize(records("tappo", 4, 10))
    assert (summary.games, summary.mean_hands, summary.redeal_share) == (10, 3, 0)
    assert (sum(summary.losses_by_seat), sum(summary.last_by_seat)) == (30, 10)
    assert summary.mean_passes == pytest.approx(3 * summary.passes_a_hand)


@pytest.mark.parametrize(
    ("setup", "players"),
    [
        ("tappo", 9),
        ("merda", 4),
        ("burro turns", 4),
        ("ship hands=10", 5),
        ("merda pool", 3),
        ("dorminhoco", 5),
        ("porco web count", 5),
    ],
)
def test_the_lobbys_estimate_is_near_the_simulated_length(setup, players):
    minutes = summarize(records(setup, players, 12)).mean_duration / 60_000
    within = 0.3 * minutes + 0.5  # the estimate is rounded to whole minutes
    assert expected_minutes(rules(setup, players), players) == pytest.approx(minutes, abs=within)


def test_a_new_game_is_one_preset(monkeypatch):
    hog = Rules(
        game="hog",
        deck=Deck("latin", "ace_up"),
        set_of=SetOf("rank", 4),
        passing=Passing("right"),
        grab="hands",
        shout=True,
        penalty=Lives(7),
    )
    monkeypatch.setitem(GAMES, "hog", Preset(rules=hog, max_players=10))
    record = simulate(rules_for(read("Hog ciuccio"), 3), 3, seed=1)
    assert [row.losses == 7 for row in record.standings] == [False, True, True]


@pytest.mark.parametrize("setup", ["merda deck=french jokers", "ship"])
def test_a_four_player_async_game_stays_small(setup):
    game = start(rules(f"{setup} async"), [True] * 4, b"", 1_800_000_000_000)
    while not game.over:
        assert len(msgspec.msgpack.encode(game)) < 2_600
        game, _ = step(game, Tick(deadline(game)))
