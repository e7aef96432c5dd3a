"""Web tables, where each page times its own player."""

from statistics import median

import pytest

from core.commands import StepAway
from core.computer import reaction_time
from core.luck import Luck
from core.options import Trouble
from core.options.switching import switches
from core.outcomes import Refusal
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, LANGUAGES, Table, read, rules


def called(setup="merda web"):
    table = Table(setup, FIRST_HAS_SET)
    table.slap(0)
    return table


def test_the_slowest_on_their_own_page_loses_whatever_the_order_of_arrival():
    table = called()
    table.slap(1, after=520, cry=1, measured=500)
    table.slap(2, after=100, cry=1, measured=300)
    assert table.view(3).slapped == table.view().slapped == (0, 2, 1)
    table.slap(3, after=100, cry=1, measured=450)
    assert (table.times, table.result.loser) == ([(2, 300), (3, 450), (1, 500)], 1)


def test_a_page_that_never_answers_is_not_excused():
    table = called()
    table.slap(1, after=400, cry=1, measured=350)
    table.slap(2, after=100, cry=1, measured=450)
    table.wait(449)
    assert table.result is None
    table.wait(1)
    assert table.result.loser == 3


@pytest.mark.parametrize("details", [{"cry": 1}, {"measured": 200}])
def test_without_both_the_call_and_a_time_a_slap_is_timed_by_its_arrival(details):
    table = called()
    table.slap(1, after=400, cry=1, measured=350)
    table.slap(2, cry=1, measured=360)
    table.slap(3, after=100, **details)
    assert table.times[-1] == (3, 500)


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({}, "false_start"),
        ({"cry": 1, "measured": 149}, "false_start"),
        ({"cry": 1, "measured": 150}, "slowest"),
    ],
)
def test_a_slap_before_the_page_showed_the_bots_word_is_a_false_start(details, reason):
    table = Table("merda web", ALL_HAVE_SETS)
    assert table.game.unsent_waits == []
    table.now = 0
    table.next_deadline()
    table.slap(0, after=300, **details)
    table.slap(1, after=100, cry=1, measured=380)
    table.slap(2, cry=1, measured=390)
    assert (table.result.reason, table.result.loser) == (reason, 2 * (reason == "slowest"))


def test_a_feint_fools_only_someone_who_had_time_to_see_it():
    table = Table("spoons web silent")
    table.bluff(0)
    assert table.view(1).slapped == ()
    assert table.slap(1, after=500, cry=1, measured=200) == Refusal.TOO_EARLY
    table.slap(2, cry=1, measured=400)
    assert (table.result.reason, table.result.loser) == ("fooled", 2)


def test_in_burro_the_time_is_that_of_the_right_word():
    table = called("burro web")
    right = table.view(1).cries[0].choices.index(0)
    table.slap(1, after=400, cry=1, measured=300)
    table.slap(2, cry=1, measured=350, choice=(right + 1) % 3)
    for player in (1, 2, 3):
        table.slap(player, after=100, cry=1, measured=450, choice=right)
    assert dict(table.times) == {1: 450, 2: 950, 3: 450}


def test_nothing_in_a_chat_counts():
    table = called("burro web")
    assert table.slap(1, after=400, place="group") == table.shout(1) == Refusal.NO_EFFECT


def test_a_computer_plays_for_someone_who_has_not_come_until_they_move():
    table = Table("merda web")
    table.do(StepAway(table.now, 1))
    assert table.do(StepAway(table.now, 1)) == Refusal.NO_EFFECT
    table.wait(8_000)
    assert table.view().players[1].away and table.view().waiting == (0, 2, 3)
    table.pick(1)
    assert not table.view().players[1].away and table.game.players[1].missed == 0


@pytest.mark.parametrize(("level", "ms"), [("easy", 1_140), ("normal", 780), ("hard", 540)])
def test_computers_react_in_page_times(level, ms):
    played, luck = rules(f"merda web level={level}"), Luck(b"seed")
    assert median(reaction_time(played, luck) for _ in range(500)) == pytest.approx(ms, rel=0.06)


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("spoons silent", Trouble.needs_web),
        ("spoons async silent", Trouble.needs_web),
        ("burro web silent", Trouble.not_for_game),
        ("porco web talk", Trouble.conflict),
        ("merda questions pace=web", Trouble.conflict),
    ],
)
def test_options_that_do_not_go_together(text, trouble):
    assert read(text).kind == trouble


@pytest.mark.parametrize(
    ("text", "base", "setup"),
    [
        ("live", "spoons web silent clock=45s", "spoons clock=45s"),
        ("web=off", "spoons web silent", "spoons"),
        ("async", "spoons web silent clock=45s", "spoons async"),
        ("web", "spoons async clock=1h", "spoons web"),
        ("burro", "spoons web silent", "burro web"),
    ],
)
def test_a_new_pace_or_game_keeps_what_still_fits(text, base, setup):
    assert read(text, base).text() == setup


def test_the_page_is_a_switch_only_where_it_is_offered():
    def following(text, **offer):
        return {switch.name: switch.next for switch in switches(read(text), 4, LANGUAGES, **offer)}

    assert following("spoons async")["pace"] == "pace=live"
    assert following("spoons async", web=True)["pace"] == "pace=web"
    assert "silent" not in following("spoons", web=True)
    assert following("spoons web", web=True)["silent"] == "silent=on"
