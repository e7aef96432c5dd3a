"""`count`: the cards move on a count of three."""

import pytest

from core.commands import Stalled
from core.deal import COUNT_GRACE
from core.options import Trouble
from core.outcomes import Event
from tests.core.table import FIRST_HAS_SET, NO_SET, Table, card, read


def counting(hands=NO_SET, options=""):
    table = Table(f"spoons web count {options}", hands)
    table.now = 0
    return table


def next_count(table, pickers=()):
    before = table.game.pass_number
    table.hold(*NO_SET)
    for player in pickers:
        table.pick(player)
    while table.game.pass_number == before:
        table.next_deadline()


@pytest.mark.parametrize(("options", "length"), [("", 3_000), ("clock=8s", 8_000)])
def test_the_cards_wait_for_the_count_though_everyone_has_picked(options, length):
    table = counting(options=options)
    for player in range(4):
        table.pick(player)
    assert table.view().until == length
    table.wait(length + COUNT_GRACE - 1)
    assert table.game.pass_number == 1
    assert not table.view().overdue
    table.wait(1)
    assert table.game.pass_number == 2


def test_a_pick_that_was_on_its_way_at_three_counts():
    table = counting()
    table.wait(3_000 + COUNT_GRACE - 1)
    assert table.pick(0, "Ah") == (Event.PICKED,)
    table.wait(1)
    assert table.own(1).new == card("Ah")


def test_a_stall_at_the_end_of_a_count_costs_nobody_their_pick():
    table = counting()
    table.wait(3_100)
    table.now = 4_000
    table.do(Stalled(4_000, 3_100))
    table.wait(100)
    assert table.pick(0, "Ah") == (Event.PICKED,)


def test_whoever_has_not_chosen_passes_a_spare_card():
    table = counting()
    next_count(table)
    assert table.own(1).new in (card("2c"), card("3s"))


def test_it_is_a_missed_move_only_after_three_counts_without_a_touch():
    table = counting()
    missed = []
    for count in range(6):
        next_count(table, pickers=(0, 1) if count == 3 else (1,))
        missed.append(table.game.players[0].missed)
    assert missed == [0, 0, 1, 1, 1, 1]
    assert [player.away for player in table.game.players] == [False, False, True, True]


def test_a_count_never_breaks_a_set():
    table = counting(FIRST_HAS_SET)
    table.wait(3_000 + COUNT_GRACE)
    assert [cry.player for cry in table.view().cries] == [0]


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("tappo count", Trouble.needs_web),
        ("tappo web count turns", Trouble.conflict),
        ("dorminhoco web count", Trouble.not_for_game),
    ],
)
def test_a_count_needs_the_page_and_cards_that_move_together(text, trouble):
    assert read(text).kind == trouble


def test_leaving_the_page_drops_the_count():
    assert read("live", base="tappo web count").text() == "tappo"
