from core.outcomes import Event, Refusal
from tests.core.table import Table, cards

NO_SET = ("Ah Ad 2c 3s joker", "2h 2d 3c As", "3h 3d Ac 2s")
TWO_SETS = ("Ah Ad Ac As 3s", "2h 2d 2c 2s", "3h 3d 3c joker")


def test_one_card_passes_to_the_right_from_whoever_has_the_extra_one():
    table = Table("spoons turns", NO_SET)
    assert [table.own(player).may_pick for player in range(3)] == [True, False, False]
    assert table.pick(1) == Refusal.NOT_YOUR_TURN
    assert Event.PASSED in table.pick(0, "3s")
    assert (table.own(2).cards, table.view().waiting) == (cards("Ac 2s 3h 3d 3s"), (2,))


def test_a_set_is_called_only_on_ones_turn():
    table = Table("spoons turns", TWO_SETS)
    assert table.slap(1) == Refusal.NOT_YOUR_TURN
    assert Event.CALLED in table.slap(0)


def test_a_set_calls_over_a_bluff_out_of_turn():
    table = Table("spoons turns", TWO_SETS)
    table.bluff(2)
    assert Event.CALLED in table.slap(1)


def test_a_slap_without_the_set_is_false_out_of_turn_too():
    table = Table("spoons turns", TWO_SETS)
    table.slap(2)
    assert table.result.reason == "false_slap"


def test_the_pass_limit_counts_laps():
    table = Table("spoons turns", NO_SET)
    for player in (0, 2, 1) * 15:
        assert table.view().phase == "passing"
        table.pick(player, "joker")
    assert (table.view().phase, table.view().passes_left) == ("showdown", 0)
