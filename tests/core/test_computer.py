from statistics import median

import pytest
from msgspec.structs import replace

from core import computer
from core.commands import Tick
from core.luck import Luck
from core.outcomes import Event
from core.passing import moved
from core.state import Seat
from core.step import deadline
from tests.core.table import FIRST_HAS_SET, Table, card, cards, rules


def lucks(count=40):
    return [Luck(b"", number) for number in range(count)]


def set_temper(monkeypatch, **chances):
    monkeypatch.setitem(computer.TEMPERS, "normal", computer.TEMPERS["normal"]._replace(**chances))


def test_a_computer_slaps_a_live_call_at_the_very_time_that_it_is_given():
    table = Table("porco", FIRST_HAS_SET, computers=(1, 2))
    table.call(0)
    slapped = []
    for _ in range(2):
        table.next_deadline()
        slapped.append(table.now - 3_000)
    assert sorted(racer.at - 3_000 for racer in table.game.racers[:2]) == slapped
    table.slap(3, after=100)
    assert slapped[0] < slapped[1]
    assert [ms for _, ms in table.times] == [*slapped, slapped[1] + 100]


def test_a_race_needs_no_report_of_a_computers_copy():
    table = Table("porco", FIRST_HAS_SET[:3], computers=(1,))
    table.slap(0)
    table.deliver(2)
    table.slap(2, after=150)
    assert deadline(table.game) == 3_000 + 150 + 500
    table.next_deadline()
    assert (table.result.loser, table.result.times[-1].excused) == (1, False)


def test_a_stand_ins_slap_is_not_put_in_the_players_record():
    table = Table("porco", FIRST_HAS_SET[:3])
    table.game = table.game.with_player(1, away=True)
    table.call(0)
    table.next_deadline()
    table.slap(2, after=100)
    assert [len(player.slaps) for player in table.game.players] == [0, 0, 1]


@pytest.mark.parametrize("pace", ["live", "async"])
@pytest.mark.parametrize("stand_in", [False, True])
def test_a_computer_with_the_set_calls_over_a_bluff(monkeypatch, pace, stand_in):
    set_temper(monkeypatch, gullible=0)
    table = Table(f"porco {pace}", FIRST_HAS_SET, computers=() if stand_in else (0,))
    if stand_in:
        table.leave(0)
    table.bluff(1)
    table.next_deadline()
    assert [(cry.player, cry.is_bluff) for cry in table.game.cries] == [(1, True), (0, False)]


def test_a_computer_does_not_call_over_a_sealed_bluff_that_has_fooled_someone():
    table = Table("porco async", FIRST_HAS_SET)
    table.bluff(1)
    table.open(2)
    table.slap(2, after=500)
    table.leave(0)
    table.next_deadline()
    assert (table.game.cry.player, table.game.racer(0).seal) == (1, "done")


@pytest.mark.parametrize(("gullible", "loser"), [(1, 1), (0, None)])
def test_a_computer_falls_for_a_bluff_only_if_it_believes_it(monkeypatch, gullible, loser):
    set_temper(monkeypatch, gullible=gullible)
    table = Table("porco", computers=(1,))
    table.bluff(0)
    table.next_deadline()
    assert (table.result and table.result.loser) == loser


@pytest.mark.parametrize(
    ("setup", "pass_number", "stand_in", "bluffers", "event"),
    [
        ("porco", 2, False, (), Event.BLUFFED),
        ("porco", 3, False, (1,), Event.BLUFFED),
        ("porco", 1, False, (), Event.PICKED),
        ("porco", 2, True, (), Event.PICKED),
        ("porco", 2, False, (0,), Event.PICKED),
        ("porco bluff=off", 2, False, (), Event.PICKED),
    ],
)
def test_a_computer_bluffs_after_the_first_pass_and_never_in_anothers_name(
    monkeypatch, setup, pass_number, stand_in, bluffers, event
):
    set_temper(monkeypatch, bluffs=4)  # shared among four seats: a certainty
    table = Table(setup, computers=() if stand_in else (0,))
    if stand_in:
        table.leave(0)
    game = replace(table.game, pass_number=pass_number, bluffers=bluffers)
    table.game = game.with_seat(0, due=3_000)
    assert table.do(Tick(3_000)) == (event,)


def test_a_call_drops_the_pick_that_a_computer_was_about_to_make():
    table = Table("porco", FIRST_HAS_SET, computers=(1,))
    table.game = table.game.with_seat(1, due=3_001)
    table.call(0)
    assert deadline(table.game) >= 3_350


def test_a_computer_reads_the_deal_before_it_thinks():
    dues = [Table("porco", computers=(0,), seed=seed).game.seat(0).due for seed in range(40)]
    assert min(dues) >= 2_700
    assert median(dues) == pytest.approx(3_800, rel=0.1)


@pytest.mark.parametrize(("drawn", "thinking", "reaction"), [(0, 700, 350), (99_000, 4_500, 7_000)])
def test_a_computers_delays_stay_within_a_persons(monkeypatch, drawn, thinking, reaction):
    monkeypatch.setattr(Luck, "around", lambda *_: drawn)
    assert computer.thinking_time(Luck(b"")) == thinking
    assert computer.reaction_time(rules("porco"), Luck(b"")) == reaction


def test_shouting_takes_a_computer_longer():
    silent, shouted = (computer.reaction_time(rules(g), Luck(b"")) for g in ("porco", "burro"))
    assert shouted == silent + 400


@pytest.mark.parametrize(
    ("setup", "hand", "received", "collecting", "spares"),
    [
        ("tappo", "Ah Ad 2c 3s", "", None, "2c 3s"),
        ("tappo", "Ah Ad 2c 2s", "", "best", "Ah Ad 2c 2s"),
        ("tappo", "Ah Ad 2c 3s", "", "3", "2c"),
        ("tappo", "Ah Ad 2c 3s", "3s", None, "2c 3s"),
        ("tappo ciuccio", "Ah Ad 2c 3s ciuccio", "", None, "ciuccio"),
        ("tappo turns", "Ah Ad 2c 2s ciuccio", "Ah ciuccio", "A", "2c 2s"),
        ("tappo turns", "Ah Ad Ac As ciuccio", "ciuccio", None, "ciuccio"),
    ],
)
def test_the_card_that_is_least_use(setup, hand, received, collecting, spares):
    held, given, played = cards(hand), cards(received), rules(setup)
    chosen = {computer.spare(held, given, played, luck, collecting) for luck in lucks()}
    assert chosen == set(cards(spares))


def test_a_careless_computer_passes_any_card(monkeypatch):
    set_temper(monkeypatch, careless=1)
    own = Table("tappo").own(0)
    assert {computer.pick(own, rules("tappo"), luck) for luck in lucks()} == set(own.cards)


@pytest.mark.parametrize(("game", "remembered"), [("tappo", "6h Ks"), ("ship", "3h 4h 5h 6h Ks")])
def test_a_seat_remembers_more_of_what_it_was_given_where_the_set_is_a_suit(game, remembered):
    seats = [
        Seat(0, cards("Ah"), pick=card("Ah"), received=cards("2h 3h 4h 5h 6h")),
        Seat(1, cards("Ks"), pick=card("Ks")),
    ]
    assert moved(rules(game), seats)[0].received == cards(remembered)


def test_a_standing_order_goes_on_picking_after_the_cards_move():
    table = Table("porco async")
    table.collect(0, "A")
    table.wait(0)
    for player in (1, 2, 3):
        table.pick(player)
    table.wait(0)
    assert (table.view().pass_number, table.view().waiting) == (2, (1, 2, 3))
    assert table.own(0).order == "A"


def test_computers_that_are_left_alone_get_no_letters():
    table = Table("burro", computers=(1, 2))
    table.game = table.game.with_fate(3, "out").with_player(0, losses=4).with_player(1, losses=2)
    table.slap(0)
    rows = [(row.player, row.place, row.losses) for row in table.view().standings]
    assert rows == [(2, 0, 0), (1, 0, 2), (0, 3, 5), (3, 4, 0)]


def test_a_bigger_table_does_not_bluff_more(monkeypatch):
    set_temper(monkeypatch, bluffs=0.8)
    seen = replace(Table("porco").view(0), pass_number=2)
    assert sum(computer.bluffs(seen, luck) for luck in lucks(500)) == pytest.approx(100, abs=25)


def test_an_order_for_the_best_picks_as_a_computer_would():
    hand, played = cards("Ah Ad 2c 2s"), rules("tappo")
    with_order, without = (
        [computer.spare(hand, (), played, luck, order) for luck in lucks()]
        for order in ("best", None)
    )
    assert with_order == without
